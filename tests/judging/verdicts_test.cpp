#include "sandbox.hpp"

namespace stress::test {
namespace {

using Verdicts = Sandbox;
using Limits = Sandbox;
using Blame = Sandbox;

TEST_F(Verdicts, AgreeingProgramsPassOnEveryEngine) {
  for (const char* engine : {"auto", "fork", "spawn"}) {
    const Reply reply = run({"--engine", engine});
    ASSERT_TRUE(passed(reply)) << engine;
    EXPECT_EQ(reply.at("/cases"), "200");
    EXPECT_EQ(reply.at("/warnings"), "[]");
  }
  EXPECT_FALSE(exists(".stress"));
}

TEST_F(Verdicts, AWrongAnswerComesWithItsEvidence) {
  program("sol.c", summing("if (n == 3) sum++;"));
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(read(reply.at("/failure/input")), testing::StartsWith("3\n"));
  EXPECT_EQ(std::stoi(read(reply.at("/failure/actual"))), std::stoi(read(reply.at("/failure/expected"))) + 1);
}

TEST_F(Verdicts, ACrashNamesItsSignalAndKeepsStderr) {
  program("sol.c", summing(R"(fputs("last words", stderr); abort();)"));
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_THAT(reply.at("/failure/message"), AllOf(HasSubstr("SIGABRT"), HasSubstr("last words")));
}

TEST_F(Verdicts, ARightAnswerDoesNotExcuseAnExitCode) {
  program("sol.c", summing(R"(printf("%d\n", sum); return 7;)"));
  EXPECT_TRUE(failed_with(run(), "runtime_error"));
}

TEST_F(Verdicts, StderrIsNeverJudged) {
  program("sol.c", summing("static char noise[1 << 20]; fwrite(noise, 1, sizeof noise, stderr);"));
  EXPECT_TRUE(passed(run({"--iters", "5"})));
}

TEST_F(Verdicts, TheComparisonCanBeTightenedAndLoosened) {
  program("sol.c", summing("putchar(' ');"));
  EXPECT_TRUE(passed(run()));
  EXPECT_TRUE(failed_with(run({"--compare", "exact"}), "wrong_answer"));
  program("sol.c", summing(R"(printf("%d.0001\n", sum); return 0;)"));
  EXPECT_TRUE(failed_with(run(), "wrong_answer"));
  EXPECT_TRUE(passed(run({"--tolerance", "1e-3"})));
}

TEST_F(Verdicts, ProgramsSeeNeitherOurEnvironmentNorOurFolder) {
  set_variable("STRAY", "1");
  program("sol.c", summing(R"(if (getenv("STRAY") || access("sol.c", F_OK) == 0) abort();)"));
  EXPECT_TRUE(passed(run()));
}

TEST_F(Limits, AnEndlessLoopRunsOutOfTime) {
  program("sol.c", summing("for (volatile int spin = 1; spin;) {}"));
  EXPECT_TRUE(failed_with(run({"--time-limit", "50ms"}), "time_limit"));
}

TEST_F(Limits, SoDoesASleeper) {
  program("sol.c", summing("sleep(500);"));
  EXPECT_TRUE(failed_with(run({"--time-limit", "50ms"}), "time_limit"));
}

TEST_F(Limits, TimeIsCpuTime) {
  program("sol.c", summing("usleep(250000);"));
  EXPECT_TRUE(passed(run({"--time-limit", "200ms", "--iters", "1"})));
}

TEST_F(Limits, OnlyTouchedMemoryCounts) {
  const std::string array = "static volatile char big[160 << 20];";
  program("sol.c", summing(array + "big[n] = 1;"));
  EXPECT_TRUE(passed(run({"--memory-limit", "96M"})));
  program("sol.c", summing(array + "for (size_t i = 0; i < sizeof big; i += 512) big[i] = 1;"));
  EXPECT_TRUE(failed_with(run({"--memory-limit", "96M"}), "memory_limit"));
}

TEST_F(Limits, TheStackIsAsLargeAsTheMemoryLimitUnlessSet) {
  program("sol.c", summing("volatile char frame[24 << 20];"
                           "for (int i = sizeof frame - 1; i >= 0; i -= 4096) frame[i] = 1;"));
  EXPECT_TRUE(passed(run({"--iters", "3"})));
  EXPECT_TRUE(failed_with(run({"--stack-limit", "1M"}), "runtime_error"));
}

TEST_F(Limits, EndlessOutputIsCutOff) {
  program("sol.c", summing(R"(for (;;) puts("more and more");)"));
  EXPECT_TRUE(failed_with(run({"--output-limit", "64K"}), "output_limit"));
}

TEST_F(Blame, ACrashingReference) {
  program("brute.c", summing("if (n == 2) abort();"));
  EXPECT_TRUE(blamed(run(), "brute"));
}

TEST_F(Blame, AReferenceThatExceedsItsOwnLimit) {
  program("brute.c", summing("for (volatile int spin = 1; spin;) {}"));
  const Reply reply = run({"--brute-time-limit", "100ms"});
  EXPECT_TRUE(blamed(reply, "brute"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("--brute-time-limit"));
}

TEST_F(Blame, AReferenceThatContradictsAStoredAnswer) {
  write("cases/sample.in", "2\n1 2\n");
  write("cases/sample.out", "3\n");
  program("brute.c", summing("sum++;"));
  EXPECT_TRUE(blamed(run(), "brute"));
}

TEST_F(Blame, AFailingGenerator) {
  program("gen.c", "int main(void) { return 4; }");
  EXPECT_TRUE(blamed(run(), "generator"));
}

TEST_F(Blame, AGeneratorWhoseInputIsInvalid) {
  write("valid.c", summing("return n > 4;"));
  EXPECT_TRUE(blamed(run({"--validator", "valid.c"}), "generator"));
}

TEST_F(Blame, TheProgramThatDoesNotCompile) {
  program("brute.c", "int main(void) { return misspelt; }");
  const Reply reply = run();
  EXPECT_TRUE(blamed(reply, "brute"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("misspelt"));
}

const std::string kThreadedPython = R"(import threading
def main():
    n = int(input())
    print(sum(map(int, input().split())) + 0 // (n - 7))
threading.Thread(target=main).start()
)";

const std::string kThreadedJava = R"(public class Main { public static void main(String[] a) {
  new Thread(null, () -> {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt(), sum = 0 / (n - 7);
    while (in.hasNextInt()) sum += in.nextInt();
    System.out.println(sum);
  }, "", 1 << 26).start(); } })";

TEST_F(Blame, AProgramWhoseThreadCrashesWhileItExitsWithZero) {
  for (const auto& [extension, source] : {std::pair{".py", kThreadedPython}, {".java", kThreadedJava}}) {
    const std::string file = std::string("threaded") + extension;
    write(file, source);
    const Reply reply = run({"--seed", "1", "--no-steer", "--brute", file});
    EXPECT_TRUE(blamed(reply, "brute"));
    EXPECT_THAT(reply.at("/failure/message"), HasSubstr("Exception in thread"));
    EXPECT_TRUE(failed_with(run({"--seed", "1", "--no-shrink", "--solution", file}), "runtime_error"));
  }
}

TEST_F(Verdicts, AThreadThatCrashesAfterTheRightAnswerPassesAsOnAJudge) {
  program("sol.py", R"(import threading
def main():
    input()
    while True: print(sum(map(int, input().split())))
threading.Thread(target=main).start()
)");
  const Reply reply = run({"--iters", "10"});
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/warnings"), "[]");
}

}  // namespace
}  // namespace stress::test
