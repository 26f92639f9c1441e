#pragma once

#include <vector>

#include "problem/verdict.hpp"

namespace stress {

inline constexpr std::string_view kRejected = "rejected";  // stands for the next
inline const std::vector<Verdict> kAnyFailure{Verdict::wrong_answer, Verdict::runtime_error,
                                              Verdict::time_limit, Verdict::memory_limit,
                                              Verdict::output_limit};

// The verdicts that a variant's `expect` allows, and the fewest words that say so.
std::vector<Verdict> parse_expected(const Words& names);
Words expected_names(const std::vector<Verdict>& verdicts);

}  // namespace stress
