#pragma once

#include <vector>

#include "judge/judgement.hpp"
#include "store/pairing.hpp"

namespace stress {

class Search;

// Every solution's verdict on every stored case of a problem.
struct Matrix {
  struct Row {
    std::string name;               // the case's file, or "sample 1"
    std::vector<Verdict> verdicts;  // in the order of the solutions
  };

  std::string problem;
  Words solutions;
  std::vector<Row> rows;
};

// Judges the cases with every solution, even one that has failed. Nothing if a fault cut that short.
std::optional<Matrix> judge_matrix(Search& search, const std::string& problem,
                                   const std::vector<Case>& samples, const std::vector<StoredCase>& files);

}  // namespace stress
