#include <fnmatch.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <map>

#include "import/package.hpp"

namespace stress {
namespace {

using enum Verdict;
using Verdicts = std::vector<Verdict>;

// Kattis files an exceeded memory limit under run-time errors.
const std::map<std::string, Verdicts> kVerdicts{{"accepted", {pass}},
                                                {"wrong_answer", {wrong_answer}},
                                                {"time_limit_exceeded", {time_limit}},
                                                {"run_time_error", {runtime_error, memory_limit}},
                                                {"brute_force", {time_limit, runtime_error, memory_limit}},
                                                {"rejected", kAnyFailure}};
// There a submission may also fail in a milder way than its folder says, and that may show first.
const std::map<std::string, Verdicts> kLegacyVerdicts{
    {"time_limit_exceeded", {time_limit, wrong_answer}},
    {"run_time_error", {runtime_error, memory_limit, time_limit, wrong_answer}}};
const std::map<std::string, std::string> kAbbreviations{
    {"AC", "accepted"}, {"WA", "wrong_answer"}, {"TLE", "time_limit_exceeded"}, {"RTE", "run_time_error"}};

// A null node if there is no such key, so that lookups can be chained.
YAML::Node at(const YAML::Node& node, const std::string& key) {
  return node.IsMap() && node[key] ? node[key] : YAML::Node();
}

// The legacy format writes a list as one string.
Words words_of(const YAML::Node& node) {
  Words words;
  std::string_view rest = node.Scalar();
  while (!trim(rest).empty()) words.emplace_back(take_token(rest));
  if (node.IsSequence()) {
    for (const auto& element : node) words.push_back(element.Scalar());
  }
  return words;
}

// The arguments of `program`: a list for every validator, or a map that names theirs.
Words arguments_of(const YAML::Node& node, const Path& program) {
  if (!node.IsMap()) return words_of(node);
  const auto is_named = [&](const std::string& name) {
    return name == program.filename() || name == program.stem();
  };
  if (const YAML::Node name = at(node, "name"); name.IsScalar())  // the legacy form
    return program.empty() || is_named(name.Scalar()) ? words_of(at(node, "flags")) : Words();
  for (const auto& entry : node) {
    if (is_named(entry.first.Scalar())) return words_of(entry.second);
  }
  return {};
}

// What a test inherits from its groups.
struct Flags {
  Words input;
  Words output;
  bool solution_has_arguments = false;
};

class KattisReader {
 public:
  explicit KattisReader(Package& package) : package_(package), problem_(load("problem.yaml")) {}

  PackageContents read() {
    contents_.format = "kattis";
    contents_.title = title();
    read_limits();
    read_judge();
    read_validator();
    read_tests();
    read_submissions();
    for (const char* folder : {"generators", "graders", "include", "static_validator"}) {
      if (package_.is_folder(folder)) package_.omit(folder, "this part of the format is not supported");
    }
    if (!at(problem_, "constants").IsNull()) package_.omit("constants", "they are not substituted");
    return contents_;
  }

 private:
  YAML::Node load(const Path& name) {
    const std::string shown = os::shortest(package_.root() / name);
    try {
      const YAML::Node node = YAML::Load(package_.settings_text(name));
      if (!node.IsMap() && !node.IsNull()) throw UsageError("{}: write it as lines of key: value", shown);
      return node;
    } catch (const YAML::DeepRecursion&) {
      throw UsageError("{} nests its lists and maps too deeply; flatten them", shown);
    } catch (const YAML::Exception& error) {
      throw UsageError("{}:{}: this is not valid YAML: {}", shown, error.mark.line + 1, error.msg);
    }
  }

  void set(const std::string& name, const std::string& value) {
    if (!value.empty()) contents_.settings.emplace_back(name, value);
  }

  [[nodiscard]] std::string title() const {
    const YAML::Node name = at(problem_, "name");
    if (!name.IsMap() || name.size() == 0) return name.Scalar();
    return name["en"] ? name["en"].Scalar() : name.begin()->second.Scalar();
  }

  void read_limits() {
    const auto limit = [&](const char* key, std::string_view otherwise) {
      const YAML::Node node = at(at(problem_, "limits"), key);
      return node.IsScalar() ? node.Scalar() : std::string(trim(otherwise));
    };
    const std::string time = limit("time_limit", package_.settings_text(".timelimit"));
    if (time.empty()) {
      package_.omit("the time limit", "the package states none; set time_limit if the default does not fit");
    } else {
      set("time-limit", time + "s");
    }
    set("memory-limit", limit("memory", "2048") + "M");
    set("output-limit", limit("output", "8") + "M");
  }

  Flags inherit(Flags flags, const Path& file) {
    const YAML::Node node = load(file);
    for (const std::string suffix : {"flags", "args"}) {
      if (const auto given = at(node, "input_validator_" + suffix); !given.IsNull())
        flags.input = arguments_of(given, validator_);
      if (const auto given = at(node, "output_validator_" + suffix); !given.IsNull())
        flags.output = arguments_of(given, {});
    }
    if (const auto given = at(node, "args"); !given.IsNull())
      flags.solution_has_arguments = !words_of(given).empty();
    return flags;
  }

  std::map<std::string, std::string> settings_for(const Flags& flags) {
    std::map<std::string, std::string> settings;
    if (!validator_.empty()) settings["validator-args"] = shell_join(flags.input);
    Words output = words_of(at(problem_, "validator_flags"));
    append(output, flags.output);
    if (judge_ == Judge::program) settings["checker-args"] = shell_join(output);
    if (judge_ == Judge::comparison) settings["compare"] = comparison_with(output);
    return settings;
  }

  // Generated cases take the last group's arguments, as that is usually the one without added constraints.
  void read_tests() {
    last_group_ = inherit(inherit({}, "data/testdata.yaml"), "data/test_group.yaml");
    const Flags of_all = last_group_;
    for (const char* group : {"data/sample", "data/secret"}) read_group(group, of_all);
    for (const auto& [name, value] : settings_for(last_group_)) set(name, value);
  }

  void read_group(const Path& folder, Flags flags) {
    for (const char* file : {"testdata.yaml", "test_group.yaml"}) flags = inherit(flags, folder / file);
    for (const Path& entry : package_.entries(folder)) {
      if (!package_.is_folder(entry)) {
        if (entry.extension() == ".in") read_test(entry, flags);
      } else if (package_.is_link(entry)) {  // it may be a loop
        package_.omit(entry, "it is a link to a folder");
      } else {
        read_group(entry, flags);
      }
    }
  }

  void read_test(const Path& input, const Flags& of_group) {
    const auto sibling = [&](const char* extension) { return Path(input).replace_extension(extension); };
    const Flags flags = inherit(of_group, sibling(".yaml"));
    if (package_.is_folder(sibling(".files")) || flags.solution_has_arguments)
      return package_.omit(input, "it gives the solution files or arguments");
    last_group_ = of_group;
    contents_.tests.push_back(
        {sibling("").lexically_relative("data"), input, sibling(".ans"), settings_for(flags)});
  }

  // A program is a file, or a folder with one source file and its headers.
  std::optional<Path> source_of(const Path& program) {
    if (!package_.is_folder(program))
      return package_.is_program(program) ? std::optional(program) : std::nullopt;
    std::vector<Path> sources = package_.entries(program);
    if (sources.size() == 1 && !package_.is_link(sources.front())) return source_of(sources.front());
    std::erase_if(sources, [&](const Path& file) { return package_.languages().of(file) == nullptr; });
    if (sources.size() == 1)
      return package_.is_program(sources.front()) ? std::optional(sources.front()) : std::nullopt;
    package_.omit(program, sources.empty() ? "its language is not supported" : "it has several source files");
    return std::nullopt;
  }

  // The first usable program in any of the folders.
  std::optional<Path> one_program(const Words& folders) {
    std::optional<Path> chosen;
    for (const std::string& folder : folders) {
      for (const Path& program : package_.entries(folder)) {
        if (has(Words{".h", ".hpp"}, program.extension().string())) continue;
        const auto source = source_of(program);
        if (source && chosen) package_.omit(program, "only one is used: " + chosen->string());
        if (!chosen) chosen = source;
      }
    }
    return chosen;
  }

  void read_judge() {
    Words kinds = words_of(at(problem_, "type"));
    append(kinds, words_of(at(problem_, "validation")));
    for (const char* kind : {"multi-pass", "submit-answer"}) {
      if (has(kinds, kind)) throw UsageError("this is a {} problem, which stress cannot judge", kind);
    }
    if (has(kinds, "scoring"))
      package_.omit("scoring", "a solution passes or fails; scores are not added up");
    const bool interactive = has(kinds, "interactive");
    const bool modern = package_.is_folder("output_validator");
    if (!interactive && !modern && !has(kinds, "custom")) {
      judge_ = Judge::comparison;
      return;
    }
    const auto source = modern ? source_of("output_validator") : one_program({"output_validators"});
    if (!source) throw lacking_referee("output validator");
    contents_.judges.emplace_back(interactive ? "interactor" : "checker", *source);
    set("checker-protocol", "kattis");
    judge_ = Judge::program;
  }

  std::string comparison_with(const Words& flags) {
    const Words switches{"case_sensitive", "space_change_sensitive"};
    const Words tolerances{"float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"};
    Words known{"kattis"};
    for (std::size_t i = 0; i < flags.size(); ++i) {
      if (has(switches, flags[i]) || has(tolerances, flags[i]) || (i > 0 && has(tolerances, flags[i - 1]))) {
        known.push_back(flags[i]);
      } else {
        package_.omit(flags[i], "this comparison flag is unknown");
      }
    }
    return join(known, " ");
  }

  void read_validator() {
    const auto source = one_program({"input_validators", "input_format_validators"});
    if (!source) return;
    contents_.judges.emplace_back("validator", *source);
    validator_ = *std::next(source->begin());
  }

  [[nodiscard]] Verdicts verdicts_in(const std::string& folder) const {
    const std::string version = at(problem_, "problem_format_version").Scalar();
    const bool is_legacy = version.empty() || version.starts_with("legacy");
    if (is_legacy && kLegacyVerdicts.contains(folder)) return kLegacyVerdicts.at(folder);
    return kVerdicts.contains(folder) ? kVerdicts.at(folder) : Verdicts();
  }

  // submissions.yaml overrides the verdict that a folder's name implies.
  [[nodiscard]] Verdicts expected_of(const Path& submission, const YAML::Node& rules) const {
    Verdicts expected = verdicts_in(submission.parent_path());
    for (const auto& rule : rules) {
      const Words permitted = words_of(at(rule.second, "permitted"));
      const Words required = words_of(at(rule.second, "required"));
      if (permitted.empty() ||
          ::fnmatch(rule.first.Scalar().c_str(), submission.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) != 0)
        continue;
      const bool must_fail =
          required.empty() ? !expected.empty() && !has(expected, pass) : !has(required, "AC");
      expected.clear();
      for (const auto& [code, name] : kAbbreviations) {
        if (has(permitted, code) && !(code == "AC" && must_fail))
          expected.insert(expected.end(), kVerdicts.at(name).begin(), kVerdicts.at(name).end());
      }
      if (must_fail && has(permitted, "WA") && has(permitted, "TLE") && has(permitted, "RTE"))
        expected = kAnyFailure;
    }
    return expected;
  }

  void read_submissions() {
    const YAML::Node rules = load("submissions/submissions.yaml");
    for (const Path& folder : package_.entries("submissions")) {
      for (const Path& program : package_.entries(folder)) {
        if (has(Words{".h", ".hpp"}, program.extension().string())) continue;
        if (const auto source = source_of(program))
          contents_.solutions.push_back(
              {*source, expected_of(program.lexically_relative("submissions"), rules)});
      }
    }
    // None is marked as the main one, and C++ is the likeliest to be fast.
    std::stable_partition(contents_.solutions.begin(), contents_.solutions.end(), [&](const auto& solution) {
      return package_.languages().of(solution.source)->name == "cpp";
    });
  }

  Package& package_;
  YAML::Node problem_;
  PackageContents contents_;
  enum class Judge { unusable, comparison, program } judge_ = Judge::unusable;
  Path validator_;  // the name of its file or folder
  Flags last_group_;
};

}  // namespace

PackageContents read_kattis(Package& package) { return KattisReader(package).read(); }

}  // namespace stress
