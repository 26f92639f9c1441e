#include "search/review/timing.hpp"

#include <algorithm>
#include <cmath>

namespace stress {

std::optional<double> Timing::exponent() const {
  constexpr Duration kNoise = std::chrono::milliseconds(2);
  if (times.size() < 3) return std::nullopt;
  Duration fixed = Duration::max();
  for (const auto& [size, time] : times) fixed = std::min(fixed, time);
  const auto& [large, long_time] = *times.rbegin();
  const auto& [small, short_time] = *std::next(times.rbegin());
  if (large < 2 * small || short_time - fixed < std::max(kNoise, fixed / 2) || long_time < short_time)
    return std::nullopt;
  return std::log(seconds(long_time - fixed) / seconds(short_time - fixed)) /
         std::log(static_cast<double>(large) / static_cast<double>(small));
}

}  // namespace stress
