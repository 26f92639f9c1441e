#pragma once

#include "problem/problem.hpp"
#include "store/pairing.hpp"
#include "util/warnings.hpp"

// The samples that other tools leave beside loose files.
namespace stress {

// Those named after the solution, or failing that, those that are named after no source.
std::vector<StoredCase> nearby_cases(const Settings& settings, Warnings& warnings);

// Any folder or zip beside the solution that may hold samples, to suggest.
std::optional<Path> place_with_samples(const Settings& settings);

// Whether the case is named after a source beside the solution, as B_input1.txt is beside A.cpp and B.cpp.
std::function<bool(const StoredCase&)> belongs_to_a_neighbour(const Settings& settings);

}  // namespace stress
