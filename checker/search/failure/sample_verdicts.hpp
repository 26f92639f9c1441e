#pragma once

#include "search/search.hpp"
#include "store/pairing.hpp"

namespace stress {

// For each solution that has failed on one of several samples, adds its verdict on each to the result, as far
// as a few seconds allow.
void judge_each_sample(Search& search, const std::vector<Case>& samples,
                       const std::vector<StoredCase>& stored);

}  // namespace stress
