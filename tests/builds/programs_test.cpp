#include "sandbox.hpp"

namespace stress::test {
namespace {

using Languages = Sandbox;
using Cache = Sandbox;

TEST_F(Languages, CppIsModernAndBuiltAsOnAJudge) {
  program("sol.cpp", R"(#include <concepts>
#include <cstdio>
#ifndef ONLINE_JUDGE
#error a judge defines it
#endif
int fork, pipe;  // names that the C library has too
void print(std::integral auto value) { std::printf("%d\n", value); }
int main() {
  for (std::scanf("%*d"); std::scanf("%d", &fork) == 1;) pipe += fork;
  print(pipe);
})");
  EXPECT_TRUE(passed(run()));
}

TEST_F(Languages, PythonRunsAndItsTracebackIsShown) {
  program("sol.py", "# 합계\ninput()\nprint(sum(map(int, input().split())))\n");
  EXPECT_TRUE(passed(run({"--iters", "10"})));
  program("sol.py", "print(1 // 0)\n");
  const Reply reply = run({"--no-replay"});
  EXPECT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("ZeroDivisionError"));
}

TEST_F(Languages, JavaMayHaveAPackageAnyClassNameAndCommentsInAnyEncoding) {
  program("sol.java", "package contest.day1;\n// \xc7\xd5\xb0\xe8 caf\xe9\n" + std::string(R"(
class Helper {}
public class Adder {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = 0;
    for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
    System.out.println(sum);
  }
})"));
  EXPECT_TRUE(passed(run({"--iters", "4"})));
}

TEST_F(Languages, AReadyExecutableIsRunAsItIs) {
  write_executable("ready",
                   "#!/bin/sh\nread n; read rest; s=0; for x in $rest; do s=$((s + x)); done; echo $s\n");
  EXPECT_TRUE(passed(run({"--solution", "ready", "--iters", "20"})));
}

TEST_F(Languages, AFileNameMayHaveSpacesAndQuotes) {
  write("my folder/it's #1.c", summing());
  EXPECT_TRUE(passed(run({"--solution", "my folder/it's #1.c"})));
}

TEST_F(Cache, AnUnchangedProgramIsNotCompiledAgain) {
  write_executable("logging-cc", "#!/bin/sh\necho >> '" + path("calls").string() + "'\nexec gcc \"$@\"\n");
  write("problem.toml", "[language.c]\ncompiler = './logging-cc'\n");
  ASSERT_TRUE(passed(run()));
  remove("calls");
  ASSERT_TRUE(passed(run()));
  EXPECT_FALSE(exists("calls"));
}

TEST_F(Cache, AnEditedHeaderIsNoticed) {
  program("sol.c", "#include \"offset.h\"\n" + summing("sum += OFFSET;"));
  write("offset.h", "#define OFFSET 0\n");
  EXPECT_TRUE(passed(run()));
  write("offset.h", "#define OFFSET 1\n");
  EXPECT_TRUE(failed_with(run(), "wrong_answer"));
}

TEST_F(Cache, ChangedFlagsAreNoticed) {
  program("sol.cpp", summing("sum += OFFSET;"));
  EXPECT_TRUE(passed(run({"--cxxflags=-DOFFSET=0"})));
  EXPECT_TRUE(failed_with(run({"--cxxflags=-DOFFSET=1"}), "wrong_answer"));
}

TEST_F(Cache, TwoRunsCanFillItAtOnce) {
  Job first = start({"run", "--json", "--iters", "50"});
  Job second = start({"run", "--json", "--iters", "50"});
  EXPECT_TRUE(passed(first.wait()));
  EXPECT_TRUE(passed(second.wait()));
}

}  // namespace
}  // namespace stress::test
