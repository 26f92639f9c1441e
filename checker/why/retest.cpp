#include "why/retest.hpp"

#include "search/review/review.hpp"
#include "search/sources/listed_cases.hpp"
#include "search/sources/new_cases.hpp"
#include "search/sources/seeds.hpp"
#include "store/samples.hpp"
#include "store/stored_cases.hpp"
#include "util/error.hpp"
#include "why/examples.hpp"
#include "why/prober.hpp"

namespace stress::why {
namespace {

constexpr int kShareOfExamples = 60;
constexpr int kShareOfRetest = 13;
constexpr std::uint64_t kMostNewCases = 20'000;
constexpr std::size_t kFailuresRetested = 8;
constexpr std::uint64_t kFewestCases = 20;

// Whether the solution breaks that limit there too, so that the edit is not to blame.
bool is_old_fault(const Inquiry& inquiry, const Failure& failure, Search& search) {
  const bool is_limit = failure.verdict == Verdict::time_limit || failure.verdict == Verdict::memory_limit;
  if (!is_limit || inquiry.is_about_a_limit()) return false;
  const Case subject{.input = failure.on.input};
  return Judge(search.programs())
             .judge(subject, std::array{&inquiry.solution}, {.trust = Trust::fresh, .compares = false})
             .verdict() == failure.verdict;
}

}  // namespace

Retest retest(const Inquiry& inquiry, const EditedProgram& edited, const Examples& examples) {
  const Programs& programs = inquiry.programs;
  FailureHandler handler(inquiry.problem, {}, {.keeps = false}, inquiry.listener, programs.warnings());
  Search search(programs, handler, std::array{edited.program});
  const Result result = search.conduct([&] {
    std::vector<Task> known{task_of(examples[0])};
    for (const std::size_t place : telling_examples(examples, true, kFailuresRetested))
      known.push_back(task_of(examples[place]));
    ListedCases failures = listed(std::move(known));
    search.judge_besides(failures);
    // Their answers are known, which matters where the reference is slow.
    ListedCases others(examples.size() - 1, [&](std::size_t i) { return task_of(examples[i + 1]); });
    if (examples.size() > 1) search.judge(others, {.time = inquiry.budget / kShareOfExamples});
    ListedCases stored = stored_cases(samples_of(inquiry.problem),
                                      stored_cases_of(inquiry.problem, programs.warnings()), programs);
    search.judge(stored);
    if (programs.generators.empty()) return;
    const Budget budget{.cases = programs.settings().iterations.value_or(kMostNewCases),
                        .time = std::min(inquiry.budget / kShareOfRetest, inquiry.left() / 2),
                        .fewest_cases = kFewestCases,
                        .last_call = inquiry.left() / 2};
    search.end_within(budget.time);
    Review review(search, budget, {.undefined_behaviour = inquiry.failure.on.sanitized, .lines = true});
    judge_generated(search, programs.settings().seed.value_or(random_seed()), budget, review.tracing());
    if (inquiry.failure.on.sanitized) review.conclude();
  });
  if (result.interrupted) throw Cancelled();  // perhaps while it confirmed a counterexample
  const std::optional<Failure>& failure = result.solutions[0].failure;
  const std::uint64_t cases = result.cases >= kFewestCases ? result.cases : 0;
  if (!failure) return {.cases = cases};
  if (is_old_fault(inquiry, *failure, search)) {
    return {.cases = cases,
            .caveat = fmt::format("with it or without, a large input exceeds the {} limit",
                                  failure->verdict == Verdict::time_limit ? "time" : "memory")};
  }
  return {example_of(*failure, programs)};
}

}  // namespace stress::why
