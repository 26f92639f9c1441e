#include "search/failure/sample_verdicts.hpp"

namespace stress {
namespace {

constexpr Duration kTimeForAllSamples = std::chrono::seconds(5);

SampleVerdict verdict_on(const Case& sample, const Failure& known, Search& search) {
  const Judgement judgement =
      search.judge_alone(sample, &search.programs().solution_named(known.solution), {.trusts_answer = true});
  // A failure stands, even if it does not recur.
  if (judgement.passed() && sample.input == known.on.original_input.value_or(*known.on.input))
    return {.verdict = known.reported(), .time = known.usage.cpu, .message = "flaky"};
  return {.verdict = judgement.reported(),
          .time = judgement.usage().cpu,
          .message = judgement.passed() ? "" : judgement.finding->message};
}

}  // namespace

void judge_each_sample(Search& search, const std::vector<Case>& samples,
                       const std::vector<StoredCase>& stored) {
  const std::size_t count = samples.size() + stored.size();
  for (SolutionResult& solution : search.result().solutions) {
    if (!solution.failure || count < 2) continue;
    const auto start = Clock::now();
    for (std::size_t i = 0; i < count; ++i) {
      const StoredCase* const file = i < samples.size() ? nullptr : &stored[i - samples.size()];
      SampleVerdict row;
      try {
        if (since(start) < kTimeForAllSamples)
          row = verdict_on(file != nullptr ? file->load() : samples[i], *solution.failure, search);
      } catch (const std::runtime_error& error) {
        row = {.verdict = Verdict::error, .message = error.what()};
      }
      row.name = file != nullptr ? file->input.path.string() : fmt::format("sample {}", i + 1);
      solution.samples.push_back(std::move(row));
    }
  }
}

}  // namespace stress
