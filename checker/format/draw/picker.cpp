#include "format/draw/picker.hpp"

namespace stress::format {
namespace {

// A range that has so many values below and above its simplest. Offsets count from its low end.
template <class N>
struct Zigzag {
  N below;
  N above;

  [[nodiscard]] N rank_of(const N& offset) const {
    const N& paired = std::min(below, above);
    const N distance = offset < below ? below - offset : offset - below;
    if (distance > paired) return distance + paired;
    return offset < below ? distance * 2 - 1 : distance * 2;
  }

  [[nodiscard]] N offset_at(const N& rank) const {
    const N& paired = std::min(below, above);
    if (rank > paired * 2) return below > above ? below - (rank - paired) : below + (rank - paired);
    return rank % 2 == 0 ? below + rank / 2 : below - (rank / 2 + 1);
  }
};

}  // namespace

std::int64_t Picker::word(int variable, std::int64_t low, std::int64_t high, std::int64_t proposal,
                          Draw::Kind kind, std::uint64_t least_max) {
  const auto offset = [&](std::int64_t value) {
    return static_cast<std::uint64_t>(std::max(low, std::min(value, high))) - static_cast<std::uint64_t>(low);
  };
  const std::uint64_t span = offset(high);
  const Zigzag<std::uint64_t> zigzag{offset(0), span - offset(0)};
  const std::uint64_t rank =
      draw(variable, kValue, zigzag.rank_of(offset(proposal)), std::max(span, least_max), kind);
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + zigzag.offset_at(std::min(rank, span)));
}

Number Picker::number(int variable, const Interval& range, const Number& proposal, Draw::Kind kind,
                      std::uint64_t least_max) {
  if (range.low.is_word() && range.high.is_word()) {
    return word(variable, range.low.word(), range.high.word(), proposal.to_word(), kind, least_max);
  }
  const Number span = range.high - range.low;
  const Zigzag<Number> zigzag{range.simplest() - range.low, range.high - range.simplest()};
  const Number proposed = zigzag.rank_of(range.nearest(proposal) - range.low);
  const bool fits = span.to_unsigned() < UINT64_MAX;
  return range.low +
         zigzag.offset_at(fits ? Number::from_unsigned(
                                     draw(variable, kValue, proposed.to_unsigned(), span.to_unsigned(), kind))
                               : large_rank(variable, proposed, span));
}

// How many limbs, then each from the highest.
Number Picker::large_rank(int variable, const Number& proposal, const Number& max) {
  const std::vector<std::uint64_t> ceiling = max.limbs();
  std::vector<std::uint64_t> limbs = proposal.limbs();
  limbs.resize(draw(variable, kValue, limbs.size() - 1, ceiling.size() - 1, Draw::Kind::count) + 1);
  bool is_at_ceiling = limbs.size() == ceiling.size();
  for (std::size_t at = limbs.size(); at-- > 0;) {
    const std::uint64_t highest = is_at_ceiling ? ceiling[at] : UINT64_MAX;
    limbs[at] = draw(variable, kDigits, std::min(limbs[at], highest), highest);
    is_at_ceiling = is_at_ceiling && limbs[at] == highest;
  }
  return Number::from_limbs(limbs);
}

Order Picker::shuffle(int variable, Purpose purpose, const Order& proposal) {
  Order steps = steps_to(proposal);
  bool is_as_proposed = true;
  for (std::size_t i = 1; i < steps.size(); ++i) {
    const std::uint64_t step = draw(variable, purpose, steps[i], i, Draw::Kind::swap);
    is_as_proposed = is_as_proposed && step == steps[i];
    steps[i] = step;
  }
  return is_as_proposed ? proposal : shuffled_by(steps);
}

SpanningTree Picker::tree(int variable, SpanningTree proposal, bool has_flips) {
  for (std::size_t edge = 0; edge < proposal.parents.size(); ++edge)
    proposal.parents[edge] = draw(variable, kParents, proposal.parents[edge], edge);
  proposal.labels = shuffle(variable, kLabels, proposal.labels);
  proposal.lines = shuffle(variable, kLines, proposal.lines);
  for (std::uint32_t& flip : proposal.flips) flip = has_flips ? draw(variable, kFlips, flip, 1) : 0;
  return proposal;
}

}  // namespace stress::format
