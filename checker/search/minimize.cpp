#include "search/minimize.hpp"

#include <deque>

#include "os/interrupt.hpp"
#include "search/seeds.hpp"
#include "shrink/subject.hpp"

namespace stress {
namespace {

constexpr std::uint64_t kOverrun = 256;          // draws that a candidate may take past its end
constexpr std::uint64_t kFruitlessSeeds = 2000;  // in a row, before the search among seeds gives up
constexpr Bytes kHistorySize = 256 * kMegabyte;

struct OutOfTime {};

// Gives the shrinkers real programs. Warm engines and short time limits steer them; afterwards fresh
// processes, under the real limits, pick the smallest step that truly fails.
class Minimizer final : public shrink::TapeSubject, public shrink::TextSubject {
 public:
  Minimizer(const Failure& failure, Judge& judge,
            const std::function<void(const ShrinkProgress&)>& on_progress)
      : failure_(failure),
        judge_(judge),
        on_progress_(on_progress),
        solution_{&judge.cast().solution_named(failure.solution)},
        progress_{failure.on.input->size(), failure.on.input->size()} {
    // A "yes" that costs a whole time limit would allow a handful of steps. Most such failures are hangs,
    // which show as well in a tenth of it.
    const Actor& solution = *solution_[0];
    const Duration enough =
        failure.verdict == Verdict::time_limit ? solution.limits.time / 10 : 4 * judge.usage().cpu;
    haste_ = {.solution_time = enough + 20 * solution.program.start_up, .helpers = true};
  }

  void shrink() {
    const Case& on = failure_.on;
    const bool generated = on.seed && on.origin != Origin::replayed;
    if (generated && shrink_draws(*on.seed)) return;
    if (generated) try_other_seeds(*on.seed);
    if (judge_.cast().validator != nullptr)
      shrink::shrink_text(history_.empty() ? *on.input : std::string(history_.back()), *this);
  }

  // Later steps are smaller, and each was reached from the one before, so bisection suits a late misstep.
  std::optional<Failure> confirm() {
    std::optional<Failure> best;
    for (std::size_t low = 0, high = history_.size(), step = high - 1; low < high; step = (low + high) / 2) {
      Case subject = failure_.on;
      subject.input = history_[step];
      subject.answer.reset();
      const Outcome outcome = judge_.judge(subject, solution_, Trust::fresh);
      if (is_same_failure(outcome)) {
        best = judge_.evidence(subject, outcome);
        low = step + 1;
      } else {
        high = step;
      }
    }
    return best;
  }

  std::optional<Printed> generate(std::span<const std::uint64_t> values) override {
    const Tape::Plan plan{.limit = values.size() + kOverrun, .fill = Tape::Fill::zero, .recording = true};
    return print(failure_.on.seed.value(), {values, plan});
  }

  bool still_fails() override {
    keep_time();
    return is_same_failure(judge_.judge_input({}, solution_, Trust::fast, haste_));
  }

  bool still_fails(std::string_view text) override {
    judge_.load(text);
    return still_fails();
  }

  void improved(const Printed& best) override {
    our_draws_.clear();
    for (std::size_t i = 0; i < best.draws.size() && Generation::is_ours(best.draws[i]); ++i)
      our_draws_.push_back(best.draws[i].value);
    improved(best.text);
  }

  void improved(std::string_view best) override {
    history_.emplace_back(best);
    history_size_ += best.size();
    for (; history_size_ > kHistorySize && history_.size() > 1; history_.pop_front())
      history_size_ -= history_.front().size();
    progress_.size = best.size();
  }

 private:
  [[nodiscard]] bool is_same_failure(const Outcome& outcome) const {
    return outcome.verdict == failure_.verdict && outcome.blame == Blame::solution;
  }

  void keep_time() {
    if (os::interrupted()) throw Cancelled();
    if (since(start_) > judge_.cast().settings().shrink_budget) throw OutOfTime();
    ++progress_.attempts;
    if (Clock::now() < next_report_) return;
    next_report_ = Clock::now() + std::chrono::milliseconds(100);
    on_progress_(progress_);
  }

  std::optional<Printed> print(Seed seed, const Script& script) {
    keep_time();
    if (!judge_.generate(seed, Trust::fast, script, haste_).passed()) return std::nullopt;
    const auto draws = judge_.generation().draws();
    return draws ? std::optional(Printed{*draws, judge_.input()}) : std::nullopt;
  }

  // False if the tape does not hold what decides the input.
  bool shrink_draws(Seed seed) {
    const auto recorded = print(seed, {.plan = {.recording = true}});
    if (!recorded || recorded->text != failure_.on.input) return false;
    const std::vector<Draw> draws(recorded->draws.begin(), recorded->draws.end());
    std::vector<std::uint64_t> values;
    for (const Draw& draw : draws) values.push_back(draw.value);
    const auto replayed = generate(values);
    if (draws.empty() || !replayed || replayed->text != failure_.on.input) return false;
    shrink::shrink_tape({draws, *failure_.on.input}, *this);
    // A word or two may only have seeded a generator of the user's own making.
    std::size_t weight = 0;
    for (const Draw& draw : draws)
      weight += Generation::is_ours(draw) ? 0 : draw.kind == Draw::Kind::raw ? 1 : 3;
    return weight > 2;
  }

  void try_other_seeds(Seed first) {
    const SeedSequence seeds(first);
    const Duration share =
        judge_.cast().settings().shrink_budget / (judge_.cast().validator != nullptr ? 4 : 1);
    for (std::uint64_t index = 1, last_gain = 0; index - last_gain < kFruitlessSeeds && since(start_) < share;
         ++index) {
      keep_time();
      const Script script = index % 2 == 0 ? Script{our_draws_} : Script();
      const bool smaller = judge_.generate(seeds[index], Trust::fast, script, haste_).passed() &&
                           judge_.input().size() < progress_.size;
      if (!smaller || !still_fails()) continue;
      improved(judge_.input());
      last_gain = index;
    }
  }

  const Failure& failure_;
  Judge& judge_;
  const std::function<void(const ShrinkProgress&)>& on_progress_;
  std::array<Actor*, 1> solution_;
  Haste haste_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_report_ = start_ + std::chrono::milliseconds(100);
  ShrinkProgress progress_;
  std::vector<std::uint64_t> our_draws_;  // the lowered arguments, which other seeds should try too
  std::deque<std::string> history_;
  Bytes history_size_ = 0;
};

}  // namespace

void minimize(Failure& failure, Judge& judge, const std::function<void(const ShrinkProgress&)>& on_progress) {
  Minimizer minimizer(failure, judge, on_progress);
  try {
    minimizer.shrink();
  } catch (const OutOfTime&) {
    judge.cast().warnings().add(
        "shrinking ran out of time, so a smaller input may exist; raise --shrink-budget");
  } catch (const Cancelled&) {
    judge.cast().warnings().add("shrinking was interrupted, so a smaller input may exist");
  }
  std::optional<Failure> smaller;
  try {
    const os::DeferredInterrupt deferred;
    smaller = minimizer.confirm();
  } catch (const Cancelled&) {  // interrupted again: the original stands
  }
  if (!smaller || smaller->on.input == failure.on.input) return;
  smaller->on.original_input = failure.on.original_input ? failure.on.original_input : failure.on.input;
  failure = std::move(*smaller);
}

}  // namespace stress
