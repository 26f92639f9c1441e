#include "search/reach.hpp"

namespace stress {
namespace {

void widen(format::Extent& extent, const format::Extent& by) {
  if (!by.occurs) return;
  if (!extent.occurs) extent = by;
  extent = {true, std::min(extent.least, by.least), std::max(extent.greatest, by.greatest),
            std::max(extent.distance, by.distance)};
}

}  // namespace

void Reach::note(const Judgement& judgement, bool was_compared) {
  for (std::size_t i = 0; i < std::min(judgement.extents.size(), variables.size()); ++i) {
    widen(variables[i].run, judgement.extents[i]);
    if (was_compared) widen(variables[i].compared, judgement.extents[i]);
  }
}

}  // namespace stress
