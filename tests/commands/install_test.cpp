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

TEST_F(Installed, PassesTheSmokeTestOfARelease) {
  const Reply reply = shell("'" STRESS_REPOSITORY "/packaging/smoke-test' usr/bin/stress");
  EXPECT_EQ(reply.status, 0) << reply;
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
try sh; try run --time; try run s; try run sums --solution s; try new i; try run --req
)");
  EXPECT_EQ(shell("bash try.bash").out, "shrink\n--time-limit\nsums\nsums\ninteractor\n--require\n");
}

TEST_F(Installed, CompletesCommandsFlagsAndProblemsInZsh) {
  make_workspace("sums");
  write("try.zsh", R"zsh(zmodload zsh/zpty
zpty terminal zsh -f
zpty -w terminal 'path=($PWD/usr/bin $path); fpath=($PWD/usr/share/zsh/site-functions $fpath)'
zpty -w terminal 'autoload compinit; compinit -uD; note() { print -r -- $BUFFER >>lines; BUFFER= }; zle -N note; bindkey "^B" note'
zpty -w terminal 'echo rea""dy'
zpty -r terminal shown '*ready*'
for line in 'sh' 'run --time' 'run s' 'run sums --solution su' 'run --gen generators/' 'run brute/' 'new val'; zpty -wn terminal "stress $line"$'\t\C-b'
zpty -w terminal 'echo do""ne'
zpty -r terminal shown '*done*'
zpty -d terminal
sed 's/ *$//' lines
)zsh");
  EXPECT_EQ(shell("zsh try.zsh").out,
            "stress shrink\nstress run --time-limit\nstress run sums\nstress run sums --solution sums\n"
            "stress run --gen generators/sums.c\nstress run brute/sums.c\nstress new validator\n");
}

using DebianPackage = Sandbox;

TEST_F(DebianPackage, DeclaresItsConflictAndRunsEveryEngine) {
  const Reply packed = shell("cpack --config '" STRESS_BUILD
                             "/CPackConfig.cmake' -B out && dpkg-deb -x out/stress-harness_*.deb .");
  ASSERT_EQ(packed.status, 0) << packed;
  EXPECT_EQ(shell("dpkg-deb -f out/*.deb Package Conflicts").out,
            "Package: stress-harness\nConflicts: stress\n");
  EXPECT_THAT(shell("dpkg-deb -f out/*.deb Depends").out,
              testing::AllOf(HasSubstr("g++"), HasSubstr("libboost")));

  write("wrong.c", summing("if (n == 3) sum++;"));
  write("wrong.py", "n = int(input())\nprint(sum(map(int, input().split())) + (n == 3))");
  write("wrong.java", R"(class Main { public static void main(String[] a) {
    java.util.Scanner in = new java.util.Scanner(System.in); int sum = in.nextInt() == 3 ? 1 : 0;
    while (in.hasNextInt()) sum += in.nextInt(); System.out.println(sum); } })");
  for (const auto& [engine, flags] : {std::pair{"rewind", "wrong.c"},
                                      {"fork", "wrong.c --engine fork"},
                                      {"spawn", "wrong.c --engine spawn"},
                                      {"python", "wrong.py"},
                                      {"java", "wrong.java"}}) {
    const Reply reply =
        shell(std::string("usr/bin/stress run --json --seed 1 --shrink-budget 3m --solution ") + flags);
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_EQ(reply.at("/engines/solution"), engine);
    EXPECT_EQ(read(reply.at("/failure/input")), "3\n0 0 0\n") << engine;
  }
}

}  // namespace
}  // namespace stress::test
