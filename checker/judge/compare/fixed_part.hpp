#pragma once

#include "judge/compare/compare.hpp"
#include "statement/fixed_part.hpp"

namespace stress {

// A difference that two right outputs cannot have. Where one answer ends and the next begins is not known, so
// of the later ones only the lines that say yes or no are compared.
std::optional<Difference> difference_in_fixed_part(std::string_view expected, std::string_view actual,
                                                   const statement::FixedPart& fixed,
                                                   const Comparison& rules);

// An expression for --check that compares the fixed part, with RULE in place of the rest.
std::string check_for(const statement::FixedPart& fixed);

}  // namespace stress
