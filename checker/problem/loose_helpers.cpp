#include "problem/loose_helpers.hpp"

#include "problem/cph_file.hpp"
#include "problem/file_roles.hpp"
#include "problem/loose_files.hpp"

namespace stress {
namespace {

struct HelperNames {
  std::string flag;
  Words usual;
  Words rarer;
  bool may_be_plain = true;
};

const HelperNames kGeneratorNames{"gen", {"gen"}, {"generator"}};
const HelperNames kReferenceNames{
    "brute", {"brute", "slow", "naive"}, {"stupid", "bruteforce", "brute_force", "bf"}};
const HelperNames kInteractorNames{"interactor", {"interactor"}};
const HelperNames kCheckerNames{"checker", {"checker", "check"}, {"chk", "spj"}, false};
const HelperNames kValidatorNames{"validator", {"validator"}, {"validate"}, false};

// B_brute and gen-B, for the solution B.
Words joined_stems(const Settings& settings, const Words& roles, const Words& joints) {
  Words stems;
  for (const Path& solution : loose_solutions(settings)) {
    const std::string name = stem_of(solution);
    for (const std::string& role : roles) {
      for (const std::string& joint : joints) append(stems, {name + joint + role, role + joint + name});
    }
  }
  return stems;
}

Words without_solutions(Words stems, const Settings& settings) {
  for (const Path& solution : loose_solutions(settings)) std::erase(stems, stem_of(solution));
  return stems;
}

// Such as generate.py or bf2.cpp, unless there are several or it is a solution.
Words lone_synonym(const Path& folder, const std::string& flag, const Settings& settings) {
  Words stems;
  for (const Path& file : os::entries_of(folder)) {
    if (settings.languages.of(file) != nullptr && flag_for_name(file) == flag && is_only_a_role(file))
      stems.push_back(stem_of(file));
  }
  stems = without_solutions(stems, settings);
  return stems.size() == 1 ? stems : Words();
}

// C.txt may as well hold an input, or the last output. A statement has a heading, bounds or prose.
bool is_meant_as_statement(const Path& file) {
  if (!fs::is_regular_file(file) || fs::file_size(file) > statement::kLargestStatement) return false;
  std::string text = lowercase(without_byte_order_mark(os::try_read_file(file).value_or("")));
  std::erase_if(text, [](char c) { return c == '\0' || c == '\xFF' || c == '\xFE'; });  // what UTF-16 adds
  return contains(text, "input") || contains(text, "<=") || !std::ranges::all_of(text, is_ascii);
}

std::optional<Path> statement_named_after_solution(const Settings& settings) {
  const std::vector<Path> solutions = loose_solutions(settings);
  const Words explicit_stems = joined_stems(settings, {"statement"}, {"_", "-", ".", "__"});
  Words stems = explicit_stems;
  for (const Path& solution : solutions) stems.push_back(stem_of(solution));
  for (const Path& folder : loose_folders(settings)) {
    for (const Path& file : os::entries_of(folder)) {
      const std::string extension = lowercase(file.extension().string());
      const bool is_text = has(stems, stem_of(file)) && has(Words{".txt", ".md"}, extension);
      const bool is_page =
          has(explicit_stems, stem_of(file)) && has(Words{".html", ".htm", ".pdf"}, extension);
      if (is_page || (is_text && is_meant_as_statement(file))) return file.lexically_normal();
    }
  }
  return std::nullopt;
}

std::optional<Path> plain_statement(const Settings& settings) {
  for (const Path& folder : loose_folders(settings)) {
    if (auto file = statement_in(folder)) return file;
  }
  return std::nullopt;
}

std::optional<Path> other_problem_beside(const Path& file, const Settings& settings) {
  return source_of_another_problem(file.has_parent_path() ? file.parent_path() : ".", settings);
}

class HelperFinder {
 public:
  explicit HelperFinder(Problem& problem) : problem_(problem), settings_(problem.settings) {}

  void find_inputs() {
    if (!settings_.generators.empty() || !settings_.wants_generator) return;
    const bool has_own_statement = !settings_.statement.value_or("").empty() || settings_.input_format ||
                                   (!settings_.statement && statement_named_after_solution(settings_));
    if (const auto found = find(kGeneratorNames, has_own_statement || settings_.guess)) {
      settings_.generators = {*found};
    } else if (!has_own_statement && !settings_.statement) {
      if (const auto plain = plain_statement(settings_)) doubt_plain_name("statement", *plain);
    }
  }

  void find_reference() {
    if (!settings_.brute) settings_.brute = find(kReferenceNames);
  }

  void find_referees() {
    if (!settings_.validator) settings_.validator = find(kValidatorNames);
    if (!settings_.interactor) settings_.interactor = find(kInteractorNames);
    if (!settings_.checker) settings_.checker = find(kCheckerNames);
    if (!settings_.checker) settings_.checker = checker_of_cph();
  }

  // A command that reproduces a case leaves out --samples, and must keep the limits that came with it.
  void imply_limits_of_cph() {
    const auto cph = settings_.samples.empty() ? std::nullopt : cph_problem_of(settings_);
    if (cph && cph->time_limit == settings_.time_limit) {
      const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(settings_.time_limit);
      problem_.implied.entries.push_back({"time-limit", {fmt::format("{}ms", milliseconds.count())}});
    }
    if (cph && cph->memory_limit == settings_.memory_limit)
      problem_.implied.entries.push_back(
          {"memory-limit", {fmt::format("{}K", settings_.memory_limit / kKilobyte)}});
  }

  // Another problem's generator or reference would fail a right solution.
  void refuse_doubtful() const {
    if (doubtful_.empty()) return;
    Words files;
    Words taking;
    Words leaving;
    for (const auto& [flag, file] : doubtful_) {
      files.push_back(file);
      append(taking, {"--" + flag, file});
      append(leaving, {"--" + flag, "none"});
    }
    const Path solution = settings_.solutions.front();
    const auto& [flag, file] = doubtful_.front();
    throw UsageError(
        "{} may be for another problem, such as that of {}\n"
        "  if for {}, pass {}, or use a name like {}_{}{}\n  if not, pass {}",
        join(files, " and "), other_problem_.string(), solution.string(), shell_join(taking),
        solution.stem().string(), flag, file.extension().string(), shell_join(leaving));
  }

 private:
  std::optional<Path> find(const HelperNames& names, bool can_do_without = false) {
    Words roles = names.usual;
    append(roles, names.rarer);
    const Words accepted = names.flag == "brute" ? accepted_stems() : Words();
    const auto joined = [&](const Words& words) {
      return without_solutions(joined_stems(settings_, words, {"_", "-", ".", "__"}), settings_);
    };
    for (const Path& folder : loose_folders(settings_)) {
      const auto first_of = [&](const std::vector<Words>& choices) -> std::optional<Path> {
        for (const Words& stems : choices) {
          const Path place = folder == "." ? problem_.root : folder;
          if (auto found = find_source(place, stems, settings_.languages, names.flag)) return found;
        }
        return std::nullopt;
      };
      auto found = first_of({joined(roles), joined(accepted),
                             without_solutions(joined_stems(settings_, roles, {""}), settings_)});
      if (!found && names.may_be_plain && !(can_do_without && source_of_another_problem(folder, settings_))) {
        found = first_of({names.usual, names.rarer, lone_synonym(folder, names.flag, settings_),
                          without_solutions(accepted, settings_)});
        if (found) doubt_plain_name(names.flag, *found);
      }
      if (!found) continue;
      if (folder != "." || !has(roles, stem_of(*found)))
        problem_.implied.entries.push_back({names.flag, {*found}});
      return found;
    }
    return std::nullopt;
  }

  void doubt_plain_name(const std::string& flag, const Path& file) {
    const auto other = other_problem_beside(file, settings_);
    if (!other) return;
    doubtful_.emplace_back(flag, file);
    other_problem_ = *other;
  }

  // CPH keeps the whole path, which is stale once the folder has moved.
  std::optional<Path> checker_of_cph() {
    const Path named = cph_problem_of(settings_).value_or(CphProblem()).checker;
    if (named.empty()) return std::nullopt;
    const Path home = loose_folders(settings_).back();
    for (const Path& file : {home / named, home / Path(replace_all(named.native(), "\\", "/")).filename()}) {
      if (std::error_code ignored; !fs::is_regular_file(file, ignored)) continue;
      problem_.implied.entries.push_back({"checker", {file.lexically_normal()}});
      return file.lexically_normal();
    }
    throw UsageError(
        "CPH judges this problem by the checker {}, which is missing; pass --checker FILE, or --checker none",
        named.string());
  }

  Problem& problem_;
  Settings& settings_;
  std::vector<std::pair<std::string, Path>> doubtful_;  // each with its flag
  Path other_problem_;
};

}  // namespace

void find_loose_programs(Problem& problem, Solutions wanted) {
  Settings& s = problem.settings;
  if (wanted != Solutions::none && s.solutions.empty()) s.solutions = {find_loose_solution(s)};
  HelperFinder finder(problem);
  finder.find_inputs();
  if (wanted != Solutions::none || s.guess) finder.find_reference();
  finder.find_referees();
  finder.refuse_doubtful();
  finder.imply_limits_of_cph();
}

std::optional<Path> statement_beside(const Problem& problem) {
  if (!problem.name.empty()) return statement_in(problem.folder);
  if (auto own = statement_named_after_solution(problem.settings)) return own;
  const auto plain = plain_statement(problem.settings);
  return plain && !other_problem_beside(*plain, problem.settings) ? plain : std::nullopt;
}

Path find_unused_checker(const Problem& problem) {
  const Settings& s = problem.settings;
  if (s.checker || !s.checks.empty()) return {};
  const Words stems = without_solutions(kCheckerNames.usual, s);
  for (const Path& folder : problem.name.empty() ? loose_folders(s) : std::vector{problem.folder}) {
    for (const Path& file : os::entries_of(folder)) {
      if (s.languages.of(file) != nullptr && has(stems, stem_of(file))) return file.lexically_normal();
    }
  }
  return {};
}

}  // namespace stress
