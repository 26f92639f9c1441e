#pragma once

#include "statement/text/document.hpp"
#include "statement/text/sections/outline.hpp"

namespace stress::statement {

// Moves the samples out of the chapters, in which their explanations stay.
void take_samples(Chapters& chapters, Document& document);

}  // namespace stress::statement
