#pragma once

#include <functional>

#include "search/result.hpp"

namespace stress {

// Runs `work`. If it throws, the result says who is to blame, or that it was interrupted.
[[nodiscard]] Result catch_faults(const std::function<void()>& work);

}  // namespace stress
