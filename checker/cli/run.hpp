#pragma once

#include "cli/command.hpp"
#include "search/pool.hpp"

namespace stress {

// What `stress run` does with a loaded problem. Returns the exit status.
int search_for_counterexample(const Problem& problem, const Invocation& invocation, const Budget& budget,
                              Warnings& warnings, const std::function<void(const Programs&)>& on_built = {});

}  // namespace stress
