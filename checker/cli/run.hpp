#pragma once

#include "cli/command.hpp"
#include "judge/programs/programs.hpp"

namespace stress {

// What `stress watch` adds to a run.
struct Watching {
  std::function<void(const Programs&)> on_built;
  bool searches_on = false;  // after it has reported a pass, until a failure or an interrupt
};

// What `stress run` does with a loaded problem. Returns the exit status.
int search_for_counterexample(const Problem& problem, const Invocation& invocation, Warnings& warnings,
                              const Watching& watching = {});

}  // namespace stress
