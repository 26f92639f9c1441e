#pragma once

#include "statement/sketch.hpp"

namespace stress::statement {

// Rewords "All file names are unique" with the name of the value that was described by that noun. Nothing if
// the noun may mean something else, or the rest of the sentence is not understood.
std::optional<std::string> with_noun_resolved(Matcher& sentence, const Sketch& sketch);

}  // namespace stress::statement
