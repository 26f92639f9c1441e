#pragma once

#include <set>

#include "statement/text/atoms.hpp"

// Copying puts subscripts and exponents on the line of their base: "a1, ..., an" and "105".
namespace stress::statement {

// The letters that have lost subscripts, as a list "a1, a2" or a comparison "ai <= n" shows.
std::set<char> flattened_letters(const Atoms& atoms);

// Gives those letters their subscripts back, and their exponents to numbers such as "10 5".
void restore_scripts(Atoms& atoms, const std::set<char>& letters, bool layout);

// Advice, if this atom may be a power or a denominator that was flattened.
std::optional<std::string> doubt_about(const Atoms& atoms, std::size_t at);

// The power that this atom is, if the text is known to have lost all of its exponents.
std::optional<std::string> likely_power(const Atoms& atoms, std::size_t at);

// "105" for "105.0", which is how a user says that it is no power.
std::string without_assurance(const std::string& number);

}  // namespace stress::statement
