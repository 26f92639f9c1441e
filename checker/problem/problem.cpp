#include "problem/problem.hpp"
#include "problem/cph_file.hpp"
#include "problem/dormant.hpp"
#include "problem/file_roles.hpp"
#include "problem/loose_files.hpp"
#include "problem/loose_helpers.hpp"
#include "statement/judging_line.hpp"

namespace stress {
namespace {

// Loose files inside a workspace still have its settings.
Settings settings_for_loose_files(const Settings& defaults = {}) {
  std::vector folders{fs::current_path()};
  if (const auto workspace = Workspace::find(); workspace && workspace->root() != folders.front())
    folders.insert(folders.begin(), workspace->root());
  return shared_settings(folders, defaults);
}

void check_comparison(const Comparison& comparison) {
  if (comparison.mode == CompareMode::exact && comparison.tolerance)
    throw UsageError("an exact comparison has no tolerance; drop one of the two");
}

Settings decide_settings(Settings settings, const ProblemFile& file, const Layer& flags, const Path& path) {
  file.settings.apply_to(settings);
  if (const Words* chosen = flags.find("profile")) {
    const std::string& profile = chosen->back();
    if (!file.profiles.contains(profile)) {
      Words known;
      for (const auto& [name, layer] : file.profiles) known.push_back(name);
      throw UsageError("{} has no [profile.{}]; {}", path.string(), profile,
                       known.empty() ? "add it" : "its profiles are " + join(known, ", "));
    }
    file.profiles.at(profile).apply_to(settings);
  }
  flags.apply_to(settings);
  if (std::ranges::find_first_of(settings.files.reads, settings.files.writes) != settings.files.reads.end())
    throw UsageError("--reads and --writes name the same file; use two");
  check_comparison(settings.comparison);
  for (const auto& [group, comparison] : settings.comparison_by_group) check_comparison(comparison);
  return settings;
}

void find_workspace_programs(Problem& problem, const Workspace& workspace, Solutions wanted) {
  Settings& s = problem.settings;
  problem.variants = workspace.programs("solutions", problem.name, s.languages);
  const auto written = [&](std::string_view folder) {
    std::vector<Source> sources = workspace.programs(folder, problem.name, s.languages);
    std::erase_if(sources, [&](const Source& source) {
      return is_dormant(source.path) && problem.dormant.emplace(folder, source.path).second;
    });
    return sources;
  };
  if (s.generators.empty() && s.wants_generator) {
    for (const Source& generator : written("generators")) s.generators.push_back(generator.path);
  }
  if (!s.brute) s.brute = find_source(written("brute"), problem.name, "brute");
  if (!s.validator) s.validator = find_source(problem.folder, {"validator"}, s.languages, "validator");
  if (!s.checker) s.checker = find_source(problem.folder, {"checker"}, s.languages, "checker");
  if (!s.interactor) s.interactor = find_source(problem.folder, {"interactor"}, s.languages, "interactor");
  if (!s.solutions.empty() || wanted == Solutions::none) return;
  if (wanted == Solutions::all) problem.solutions = problem.variants;
  if (problem.solutions.empty()) s.solutions = {problem.name};
}

void pass_over_dormant(Problem& problem) {
  Settings& s = problem.settings;
  for (auto [role, file] :
       {std::pair{"brute", &s.brute}, {"checker", &s.checker}, {"interactor", &s.interactor}}) {
    if (*file && is_dormant(**file)) problem.dormant.emplace(role, std::exchange(**file, {}));
  }
}

Source find_solution(const Problem& problem, const std::string& choice) {
  if (const auto variant = find_source(problem.variants, choice, "solution")) return {choice, *variant};
  if (fs::is_regular_file(choice)) return {Path(choice).stem().string(), choice};
  if (problem.name.empty()) throw UsageError("--solution: there is no file {}; check the path", choice);
  if (choice == problem.name)
    throw UsageError("{0} has no solution; write solutions/{0}.cpp or pass --solution", choice);
  Words names;
  for (const Source& variant : problem.variants) names.push_back(variant.name);
  throw UsageError("'{}' is neither a file nor a solution of {}, which are: {}", choice, problem.name,
                   join(names, ", "));
}

// One that only lies there must not change a problem that has a generator, nor be taken on trust.
void find_statement(Problem& problem) {
  const Settings& s = problem.settings;
  const auto file = s.statement ? s.statement : statement_beside(problem);
  if (s.input_format) {
    problem.statement = {statement::read_with_judging_line(*s.input_format, "--input-format")};
  } else if (!file.value_or("").empty()) {
    problem.statement_file = *file;
    problem.facts = statement::read_facts(statement_text(*file));
    if (!s.statement && (!s.generators.empty() || !s.wants_generator)) return;
    try {
      ProblemStatement read = read_statement(*file);
      check_samples(read);
      problem.statement = std::move(read);
    } catch (const UsageError& error) {
      // Its samples can still be judged, and a guess needs no reading.
      if (s.statement && !s.guess && (problem.facts.samples.empty() || !s.generators.empty())) throw;
      problem.statement_obstacle = error.what();
    }
  }
  if (problem.statement) problem.facts = problem.statement->facts;
}

std::optional<Settings> published_limits(const Problem& problem) {
  const auto cph = problem.name.empty() ? cph_problem_of(problem.settings) : std::nullopt;
  if (!cph && !problem.wants_statement()) return std::nullopt;
  statement::Facts facts = problem.wants_statement() ? problem.facts : statement::Facts();
  if (cph && !facts.time_limit) facts.time_limit = cph->time_limit;
  if (cph && !facts.memory_limit) facts.memory_limit = cph->memory_limit;
  return defaults_from(facts, problem.settings.comparison.mode);
}

// Results are reported by name, so two solutions with one name go by their paths.
void tell_apart(std::vector<Source>& solutions) {
  std::map<std::string, int> uses;
  for (const Source& solution : solutions) ++uses[solution.name];
  for (Source& solution : solutions) {
    if (uses[solution.name] > 1) solution.name = solution.path.string();
  }
}

std::string choose_problem(const std::string& name, const std::optional<Workspace>& workspace) {
  if (!name.empty() && fs::is_regular_file(name) && !(workspace && has(workspace->problem_names(), name))) {
    throw UsageError("{0} is a file, not a problem; pass it as --solution {0}", name);
  }
  if (!workspace) {
    throw UsageError(
        "there is no file '{}', and no problem, as this is no workspace (a folder with solutions/ and "
        "generators/); {}",
        name,
        fs::is_directory(name) ? "run stress in that folder, or name the solution in it"
                               : "name the solution's file");
  }
  const Words names = workspace->problem_names();
  if (has(names, name)) return name;
  if (!name.empty()) {
    throw UsageError("there is no problem '{}'; the problems are: {}{}", name, join(names, ", "),
                     suggestion(name, names));
  }
  if (const auto implied = workspace->implied_problem()) return *implied;
  throw UsageError("name a problem: {}", join(names, ", "));
}

}  // namespace

bool means_loose_files(const Layer& flags) {
  const auto workspace = Workspace::find();
  if (!workspace || (flags.sets("gen") && *flags.find("gen") != Words{"none"})) return true;
  if (flags.sets("solution") && flags.sets("brute")) return true;
  const Languages languages = settings_for_loose_files().languages;
  std::error_code ignored;
  const bool has_statement =
      flags.sets("statement") || flags.sets("input-format") || flags.sets("guess") || statement_in(".");
  return has_loose_problem(languages,
                           has_statement && !fs::equivalent("..", workspace->root() / "problems", ignored));
}

Problem load_problem_for_inputs(const std::string& name, const Layer& flags) {
  if (std::error_code ignored; fs::is_regular_file(name, ignored) && !Workspace::find()) {
    const std::string role = settings_for_loose_files().languages.of(name) == nullptr ? "statement"
                             : flag_for_name(name) == "gen"                           ? "gen"
                                                                                      : "solution";
    if (flags.sets(role)) throw UsageError("{} and --{} each name a file; pass only one", name, role);
    Layer with_file = flags;
    with_file.entries.push_back({role, {name}, name});
    return load_problem_for_inputs("", with_file);
  }
  Problem problem = load_problem(name, flags, Solutions::none);
  if (!problem.settings.guess || !problem.settings.brute.value_or("").empty()) return problem;
  try {
    return load_problem(name, flags, Solutions::chosen);
  } catch (const UsageError&) {  // then the samples alone must do
    return problem;
  }
}

Problem load_problem(const std::string& name, const Layer& flags, Solutions wanted) {
  Problem problem{.root = fs::current_path(), .folder = "."};
  std::optional<Workspace> workspace;
  if (!name.empty() || !means_loose_files(flags)) {
    workspace = Workspace::find();
    problem.name = choose_problem(name, workspace);
    problem.root = workspace->root();
    problem.folder = os::shortest(problem.root / "problems" / problem.name);
  }
  const Path path = (problem.folder / "problem.toml").lexically_normal();
  problem.file = read_problem_file(path, problem.root);
  const auto decide = [&](const Settings& defaults) {
    const Settings shared =
        workspace ? shared_settings({problem.root}, defaults) : settings_for_loose_files(defaults);
    problem.settings = decide_settings(shared, problem.file, flags, path);
    problem.implied = {};
    problem.dormant.clear();
    workspace ? find_workspace_programs(problem, *workspace, wanted) : find_loose_programs(problem, wanted);
    pass_over_dormant(problem);
  };
  decide({});
  find_statement(problem);
  // The settings lead to the statement and to CPH's file, whose limits lie below them all.
  if (const auto defaults = published_limits(problem)) decide(*defaults);
  if (wanted == Solutions::none) return problem;
  problem.unused_checker = find_unused_checker(problem);
  for (const std::string& choice : problem.settings.solutions) {
    Source solution = find_solution(problem, choice);
    const auto same = [&](const Source& other) { return other.path == solution.path; };
    if (std::none_of(problem.solutions.begin(), problem.solutions.end(), same))
      problem.solutions.push_back(solution);
  }
  tell_apart(problem.solutions);
  return problem;
}

}  // namespace stress
