#include "problem/problem_file.hpp"

#include <toml++/toml.h>
#include "os/environment.hpp"
#include "problem/expected_verdicts.hpp"
#include "problem/settings_text.hpp"

namespace stress {
namespace {

constexpr std::size_t kLongestQuote = 200;
const Words kTables{"language", "source", "group"};

class Reader {
 public:
  Reader(Path path, Path base) : path_(std::move(path)), base_(std::move(base)) {}

  [[nodiscard]] ProblemFile read() const {
    toml::table table = parse();
    check_format(table);
    ProblemFile file;
    if (const toml::node* title = table.get("title")) file.title = scalar("title", *title);
    for (const auto& [name, profile] : tables_in(table, "profile")) file.profiles[name] = layer(*profile);
    for (const auto& [name, variant] : tables_in(table, "variant"))
      file.variants[name] = expectation(*variant, file);
    for (const char* key : {"format", "title", "profile", "variant"}) table.erase(key);
    file.settings = layer(table);
    return file;
  }

  // A file that many problems share.
  [[nodiscard]] Layer read_shared() const {
    toml::table table = parse();
    check_format(table);
    table.erase("format");
    for (const char* key : {"title", "profile", "variant", "solution", "brute", "gen", "validator", "checker",
                            "check", "require", "interactor", "grader", "statement", "input_format",
                            "input-format", "samples", "source", "group"}) {
      if (const toml::node* node = table.get(key))
        throw UsageError("{}: this belongs to one problem; move it to problem.toml", where(key, *node));
    }
    return layer(table);
  }

 private:
  void check_format(const toml::table& table) const {
    const toml::node* format = table.get("format");
    if (format == nullptr || scalar("format", *format) == std::to_string(ProblemFile::kFormat)) return;
    throw UsageError("{}: this version of stress reads format {}, not '{}'; correct it, or upgrade stress",
                     where("format", *format), ProblemFile::kFormat, scalar("format", *format));
  }

  [[nodiscard]] toml::table parse() const {
    const std::string text = read_settings_text(path_);
    check_key_depth(text, path_);
    try {
      return toml::parse(text);
    } catch (const toml::parse_error& error) {
      const auto lines = split(text, '\n');
      const std::size_t number = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
      const std::string_view line = lines[number - 1];
      const bool lacks_quotes = contains(line, "=") && line.find_first_of("\"'") == std::string_view::npos;
      throw UsageError("{}:{}: this is not valid TOML: {}\n  {}{}", path_.string(), number,
                       error.description(), line.substr(0, kLongestQuote),
                       lacks_quotes ? "\ntext values need plain quotes, as in time_limit = \"2s\"" : "");
    }
  }

  [[nodiscard]] std::string where(std::string_view key, const toml::node& node) const {
    return fmt::format("{}:{}: {}", path_.string(), node.source().begin.line, key.substr(0, kLongestQuote));
  }

  [[nodiscard]] std::string scalar(std::string_view key, const toml::node& node) const {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    throw UsageError("{}: give it one text, number, true or false", where(key, node));
  }

  [[nodiscard]] Words list(std::string_view key, const toml::node& node) const {
    if (!node.is_array() || node.as_array()->empty()) return {scalar(key, node)};
    Words values;
    for (const toml::node& element : *node.as_array()) values.push_back(scalar(key, element));
    return values;
  }

  [[nodiscard]] std::map<std::string, const toml::table*> tables_in(const toml::table& parent,
                                                                    std::string_view key) const {
    std::map<std::string, const toml::table*> tables;
    const toml::node* group = parent.get(key);
    if (group == nullptr) return tables;
    const auto misplaced = [&] { return UsageError("{}: write it as [{}.NAME]", where(key, *group), key); };
    if (!group->is_table()) throw misplaced();
    for (const auto& [name, node] : *group->as_table()) {
      if (!node.is_table()) throw misplaced();
      tables[std::string(name.str())] = node.as_table();
    }
    return tables;
  }

  [[nodiscard]] Layer::Entry entry(std::string_view key, const toml::node& node) const {
    const std::string name = replace_all(key, "_", "-");
    const Setting* setting = find_setting(name);
    if (setting == nullptr) {
      Words known{"format", "title", "profile", "variant"};
      append(known, kTables);
      for (const Setting& other : all_settings()) known.push_back(replace_all(other.name, "-", "_"));
      const std::string hint = suggestion(key.substr(0, kLongestQuote), known);
      throw UsageError("{}: unknown key{}", where(key, node),
                       hint.empty() ? "; the keys are the flags of `stress run --help`, with _ for -" : hint);
    }
    if ((setting->traits & Setting::flag_only) != 0) {
      throw UsageError("{}: give this on the command line, as --{}", where(key, node), name);
    }
    const bool many = (setting->traits & Setting::repeatable) != 0;
    return {name, many ? list(key, node) : Words{scalar(key, node)}, where(key, node)};
  }

  [[nodiscard]] Layer layer(const toml::table& table) const {
    Layer result{.base = base_};
    for (const auto& [key, node] : table) {
      if (!has(kTables, key.str())) result.entries.push_back(entry(key.str(), node));
    }
    for (const std::string& kind : kTables) {
      for (const auto& [name, row] : tables_in(table, kind)) {
        for (const auto& [key, node] : *row) {
          result.entries.push_back(
              {replace_all(key.str(), "_", "-"), list(key.str(), node), where(key.str(), node), kind, name});
        }
      }
    }
    // `extensions` is what adds a language, so it precedes the language's other keys.
    std::stable_partition(result.entries.begin(), result.entries.end(),
                          [](const Layer::Entry& key) { return key.name == "extensions"; });
    return result;
  }

  [[nodiscard]] Expectation expectation(const toml::table& table, const ProblemFile& file) const {
    Expectation expected;
    for (const auto& [key, node] : table) {
      const Words values = list(key.str(), node);
      try {
        if (key == "expect") {
          expected.verdicts = parse_expected(values);
        } else if (key == "profile") {
          expected.profile = values.back();
          if (!file.profiles.contains(expected.profile))
            throw UsageError("there is no [profile.{}]; add it", expected.profile);
        } else {
          throw UsageError("unknown key; a variant has expect and profile");
        }
      } catch (const UsageError& error) {
        throw UsageError("{}: {}", where(key.str(), node), error.what());
      }
    }
    return expected;
  }

  Path path_;
  Path base_;
};

}  // namespace

Path user_settings_file() {
  const auto folder = os::user_folder("XDG_CONFIG_HOME", ".config");
  return folder ? *folder / "config.toml" : Path();
}

Settings shared_settings(const std::vector<Path>& folders, Settings settings) {
  const auto apply = [&](const Path& file) {
    std::error_code unreachable;
    if (fs::exists(file, unreachable))
      Reader(os::shortest(file), file.parent_path()).read_shared().apply_to(settings);
  };
  apply(user_settings_file());
  for (const Path& folder : folders) apply(folder / "stress.toml");
  return settings;
}

ProblemFile read_problem_file(const Path& path, const Path& base) {
  return fs::exists(path) ? Reader(path, base).read() : ProblemFile();
}

}  // namespace stress
