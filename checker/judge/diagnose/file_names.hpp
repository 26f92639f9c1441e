#pragma once

#include "util/text.hpp"

// Which files a program may be using in place of its streams.
namespace stress {

// The quoted words of a source that could be paths, or parts of them.
Words quoted_names(std::string_view source);

// Among those, the likeliest input files first.
Words likely_inputs(const Words& names);

// Among those, the likeliest output files first.
Words likely_outputs(const Words& names);

}  // namespace stress
