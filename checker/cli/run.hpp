#pragma once

#include "cli/command.hpp"
#include "judge/cast.hpp"

namespace stress {

// What `stress run` does with a loaded problem. Returns the exit status.
int search_for_counterexample(const Problem& problem, const Invocation& invocation, Warnings& warnings,
                              const std::function<void(const Cast&)>& on_built = {});

}  // namespace stress
