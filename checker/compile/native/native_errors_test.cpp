#include "compile/native/native_errors.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

std::string many_candidates() {
  std::string text;
  for (int i = 0; i < 40; ++i)
    text += "/usr/include/ostream:108:7: note: candidate: 'operator<<'\n  108 | op\n";
  return text;
}

TEST(NativeErrors, AShortTextStaysWhole) {
  const std::string text = "a.c: In function 'main':\na.c:2:1: error: expected ';'\n";
  EXPECT_EQ(explain_errors(text, "a.c"), text);
}

TEST(NativeErrors, ALongTextShowsTheFirstErrorAndTheLinesOfOthers) {
  const std::string first = "a.cpp:3:9: error: no match\n    3 | cout << x;\n      |      ^\n";
  const std::string later = "a.cpp:4:1: error: 'y' was not declared\n";
  EXPECT_EQ(
      explain_errors("a.cpp:1:1: warning: unused\n" + first + many_candidates() + later + later, "a.cpp"),
      first + later + "[... 82 more lines ...]\n");
}

TEST(NativeErrors, AnErrorInALibraryIsTracedToTheUsersLine) {
  const std::string error = "/usr/include/ops.h:45:23: error: no match for 'operator<'\n";
  const std::string by_gcc = "/home/a b.cpp:7:5:   required from here\n";
  const std::string by_clang = "a.cpp:7:5: note: in instantiation of 'sort' requested here\n";
  const std::string text = "In file included from /home/a b.cpp:1:\n" + by_gcc + error + many_candidates();
  EXPECT_TRUE(explain_errors(text, "/home/a b.cpp").starts_with(by_gcc + error + "[..."));
  EXPECT_EQ(first_error_place(text, "/home/a b.cpp"), "/home/a b.cpp:7");
  EXPECT_TRUE(explain_errors(error + many_candidates() + by_clang, "a.cpp").starts_with(by_clang + error));
}

TEST(NativeErrors, ALongLineIsCut) {
  EXPECT_LT(explain_errors("a.cpp:1:1: error: " + std::string(9000, 'x') + "\n", "a.cpp").size(), 400U);
}

TEST(NativeErrors, AMissingHeaderIsNamed) {
  EXPECT_EQ(missing_header("a.cpp:1:10: fatal error: atcoder/all: No such file or directory\n"),
            "atcoder/all");
  EXPECT_EQ(missing_header("a.cpp:1:10: fatal error: 'testlib.h' file not found\n"), "testlib.h");
  EXPECT_EQ(missing_header("cc1plus: fatal error: a.cpp: No such file or directory\n"), "");
}

}  // namespace
}  // namespace stress
