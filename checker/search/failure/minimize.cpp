#include "search/failure/minimize.hpp"

#include <algorithm>
#include <deque>

#include "judge/doubts.hpp"
#include "judge/programs/batch_size.hpp"
#include "judge/triage.hpp"
#include "os/interrupt.hpp"
#include "search/sources/seeds.hpp"
#include "shrink/subject.hpp"
#include "shrink/text_bulk.hpp"

namespace stress {
namespace {

constexpr std::uint64_t kOverrun = 256;          // draws that a candidate may take past its end
constexpr std::uint64_t kFruitlessSeeds = 2000;  // in a row, before the search among seeds gives up
constexpr int kTimeMargin = 2;                   // as load can double a time
constexpr Bytes kHistorySize = 64 * kMegabyte;

// The shrinkers need many times the memory of what they work on, so more than this is cut down first.
constexpr std::uint64_t kLongestTape = 1 << 21;
constexpr std::size_t kSizeDraws = 8;

constexpr Bytes kTooLongToRead = 16 * kKilobyte;

struct OutOfTime {};

shrink::Values values_of(std::span<const Draw> draws) {
  shrink::Values values(draws.size());
  std::ranges::transform(draws, values.begin(), &Draw::value);
  return values;
}

// Gives the shrinkers real programs. Warm engines and short time limits steer them; afterwards fresh
// processes, under the real limits, pick the smallest step that truly fails.
class Minimizer final : public shrink::TapeSubject, public shrink::TextSubject {
 public:
  Minimizer(const Failure& failure, Judge& judge, bool into_doubt,
            const std::function<void(const ShrinkProgress&)>& on_progress)
      : failure_(failure),
        judge_(judge),
        on_progress_(on_progress),
        solution_{&judge.programs().solution_named(failure.solution)},
        progress_{failure.on.input->size(), failure.on.input->size()},
        verdict_(failure.verdict),
        doubts_(failure.doubts),
        into_doubt_(into_doubt),
        made_up_(failure.on.made_up) {
    // A "yes" that costs a whole time limit would allow a handful of steps. Most such failures are hangs,
    // which show as well in a tenth of it.
    const ProgramInRole& solution = *solution_[0];
    const Duration enough =
        failure.verdict == Verdict::time_limit ? solution.limits.time / 10 : 4 * failure.usage.cpu;
    options_ = {.compares = !failure.ran_alone,
                .solution_time = enough + 20 * solution.program.start_up,
                .hurried = true};
    // An overflow that was found at full size may show in the answer once the reference can give one.
    if (is_sanitized() && failure.ran_alone) options_.compares = options_.reference_is_optional = true;
  }

  void shrink() {
    if (rests_on_stored_answer()) return;
    const Case& on = failure_.on;
    const bool uses_generator = on.script && !is_better_edited(*on.script);
    const bool has_tape = uses_generator && shrink_draws(*on.script);
    if (has_tape && !judge_.programs().generator_for(*on.script).dimensions().empty()) return;
    if (uses_generator && !has_tape && !may_edit()) try_other_seeds(on.script->seed);
    if (!may_edit()) return;
    // A statement can print any valid input, and so smaller ones than the generator can.
    if (shrink_as_parsed() || has_tape) return;
    if (uses_generator) try_other_seeds(on.script->seed);
    if (judge_.programs().validators.empty()) return;
    made_up_ = true;
    if (is_too_long_to_parse_ && shrink::text::drop_bulk(best(), *this) && shrink_as_parsed()) return;
    shrink::shrink_text(best(), *this);  // it is done with this text before it reports a better one
    if (is_too_long_to_parse_ && shrink_as_parsed()) return;
    if (is_too_long_to_parse_ || !shrink::text::fits_a_document(best())) {
      judge_.programs().warnings().add(
          "no large piece of the input could be dropped, and it is too long to edit word by word, so a "
          "smaller input may exist");
    }
  }

  // Later steps are smaller, and each was reached from the one before, so bisection suits a late misstep.
  std::optional<Failure> confirm() {
    drop_longer_steps();
    std::optional<Failure> smallest;
    for (std::size_t low = 0, high = history_.size(), step = high - 1; low < high; step = (low + high) / 2) {
      Judgement judgement = judge_fresh(history_[step]);
      if (is_alike(judgement)) {
        smallest = judge_.failure_of(std::move(judgement));
        low = step + 1;
      } else {
        high = step;
      }
    }
    return smallest;
  }

  std::optional<Printed> generate(std::span<const std::uint64_t> values) override {
    if (!print(script_of(values)) || !printed_.whole) return std::nullopt;
    return Printed{printed_.draws, printed_.text};
  }

  std::size_t rule_out(std::span<const shrink::Values> tapes, const IsWanted& is_wanted) override {
    std::size_t index = 0;
    while (index < tapes.size()) {
      const auto start = Clock::now();
      const auto batch = tapes.subspan(index, std::min(batch_size_.cases(), tapes.size() - index));
      std::vector<Script> scripts;
      for (const shrink::Values& values : batch) scripts.push_back(script_of(values));
      std::vector<Task> tasks;
      judge_.print_batch(std::move(scripts), options_, [&](const Printing& printed) {
        keep_time();
        if (!printed.finding && printed.whole && is_wanted(index, {printed.draws, printed.text}))
          tasks.push_back({.subject = case_of(printed.text), .options = options_, .tag = index});
        ++index;
      });
      if (!tasks.empty()) {
        const std::vector<Judgement> judgements = judge_.judge_batch(tasks, solution_);
        if (triage(judgements.back()) == Triage::suspect) return tasks[judgements.size() - 1].tag;
      }
      batch_size_.adapt(batch.size(), since(start));
    }
    return index;
  }

  bool still_fails() override { return still_fails(printed_.text); }

  bool still_fails(std::string_view text) override {
    keep_time();
    if (refuses_longer_ && is_longer(text)) return false;
    const Judgement judgement = judge_.judge(case_of(text), solution_, options_);
    if (is_surer(judgement)) {
      verdict_ = judgement.verdict();
      doubts_ = judgement.finding->doubts;
    }
    return is_alike(judgement);
  }

  void improved(const Printed& best) override {
    our_draws_.clear();
    for (std::size_t i = 0; i < best.draws.size() && CaseTape::is_ours(best.draws[i]); ++i)
      our_draws_.push_back(best.draws[i].value);
    if (!is_longer(best.text)) fitting_draws_ = values_of(best.draws);
    improved(best.text);
  }

  void improved(std::string_view best) override {
    history_size_ += best.size();
    for (; history_size_ > kHistorySize && !history_.empty(); history_.pop_front())
      history_size_ -= history_.front().input.size();
    history_.push_back({std::string(best), made_up_});
    progress_.size = std::min(best.size(), progress_.original_size);
  }

 private:
  struct Smaller {
    std::string input;
    bool made_up;
  };

  [[nodiscard]] bool is_sanitized() const { return has_doubt(doubts_, Doubt::Kind::undefined_behaviour); }
  [[nodiscard]] bool may_edit() const {
    return judge_.programs().can_validate() || into_doubt_ || has_doubt(doubts_, Doubt::Kind::input);
  }

  [[nodiscard]] bool adds_no_doubt(const Judgement& judgement) const {
    return std::ranges::all_of(judgement.finding->doubts, [&](const Doubt& doubt) {
      return has_doubt(doubts_, doubt.kind) || (into_doubt_ && doubt.kind == Doubt::Kind::input);
    });
  }

  [[nodiscard]] bool is_alike(const Judgement& judgement) const {
    return judgement.verdict() == verdict_ && adds_no_doubt(judgement);
  }

  // A time-out shows nothing here, as the limit is shortened.
  [[nodiscard]] bool is_surer(const Judgement& judgement) const {
    const Outcome& finding = judgement.finding;
    return finding && finding->blame == Blame::solution && !finding->timed_out &&
           finding->doubts.size() < doubts_.size() && adds_no_doubt(judgement);
  }

  [[nodiscard]] const std::string& best() const {
    return history_.empty() ? *failure_.on.input : history_.back().input;
  }

  // Fewer and lower draws can print more, as 5 becomes -100, or 747 753 becomes 500 1000.
  [[nodiscard]] bool is_longer(std::string_view text) const {
    return text.size() > failure_.on.input->size();
  }

  void drop_longer_steps() {
    std::erase_if(history_, [&](const Smaller& step) { return is_longer(step.input); });
    history_size_ = 0;
    for (const Smaller& step : history_) history_size_ += step.input.size();
  }

  // Then no edited input can be shown to fail, as that answer would not fit it.
  bool rests_on_stored_answer() {
    return failure_.verdict == Verdict::wrong_answer && failure_.on.answer &&
           judge_.programs().brute == nullptr &&
           judge_fresh({best(), made_up_}).verdict() != Verdict::wrong_answer;
  }

  // The smallest input that times out does so only just, and might pass when the user reproduces it.
  Judgement judge_fresh(const Smaller& step) {
    const Case& on = failure_.on;
    const Case subject{.origin = on.origin,
                       .made_up = step.made_up,
                       .sanitized = is_sanitized(),
                       .seed = on.seed,
                       .input = step.input,
                       .file = on.file,
                       .generated_by = on.generated_by,
                       .generator = on.generator};
    JudgingOptions options{.trust = Trust::fresh,
                           .compares = options_.compares,
                           .reference_is_optional = options_.reference_is_optional};
    if (options.reference_is_optional) options.reference_time = solution_[0]->limits.time;
    if (verdict_ != Verdict::time_limit) return judge_.judge(subject, solution_, options);
    options.time_margin = kTimeMargin;
    Judgement judgement = judge_.judge(subject, solution_, options);
    const Verdict verdict = judgement.verdict();
    if (verdict != Verdict::memory_limit && verdict != Verdict::output_limit) return judgement;
    options.time_margin = 1;  // a hang may have needed the extra time to reach that other limit
    return judge_.judge(subject, solution_, options);
  }

  [[nodiscard]] Script script_of(std::span<const std::uint64_t> values) const {
    return {.seed = seed_,
            .values = {values.begin(), values.end()},
            .plan = {.limit = values.size() + kOverrun, .fill = Tape::Fill::zero, .recording = true},
            .generator = generator_};
  }

  [[nodiscard]] Case case_of(std::string_view text) const {
    return {.validity = Validity::doubtful,
            .made_up = made_up_,
            .sanitized = is_sanitized(),
            .input = std::string(text),
            .file = failure_.on.file};
  }

  void keep_time() {
    if (os::interrupted()) throw Cancelled();
    if (since(start_) > judge_.programs().settings().shrink_budget) throw OutOfTime();
    ++progress_.attempts;
    if (Clock::now() < next_report_) return;
    next_report_ = Clock::now() + std::chrono::milliseconds(100);
    on_progress_(progress_);
  }

  bool print(const Script& script) {
    keep_time();
    printed_ = judge_.print(script, options_);
    made_up_ = !printed_.generator->is_the_users();
    return !printed_.finding;
  }

  // Whether the generator prints nothing small, as with n = 100000, while edits could be validated.
  bool is_better_edited(const Script& script) {
    if (!judge_.programs().can_validate() || best().size() < kTooLongToRead) return false;
    const Script least{.seed = script.seed,
                       .plan = {.limit = best().size(), .fill = Tape::Fill::zero, .recording = true},
                       .generator = script.generator};
    return print(least) && printed_.whole && printed_.draws.size() > kSizeDraws &&
           printed_.text.size() >= kTooLongToRead;
  }

  // Sizes are drawn first. Returns whether lowering one of them gave a shorter input that fails.
  bool cut_a_size(Script& script) {
    const shrink::Values sizes = values_of(printed_.draws.first(kSizeDraws));
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      for (const int shift : {63, 10, 4, 1}) {
        Script smaller = script;
        smaller.values.assign(sizes.begin(), sizes.begin() + static_cast<std::ptrdiff_t>(i) + 1);
        smaller.values.back() >>= shift;
        if (sizes[i] == 0 || !print(smaller)) continue;
        if (printed_.text.size() > best().size() * 3 / 4) break;
        if (!still_fails()) continue;
        improved(printed_.text);
        script = std::move(smaller);
        return true;
      }
    }
    return false;
  }

  // False if the tape does not hold what decides the input.
  bool shrink_draws(Script script) {
    seed_ = script.seed;
    generator_ = script.generator;
    script.plan.recording = true;
    // Draws past the limit are natural, so a steered case can only be recorded whole.
    const bool is_steered = script.habits || script.seed.steered;
    if (!is_steered) script.plan.limit = kLongestTape;
    if (!print(script) || printed_.text != best()) return false;
    while (!printed_.whole || printed_.draws.size() > kLongestTape) {
      if (cut_a_size(script)) continue;
      judge_.programs().warnings().add(
          fmt::format("the failure needs an input of over {}, which is too many to shrink",
                      format_count(kLongestTape, "draw")));
      return true;
    }
    std::size_t weight = 0;  // a word or two may only have seeded a generator of the user's own making
    for (const Draw& draw : printed_.draws)
      weight += CaseTape::is_ours(draw) ? 0 : draw.kind == Draw::Kind::raw ? 1 : 3;
    fitting_draws_ = values_of(printed_.draws);
    const auto replayed = generate(fitting_draws_);
    if (fitting_draws_.empty() || !replayed || replayed->text != best()) return false;
    shrink::shrink_tape(*replayed, *this);
    if (is_longer(best())) shrink_within_the_original();
    return weight > 2;
  }

  // The way to a short input may lead through longer ones, so they are barred only once it has ended at one.
  void shrink_within_the_original() {
    const auto fitting = generate(fitting_draws_);
    if (!fitting || is_longer(fitting->text)) return;
    drop_longer_steps();
    refuses_longer_ = true;
    shrink::shrink_tape(*fitting, *this);
    refuses_longer_ = false;
  }

  bool shrink_as_parsed() {
    const auto script = judge_.script_of(best());
    is_too_long_to_parse_ = script && script->values.size() > kLongestTape;
    if (!script || is_too_long_to_parse_ || !print(*script)) return false;
    if (printed_.text != best()) {  // in its white space
      if (!still_fails()) return false;
      improved(printed_.text);
    }
    shrink_draws(*script);
    return true;
  }

  void try_other_seeds(Seed first) {
    const SeedSequence seeds(first);
    const Programs& programs = judge_.programs();
    const Duration share = programs.settings().shrink_budget / (programs.validators.empty() ? 1 : 4);
    for (std::uint64_t index = 1, last_gain = 0; index - last_gain < kFruitlessSeeds && since(start_) < share;
         ++index) {
      Script script{seeds[index]};
      if (index % 2 == 0) script.values = our_draws_;
      if (!print(script) || printed_.text.size() >= progress_.size || !still_fails()) continue;
      improved(printed_.text);
      last_gain = index;
    }
  }

  const Failure& failure_;
  Judge& judge_;
  const std::function<void(const ShrinkProgress&)>& on_progress_;
  std::array<ProgramInRole*, 1> solution_;
  JudgingOptions options_;
  Seed seed_;  // of the tape that is being shrunk, as is the next
  std::optional<std::size_t> generator_;
  Printing printed_;
  BatchSize batch_size_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_report_ = start_ + std::chrono::milliseconds(100);
  ShrinkProgress progress_;
  std::vector<std::uint64_t> our_draws_;  // the lowered arguments, which other seeds should try too
  Verdict verdict_;                       // that a smaller input must show, with no more than these doubts
  Doubts doubts_;
  bool into_doubt_;
  bool made_up_;                       // the inputs that are being tried
  bool is_too_long_to_parse_ = false;  // the best input, when that was last tried
  shrink::Values fitting_draws_;       // of the best input that is no longer than the original
  bool refuses_longer_ = false;
  std::deque<Smaller> history_;
  Bytes history_size_ = 0;
};

}  // namespace

void minimize(Failure& failure, Judge& judge, bool into_doubt,
              const std::function<void(const ShrinkProgress&)>& on_progress) {
  Minimizer minimizer(failure, judge, into_doubt, on_progress);
  try {
    minimizer.shrink();
  } catch (const OutOfTime&) {
    judge.programs().warnings().add(
        "shrinking ran out of time, so a smaller input may exist; raise --shrink-budget");
  } catch (const Cancelled&) {
    judge.programs().warnings().add("shrinking was interrupted, so a smaller input may exist");
  }
  const os::DeferredInterrupt deferred;  // after another interrupt, the original stands
  std::optional<Failure> smaller = minimizer.confirm();
  if (!smaller || smaller->on.input == failure.on.input) return;
  smaller->on.original_input =
      std::move(failure.on.original_input ? failure.on.original_input : failure.on.input);
  failure = std::move(*smaller);
}

}  // namespace stress
