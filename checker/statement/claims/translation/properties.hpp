#pragma once

#include "statement/claims/names.hpp"

// The lines of the short notation that say "is". Each takes the conditions under which it is said, and throws
// Unreadable.
namespace stress::statement {

Words alphabet_lines(Names& names, const Term& subject, const std::string& characters, const Terms& given);
Words choice_lines(Names& names, const Term& subject, const Terms& choices, const Terms& given);
Words property_lines(Names& names, const Term& subject, const std::string& property, const Terms& given);
Words distinct_lines(Names& names, const Terms& subjects, const Terms& given);
Words permutation_lines(Names& names, const Term& subject, const Terms& values, const Terms& given);
Words graph_lines(Names& names, const std::string& shape, const std::string& from, const std::string& to);

}  // namespace stress::statement
