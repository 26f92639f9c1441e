#pragma once

#include "search/search.hpp"

// How a command spends its budget on cases that do not exist yet.
namespace stress {

// `iters` and `duration`, or the default.
Budget budget_of(const Settings& settings);

void judge_generated(Search& search, Seed first, const Budget& budget);

// `fallback` names a plain case, which shows who is at fault if no enumerated one can be judged.
void judge_exhaustively(Search& search, Seed fallback, const Budget& budget);

}  // namespace stress
