#include "compile/native/precompiled_header.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

const std::string kEverything(PrecompiledHeader::kBareOpening);

TEST(Opening, KeepsPragmasAndDropsComments) {
  const std::string pragma = "#pragma GCC optimize(\"O3\")";
  const std::string source = "/* by me */\n" + pragma + " // fast\n# include<bits/stdc++.h>\nint x;";
  EXPECT_EQ(PrecompiledHeader::opening_of(source), pragma + "\n" + kEverything);
  EXPECT_EQ(PrecompiledHeader::opening_of(source, false), kEverything);
}

TEST(Opening, MayConfigureTheLibraryUnderACondition) {
  const std::string source = "#ifndef ONLINE_JUDGE\n#define _GLIBCXX_DEBUG\n#endif\n" + kEverything;
  EXPECT_EQ(PrecompiledHeader::opening_of(source), source);
}

TEST(Opening, HasNothingThatDiffersWhenReadTwice) {
  for (const char* start :
       {"#define min(a, b) a\n", "int x;\n", "#pragma GCC push_options\n", "#ifdef LOCAL\n",
        "#ifndef NDEBUG\n#define NDEBUG\n#endif\n", "// joined \\\n", "#include \"a.h\"\n"})
    EXPECT_EQ(PrecompiledHeader::opening_of(start + kEverything), std::nullopt) << start;
}

}  // namespace
}  // namespace stress
