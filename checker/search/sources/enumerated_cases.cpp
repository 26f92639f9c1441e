#include "search/sources/enumerated_cases.hpp"

#include "util/hash.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostRemembered = 1 << 22;  // past this, an input may be judged twice
constexpr std::uint64_t kLoopOverrun = 256;
constexpr std::uint64_t kFruitlessSteps = 5000;
constexpr auto kFruitlessTime = std::chrono::seconds(5);  // before the first input
constexpr std::uint64_t kFirstProbes = 256;
constexpr auto kProbingTime = std::chrono::milliseconds(500);

Validity validity_of(const Generator& generator, bool is_ordinary) {
  if (!is_ordinary) return Validity::doubtful;
  if (generator.dimensions().empty()) return Validity::given;
  return generator.knows_every_rule() ? Validity::drawn : Validity::doubtful;
}

}  // namespace

bool EnumeratedCases::finished() const {
  return std::all_of(walks_.begin(), walks_.end(), [](const Walk& walk) { return walk.finished; });
}

std::optional<Task> EnumeratedCases::next(Judge& judge) {
  const auto walk = std::min_element(walks_.begin(), walks_.end(), [](const Walk& a, const Walk& b) {
    return std::pair(a.finished, a.tapes.length()) < std::pair(b.finished, b.tapes.length());
  });
  const std::size_t length = walk->tapes.length();
  const Script script{.seed = {1},
                      .values = {walk->tapes.values().begin(), walk->tapes.values().end()},
                      .plan = {.limit = length + (met_loop_ ? kLoopOverrun : Enumeration::kLongestTape),
                               .fill = Tape::Fill::zero,
                               .recording = true},
                      .generator = static_cast<std::size_t>(walk - walks_.begin())};
  const Printing printing = judge.print(script, {});
  const std::vector<Draw> draws(printing.draws.begin(), printing.draws.end());
  met_loop_ = met_loop_ || !printing.whole;
  const bool in_round = printing.whole && draws.size() <= length;
  // Draws that break a statement's constraints lead to no input, so none is missed.
  if (in_round && printing.finding && printing.finding->culprit != nullptr) ++unjudged_;

  std::optional<Task> task;
  if (const std::uint64_t key = hash(printing.text); in_round && !printing.finding && !seen_.contains(key)) {
    if (seen_.size() < kMostRemembered) seen_.insert(key);
    // The ends of a wide range are inputs that the generator may count on never printing.
    const bool is_ordinary = std::all_of(draws.begin(), draws.end(), Enumeration::is_covered);
    task = {{.origin = is_ordinary ? Origin::plain : Origin::steered,
             .validity = validity_of(*printing.generator, is_ordinary),
             .script = script,
             .input = std::string(printing.text)}};
    last_gain_ = steps_;
    length_reached_ = length;
    ++inputs_;
    met_hidden_chance_ = met_hidden_chance_ || !depends_only_on_tape(script, *task->subject.input, judge);
  }
  const bool is_fruitless =
      ++steps_ > 2 * last_gain_ + kFruitlessSteps || (inputs_ == 0 && since(start_) > kFruitlessTime);
  walk->finished = !walk->tapes.advance(draws, printing.whole) || (met_loop_ && is_fruitless);
  return task;
}

void EnumeratedCases::hear(const Task& /*task*/, const Judgement& judgement, Triage fate) {
  ++heard_;
  // An input that the validator rejects is no gap.
  if (fate == Triage::drop && judgement.finding->blame != Blame::generator) ++unjudged_;
}

bool EnumeratedCases::depends_only_on_tape(Script script, std::string_view input, Judge& judge) const {
  if (!judge.programs().generator_for(script).uses_tape()) return false;
  // The first input gets many seeds, so that even a small space gives rare chance room to show.
  const auto start = Clock::now();
  for (std::uint64_t attempt = 0; attempt < (inputs_ == 1 ? kFirstProbes : 1) && since(start) < kProbingTime;
       ++attempt) {
    script.seed = {static_cast<std::uint32_t>(mix(inputs_ * kFirstProbes + attempt)) & Seed::kLargest};
    if (const Printing again = judge.print(script, {}); again.finding || again.text != input) return false;
  }
  return true;
}

Exhaustion EnumeratedCases::exhaustion() const {
  const auto any_walk = [&](bool (Enumeration::*met)() const) {
    return std::any_of(walks_.begin(), walks_.end(), [&](const Walk& walk) { return (walk.tapes.*met)(); });
  };
  Words gaps;
  if (!finished() || heard_ < inputs_)
    gaps.push_back(fmt::format("it stopped among the inputs of {}", format_count(length_reached_, "draw")));
  if (met_hidden_chance_) gaps.emplace_back("the generator has a source of chance that stress cannot see");
  if (any_walk(&Enumeration::met_wide_range))
    gaps.emplace_back("a draw's range is too wide, so only its ends were tried");
  if (any_walk(&Enumeration::met_unknown_range))
    gaps.emplace_back("a draw's range is unknown, so only a few values were tried");
  if (met_loop_)
    gaps.emplace_back(
        fmt::format("the generator can draw over {} times, as in a rejection loop or for a large input, so "
                    "some inputs may be missing",
                    format_count(Enumeration::kLongestTape)));
  if (unjudged_ > 0)
    gaps.emplace_back(
        "the generator, the reference or the checker failed on some inputs, which were left out");
  if (gaps.empty())
    return {true, fmt::format("covered every input that the generator can print: {}", format_count(inputs_))};
  return {false, fmt::format("not covered: tried {}, smallest first, but {}", format_count(inputs_, "input"),
                             join(gaps, "; and "))};
}

}  // namespace stress
