#pragma once

#include "why/inquiry.hpp"

namespace stress::why {

// Texts that differ from a short input in one number or character. They need not be valid.
Words neighbours_of(std::string_view input);

// Of the examples that pass, the one that differs least from the first. `format` names the difference.
std::optional<Explanation::NearestPass> nearest_pass(const Examples& examples,
                                                     const std::optional<format::Format>& format);

}  // namespace stress::why
