#include "problem/settings.hpp"

#include <cmath>
#include <cstdlib>

namespace stress {
namespace {

using enum Setting::Group;
using enum Setting::Trait;

Path existing_file(const Path& base, const std::string& name) {
  Path path = os::shortest(base / name);
  if (fs::is_directory(path)) throw UsageError("{} is a folder; name a file", path.string());
  if (!fs::is_regular_file(path)) throw UsageError("there is no file {}; check the path", path.string());
  return path;
}

Path file_or_none(const Values& v) { return v.text() == "none" ? Path() : existing_file(v.base, v.text()); }

// A "none" cancels those before it.
Words expressions_or_none(const Values& v) {
  return {std::find(v.all.rbegin(), v.all.rend(), "none").base(), v.all.end()};
}

bool is_on(const Values& v) {
  if (v.text() != "true" && v.text() != "false") throw UsageError("'{}' is not true or false", v.text());
  return v.text() == "true";
}

void set_solutions(Settings& s, const Values& v) {
  s.solutions.clear();
  for (const std::string& name : v.all) {
    const bool elsewhere = !v.base.empty() && fs::is_regular_file(v.base / name);
    s.solutions.push_back(elsewhere ? os::shortest(v.base / name).string() : name);
  }
}

void set_generators(Settings& s, const Values& v) {
  s.generators.clear();
  s.wants_generator = v.all != Words{"none"};
  if (!s.wants_generator) return;
  for (const std::string& name : v.all) s.generators.push_back(existing_file(v.base, name));
}

void set_generator_arguments(Settings& s, const Values& v) {
  s.generator_arguments.clear();
  for (const std::string& line : v.all) s.generator_arguments.push_back(shell_split(line));
}

void set_graders(Settings& s, const Values& v) {
  s.graders.clear();
  if (v.all == Words{"none"}) return;
  for (const std::string& name : v.all) s.graders.push_back(existing_file(v.base, name));
}

// Adds to earlier layers' folders, so that a problem's headers do not hide a personal library.
void add_include_folders(Settings& s, const Values& v) {
  std::vector<Path> folders;
  for (const std::string& name : v.all) {
    const char* home = name.starts_with("~/") ? std::getenv("HOME") : nullptr;
    folders.push_back(os::shortest(home != nullptr ? Path(home + name.substr(1)) : v.base / name));
    if (!fs::is_directory(folders.back()))
      throw UsageError("there is no folder {}; check the path", folders.back().string());
  }
  s.include_folders.insert(s.include_folders.begin(), folders.begin(), folders.end());
}

void set_samples(Settings& s, const Values& v) {
  s.finds_samples = false;
  s.samples = os::shortest(v.base / v.text());
  if (fs::exists(s.samples)) return;
  if (v.text() != "none")
    throw UsageError("there is no folder or file {}; check the path", s.samples.string());
  s.samples.clear();
}

double absolute_tolerance(std::string_view text) {
  const auto number = to_number<double>(text);
  if (!number || !std::isfinite(*number) || *number < 0)
    throw UsageError("'{}' is not a number of 0 or more; write it like 1e-6", text);
  return *number;
}

KattisFlags parse_kattis_flags(std::string_view rest) {
  KattisFlags flags;
  for (std::string_view flag = take_token(rest); !flag.empty(); flag = take_token(rest)) {
    if (flag == "case_sensitive") {
      flags.case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      flags.space_change_sensitive = true;
    } else if (flag == "float_absolute_tolerance") {
      flags.absolute_tolerance = absolute_tolerance(take_token(rest));
    } else if (flag == "float_relative_tolerance") {
      flags.relative_tolerance = parse_tolerance(take_token(rest));
    } else if (flag == "float_tolerance") {
      flags.absolute_tolerance = flags.relative_tolerance = parse_tolerance(take_token(rest));
    } else {
      throw UsageError(
          "'{}' is not one of: case_sensitive, space_change_sensitive, float_tolerance, "
          "float_absolute_tolerance, float_relative_tolerance",
          flag);
    }
  }
  return flags;
}

void set_comparison(Settings& s, const Values& v) {
  std::string_view rest = v.text();
  const bool is_kattis = take_token(rest) == name_of(CompareMode::kattis);
  s.comparison.mode = is_kattis ? CompareMode::kattis : parse_name<CompareMode>(v.text());
  s.comparison.kattis = is_kattis ? parse_kattis_flags(rest) : KattisFlags();
  s.comparison.is_chosen = true;
}

// A limit also replaces the per-language allowances of earlier layers.
void set_time_limit(Settings& s, const Values& v) {
  s.time_limit = parse_time_limit(v.text());
  for (Language& language : s.languages.rows()) language.time_limit.reset();
}

void set_memory_limit(Settings& s, const Values& v) {
  s.memory_limit = parse_size(v.text());
  for (Language& language : s.languages.rows()) language.memory_limit.reset();
}

Words named_files(const Values& v) {
  Words names;
  for (const std::string& name : v.all) names.push_back(NamedFiles::checked(name));
  return names;
}

void set_iterations(Settings& s, const Values& v) { s.iterations = parse_count(v.text(), 1'000'000'000'000); }

// clang-format off
constexpr auto kSettings = std::to_array<Setting>({
  {"solution", "FILE|VARIANT", programs, repeatable, "the program under test; repeat it to test several", set_solutions},
  {"brute", "FILE|none", programs, 0, "the reference, slow and obviously right",
   [](Settings& s, const Values& v) { s.brute = file_or_none(v); }},
  {"gen", "FILE|none", programs, repeatable, "the generator: given a seed, it prints one input; repeat it to mix several", set_generators},
  {"validator", "FILE|none", programs, 0, "reads an input and exits with 0 (or Kattis's 42) if it is valid",
   [](Settings& s, const Values& v) { s.validator = file_or_none(v); }},
  {"validator-args", "ARGS", programs, 0, "its arguments",
   [](Settings& s, const Values& v) { s.validator_arguments = shell_split(v.text()); }},
  {"checker", "FILE|none", programs, 0, "judges an output, given INPUT OUTPUT ANSWER: exit 0 accepts, 1 rejects",
   [](Settings& s, const Values& v) { s.checker = file_or_none(v); }},
  {"check", "EXPR|none", programs, repeatable, "in place of a checker, Python that is true of a right output; it sees the input's names, out and ans",
   [](Settings& s, const Values& v) { s.checks = expressions_or_none(v); }},
  {"require", "EXPR|none", programs, repeatable, "Python that is true of a valid input, for the rules that were not read; other inputs are dropped",
   [](Settings& s, const Values& v) { s.requirements = expressions_or_none(v); }},
  {"interactor", "FILE|none", programs, 0, "talks to the solution of an interactive problem",
   [](Settings& s, const Values& v) { s.interactor = file_or_none(v); }},
  {"checker-protocol", "NAME", programs, 0, "how both are called: testlib (the default), assert, kattis or cms",
   [](Settings& s, const Values& v) { s.checker_protocol = parse_name<CheckerProtocol>(v.text()); }},
  {"checker-args", "ARGS", programs, 0, "more arguments for the checker, such as Kattis's validator flags",
   [](Settings& s, const Values& v) { s.checker_arguments = shell_split(v.text()); }},
  {"grader", "FILE|none", programs, repeatable, "the main program that calls the solution's and the reference's functions; one for each language", set_graders},
  {"include", "DIR", programs, repeatable, "a folder of C and C++ headers, such as your own library", add_include_folders},
  {"cxx", "COMPILER", programs, 0, "the C++ compiler (g++)",
   [](Settings& s, const Values& v) { s.languages.named("cpp").compiler = v.tool(); }},
  {"cxxflags", "FLAGS", programs, 0, "more flags for it, which override -O2 and the standard",
   [](Settings& s, const Values& v) { s.languages.named("cpp").flags = shell_split(v.text()); }},
  {"python", "INTERPRETER", programs, 0, "the Python interpreter (python3)",
   [](Settings& s, const Values& v) { s.languages.named("python").interpreter = v.tool(); }},

  {"statement", "FILE|none", inputs, 0, "the problem's statement, from which inputs are drawn; no generator is needed",
   [](Settings& s, const Values& v) { s.statement = file_or_none(v); s.input_format.reset(); }},
  {"input-format", "TEXT", inputs, 0, "the same in one line, such as 'n; a[n]; 1 <= n <= 2e5; |a| <= 1e9'",
   [](Settings& s, const Values& v) { s.input_format = v.text(); }},
  {"guess", "", inputs, 0, "guess the form of an input from the samples and from what the reference reads",
   [](Settings& s, const Values& v) { s.guess = is_on(v); }},
  {"seed", "S", inputs, per_run | flag_only, "the case to start with; stored cases and saved failures are skipped",
   [](Settings& s, const Values& v) { s.seed = Seed::parse(v.text()); }},
  {"gen-args", "ARGS", inputs, repeatable,
   "the generator's arguments, with ranges like [1..10]; the seed goes last unless {seed} places it", set_generator_arguments},
  {"multitest", "K", inputs, 0, "join up to K generated tests under a line with their number",
   [](Settings& s, const Values& v) { s.multitest = parse_count(v.text(), 1'000'000); }},
  {"profile", "NAME", inputs, flag_only, "use [profile.NAME] of problem.toml, such as max",
   [](Settings& s, const Values& v) { s.profile = v.text(); }},
  {"samples", "PATH|none", inputs, per_run, "a folder or zip of more stored cases, in place of those found beside the solution", set_samples},
  {"exhaustive", "", inputs, per_run, "try every input that the generator can print, smallest first",
   [](Settings& s, const Values& v) { s.exhaustive = is_on(v); }},
  {"no-steer", "", inputs, per_run, "do not mix in cases whose draws are steered to bounds, repeats and runs",
   [](Settings& s, const Values& v) { s.steer = !is_on(v); }},
  {"no-attacks", "", inputs, per_run, "do not build inputs against hash tables and hashes, as for a judge without hacks",
   [](Settings& s, const Values& v) { s.attacks = !is_on(v); }},
  {"guided", "", inputs, per_run, "mutate the cases that reach new branches, even with --seed or --no-steer",
   [](Settings& s, const Values& v) { s.guided = is_on(v); }},
  {"no-guided", "", inputs, per_run, "do not; nor trace the solution for lines that never ran",
   [](Settings& s, const Values& v) { s.guided = is_on(v) ? std::optional(false) : std::nullopt; }},
  {"no-replay", "", inputs, per_run, "skip the saved failures",
   [](Settings& s, const Values& v) { s.replay = !is_on(v); }},

  {"iters", "N", budget, per_run, "how many cases to generate (10000, unless --duration or --exhaustive is given)", set_iterations},
  {"duration", "TIME", budget, per_run, "how long to search, such as 30s",
   [](Settings& s, const Values& v) { s.duration = parse_duration(v.text()); }},
  {"jobs", "N", budget, per_run, "parallel workers (one for each usable core)",
   [](Settings& s, const Values& v) { s.jobs = static_cast<unsigned>(parse_count(v.text(), 1024)); }},
  {"shrink-budget", "TIME", budget, per_run, "how long to shrink a counterexample (10s)",
   [](Settings& s, const Values& v) { s.shrink_budget = parse_duration(v.text()); }},
  {"no-shrink", "", budget, per_run, "report a counterexample as it was found",
   [](Settings& s, const Values& v) { s.shrink = !is_on(v); }},

  {"time-limit", "TIME", limits, 0, "a solution's CPU time for one case (2s)", set_time_limit},
  {"brute-time-limit", "TIME", limits, 0, "the same for every other program (10s)",
   [](Settings& s, const Values& v) { s.brute_time_limit = parse_time_limit(v.text()); }},
  {"memory-limit", "SIZE", limits, 0, "a solution's peak resident memory (256M)", set_memory_limit},
  {"stack-limit", "SIZE", limits, 0, "a solution's stack (the memory limit)",
   [](Settings& s, const Values& v) { s.stack_limit = parse_size(v.text()); }},
  {"output-limit", "SIZE", limits, 0, "how much a solution may print (64M)",
   [](Settings& s, const Values& v) { s.output_limit = parse_size(v.text()); }},

  {"compare", "MODE", comparison, 0, "tokens (the default), lines, exact, unordered-lines, unordered-tokens, or kattis and its flags", set_comparison},
  {"tolerance", "EPS", comparison, 0, "accept this absolute or relative error in real numbers",
   [](Settings& s, const Values& v) { s.comparison.tolerance = parse_tolerance(v.text()); }},
  {"ignore-case", "", comparison, 0, "let YES match yes",
   [](Settings& s, const Values& v) { s.comparison.ignore_case = is_on(v); }},

  {"engine", "NAME", running, per_run, "the fastest engine to use: auto (the default), rewind, fork or spawn",
   [](Settings& s, const Values& v) { s.engine = parse_name<EngineChoice>(v.text()); }},
  {"sanitize", "", running, 0, "build C and C++ solutions and references with AddressSanitizer and UBSan",
   [](Settings& s, const Values& v) { s.sanitize = is_on(v); }},
  {"no-sanitize", "", running, per_run, "do not run a sample of a pass's cases under them either",
   [](Settings& s, const Values& v) { s.sanitizes_sample = !is_on(v); }},
  {"reads", "PATH", running, repeatable, "a file from which programs may read the input, such as sum.in or res/input.txt",
   [](Settings& s, const Values& v) { s.files.reads = named_files(v); }},
  {"writes", "PATH", running, repeatable, "a file to which they may write the output; repeat either if programs differ",
   [](Settings& s, const Values& v) { s.files.writes = named_files(v); }},
});
// clang-format on

}  // namespace

Words Settings::flags_for(const Path& source) const {
  std::error_code missing;
  const auto found = flags_by_source.find(fs::canonical(source, missing));
  return found == flags_by_source.end() ? Words() : found->second;
}

Path Settings::grader_for(const Path& source) const {
  const Language* language = languages.of(source);
  Path found;
  for (const Path& grader : graders) {
    if (language == nullptr || languages.of(grader) != language) continue;
    if (!found.empty())
      throw UsageError("{} and {} are graders in one language; pass one", found.string(), grader.string());
    found = grader;
  }
  return found;
}

Words Settings::checker_arguments_for(const Path& stored_case) const {
  return value_for(stored_case.stem().native(), checker_arguments_by_group, checker_arguments);
}

Words Settings::validator_arguments_for(const Path& stored_case) const {
  return value_for(stored_case.stem().native(), validator_arguments_by_group, validator_arguments);
}

const Comparison& Settings::comparison_for(const Path& stored_case) const {
  return value_for(stored_case.stem().native(), comparison_by_group, comparison);
}

std::string NamedFiles::checked(const std::string& text) {
  const Path path = Path(text).lexically_normal();
  if (path.is_absolute()) {
    throw UsageError(
        "'{}' is absolute, so parallel runs would share it; have the programs open a relative path, "
        "such as sum.in, and name that",
        text);
  }
  if (has(Words{"", ".", ".."}, path.filename().string()))
    throw UsageError("'{}' names no file; use a path like sum.in or res/input.txt", text);
  if (std::count(path.begin(), path.end(), "..") > NamedFiles::kMostLevelsUp)
    throw UsageError("'{}' goes up too far; use at most {} of '..'", text, NamedFiles::kMostLevelsUp);
  return path;
}

std::span<const Setting> all_settings() { return kSettings; }

const Setting* find_setting(std::string_view name) {
  for (const Setting& setting : kSettings) {
    if (setting.name == name) return &setting;
  }
  return nullptr;
}

}  // namespace stress
