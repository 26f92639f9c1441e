#pragma once

#include "why/workshop.hpp"

namespace stress::why {

// Notes the lines that some examples of each kind run, and what they cost. Returns the places of those that
// fail or pass under the observer as they do otherwise, in the order of telling_examples.
std::vector<std::size_t> observe(const Inquiry& inquiry, const Workshop& workshop,
                                 const EditedProgram& observer, Examples& examples);

// The lines alone, by the compiler's or the interpreter's own means, of a source that cannot be edited.
void trace(const Inquiry& inquiry, Examples& examples);

// Where the failing case spends its time, the most first.
std::vector<Explanation::Line> hot_lines(const Inquiry& inquiry, const Workshop& workshop,
                                         const EditedProgram& observer, const Example& failing);

}  // namespace stress::why
