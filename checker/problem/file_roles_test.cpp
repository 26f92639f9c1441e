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

}  // namespace
}  // namespace stress
