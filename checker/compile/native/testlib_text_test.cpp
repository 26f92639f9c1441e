#include "compile/native/testlib_text.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

std::string preprocessed_with(const std::string& header, const std::string& file = "a.cpp") {
  return "# 0 \"" + file + "\"\n# 1 \"lib/testlib.h\" 1\n# 1 \"/usr/x.h\" 1 3 4\nint x() {}\n" +
         "# 2 \"lib/testlib.h\" 2\n" + header + "\n# 2 \"" + file + "\" 2\nint main() {}\n";
}

TEST(TestlibText, OnlyTestlibsOwnLinesAreRewritten) {
  EXPECT_EQ(cut_after_testlib(preprocessed_with("int f() {}")).value().head,
            "# 1 \"testlib.h\" 3\nint x() {}\ninline int f() {}\n");
}

TEST(TestlibText, ProgramsThatOpenAlikeShareAHead) {
  const auto one = cut_after_testlib(preprocessed_with("int f() {}")).value();
  EXPECT_EQ(one.head, cut_after_testlib(preprocessed_with("\nint f() {}", "b/c.cpp")).value().head);
  EXPECT_EQ(one.rest, "# 2 \"a.cpp\"\nint main() {}\n");
  EXPECT_FALSE(one.head_has_own_code);
  EXPECT_TRUE(cut_after_testlib("int own;\n" + preprocessed_with("")).value().head_has_own_code);
  EXPECT_FALSE(cut_after_testlib("# 1 \"my_testlib.h\" 1\n# 2 \"a.cpp\" 2\n"));
}

TEST(TestlibText, OnlyAValidatorKeepsItsLogs) {
  const std::string text = preprocessed_with("struct G { ~G() { validator.writeTestMarkup(); } };");
  EXPECT_EQ(cut_after_testlib(text)->head.find("writeTestMarkup"), std::string::npos);
  EXPECT_NE(cut_after_testlib(text + "registerValidation();")->head.find("writeTestMarkup"),
            std::string::npos);
}

}  // namespace
}  // namespace stress
