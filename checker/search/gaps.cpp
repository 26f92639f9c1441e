#include "search/gaps.hpp"

#include "judge/inputs/derived_inputs.hpp"
#include "store/nearby_cases.hpp"
#include "store/samples.hpp"

namespace stress {

namespace {

std::string how_to_add(const Problem& problem, const std::string& folder, std::string_view flag) {
  if (problem.dormant.contains(folder))
    return problem.dormant.at(folder).string() + " is still the placeholder";
  return problem.name.empty() ? fmt::format("name one {0}.cpp or pass --{0} FILE", flag)
                              : fmt::format("write {}/{}.cpp or pass --{} FILE", folder, problem.name, flag);
}

std::string how_to_get_cases(const Problem& problem) {
  if (!problem.settings.wants_generator) return "drop --gen none";
  if (!problem.statement_obstacle.empty()) {
    const bool has_dormant = problem.dormant.contains("generators");
    return (has_dormant ? how_to_add(problem, "generators", "gen") + ", and " : "") +
           "the statement could not be used: " + problem.statement_obstacle;
  }
  const Path validator = problem.settings.validator.value_or("");
  return fmt::format(
      "paste the statement into {}, or describe the input, as in --input-format 'n; a[n]; 1 <= n <= 2e5; |a| "
      "<= 1e9'; or for a generator, {}{}",
      (problem.folder / "statement.txt").lexically_normal().string(),
      how_to_add(problem, "generators", "gen"),
      validator.empty()
          ? ""
          : fmt::format("; {} cannot be run backwards, as it is not C++ with testlib", validator.string()));
}

void check_generator(const Problem& problem, bool has_stored_cases, Warnings& warnings) {
  const Settings& s = problem.settings;
  if (may_make_cases(problem)) return;
  if (!has_stored_cases && problem.name.empty() && !problem.solutions.empty() && !s.seed) {
    const auto place = s.finds_samples ? place_with_samples(s) : std::nullopt;
    throw UsageError(
        "there is no generator or sample for {}; {}{}", problem.solutions.front().path.string(),
        place ? fmt::format("if its samples are there, pass {}; or ", shell_join({"--samples", *place})) : "",
        how_to_get_cases(problem));
  }
  if (!has_stored_cases)
    throw UsageError("there is no generator{}; {}", s.seed ? ", and --seed skips the stored cases" : "",
                     how_to_get_cases(problem));
  if (s.wants_generator)
    warnings.add(
        "there is no generator, so only the stored cases were judged; --guess makes more like them, or " +
        how_to_get_cases(problem));
}

void check_reference(const Problem& problem, const std::vector<StoredCase>& stored, Warnings& warnings) {
  const Settings& s = problem.settings;
  if (!s.checks.empty()) return;
  for (const auto& program : {s.brute, s.checker, s.interactor}) {
    if (!program.value_or("").empty()) return;
  }
  const auto has_answer = [](const StoredCase& each) { return each.answer.has_value(); };
  if (!may_make_cases(problem) && std::all_of(stored.begin(), stored.end(), has_answer)) return;
  warnings.add("there is no reference or checker, so answers were not judged unless stored; " +
               how_to_add(problem, "brute", "brute") +
               (problem.statement ? "; `stress new brute` starts one" : ""));
}

// Among loose files these are used only if a setting names them.
void check_unused_programs(const Settings& s, Warnings& warnings) {
  for (const auto& [role, file] :
       {std::pair{"checker", &s.checker}, {"interactor", &s.interactor}, {"validator", &s.validator}}) {
    if (const auto unused = file->has_value() ? std::nullopt : find_source(".", {role}, s.languages, role))
      warnings.add(fmt::format("{0} is not used; pass --{1} {0}, or --{1} none", unused->string(), role));
  }
}

// Without what an editor may change unasked.
Words lines_that_matter(const Path& source) {
  const std::string text = os::read_file(source);
  Words lines;
  for (std::string_view line : lines_of(without_byte_order_mark(text))) {
    while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
    if (!line.empty()) lines.emplace_back(line);
  }
  return lines;
}

}  // namespace

void warn_of_own_reference(const Problem& problem, Warnings& warnings) {
  const Path brute = problem.settings.brute.value_or("");
  if (brute.empty()) return;
  for (const Source& solution : problem.solutions) {
    if (fs::equivalent(solution.path, brute)) {
      warnings.add(solution.path.string() + " is its own reference, so its answers prove nothing");
    } else if (lines_that_matter(solution.path) == lines_that_matter(brute)) {
      warnings.add(fmt::format("the reference {} is a copy of {}, so its answers prove nothing",
                               brute.string(), solution.path.string()));
    }
  }
}

bool has_only_samples(const Problem& problem, const std::vector<StoredCase>& stored) {
  return !problem.statement_obstacle.empty() && !problem.facts.samples.empty() && stored.empty() &&
         !problem.settings.seed && !may_make_cases(problem);
}

void require_new_cases(const Problem& problem) {
  if (may_make_cases(problem)) return;
  if (problem.settings.statement && !problem.statement_obstacle.empty())
    throw UsageError("{}", problem.statement_obstacle);
  throw UsageError("there is no generator; {}", how_to_get_cases(problem));
}

void check_for_gaps(const Problem& problem, const std::vector<StoredCase>& stored, Warnings& warnings) {
  if (problem.statement && problem.facts.interactive && problem.settings.interactor.value_or("").empty()) {
    const auto dormant = problem.dormant.find("interactor");
    throw UsageError(
        "the problem is interactive, so it needs an interactor that reads the input of a hack and plays the "
        "judge; {}",
        dormant != problem.dormant.end() ? dormant->second.string() + " is still the placeholder"
                                         : "`stress new interactor` starts one, or pass --interactor FILE");
  }
  if (problem.statement) check_reading(*problem.statement, problem);
  for (const std::string& assumption : problem.statement ? problem.statement->assumptions : Words())
    warnings.add(fmt::format("in {}, {}", problem.statement->name(), assumption));
  if (!has_only_samples(problem, stored))
    check_generator(problem, !stored.empty() || !samples_of(problem).empty(), warnings);
  check_reference(problem, stored, warnings);
  if (problem.name.empty()) check_unused_programs(problem.settings, warnings);
}

}  // namespace stress
