#include "problem/loose_files.hpp"

#include "problem/file_roles.hpp"
#include "problem/workspace.hpp"

namespace stress {
namespace {

const Words kSolutionStems{"sol", "solution", "main", "a"};
const Words kToolStems{"template", "stress", "stress_test", "test", "tester", "run", "debug"};

// Such as editorial.cpp, or B__Good.cpp beside B.cpp.
bool is_an_accepted_one(const Path& file, const std::vector<Path>& sources) {
  const Words words = words_in_name(file.stem().native());
  if (words.empty() || !has(accepted_stems(), words.back())) return false;
  const Words rest(words.begin(), words.end() - 1);
  return rest.empty() || std::ranges::any_of(sources, [&](const Path& other) {
           return words_in_name(other.stem().native()) == rest;
         });
}

}  // namespace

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
  std::vector<Path> attempts = sources;
  std::erase_if(attempts, [&](const Path& file) { return is_an_accepted_one(file, sources); });
  if (!attempts.empty()) return attempts;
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

std::optional<Path> source_of_another_problem(const Path& folder, const Settings& settings) {
  if (settings.solutions.empty()) return std::nullopt;
  return of_another_problem({settings.solutions.begin(), settings.solutions.end()},
                            possible_solutions(folder, settings));
}

}  // namespace stress
