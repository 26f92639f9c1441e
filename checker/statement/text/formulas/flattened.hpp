#pragma once

#include <set>

#include "statement/text/formulas/atoms.hpp"

// Copying puts subscripts and exponents on the line of their base: "a1, ..., an" and "105".
namespace stress::statement {

// The letters that have lost subscripts, as a list "a1, a2" or a comparison "ai <= n" shows.
std::set<char> flattened_letters(const Atoms& atoms);

// Gives those letters their subscripts back, and their exponents to numbers such as "10 5".
void restore_scripts(Atoms& atoms, const std::set<char>& letters, bool layout);

// The power that these digits spell, if it is one that statements use.
std::optional<std::string> as_power(const std::string& digits);

// "105" for "105.0", which is how a user says that it is no power.
std::string without_assurance(const std::string& number);

}  // namespace stress::statement
