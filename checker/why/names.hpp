#pragma once

#include "why/inquiry.hpp"

namespace stress::why {

// What names the values of the examples: the format in use, a statement beside the generator, or else a guess
// that most of them fit.
std::optional<format::Format> format_of(const Inquiry& inquiry, const Examples& examples);

}  // namespace stress::why
