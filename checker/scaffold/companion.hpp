#pragma once

#include "scaffold/scaffold.hpp"

namespace stress {

// Reads what the Competitive Companion browser extension posts. Throws a UsageError if it is malformed.
Outline read_companion_message(std::string_view body);

}  // namespace stress
