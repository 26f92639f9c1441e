#include "search/jobs/worst.hpp"

#include "os/interrupt.hpp"
#include "search/sources/costly_cases.hpp"

namespace stress {
namespace {

constexpr auto kDefaultTime = std::chrono::seconds(10);  // of one core
constexpr std::uint64_t kFewestCases = 30;
constexpr int kFreshRuns = 3;

Budget share_of(Budget budget, std::ptrdiff_t solutions, const Programs& programs) {
  if (budget.time) *budget.time /= solutions;
  if (budget.time || budget.cases) return budget;
  return {.time = Duration(kDefaultTime) / std::min<std::ptrdiff_t>(solutions, programs.settings().jobs),
          .fewest_cases = kFewestCases};
}

// The quickest of a few fresh runs is the least disturbed by whatever else the machine does.
os::Usage time_afresh(Search& search, const Case& subject, ProgramInRole& solution) {
  std::optional<os::Usage> least;
  for (int run = 0; run < kFreshRuns; ++run) {
    const Judgement judgement = search.judge_alone(subject, &solution, {.compares = false});
    if (!least || judgement.usage().cpu < least->cpu) least = judgement.usage();
    if (!judgement.passed() || search.deadline().is_past()) break;
  }
  return *least;
}

void conclude(Search& search, const CostlyCases& climb, ProgramInRole& solution, SolutionResult& result) {
  Worst worst{.limits = solution.limits,
              .counts_blocks = climb.counts_blocks(),
              .curve = {climb.curve().begin(), climb.curve().end()}};
  bool is_timed = false;
  for (const auto* subject : {&climb.costliest().subject, &climb.slowest().subject}) {
    if (!*subject || !has(search.standing(), &solution)) continue;
    if (is_timed && (worst.text == (*subject)->input || search.deadline().is_past())) continue;
    const os::Usage usage = time_afresh(search, **subject, solution);
    // Time is noisy, so it overrules the count only by a clear margin.
    if (is_timed && usage.cpu < worst.usage.cpu * 5 / 4 + std::chrono::milliseconds(2)) continue;
    worst.text = *(*subject)->input;
    worst.usage = usage;
    is_timed = true;
  }
  if (const auto& failure = result.failure) {
    worst.text = failure->on.original_input ? *failure->on.original_input : *failure->on.input;
    worst.input =
        failure->folder / (failure->on.original_input ? SavedFailure::kOriginalInput : SavedFailure::kInput);
    worst.usage = failure->usage;
  }
  if (is_timed || result.failure) result.worst = std::move(worst);
}

}  // namespace

void warn_of_small_sizes(Search& search) {
  constexpr int kFarBelow = 10;
  constexpr Bytes kSmallForAnyProblem = 10 * kKilobyte;
  if (search.is_over()) return;
  const Reach& reach = search.result().reach;
  Words short_of_bounds;
  for (const Reach::Variable& variable : reach.variables) {
    const auto& [name, is_length, lower, upper, span] = variable.dimension;
    // Lengths that share a limit cannot all be at their bounds at once, but each can in turn.
    if (variable.run.occurs && variable.run.distance < span / kFarBelow)
      short_of_bounds.push_back(fmt::format("{} = {:.19g} of {}", name, variable.run.greatest, upper));
  }
  const char* remedy =
      "so this says little about the time at full size; pass larger --gen-args, or --statement";
  Warnings& warnings = search.programs().warnings();
  if (!short_of_bounds.empty()) {
    warnings.add(fmt::format("the inputs went only up to {}, {}", join(short_of_bounds, ", "), remedy));
  } else if (reach.variables.empty() && reach.largest_input < kSmallForAnyProblem) {
    warnings.add(fmt::format("the largest input was only {}, which may be far below the limits, {}",
                             format_size(reach.largest_input), remedy));
  }
}

void find_worst(Search& search, Seed seed, const Budget& budget) {
  const Programs& programs = search.programs();
  const std::vector chosen(search.standing().begin(), search.standing().end());
  search.result().seed = seed;
  for (std::size_t i = 0; i < programs.solutions.size() && !search.is_over(); ++i) {
    if (!has(chosen, programs.solutions[i])) continue;
    const auto start = Clock::now();
    CostlyCases climb(search, *programs.solutions[i], seed);
    search.deadline().postpone(since(start));  // it may have made a build
    bool interrupted = false;
    try {
      search.result().dropped += search.judge(climb, share_of(budget, std::ssize(chosen), programs)).dropped;
    } catch (const Cancelled&) {
      interrupted = true;
    }
    const os::DeferredInterrupt deferred;
    conclude(search, climb, *programs.solutions[i], search.result().solutions[i]);
    if (interrupted) throw Cancelled();
  }
}

}  // namespace stress
