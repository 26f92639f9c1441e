#include "compile/hooks/tape_rewrite.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace stress {
namespace {

using testing::HasSubstr;

std::string hooked(const std::string& source) { return add_tape_hooks(source).text; }

TEST(TapeRewrite, RevealsTheBoundOfRand) {
  EXPECT_EQ(hooked("x = 1 + rand() % n;"), "x = 1 + __stress_rand_below(rand, n) % n;");
  EXPECT_EQ(hooked("x = std::rand() % 10;"), "x = __stress_rand_below(std::rand, 10) % 10;");
}

TEST(TapeRewrite, CopiesTheWholeOperandAndNoMore) {
  for (const std::string bound : {"(r - l + 1)", "v[i].size()", "(int)p->size()", "(1<<k)", "std::min(a, b)"})
    EXPECT_THAT(hooked("x = rand() % " + bound + "* 2;"), HasSubstr("(rand, " + bound + ") % "));
}

TEST(TapeRewrite, KnowsEnginesByTheirDeclarations) {
  EXPECT_THAT(hooked("std::mt19937 g; x = g() % 6;"), HasSubstr("__stress_engine_below(g, 6) % 6"));
  EXPECT_THAT(hooked("int f(mt19937_64& e) { return e() % 6; }"), HasSubstr("__stress_engine_below(e, 6)"));
  for (const char* source : {"x = g() % 6;", "vector<mt19937> all; x = read<int>() % 6;"})
    EXPECT_EQ(hooked(source), source);
}

TEST(TapeRewrite, NeverRepeatsASideEffect) {
  for (const std::string bound : {"n++", "--n", "(n -= 1)", "f(n)", "(1 + f())", "table[0](n)", "(*f)(n)"}) {
    const std::string source = "x = rand() % " + bound + ";";
    EXPECT_EQ(hooked(source), source);
  }
}

TEST(TapeRewrite, LeavesARemainderOfMoreThanTheCall) {
  for (const std::string before : {"3 * ", "(char)", "~", "own.", "own->", "own::"}) {
    const std::string source = "x = " + before + "rand() % 7;";
    EXPECT_EQ(hooked(source), source);
  }
  for (const char* source : {"mt19937 g; x = -g() % 7;", "mt19937 g; x = a[0] * -g() % 7;",
                             "mt19937 g; int f() { return -g() % 7; }", "x = 3 * -rand() % 7;"})
    EXPECT_EQ(hooked(source), source);
}

TEST(TapeRewrite, LeavesLiterals) { EXPECT_EQ(hooked(R"(puts("rand() % 2");)"), R"(puts("rand() % 2");)"); }

TEST(TapeRewrite, HooksNextOnlyInsideRandomT) {
  const std::string members = " { int next(int n) { return 0; } };";
  const Rewritten inside = add_tape_hooks("class random_t" + members);
  EXPECT_TRUE(inside.has_testlib);
  EXPECT_THAT(inside.text, HasSubstr("int __stress_next(int n) { return 0; }"));
  const std::string outside = "class random_t {}; class other" + members;
  EXPECT_EQ(hooked(outside), outside);
  EXPECT_FALSE(add_tape_hooks("class other" + members).has_testlib);
}

}  // namespace
}  // namespace stress
