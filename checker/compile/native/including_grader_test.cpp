#include "compile/native/including_grader.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(DefinedNames, HaveABodyAndAreInNoClass) {
  EXPECT_EQ(defined_names(R"(int declared(int); struct Later; // int noted() {}
      struct Solution : Base { int member() { if (x) {} } };
      namespace task { int add(int a = zero()) { for (;;) {} } }
      using namespace std;
      extern "C" int main() { { call(); } })"),
            (std::set<std::string>{"Solution", "add", "main"}));
}

}  // namespace
}  // namespace stress
