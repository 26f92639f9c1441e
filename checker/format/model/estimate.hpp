#pragma once

#include "format/model/expression.hpp"
#include "format/model/interval.hpp"

namespace stress::format {

// Holds every result that `calculate` can give for operands in these intervals.
Interval estimate(const Expression& operation, const Interval& a, const Interval& b);

}  // namespace stress::format
