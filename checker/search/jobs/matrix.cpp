#include "search/jobs/matrix.hpp"

#include "search/search.hpp"
#include "search/sources/listed_cases.hpp"

namespace stress {

std::optional<Matrix> judge_matrix(Search& search, const std::string& problem,
                                   const std::vector<Case>& samples, const std::vector<StoredCase>& files) {
  Matrix matrix{.problem = problem};
  for (const ProgramInRole* solution : search.programs().solutions)
    matrix.solutions.push_back(solution->name);
  const std::vector passes(matrix.solutions.size(), Verdict::pass);
  for (std::size_t number = 1; number <= samples.size(); ++number)
    matrix.rows.push_back({fmt::format("sample {}", number), passes});
  for (const StoredCase& file : files) matrix.rows.push_back({file.input.path.string(), passes});

  const JudgingOptions options{
      .trust = Trust::fresh};  // each cell is a verdict, so no warm engine may pass a case
  ListedCases cases(matrix.rows.size(), [&](std::size_t row) {
    return Task{.subject = row < samples.size() ? samples[row] : files[row - samples.size()].load(),
                .options = options,
                .tag = row};
  });
  search.judge_past_failures(cases, [&](const Task& task, const Failure& failure) {
    const auto column = std::ranges::find(matrix.solutions, failure.solution) - matrix.solutions.begin();
    matrix.rows[task.tag].verdicts[column] = failure.reported();
  });
  if (search.result().fault || matrix.solutions.empty()) return std::nullopt;
  return matrix;
}

}  // namespace stress
