#pragma once

#include "why/inquiry.hpp"

namespace stress::why {

// What can be found out within the budget, or before an interrupt. It changes none of the user's files.
Explanation explain(const Inquiry& inquiry);

}  // namespace stress::why
