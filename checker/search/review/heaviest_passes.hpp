#pragma once

#include <map>

#include "search/sources/case_source.hpp"

namespace stress {

// Each solution's slowest and largest passes on a warm engine. A fresh process, above all a fresh JVM, can
// take many times as long, so these are timed afresh before the solution is said to pass.
class HeaviestPasses {
 public:
  void note(const Judgement& judgement);

  // For the solutions still standing; it then starts again.
  std::vector<Task> take(SolutionList standing);

 private:
  // The few heaviest by one measure.
  using Ranking = std::multimap<std::uint64_t, Case>;

  struct Rankings {
    Ranking slowest;
    Ranking largest;
  };

  std::map<const ProgramInRole*, Rankings> rankings_;
};

}  // namespace stress
