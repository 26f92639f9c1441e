#include "compile/native/unused_headers.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

bool skips_header(const std::string& guard, const std::string& code) {
  return has(skip_unused_headers("#include <bits/stdc++.h>\n" + code), "-D_GLIBCXX_" + guard);
}

TEST(UnusedHeaders, AreThoseThatTheSourceHasNoWordOf) {
  EXPECT_TRUE(skips_header("RANDOM", "int main() {}"));
  EXPECT_FALSE(skips_header("RANDOM", "mt19937_64 engine;"));
  EXPECT_TRUE(skips_header("COMPLEX", "int main(int argc, char** argv) {}"));
  EXPECT_FALSE(skips_header("COMPLEX", "long norm(long x);"));
}

TEST(UnusedHeaders, AreUnknownBesideAnotherLibrary) {
  EXPECT_FALSE(skips_header("RANDOM", "#include \"mine.h\"\n"));
  EXPECT_FALSE(skips_header("RANDOM", "#include <atcoder/all>\n"));
  EXPECT_EQ(skip_unused_headers("#include <vector>\n"), Words());
}

}  // namespace
}  // namespace stress
