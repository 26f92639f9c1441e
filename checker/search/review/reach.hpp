#pragma once

#include <unordered_map>

#include "judge/judgement.hpp"
#include "search/review/timing.hpp"

namespace stress {

// How far the cases that passed went.
struct Reach {
  struct Variable {
    format::Dimension dimension;
    format::Extent compared;  // in the cases whose answers were judged
    format::Extent run;       // in all
    std::shared_ptr<const Case> at_least;
    std::shared_ptr<const Case> at_greatest;

    // `kept` is a copy of the case, made when the first variable needs it.
    void note(const format::Extent& extent, const Case& subject, bool was_compared,
              std::shared_ptr<const Case>& kept);
  };

  struct Line {
    Path file;
    unsigned number = 0;
  };

  struct Answer {
    std::string text;  // its start, on one line
    std::uint64_t cases = 0;
  };

  std::vector<Variable> variables;
  std::vector<Line> lines_never_run;  // in any of the traced cases
  std::uint64_t traced_cases = 0;
  std::unordered_map<std::uint64_t, Answer> answers;  // the first few that differ, by their hash
  std::uint64_t compared_cases = 0;
  Bytes largest_input = 0;
  std::vector<Timing> timings;

  void note(const Judgement& judgement, bool was_compared);

  [[nodiscard]] std::vector<Answer> commonest_answers() const;
};

}  // namespace stress
