#include <fnmatch.h>
#include <yaml-cpp/yaml.h>

#include <map>
#include <set>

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
                                                {"rejected", kAnyFailure},
                                                {"partially_accepted", kAnyFailure}};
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

struct Flags {
  Words input;
  Words output;
};

class KattisReader {
 public:
  explicit KattisReader(Package& package) : package_(package), problem_(load("problem.yaml")) {}

  PackageContents read() {
    contents_.format = "kattis";
    contents_.title = title();
    read_limits();
    const Flags flags = inherit({}, "data/testdata.yaml");
    for (const char* group : {"data/sample", "data/secret"})
      read_group(group, inherit(flags, "data/test_group.yaml"));
    read_judge();
    read_validator();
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
      const YAML::Node node = YAML::Load(package_.text(name).value_or(""));
      if (!node.IsMap() && !node.IsNull()) throw UsageError("{}: write it as lines of key: value", shown);
      return node;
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
    const std::string time = limit("time_limit", package_.text(".timelimit").value_or(""));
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
        flags.input = words_of(given);
      if (const auto given = at(node, "output_validator_" + suffix); !given.IsNull())
        flags.output = words_of(given);
    }
    if (at(node, "input_validator_args").IsMap()) package_.omit(file, "it has arguments per input validator");
    return flags;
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
    if (contents_.tests.empty()) output_flags_ = flags.output;
    if (flags.output != output_flags_) {
      package_.omit(input, "its output validator flags differ from the first test's");
    } else if (package_.is_folder(sibling(".files")) || !at(load(sibling(".yaml")), "args").IsNull()) {
      package_.omit(input, "it gives the solution files or arguments");
    } else {
      input_flags_.insert(flags.input);
      contents_.tests.push_back({sibling("").lexically_relative("data"), input, sibling(".ans")});
    }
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
    Words flags = words_of(at(problem_, "validator_flags"));
    append(flags, output_flags_);
    const bool interactive = has(kinds, "interactive");
    const bool modern = package_.is_folder("output_validator");
    if (!interactive && !modern && !has(kinds, "custom")) return read_comparison(flags);
    const auto source = modern ? source_of("output_validator") : one_program({"output_validators"});
    if (!source) return package_.omit("the output validator", "none is usable, so verdicts may be wrong");
    contents_.judges.emplace_back(interactive ? "interactor" : "checker", *source);
    set("checker-protocol", "kattis");
    set("checker-args", shell_join(flags));
  }

  void read_comparison(const Words& flags) {
    std::string tolerance;
    for (std::size_t i = 0; i < flags.size(); ++i) {
      const std::string& flag = flags[i];
      if (flag.starts_with("float_") && flag.ends_with("_tolerance") && i + 1 < flags.size()) {
        const std::string& value = flags[++i];
        if (tolerance.empty() || to_number<double>(value) > to_number<double>(tolerance)) tolerance = value;
        if (flag != "float_tolerance") package_.omit(flag, "our tolerance is both absolute and relative");
      } else if (flag != "case_sensitive" && flag != "space_change_sensitive") {
        package_.omit(flag, "this comparison flag is unknown");
      }
    }
    set("tolerance", tolerance);
    const bool ignore_case = !has(flags, "case_sensitive");
    if (ignore_case) set("ignore-case", "true");
    if (!has(flags, "space_change_sensitive")) return;
    const bool exact = tolerance.empty() && !ignore_case;
    set("compare", exact ? "exact" : "lines");
    if (!exact) package_.omit("space_change_sensitive", "only line breaks are compared, not spaces");
  }

  void read_validator() {
    const auto source = one_program({"input_validators", "input_format_validators"});
    if (!source) return;
    if (input_flags_.size() > 1) return package_.omit(*source, "its arguments differ between test groups");
    contents_.judges.emplace_back("validator", *source);
    if (!input_flags_.empty()) set("validator-args", shell_join(*input_flags_.begin()));
  }

  // submissions.yaml overrides the verdict that a folder's name implies.
  static Verdicts expected_of(const Path& submission, const YAML::Node& rules) {
    const std::string folder = submission.parent_path();
    Verdicts expected = kVerdicts.contains(folder) ? kVerdicts.at(folder) : Verdicts();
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
  std::set<Words> input_flags_;
  Words output_flags_;
};

}  // namespace

PackageContents read_kattis(Package& package) { return KattisReader(package).read(); }

}  // namespace stress
