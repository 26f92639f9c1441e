#include "sandbox.hpp"

namespace stress::test {
namespace {

// What people try before they have read the manual.
using Newcomer = Sandbox;

TEST_F(Newcomer, FindsProgramsUnderOtherCommonNames) {
  write("B.c", summing("sum++;"));
  ASSERT_EQ(shell("mv brute.c B_brute.c && mv gen.c generator.c && cp B.c C_brute.c").status, 0);
  EXPECT_TRUE(failed_with(run({"--solution", "B.c", "--no-shrink"}), "wrong_answer"));
  EXPECT_THAT(stress({"run", "--iters", "20"}).out, HasSubstr("only crashes and limits"));
}

TEST_F(Newcomer, NamesFilesWithoutFlagsAndIsToldWhichWereTaken) {
  write("C.c", summing("sum++;"));
  ASSERT_EQ(shell("mv brute.c right.c && mv gen.c numbers.c").status, 0);
  const Reply reply = stress({"run", "C.c", "right.c", "numbers.c", "--no-shrink"});
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("solution C.c; reference right.c; generator numbers.c"));
  EXPECT_EQ(stress({"repro"}).status, 1);
}

TEST_F(Newcomer, NeedNotNameTheOneSourceWithoutARole) {
  ASSERT_EQ(shell("mv sol.c 1234B.c && mv gen.c generate.c && touch template.c gen_tree.py stress.py").status,
            0);
  EXPECT_EQ(run().at("/programs/solution"), "1234B.c");
  write("1234C.c", summing());
  EXPECT_TRUE(refused(stress({"run"}), {"1234B.c, 1234C.c", "stress run 1234B.c"}));
  ASSERT_EQ(shell("mkdir B && mv 1234B.c brute.c generate.c B").status, 0);
  EXPECT_EQ(run({"B/1234B.c"}).at("/programs/brute"), "B/brute.c");
}

TEST_F(Newcomer, IsOfferedTheProtocolForACheckerThatAsserts) {
  program("sol.c", summing("sum++;"));
  write("check.c", R"(#include <assert.h>
#include <stdio.h>
int number(char* name) { int x = -1; fscanf(fopen(name, "r"), "%d", &x); return x; }
int main(int count, char** files) { assert(number(files[2]) == number(files[3]) && "not the sum"); })");
  write("Check.java", R"(import java.nio.file.*;
public class Check { public static void main(String[] files) throws Exception {
  assert Files.readAllLines(Paths.get(files[1])).equals(Files.readAllLines(Paths.get(files[2]))) : "not the sum"; } })");
  EXPECT_THAT(run({"--checker", "check.c"}).at("/failure/message"), HasSubstr("--checker-protocol assert"));
  for (const char* checker : {"check.c", "Check.java"}) {
    const Reply reply =
        run({"--checker", checker, "--checker-protocol", "assert", "--no-shrink", "--no-replay"});
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_THAT(reply.at("/failure/message"), HasSubstr("not the sum"));
  }
}

TEST_F(Newcomer, DoesNotWaitForTenThousandRunsOfOneInput) {
  program("gen.c",
          "#include <stdio.h>\n#include <unistd.h>\nint main(void) { usleep(250000); puts(\"1 5\"); }");
  const Reply reply = stress({"run", "--json", "--jobs", "4"});
  EXPECT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("every seed gave the same input"));
}

TEST_F(Newcomer, KeepsTheReferenceThatIsNamedAfterASolution) {
  program("brute.c", summing("sum++;"));  // the last problem's
  write("B.c", summing());
  write("B_brute.c", summing());
  write("second.c", summing("sum++;"));
  const Reply reply = run({"--solution", "B.c", "--solution", "second.c", "--no-shrink", "--iters", "10"});
  EXPECT_EQ(reply.at("/solutions/0/verdict"), "pass");
  EXPECT_EQ(shell(reply.at("/failure/repro")).status, 1);
}

TEST_F(Newcomer, IsToldOfFilesThatAProgramOpens) {
  const auto opening = [](const std::string& reads, const std::string& writes) {
    return "#include <stdio.h>\n#define TASK \"sum\"\n__attribute__((constructor)) void files(void) { "
           "freopen(" +
           reads + ", \"r\", stdin); freopen(" + writes + ", \"w\", stdout); }\n" + summing();
  };
  write("opens.c", opening("\"input.txt\"", "\"output.txt\""));
  EXPECT_THAT(run({"--solution", "opens.c"}).at("/failure/diagnosis"),
              HasSubstr("--reads input.txt --writes output.txt"));
  write("opens.c", opening("TASK \".in\"", "TASK \".out\""));
  EXPECT_THAT(run({"--no-replay", "--brute", "opens.c"}).at("/failure/message"),
              HasSubstr("--reads sum.in --writes sum.out"));
}

TEST_F(Newcomer, IsNotBlamedForAReferenceThatWritesToAFile) {
  program("brute.c", summing("freopen(\"output.txt\", \"w\", stdout);"));
  program("sol.c", summing("sum++;"));
  EXPECT_TRUE(blamed(run(), "brute"));
  EXPECT_TRUE(blamed(run(), "brute")) << "when it is replayed";
}

TEST_F(Newcomer, GetsAShrunkCounterexampleDespiteAGuardedFreopen) {
  program("sol.c", summing("\n#ifndef ONLINE_JUDGE\nfreopen(\"out.txt\", \"w\", stdout);\n#endif\nsum++;"));
  EXPECT_EQ(read(run().at("/failure/input")), "1\n0\n");
}

TEST_F(Newcomer, IsPointedToALooserComparison) {
  for (const auto& [expected, actual, flag] :
       {std::tuple{"YES", "Yes", "--ignore-case"}, {"0.3333333333", "0.333333", "--tolerance"}}) {
    program("brute.py", std::string("print('") + expected + "')");
    program("sol.py", std::string("print('") + actual + "')");
    EXPECT_THAT(run({"--no-replay", "--no-shrink"}).at("/failure/diagnosis"), HasSubstr(flag));
  }
}

TEST_F(Newcomer, SeesTheCompileErrorAndNotEveryOverload) {
  program("sol.cpp",
          "#include <iostream>\nstruct Thing {};\nint main() { std::cout << Thing();\nundeclared_name; }");
  EXPECT_TRUE(refused(stress({"run"}), {"sol.cpp:3", "more lines", "undeclared_name"}));
  EXPECT_THAT(stress({"run"}).err, Not(HasSubstr("candidate")));
}

TEST_F(Newcomer, CanPipeACaseInAndKeepIt) {
  ASSERT_EQ(shell("echo 1 5 | '" + binary().string() + "' repro --input - --save-as five.in").status, 0);
  EXPECT_EQ(read("cases/five.out"), "5\n");
  EXPECT_THAT(stress({"run", "--iters", "5"}).out, HasSubstr("passed 1 stored case"));
}

TEST_F(Newcomer, SeesOnlyTheFlagsThatMatterToACommand) {
  EXPECT_THAT(stress({"gen", "--help"}).out,
              testing::AllOf(HasSubstr("--gen-args"), Not(HasSubstr("--iters"))));
  EXPECT_EQ(stress({"gen", "--seed", "1", "--iters", "5"}).status, 0);
}

TEST_F(Newcomer, ReproducesTheFailureOfTheProblemWhoseFolderTheyAreIn) {
  make_workspace("first");
  write("solutions/first.c", summing("sum++;"));
  write("solutions/second.c", summing("abort();"));
  write("problems/first/problem.toml", "");
  ASSERT_TRUE(failed_with(run({"first", "--no-shrink"}), "wrong_answer"));
  ASSERT_TRUE(failed_with(run({"second", "--gen", "generators/first.c", "--no-shrink"}), "runtime_error"));
  enter("problems/first");
  EXPECT_TRUE(failed_with(stress({"repro", "--json"}), "wrong_answer"));
  EXPECT_EQ(stress({"list", "--json"}).at("/problems/0/saved_failures"), "1");
}

}  // namespace
}  // namespace stress::test
