#include "shrink/sites.hpp"

#include <algorithm>

namespace stress::shrink {
namespace {

constexpr std::size_t kLongestLoop = 8;  // in draws
constexpr std::size_t kEvidence = 64;    // the draws that must show the loop

// The number of draws in a turn of the loop that these are from, or 0.
std::size_t period_of(std::span<const Draw> draws) {
  for (std::size_t period = 1; period <= kLongestLoop; ++period) {
    if (std::ranges::equal(draws.first(draws.size() - period), draws.subspan(period), {}, &Draw::site,
                           &Draw::site)) {
      return period;
    }
  }
  return 0;
}

}  // namespace

bool follows_on(const Draw& earlier, const Draw& later) {
  return earlier.kind == later.kind &&
         std::max(earlier.max, later.max) - std::min(earlier.max, later.max) <= 1;
}

void continue_last_loop(Draws& draws) {
  std::size_t known = draws.size();
  while (known > 0 && draws[known - 1].site == kUnknownSite) --known;
  if (known == draws.size() || known < kEvidence) return;
  const std::size_t period = period_of(std::span(draws).subspan(known - kEvidence, kEvidence));
  if (period == 0) return;
  std::vector<bool> wanders(period);  // as the bound of r does in l <= r <= n
  for (std::size_t at = known - kEvidence + period; at < known; ++at) {
    if (!follows_on(draws[at - period], draws[at])) wanders[at % period] = true;
  }
  for (std::size_t at = known; at < draws.size(); ++at) {
    if (!follows_on(draws[at - period], draws[at]) && !wanders[at % period]) return;
    draws[at].site = draws[at - period].site;
  }
}

}  // namespace stress::shrink
