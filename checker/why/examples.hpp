#pragma once

#include "why/inquiry.hpp"

namespace stress::why {

// Adds the stored cases, the failing input's neighbours and new cases, until there are enough of both kinds
// or their share of the time is over.
void gather(const Inquiry& inquiry, Examples& examples);

// Up to `most` that fail, or that pass, by their places. Small ones and those like the failure come first,
// and each answer gets its turn.
std::vector<std::size_t> telling_examples(const Examples& examples, bool failing, std::size_t most);

}  // namespace stress::why
