#include "import/plan.hpp"

#include <toml++/toml.h>

#include <set>
#include <sstream>

#include "compile/includes.hpp"
#include "problem/layer.hpp"
#include "problem/settings_text.hpp"

namespace stress {
namespace {

constexpr std::size_t kLongestName = 80;

// A name that is harmless as a path, an argument and a message, and has no dot to start a variant.
std::string plain(std::string_view name) {
  std::string result;
  for (const char c : name.substr(0, kLongestName)) {
    const bool is_dash = (c == '-' || c == '/') && !result.empty();
    result += is_alphanumeric(c) ? c : is_dash ? '-' : '_';
  }
  return result.empty() ? "_" : result;
}

// Hands out plain names, each once.
class Names {
 public:
  std::string claim(std::string_view wish, std::string_view qualifier = "") {
    std::string name = plain(wish);
    if (taken_.contains(name) && !qualifier.empty()) name += plain(qualifier);
    const std::string base = name;
    for (int i = 2; !taken_.insert(name).second; ++i) name = fmt::format("{}_{}", base, i);
    return name;
  }

 private:
  std::set<std::string> taken_;
};

// The values of the cases that `name` would hold as a group are all `value`.
bool is_uniform(const ByGroup<std::string>& cases, const std::string& name, const std::string& value) {
  if (cases.contains(name) && cases.at(name) != value) return false;
  const std::string start = name + '-';
  for (auto other = cases.lower_bound(start); other != cases.end() && other->first.starts_with(start);
       ++other) {
    if (other->second != value) return false;
  }
  return true;
}

// Few groups that give each case its value.
ByGroup<std::string> group_by_value(const ByGroup<std::string>& cases, const std::string& usual) {
  ByGroup<std::string> groups;
  for (const auto& [name, value] : cases) {
    if (value_for(name, groups, usual) == value) continue;
    std::size_t end = name.find('-');
    while (end != std::string::npos && !is_uniform(cases, name.substr(0, end), value))
      end = name.find('-', end + 1);
    groups[name.substr(0, end)] = value;
  }
  return groups;
}

class Planner {
 public:
  Planner(Package& package, const PackageContents& contents, const std::string& name)
      : package_(package),
        contents_(contents),
        plan_{{name}, contents.title, contents.format},
        home_(Path("problems") / name) {}

  ImportPlan plan() {
    toml_.insert("format", 1);
    if (!contents_.title.empty()) toml_.insert("title", contents_.title);
    for (const auto& [name, value] : contents_.settings) add_setting(name, value);
    add_solutions();
    for (const auto& [role, source] : contents_.judges) add_program(role, source, home_ / role);
    add_generators();
    add_tests();
    std::ostringstream text;
    text << toml::toml_formatter(toml_, toml::format_flags::allow_unicode_strings) << '\n';
    if (text.str().size() > kLargestSettingsFile) {
      throw UsageError(
          "the package's settings take more than {}, the limit for problem.toml; remove some tests",
          format_size(kLargestSettingsFile));
    }
    plan_.texts[home_ / "problem.toml"] = text.str();
    plan_.omissions = package_.omissions();
    return plan_;
  }

 private:
  // A problem.toml that does not load would break the whole workspace's commands.
  static void try_setting(const std::string& name, const std::string& value) {
    Settings trial;
    Layer{.entries = {{name, {value}, "the package's " + name}}}.apply_to(trial);
  }

  void add_setting(const std::string& name, const std::string& value) {
    try_setting(name, value);
    toml_.insert(replace_all(name, "-", "_"), value);
  }

  // The table [KIND.NAME], made if need be.
  toml::table& row(const std::string& kind, const std::string& name) {
    toml::table& rows = *toml_.emplace<toml::table>(kind).first->second.as_table();
    return *rows.emplace<toml::table>(name).first->second.as_table();
  }

  Path add_program(const std::string& role, const Path& source, Path file, const Words& expected = {}) {
    file += source.extension();
    add_source(source, file);
    if (contents_.compiler_flags.contains(source))
      row("source", file).insert("flags", contents_.compiler_flags.at(source));
    plan_.programs.push_back({role, source, file, expected});
    return file;
  }

  // Headers go to the problem's own folder, as two packages may bring different ones of one name.
  void add_source(const Path& source, const Path& file) {
    std::string& copy = plan_.texts[file];
    const std::string text = package_.text(source).value_or("");
    for (const std::string_view line : lines_of(text)) {
      const std::string_view name = included_by(line);
      if (const auto header = add_header(name, source)) {
        const auto rest = line.substr(static_cast<std::size_t>(name.data() - line.data()) + name.size() + 1);
        copy +=
            fmt::format("#include \"{}\"{}", header->lexically_relative(file.parent_path()).string(), rest);
      } else {
        copy += line;
      }
      copy += '\n';
    }
  }

  std::optional<Path> add_header(const Path& name, const Path& includer) {
    if (name.empty()) return std::nullopt;
    for (const Path& folder : {includer.parent_path(), contents_.headers}) {
      const auto real = package_.locate(folder / name);
      if (!real) continue;
      if (!headers_.contains(*real)) {
        const std::string extension =
            name.has_extension() ? "." + plain(name.extension().string().substr(1)) : "";
        headers_[*real] = home_ / "include" / (header_names_.claim(name.stem().string()) + extension);
        add_source(folder / name, headers_[*real]);
      }
      return headers_[*real];
    }
    return std::nullopt;
  }

  void add_solutions() {
    std::vector<const PackageContents::Solution*> accepted;
    for (const auto& solution : contents_.solutions) {
      if (solution.expected == std::vector{Verdict::pass}) accepted.push_back(&solution);
    }
    if (accepted.empty()) {
      package_.omit("the solution and reference", "no accepted solution is usable; write your own");
    } else {
      add_program("solution", accepted[0]->source, Path("solutions") / plan_.name, {"pass"});
      add_program("brute", accepted[accepted.size() > 1 ? 1 : 0]->source, Path("brute") / plan_.name);
    }
    Names names;
    names.claim(plan_.name);
    for (const auto& solution : contents_.solutions) {
      if (!accepted.empty() && &solution == accepted[0]) continue;
      const Path& source = solution.source;
      const std::string name = names.claim(source.stem().string(), source.extension().string());
      Words expected;
      for (const Verdict verdict : solution.expected) expected.emplace_back(name_of(verdict));
      add_program("variant", source, Path("solutions") / (plan_.name + "." + name), expected);
      if (solution.expected == kAnyFailure) {
        row("variant", name).insert("expect", kRejected);
      } else if (!expected.empty()) {
        row("variant", name).insert("expect", array_of(expected));
      }
    }
  }

  void add_generators() {
    Names names;
    std::map<Path, Path> files;
    Words generators;
    Words arguments;
    for (const auto& [source, line] : contents_.recipes) {
      if (!files.contains(source)) {
        const std::string stem = plan_.name + "." + names.claim(source.stem().string());
        files[source] = add_program("generator", source, Path("generators") / stem);
      }
      generators.push_back(files[source]);
      arguments.push_back(line);
    }
    if (files.empty()) return;
    if (files.size() == 1) generators.resize(1);
    toml_.insert("gen", array_of(generators));
    toml_.insert("gen_args", array_of(arguments));
  }

  void add_tests() {
    Names names;
    std::map<std::string, ByGroup<std::string>> values;  // by setting, then by case
    for (const auto& test : contents_.tests) {
      const auto input = package_.locate(test.input);
      if (!input) {
        package_.omit(test.input.empty() ? test.name : test.input.string(), "the file is missing");
        continue;
      }
      const std::string name = names.claim(test.name);
      for (const auto& [setting, value] : test.settings) values[setting][name] = value;
      const std::string stem = home_ / "cases" / name;
      plan_.copies[stem + ".in"] = *input;
      if (const auto answer = package_.locate(test.answer)) plan_.copies[stem + ".out"] = *answer;
      ++plan_.stored_cases;
    }
    for (const auto& [setting, cases] : values) add_groups(setting, cases);
  }

  void add_groups(const std::string& setting, const ByGroup<std::string>& cases) {
    const std::string key = replace_all(setting, "-", "_");
    for (const auto& [group, value] : group_by_value(cases, toml_[key].value_or(std::string()))) {
      try_setting(setting, value);
      row("group", group).insert(key, value);
    }
  }

  static toml::array array_of(const Words& words) {
    toml::array array;
    for (const std::string& word : words) array.push_back(word);
    return array;
  }

  Package& package_;
  const PackageContents& contents_;
  ImportPlan plan_;
  Path home_;
  toml::table toml_;
  std::map<Path, Path> headers_;
  Names header_names_;
};

}  // namespace

ImportPlan plan_import(const Path& folder, const std::optional<std::string>& name) {
  if (name && *name != plain(*name))
    throw UsageError("--name: '{}' is not a plain name; use letters, digits, _ and -", *name);
  Package package(folder);
  const bool is_polygon = package.locate("problem.xml").has_value();
  if (!is_polygon && !package.locate("problem.yaml")) {
    throw UsageError(
        "{} has no problem.yaml (Kattis) or problem.xml (Polygon) of its own; name a package's folder",
        folder.string());
  }
  const PackageContents contents = is_polygon ? read_polygon(package) : read_kattis(package);
  const std::string own = contents.name.empty() ? package.root().filename().string() : contents.name;
  return Planner(package, contents, name.value_or(plain(own))).plan();
}

}  // namespace stress
