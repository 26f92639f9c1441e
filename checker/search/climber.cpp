#include "search/climber.hpp"

#include <bit>

#include "os/interrupt.hpp"

namespace stress {
namespace {

constexpr auto kDefaultTime = std::chrono::seconds(10);
constexpr std::uint64_t kDefaultAttempts = 30;
constexpr std::uint64_t kLongestMutatedTape = 100'000;
constexpr std::uint64_t kSweepSteps = 6;
constexpr int kFreshRuns = 3;

// Keeps seven bits, so that a curve has few points however many sizes are seen.
std::uint64_t rounded(std::uint64_t size) {
  const int dropped = std::max(0, static_cast<int>(std::bit_width(size)) - 7);
  return size >> dropped << dropped;
}

}  // namespace

Climber::Climber(const Cast& cast, Actor& solution, Seed seed)
    : solution_(solution), judge_(cast), chance_(mix(seed.number)), current_{.seed = {seed.number}} {}

void Climber::climb(const Budget& budget, std::atomic<std::uint64_t>& tried) {
  meter_.emplace(solution_, judge_);
  budget_ = budget;
  tried_ = &tried;
  start_ = Clock::now();
  start();
  try_each_site();
  sweep_sizes();
  while (may_go_on()) {
    const bool can_edit_draws = !draws_.empty() && draws_.size() < kLongestMutatedTape;
    if (can_edit_draws && pick(8) != 0) {
      mutate_draws();
    } else {
      mutate_gene();
    }
  }
}

bool Climber::may_go_on() const {
  if (os::interrupted()) throw Cancelled();
  if (failed_) return false;
  if (!budget_.time && !budget_.cases) return since(start_) < kDefaultTime || attempts_ < kDefaultAttempts;
  return since(start_) < budget_.time.value_or(Duration::max()) &&
         attempts_ < budget_.cases.value_or(UINT64_MAX);
}

// The plain case: a program that fails here is itself to blame.
void Climber::start() {
  const Case plain{.seed = current_.seed};
  const std::array solutions{&solution_};
  const Outcome outcome = judge_.judge(plain, solutions, Trust::fresh);
  if (outcome.blame != Blame::solution) throw Fault(judge_.evidence(plain, outcome));
  slowest_.input = judge_.input();
  failed_ = !outcome.passed() && fails_for_real();
  if (failed_) ++*tried_;
  if (!failed_) attempt(current_);
}

void Climber::try_each_site() {
  for (const Steering::Habit habit :
       {Steering::kHighest, Steering::kLowest, Steering::kConstant, Steering::kAscend, Steering::kDescend}) {
    for (std::size_t site = 0; site < current_.genes.size() && may_go_on(); ++site) {
      Candidate candidate = current_;
      candidate.genes[site].gene = habit;
      attempt(candidate);
    }
  }
}

// The first draw is nearly always the size; this gives the curve its left part.
void Climber::sweep_sizes() {
  const Candidate full = current_;
  const std::uint64_t size = draws_.empty() ? 0 : draws_.front().value;
  for (std::uint64_t step = 0;
       step < kSweepSteps && size > 0 && !failed_ && ((!budget_.time && !budget_.cases) || may_go_on());
       ++step) {
    attempt({full.seed, full.genes, {size / kSweepSteps * step}});
  }
}

void Climber::mutate_gene() {
  Candidate candidate{current_.seed, current_.genes};
  if (candidate.genes.empty() || pick(4) == 0)
    candidate.seed = {static_cast<std::uint32_t>(pick(Seed::kLargest))};
  for (std::uint64_t changes = 1 + pick(2); changes > 0 && !candidate.genes.empty(); --changes) {
    candidate.genes[pick(candidate.genes.size())].gene = pick(UINT64_MAX >> 8) << 8 | pick(Steering::kHabits);
  }
  attempt(candidate);
}

void Climber::mutate_draws() {
  Candidate candidate{current_.seed, current_.genes};
  std::vector<std::uint64_t>& values = candidate.values;
  for (const Draw& draw : draws_) values.push_back(draw.value);
  for (std::uint64_t changes = 1 + pick(3); changes > 0; --changes) {
    const std::size_t first = pick(values.size());
    const std::size_t other = pick(values.size());
    const std::size_t end = first + 1 + (pick(4) == 0 ? pick(values.size() - first) : 0);
    const std::uint64_t how = pick(7);
    for (std::size_t i = first; i < end; ++i) {
      const std::uint64_t max = draws_[i].max;
      const std::array choices{std::uint64_t{0}, max,           pick(std::max(max, max + 1)),
                               values[other],    values[i] + 1, values[i] - (values[i] > 0 ? 1 : 0)};
      if (how < choices.size()) values[i] = choices[how];
    }
    if (how == 6) std::swap(values[first], values[other]);
  }
  attempt(candidate);
}

void Climber::attempt(const Candidate& candidate) {
  ++attempts_;
  ++*tried_;
  const Script script{.values = candidate.values, .plan = {.recording = true}, .genes = candidate.genes};
  if (!judge_.generate(candidate.seed, Trust::fast, script, {.helpers = true}).passed()) return;
  const auto cost = meter_->measure();
  if (!cost) return;
  std::uint64_t& highest = curve_[rounded(judge_.input().size())];
  highest = std::max(highest, cost->value());
  const bool is_costliest = cost->value() >= costliest_.cost.value();
  if (is_costliest) {
    current_ = {candidate.seed, judge_.generation().genes()};
    const auto read = judge_.generation().recorded_draws();
    draws_.assign(read.begin(), read.begin() + static_cast<std::ptrdiff_t>(
                                                   std::min<std::size_t>(read.size(), kLongestMutatedTape)));
    costliest_ = {*cost, std::string(judge_.input())};
  }
  const bool is_slowest = cost->cpu > slowest_.cost.cpu;
  failed_ = cost->alarming && (is_slowest || cost->cpu <= solution_.limits.time) && fails_for_real();
  if (is_slowest || failed_) slowest_ = {*cost, std::string(judge_.input())};
}

bool Climber::fails_for_real() {
  const std::array solutions{&solution_};
  const Outcome outcome = judge_.judge_input({}, solutions, Trust::fresh);
  return !outcome.passed() && outcome.blame == Blame::solution;
}

SolutionResult Climber::conclude() {
  SolutionResult result{.name = solution_.name, .verdict = Verdict::interrupted};
  const std::array solutions{&solution_};
  for (const Record* record : {failed_ ? &slowest_ : &costliest_, &slowest_}) {
    if (!record->input || result.failure || (result.worst && result.worst->text == record->input)) continue;
    const Case subject{.origin = Origin::steered, .input = record->input};
    // The quickest of a few runs is the least disturbed by whatever else the machine does.
    std::optional<os::Usage> usage;
    std::optional<Failure> failure;
    bool passed = false;
    for (int run = 0; run < kFreshRuns; ++run) {
      const Outcome outcome = judge_.judge(subject, solutions, Trust::fresh);
      if (!usage || judge_.usage().cpu < usage->cpu) usage = judge_.usage();
      passed = passed || outcome.passed();
      if (!outcome.passed()) failure = judge_.evidence(subject, outcome);
    }
    if (failure && passed && failure->verdict == Verdict::time_limit) {
      judge_.cast().warnings().add(solution_.program.source.string() +
                                   " is right at its time limit: some runs of its slowest input exceed it");
      failure.reset();
    }
    // Time is noisy, so it overrules the count only by a clear margin.
    if (result.worst && !failure &&
        usage->cpu < result.worst->usage.cpu * 5 / 4 + std::chrono::milliseconds(2))
      continue;
    result.verdict = failure ? failure->verdict : Verdict::pass;
    result.failure = failure;
    result.worst = {.text = *record->input,
                    .usage = *usage,
                    .limits = solution_.limits,
                    .counts_blocks = meter_->counts_blocks(),
                    .curve = {curve_.begin(), curve_.end()}};
  }
  return result;
}

}  // namespace stress
