#pragma once

#include "report/style.hpp"
#include "search/result.hpp"
#include "store/pairing.hpp"

namespace stress::text {

// Which of the loose files have which role.
std::string files_taken(const Problem& problem, const std::vector<StoredCase>& stored, const Style& style);

// A line for each sample.
std::string sample_verdicts(const SolutionResult& solution, const Style& style);

}  // namespace stress::text
