#include "sandbox.hpp"

namespace stress::test {
namespace {

class Debuggers : public Sandbox {
 protected:
  Debuggers() { write("case.txt", "2\n40 2\n"); }

  // Types what the shell command `typist` prints.
  std::string debug(const std::string& typist, const std::string& flags = "--input case.txt") {
    const Reply reply =
        shell(typist + " | '" + binary().string() + "' repro --debug " + flags + " > screen 2>&1");
    return read("screen") + reply.err;
  }
};

TEST_F(Debuggers, GdbStopsAtTheStartOfAWrongAnswerAndAtACrash) {
  if (lacks("gdb")) GTEST_SKIP() << "there is no gdb";
  program("sol.c", R"(#include <stdio.h>
int main(void) {
  int n, a[9] = {0};
  for (int i = 0; scanf("%d", i ? &a[i] : &n) == 1; i++) {}
  printf("%d\n", a[1] / a[2]);
})");
  const std::string wrong = debug(R"(printf 'break 5\ncontinue\nprint a[1]\nrun\nprint n\n')");
  EXPECT_THAT(wrong, testing::AllOf(HasSubstr("WRONG ANSWER"), HasSubstr("$1 = 40"), HasSubstr("$2 = 2")));
  program("sol.c", summing("if (sum > 41) *(volatile int*)0 = 1;"));
  ASSERT_EQ(stress({"repro", "--input", "case.txt"}).status, 1);
  EXPECT_THAT(debug("echo print sum", ""),
              testing::AllOf(HasSubstr("received signal SIGSEGV"), HasSubstr("$1 = 42")));
}

TEST_F(Debuggers, PdbKeepsItsCommandsApartFromTheInput) {
  program("sol.py", "n, *a = map(int, open(0).read().split())\nprint(a[0] // (a[1] - 1))\n");
  EXPECT_THAT(debug(R"(printf 'next\np a\nrestart\nnext\np -n\nquit\n')"),
              testing::AllOf(HasSubstr("[40, 2]"), HasSubstr("(Pdb) -2")));
  program("sol.py", "def last(a):\n    return a[2]\ninput()\nlast(input().split())\n");
  EXPECT_THAT(debug("echo p a"), HasSubstr("['40', '2']"));
}

TEST_F(Debuggers, JdbShowsTheSourceAndTheLocals) {
  if (lacks("jdb")) GTEST_SKIP() << "there is no jdb";
  program("sol.java", R"(public class Main { public static void main(String[] words) {
  int count = new java.util.Scanner(System.in).nextInt();
  System.out.println(1 / (count - 2));
} })");
  const auto after = [](const std::string& seen) {
    return "for i in $(seq 1000); do grep -qs '" + seen + "' screen && break; sleep 0.1; done; ";
  };
  const std::string screen =
      debug("(" + after("main.1.") + "echo list; echo locals; " + after("count = 2") + "echo exit)");
  EXPECT_THAT(screen, testing::AllOf(HasSubstr("3 =>"), HasSubstr("count = 2\n")));
}

TEST_F(Debuggers, AreRefusedWhereNoneFits) {
  EXPECT_TRUE(
      refused(stress({"repro", "--debug", "--input", "case.txt", "--interactor", "gen.c"}), {"interactive"}));
  write_executable("sol.sh", "#!/bin/sh\n");
  EXPECT_TRUE(refused(stress({"repro", "sol.sh", "--debug", "--input", "case.txt"}), {"--save-as"}));
}

}  // namespace
}  // namespace stress::test
