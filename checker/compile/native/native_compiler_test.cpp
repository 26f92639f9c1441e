#include "compile/native/native_compiler.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

using Paths = std::vector<Path>;

TEST(Dependencies, ContinueOverLinesAndEndWithTheFirstRule) {
  EXPECT_EQ(parse_dependencies("program: a.c \\\n /usr/b.h\nb.h: c.h\n"), (Paths{"a.c", "/usr/b.h"}));
  EXPECT_EQ(parse_dependencies(""), Paths());
}

TEST(Dependencies, AreUnescaped) {
  EXPECT_EQ(parse_dependencies("program: my\\ a.c \\#1$$.h c:d.h\n"), (Paths{"my a.c", "#1$.h", "c:d.h"}));
}

}  // namespace
}  // namespace stress
