#pragma once

#include "search/review/review.hpp"

namespace stress {

// One test of a suite, and why it is there.
struct SuiteTest {
  static constexpr const char* kSample = "sample";

  std::string input;
  std::string answer;
  Words purposes;  // "minimal for greedy", "n = 1", "a branch", "slowest"
  Words kills;
  bool is_in_doubt = false;  // stress made the input up, and nothing vouches for it
  Path input_file;
  Path answer_file;
};

struct Suite {
  std::vector<SuiteTest> tests;
  Words survivors;

  // A test with the same input only gains its purposes.
  void add(SuiteTest test);
};

// Chooses tests among what a search has met: the samples, a minimal case for each solution that failed, a
// case at each end of each variable, enough to run every block that ran, and the slowest. `main` is the right
// solution, if there is one; it answers where the reference cannot, and its blocks count in place of the
// reference's.
std::vector<SuiteTest> choose_tests(Search& search, Review& review, ProgramInRole* main,
                                    const std::vector<Case>& samples);

}  // namespace stress
