#include "shrink/picks.hpp"

#include <algorithm>

namespace stress::shrink {
namespace {

// The numbers from 0 up, of which only those that have moved are stored.
class Urn {
 public:
  [[nodiscard]] std::uint64_t place_of(std::uint64_t item) const { return look_up(places_, item); }

  std::uint64_t take(std::uint64_t place, std::uint64_t first) {
    const std::uint64_t taken = look_up(items_, place);
    const std::uint64_t moved = look_up(items_, first);
    items_[place] = moved;
    places_[moved] = place;
    return taken;
  }

 private:
  using Moves = std::unordered_map<std::uint64_t, std::uint64_t>;

  static std::uint64_t look_up(const Moves& moves, std::uint64_t key) {
    const auto found = moves.find(key);
    return found == moves.end() ? key : found->second;
  }

  Moves items_;
  Moves places_;
};

}  // namespace

Values picks_without(const Values& picks, const std::vector<bool>& dropped, bool closes_gaps) {
  Urn before;
  Values kept;
  Values gaps;
  for (std::size_t i = 0; i < picks.size(); ++i) {
    const std::uint64_t item = before.take(i + picks[i], i);
    if (!dropped[i]) kept.push_back(item);
    if (dropped[i] && closes_gaps) gaps.push_back(item);
  }
  std::ranges::sort(gaps);

  Urn after;
  Values values;
  for (const std::uint64_t item : kept) {
    const auto gaps_below = static_cast<std::uint64_t>(std::ranges::lower_bound(gaps, item) - gaps.begin());
    const std::uint64_t place = after.place_of(item - gaps_below);
    after.take(place, values.size());
    values.push_back(place - values.size());
  }
  return values;
}

}  // namespace stress::shrink
