#pragma once

#include "statement/statement.hpp"

// How the short notation gives a statement's limits and comparison:
//   judged with: time limit 2s, memory limit 256M, tolerance 1e-06, any letter case, several answers
namespace stress::statement {

// With its line break. Empty if the facts have nothing of the kind.
std::string judging_line(const Facts& facts);

// Reads a statement that may have such a line.
Statement read_with_judging_line(std::string text, const std::string& name);

}  // namespace stress::statement
