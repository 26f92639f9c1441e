#pragma once

#include "why/trials.hpp"

namespace stress::why {

// What speaks against each line of the solution.
class Suspicion {
 public:
  // By the lines that the observed examples ran.
  void weigh_runs(const Examples& examples);

  // A crash, a sanitizer's finding, or where the time goes.
  void weigh_places(const std::vector<Explanation::Line>& places);

  // Of the stack at the place of a crash. They weigh nothing, but are told.
  void note_callers(unsigned place, const std::vector<unsigned>& stack);

  void weigh_trials(std::span<const Trial> trials, const edit::Source& source);
  void weigh_code(const edit::Outline& outline);  // of the lines that are already under suspicion
  void weigh_fixes(std::span<const Fix> fixes);

  // From 0 to 1: how well the runs of a line go with failing.
  [[nodiscard]] double of_runs(unsigned line) const;

  [[nodiscard]] std::vector<Explanation::Line> likeliest() const;

 private:
  struct Evidence {
    double runs = 0;
    bool is_condition = false;
    double score = 0;
    double strongest = 0;  // of its parts, which gives the reason
    Explanation::Line line;
  };

  void add(unsigned line, double weight, std::string reason, bool is_telling);

  std::map<unsigned, Evidence> lines_;
};

}  // namespace stress::why
