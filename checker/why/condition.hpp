#pragma once

#include "why/inquiry.hpp"

namespace stress::why {

// The simplest one or two traits that are true of the first example and set the failing ones apart. It is
// chosen on half of them, and given up unless the other half bears it out.
std::optional<Explanation::Condition> find_condition(const Examples& examples, const format::Format& format);

}  // namespace stress::why
