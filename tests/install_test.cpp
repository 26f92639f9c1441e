#include "sandbox.hpp"

namespace stress::test {
namespace {

class Installed : public Sandbox {
 protected:
  void SetUp() override {
    const Reply installed = shell("cmake --install '" STRESS_BUILD "' --prefix \"$PWD/usr\"");
    ASSERT_EQ(installed.status, 0) << installed;
  }
};

TEST_F(Installed, RegistersARunWithAnotherProjectsCTest) {
  write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
project(other NONE)
find_package(stress REQUIRED)
enable_testing()
stress_add_test(sums --iters 100)
)");
  const std::string test = "ctest --test-dir build --output-on-failure";
  const Reply right =
      shell("cmake -S . -B build -Dstress_DIR=\"$(echo \"$PWD\"/usr/lib*/cmake/stress)\" && " + test);
  EXPECT_EQ(right.status, 0) << right;
  program("sol.c", summing("if (n == 3) sum++;"));
  const Reply wrong = shell(test);
  EXPECT_NE(wrong.status, 0);
  EXPECT_THAT(wrong.out, HasSubstr("WRONG ANSWER"));
}

TEST_F(Installed, HasAManualPageWithEveryCommand) {
  const std::string page = read("usr/share/man/man1/stress.1");
  for (const char* part : {".SS run", ".SS worst", ".SS clean", ".B \\-\\-time\\-limit TIME"})
    EXPECT_THAT(page, HasSubstr(part));
}

TEST_F(Installed, CompletesCommandsFlagsAndProblemsInBash) {
  make_workspace("sums");
  write("try.bash", R"(source usr/share/bash-completion/completions/stress
try() { COMP_WORDS=(usr/bin/stress "$@"); COMP_CWORD=$#; _stress; echo "${COMPREPLY[*]}"; }
try sh; try run --time; try run s; try run sums --solution s
)");
  EXPECT_EQ(shell("bash try.bash").out, "shrink\n--time-limit\nsums\nsums\n");
}

}  // namespace
}  // namespace stress::test
