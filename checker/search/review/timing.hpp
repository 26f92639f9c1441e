#pragma once

#include <map>
#include <optional>

#include "util/units.hpp"

namespace stress {

// How one solution's time grew with the size of like inputs.
struct Timing {
  std::string solution;
  std::string variable;
  std::map<std::uint64_t, Duration> times;  // at each value of the variable

  // The k of time ~ variable^k between the two largest sizes, less the time that any input takes. Nothing if
  // the times are too short to tell.
  [[nodiscard]] std::optional<double> exponent() const;
};

}  // namespace stress
