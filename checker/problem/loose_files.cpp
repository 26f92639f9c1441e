#include "problem/loose_files.hpp"

#include "problem/file_roles.hpp"

namespace stress {
namespace {

const Words kSolutionStems{"sol", "solution", "main", "a"};
const Words kToolStems{"template", "stress", "stress_test", "test", "tester", "run", "debug"};

std::string stem_of(const Path& file) { return lowercase(file.stem().string()); }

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

// Such as generate.py or bf2.cpp, unless there are several or it is a solution.
Words lone_synonym(const Path& folder, const std::string& flag, const Settings& settings) {
  Words stems;
  for (const Path& file : os::entries_of(folder)) {
    const auto is_it = [&](const Path solution) { return solution.filename() == file.filename(); };
    if (settings.languages.of(file) != nullptr && flag_for_name(file) == flag && is_only_a_role(file) &&
        std::ranges::none_of(settings.solutions, is_it))
      stems.push_back(stem_of(file));
  }
  return stems.size() == 1 ? stems : Words();
}

// One named after the solution comes first, as a plain brute.cpp beside it may be another problem's.
std::optional<Path> find_loose_helper(Problem& problem, const Words& usual, const Words& rarer,
                                      const std::string& flag) {
  const Settings& s = problem.settings;
  Words roles = usual;
  append(roles, rarer);
  for (const Path& folder : loose_folders(s)) {
    for (const Words& stems : {joined_stems(s, roles, {"_", "-", "."}), usual, rarer,
                               joined_stems(s, roles, {"__", ""}), lone_synonym(folder, flag, s)}) {
      auto found = find_source(folder == "." ? problem.root : folder, stems, s.languages, flag);
      if (!found) continue;
      if (folder != "." || !has(roles, stem_of(*found))) problem.implied.entries.push_back({flag, {*found}});
      return found;
    }
  }
  return std::nullopt;
}

Path find_loose_solution(const Settings& settings) {
  if (const auto named = find_source(fs::current_path(), kSolutionStems, settings.languages, "solution"))
    return *named;
  const std::vector<Path> sources = possible_solutions(".", settings);
  if (sources.size() == 1) return sources.front();
  if (sources.empty())
    throw UsageError("there is no solution here; name it sol.cpp, or pass it: stress run FILE");
  constexpr std::size_t kMostListed = 8;
  Words names(sources.begin(), sources.end());
  if (names.size() > kMostListed) {
    names.resize(kMostListed);
    names.push_back(fmt::format("{} more", sources.size() - kMostListed));
  }
  throw UsageError("any of {} may be the solution; name one, as in: {}", join(names, ", "),
                   shell_join({"stress", "run", sources.front()}));
}

}  // namespace

std::vector<Path> possible_solutions(const Path& folder, const Settings& settings) {
  std::vector<Path> helpers = settings.generators;
  helpers.insert(helpers.end(), settings.graders.begin(), settings.graders.end());
  for (const auto& helper : {settings.brute, settings.validator, settings.checker, settings.interactor})
    helpers.push_back(helper.value_or(""));
  std::vector<Path> sources;
  std::vector<Path> tools;
  for (const Path& file : os::entries_of(folder)) {
    std::error_code ignored;
    const auto is_it = [&](const Path& helper) { return fs::equivalent(helper, file, ignored); };
    if (settings.languages.of(file) != nullptr && fs::is_regular_file(file, ignored) &&
        flag_for_name(file).empty() && std::ranges::none_of(helpers, is_it))
      (has(kToolStems, stem_of(file)) ? tools : sources).push_back(folder == "." ? file.filename() : file);
  }
  std::erase_if(tools, [](const Path& file) { return stem_of(file) != "test"; });
  return sources.empty() ? tools : sources;
}

std::vector<Path> loose_solutions(const Settings& settings) {
  if (!settings.solutions.empty()) return {settings.solutions.begin(), settings.solutions.end()};
  std::vector<Path> sources = possible_solutions(".", settings);
  if (sources.size() > 1)
    std::erase_if(sources, [](const Path& file) { return !has(kSolutionStems, stem_of(file)); });
  return sources;
}

std::vector<Path> loose_folders(const Settings& settings) {
  const Path home = settings.solutions.empty() ? "" : Path(settings.solutions.front()).parent_path();
  std::error_code ignored;
  if (home.empty() || fs::equivalent(home, ".", ignored)) return {"."};
  return {".", home};
}

bool has_loose_problem(const Languages& languages, bool has_statement) {
  if (has_statement && find_source(".", kSolutionStems, languages, "solution")) return true;
  return find_source(".", {"gen"}, languages, "gen") ||
         (find_source(".", {"generator"}, languages, "gen") &&
          find_source(".", kSolutionStems, languages, "solution"));
}

void find_loose_programs(Problem& problem, Solutions wanted) {
  Settings& s = problem.settings;
  if (wanted != Solutions::none && s.solutions.empty()) s.solutions = {find_loose_solution(s)};
  if (s.generators.empty() && s.wants_generator) {
    if (const auto found = find_loose_helper(problem, {"gen"}, {"generator"}, "gen")) s.generators = {*found};
  }
  if ((wanted != Solutions::none || s.guess) && !s.brute) {
    s.brute = find_loose_helper(problem, {"brute", "slow", "naive"}, {"stupid", "bruteforce", "brute_force"},
                                "brute");
  }
}

Path find_unused_checker(const Problem& problem) {
  const Settings& s = problem.settings;
  if (s.checker) return {};
  for (const Path& folder : problem.name.empty() ? loose_folders(s) : std::vector{problem.folder}) {
    for (const Path& file : os::entries_of(folder)) {
      const auto is_it = [&](const Path solution) { return solution.filename() == file.filename(); };
      if (s.languages.of(file) != nullptr && has(Words{"check", "checker"}, stem_of(file)) &&
          std::ranges::none_of(s.solutions, is_it))
        return os::shortest(file);
    }
  }
  return {};
}

}  // namespace stress
