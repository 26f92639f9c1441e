#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "compile/language.hpp"
#include "os/cores.hpp"
#include "problem/seed.hpp"

namespace stress {

enum class CompareMode { tokens, lines, exact, kattis, unordered_lines, unordered_tokens };
template <>
inline constexpr auto kNames<CompareMode> = std::to_array<std::string_view>({"tokens", "lines", "exact",
                                                                             "kattis", "unordered-lines",
                                                                             "unordered-tokens"});

// The flags of Kattis's default output validator.
struct KattisFlags {
  bool case_sensitive = false;
  bool space_change_sensitive = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
};

struct Comparison {
  CompareMode mode = CompareMode::tokens;
  std::optional<double> tolerance;
  bool ignore_case = false;
  KattisFlags kattis;
  bool answer_is_real = false;  // so the tolerance also covers a number that looks whole
  bool is_chosen = false;       // the mode, by the user
};

enum class CheckerProtocol { testlib, kattis, cms, assertions };
template <>
inline constexpr auto kNames<CheckerProtocol> = std::to_array<std::string_view>({"testlib", "kattis", "cms",
                                                                                 "assert"});

enum class EngineChoice { automatic, spawn, fork, rewind };
template <>
inline constexpr auto kNames<EngineChoice> = std::to_array<std::string_view>({"auto", "spawn", "fork",
                                                                              "rewind"});

// Where programs may read and write, besides the standard streams: normalized paths from their working
// folder.
struct NamedFiles {
  static constexpr int kMostLevelsUp = 4;

  Words reads;
  Words writes;

  [[nodiscard]] Words all() const {
    Words names = reads;
    append(names, writes);
    return names;
  }

  // The normal form of a path. Throws a UsageError if programs cannot be given a file there.
  static std::string checked(const std::string& text);
};

// A setting's values for groups of stored cases. The group "a" holds a.in and every a-*.in.
template <class Value>
using ByGroup = std::map<std::string, Value, std::less<>>;

// The value of the narrowest group that holds the case of this name.
template <class Value>
const Value& value_for(std::string_view name, const ByGroup<Value>& groups, const Value& otherwise) {
  for (std::size_t end = name.size(); end != std::string_view::npos; end = name.rfind('-')) {
    name = name.substr(0, end);
    if (const auto group = groups.find(name); group != groups.end()) return group->second;
  }
  return otherwise;
}

// Everything that a flag or a key of problem.toml can set.
struct Settings {
  Words solutions;            // files or variant names
  std::optional<Path> brute;  // set but empty: the user wants none
  std::vector<Path> generators;
  bool wants_generator = true;
  std::optional<Path> statement;            // set but empty: the user wants none
  std::optional<std::string> input_format;  // a statement given inline
  bool guess = false;
  std::optional<Path> validator;
  Words validator_arguments;
  std::optional<Path> checker;
  std::optional<Path> interactor;
  Words checks;        // Python expressions, in place of a checker
  Words requirements;  // and of a validator
  CheckerProtocol checker_protocol = CheckerProtocol::testlib;
  Words checker_arguments;
  std::vector<Path> graders;  // at most one for each language
  std::vector<Path> include_folders;
  Languages languages;

  std::optional<Seed> seed;
  std::vector<Words> generator_arguments;  // one list for all generators, or one for each
  std::uint64_t multitest = 0;
  std::string profile;
  Path samples;  // a folder or a file of several
  bool finds_samples = true;
  bool replay = true;
  bool steer = true;
  bool attacks = true;
  bool exhaustive = false;
  std::optional<bool> guided;

  std::optional<std::uint64_t> iterations;
  std::optional<Duration> duration;
  unsigned jobs = os::default_jobs();
  bool shrink = true;
  Duration shrink_budget = std::chrono::seconds(10);

  Duration time_limit = std::chrono::seconds(2);
  Duration brute_time_limit = std::chrono::seconds(10);
  Bytes memory_limit = 256 * kMegabyte;
  std::optional<Bytes> stack_limit;
  Bytes output_limit = 64 * kMegabyte;

  Comparison comparison;
  EngineChoice engine = EngineChoice::automatic;
  bool sanitize = false;
  bool sanitizes_sample = true;
  NamedFiles files;

  std::map<Path, Words> flags_by_source;  // the paths are canonical
  ByGroup<Words> checker_arguments_by_group;
  ByGroup<Words> validator_arguments_by_group;
  ByGroup<Comparison> comparison_by_group;

  [[nodiscard]] bool guides() const { return !exhaustive && guided.value_or(steer && !seed); }

  // More compiler flags for one source.
  [[nodiscard]] Words flags_for(const Path& source) const;

  // The grader of a solution or a reference; empty if its language has none.
  [[nodiscard]] Path grader_for(const Path& source) const;

  // An empty path stands for a generated case.
  [[nodiscard]] Words checker_arguments_for(const Path& stored_case) const;
  [[nodiscard]] Words validator_arguments_for(const Path& stored_case) const;
  [[nodiscard]] const Comparison& comparison_for(const Path& stored_case) const;
};

// The values given for one setting. Relative paths among them start at `base`.
struct Values {
  const Words& all;
  const Path& base;

  [[nodiscard]] const std::string& text() const { return all.back(); }

  // A name is looked up on PATH, a path is not.
  [[nodiscard]] std::string tool() const { return contains(text(), "/") ? (base / text()).string() : text(); }
};

// A setting is the flag --its-name and the key its_name.
struct Setting {
  enum class Group { programs, inputs, budget, limits, comparison, running };
  enum Trait : unsigned {
    repeatable = 1,
    per_run = 2,    // shapes a search, not a case, so a command that reproduces a case leaves it out
    flag_only = 4,  // makes no sense in a file
  };

  std::string_view name;
  std::string_view value;  // what the help calls it; empty for a switch
  Group group;
  unsigned traits;
  std::string_view help;
  void (*apply)(Settings&, const Values&);

  [[nodiscard]] bool is_among(std::string_view names) const { return has(split(names, ' '), name); }
};

template <>
inline constexpr auto kNames<Setting::Group> =
    std::to_array<std::string_view>({"Programs", "Inputs", "Budget", "Limits", "Comparison", "Running"});

std::span<const Setting> all_settings();
const Setting* find_setting(std::string_view name);

}  // namespace stress
