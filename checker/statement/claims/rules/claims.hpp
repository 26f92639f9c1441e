#pragma once

#include <optional>

#include "statement/claims/lexemes.hpp"

// The parts from which rules build a claim (translation.hpp), in which `it` is the subject.
namespace stress::statement {

using Yield = std::optional<Term>;

Term subject_term();
Term literal_term(std::string text);
Term compared(const std::string& relation, const Term& value);
Term conjunction(const Term& left, const Term& right);
Term for_each(const Terms& subjects, const Term& predicate);
Yield negation_of(const Term& claim);

}  // namespace stress::statement
