#include "problem/file_roles.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

std::string roles_of(const Words& files, const Layer& flags = {}) {
  Words roles;
  for (const Layer::Entry& entry : flags_for_files(files, flags)) roles.push_back(entry.name);
  return join(roles, " ");
}

TEST(FileRoles, FollowTheOrderUnlessANameTells) {
  EXPECT_EQ(roles_of({"C.cpp", "x.py", "y.py"}), "solution brute gen");
  EXPECT_EQ(roles_of({"C.cpp", "gen_tree.py", "check.py"}), "solution gen checker");
  EXPECT_EQ(roles_of({"brute_force.cpp", "gen2.cpp", "sol.cpp"}), "brute gen solution");
  EXPECT_EQ(roles_of({"C.cpp", "y.py"}, {.entries = {{"brute", {"x.py"}}}}), "solution gen");
}

TEST(FileRoles, AlwaysIncludeASolution) {
  EXPECT_EQ(roles_of({"slow.cpp", "brute.cpp"}), "solution brute");
  EXPECT_EQ(roles_of({"B_Password_Check.cpp", "other.py"}), "solution brute");
}

TEST(FileRoles, AreNotGuessedForAFileTooMany) {
  EXPECT_THROW(roles_of({"a.c", "b.c", "c.c", "d.c"}), UsageError);
  EXPECT_THROW(roles_of({"a.c", "slow.c", "brute.c"}), UsageError);
}

// The first is the solution.
std::string other_problem_among(std::string_view names) {
  std::vector<Path> sources;
  for (const std::string_view name : split(names, ' ')) sources.emplace_back(std::string(name) + ".cpp");
  return of_another_problem({sources.front()}, sources).value_or("").stem();
}

TEST(FileRoles, TellOtherProblemsFromOtherAttempts) {
  EXPECT_EQ(other_problem_among("B B2 B_wa C_Two_Arrays"), "C_Two_Arrays");
  EXPECT_EQ(other_problem_among("1234B 1234b_tle 1235B"), "1235B");
  EXPECT_EQ(other_problem_among("abc301_c abc301_d"), "abc301_d");
  EXPECT_EQ(other_problem_among("P1001 P1002"), "P1002");
  EXPECT_EQ(other_problem_among("taskA taskB"), "taskB");
  EXPECT_EQ(other_problem_among("towers apples coins grid knights trees"), "apples");
  for (const char* attempts :
       {"B B2 wrong", "sol A B", "dp greedy fast", "wa tle dp greedy fast main", "_ __"})
    EXPECT_EQ(other_problem_among(attempts), "") << attempts;
}

}  // namespace
}  // namespace stress
