// Random inputs for algorithm problems, in C++17. A seed gives the same input on every platform. Under stress
// each decision goes on the tape: any sequence of them gives a valid result, and lower ones a simpler one.
#pragma once

#include "gen_graphs.hpp"
#include "gen_print.hpp"
#include "gen_random.hpp"
#include "gen_sequences.hpp"
