#pragma once

#include "search/review/tracing.hpp"
#include "search/search.hpp"

// How a command spends its budget on cases that do not exist yet.
namespace stress {

// `iters` and `duration`, or the default.
Budget budget_of(const Settings& settings);

// With `tracing`, a share of them is guided, if the settings allow.
void judge_generated(Search& search, Seed first, const Budget& budget, Tracing* tracing = nullptr);

// `fallback` names a plain case, which shows who is at fault if no enumerated one can be judged.
void judge_exhaustively(Search& search, Seed fallback, const Budget& budget);

}  // namespace stress
