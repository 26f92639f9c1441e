#pragma once

#include "statement/sketch.hpp"

// What prose says of an input besides its layout.
namespace stress::statement {

// Sentences that the table reads, and that together say all that the text restricts: none, if it only
// describes. They are in the sketch's names. Nothing if the text may say more.
std::optional<Words> claims_of(std::string_view text, const Sketch& sketch);

// The same for the words after a line's values, which describe the last stretch.
std::optional<Words> claims_of_description(Matcher& sentence, const Sketch& sketch);

// "In ascending order" adds nothing to a chain such as "a_1 < ... < a_n" in the same sentence.
std::string without_repeated_order(const std::string& description, const std::string& sentence);

// The same for a whole sentence, which says nothing if it only describes.
std::optional<Words> claims_of_remark(std::string_view text, const Sketch& sketch);

// The bracketed bounds in a sentence that is not understood as a whole, unless they may be conditional.
Words bounds_within(std::string_view text, const Sketch& sketch);

}  // namespace stress::statement
