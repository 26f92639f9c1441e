#include "search/exhaustive.hpp"

#include "util/hash.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostRemembered = 1 << 22;  // past this, an input may be judged twice
constexpr std::uint64_t kOverrun = 256;
constexpr std::uint64_t kFruitlessSteps = 5000;
constexpr auto kFruitlessTime = std::chrono::seconds(5);  // before the first input
constexpr std::uint64_t kFirstProbes = 256;
constexpr auto kProbingTime = std::chrono::milliseconds(500);

}  // namespace

bool ExhaustiveInputs::finished() const {
  return std::all_of(walks_.begin(), walks_.end(), [](const Walk& walk) { return walk.finished; });
}

std::optional<Case> ExhaustiveInputs::step() {
  const auto walk = std::min_element(walks_.begin(), walks_.end(), [](const Walk& a, const Walk& b) {
    return std::pair(a.finished, a.tapes.length()) < std::pair(b.finished, b.tapes.length());
  });
  const std::size_t length = walk->tapes.length();
  const Script script{.values = walk->tapes.values(),
                      .plan = {.limit = length + (met_loop_ ? kOverrun : Enumeration::kLongestTape),
                               .fill = Tape::Fill::zero,
                               .recording = true},
                      .recipe = static_cast<std::size_t>(walk - walks_.begin())};
  const bool printed = judge_.generate(Seed{1}, Trust::fast, script).passed();
  const bool ended = judge_.generation().draws().has_value();
  const auto read = judge_.generation().recorded_draws();
  const std::vector<Draw> draws(read.begin(), read.end());
  met_loop_ = met_loop_ || !ended;
  const bool in_round = ended && draws.size() <= length;
  if (in_round && !printed) ++unjudged_;

  std::optional<Case> fresh;
  if (const std::uint64_t key = hash(judge_.input()); in_round && printed && !seen_.contains(key)) {
    if (seen_.size() < kMostRemembered) seen_.insert(key);
    // The ends of a wide range are inputs that the generator may count on never printing.
    const bool is_ordinary = std::all_of(draws.begin(), draws.end(), Enumeration::is_covered);
    last_gain_ = steps_;
    fresh = {.origin = is_ordinary ? Origin::plain : Origin::steered,
             .input = std::string(judge_.input()),
             .generator = judge_.cast().generator_fingerprint()};
    length_reached_ = length;
    ++inputs_;
    met_hidden_chance_ = met_hidden_chance_ || !depends_only_on_tape(script, *fresh->input);
  }
  const bool is_fruitless =
      ++steps_ > 2 * last_gain_ + kFruitlessSteps || (inputs_ == 0 && since(start_) > kFruitlessTime);
  walk->finished = !walk->tapes.advance(draws, ended) || (met_loop_ && is_fruitless);
  return fresh;
}

bool ExhaustiveInputs::depends_only_on_tape(const Script& script, std::string_view input) {
  if (!judge_.generation().generator().program.uses_tape) return false;
  // The first input gets many seeds, so that even a small space gives rare chance room to show.
  const auto start = Clock::now();
  for (std::uint64_t attempt = 0; attempt < (inputs_ == 1 ? kFirstProbes : 1) && since(start) < kProbingTime;
       ++attempt) {
    const Seed other{static_cast<std::uint32_t>(mix(inputs_ * kFirstProbes + attempt)) & Seed::kLargest};
    if (!judge_.generate(other, Trust::fast, script).passed() || judge_.input() != input) return false;
  }
  return true;
}

Coverage ExhaustiveInputs::coverage() const {
  const auto any_walk = [&](bool (Enumeration::*met)() const) {
    return std::any_of(walks_.begin(), walks_.end(), [&](const Walk& walk) { return (walk.tapes.*met)(); });
  };
  Words gaps;
  if (!finished())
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
