#pragma once

#include <map>

#include "search/review/late_build.hpp"
#include "search/review/reach.hpp"

namespace stress {

// The traced builds of the solutions and of the reference, and which of their blocks have run. The
// reference's branches name the special cases that a wrong solution lacks.
class Tracing {
 public:
  Tracing(const Programs& programs, SolutionList solutions, bool with_reference);

  [[nodiscard]] bool is_ready() const;

  // Waits until they are ready. Empty if no program can be traced.
  SolutionList builds();

  void note(const Judgement& judgement);

  // Of those solutions that a traced run has finished.
  void report(SolutionList solutions, Reach& reach) const;

  // The smallest case that ran each block of a solution.
  [[nodiscard]] std::vector<std::shared_ptr<const Case>> cases_by_block(const ProgramInRole& solution) const;

 private:
  struct Blocks {
    const TraceMap* map = nullptr;
    std::uint64_t whole_runs = 0;
    std::vector<std::shared_ptr<const Case>> by_block;  // null for one that never ran
  };

  std::deque<LateBuild> pending_;
  std::vector<ProgramInRole*> builds_;
  std::map<const ProgramInRole*, Blocks> blocks_;  // by the original
};

}  // namespace stress
