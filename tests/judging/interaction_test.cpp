#include "sandbox.hpp"

namespace stress::test {
namespace {

constexpr const char* kHeaders = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";

// The interactor says each number x of the input, and the solution must reply with 2x.
class Interaction : public Sandbox {
 protected:
  void SetUp() override {
    remove("brute.c");
    solution("");
    interactor("");
  }

  // `twist` runs before each reply, and may use x and y, the reply.
  void solution(const std::string& twist) const {
    program("sol.c", kHeaders + (R"(int main(void) {
  for (int x; scanf("%d", &x) == 1; fflush(stdout)) {
    int y = 2 * x;
    )" + twist + R"(
    printf("%d\n", y);
  }
})"));
  }

  // `twist` runs before each question.
  void interactor(const std::string& twist, const std::string& codes = "YES = 0, NO = 1, WRITES = 0") const {
    write("talk.c", kHeaders + ("enum { " + codes + R"( };
int main(int argc, char** argv) {
  FILE* input = fopen(argv[1], "r");
  int n, x, y;
  for (fscanf(input, "%d", &n); fscanf(input, "%d", &x) == 1;) {
    )" + twist + R"(
    printf("%d\n", x);
    fflush(stdout);
    if (scanf("%d", &y) != 1) return fputs("no reply", stderr), NO;
    if (y != 2 * x) return fputs("not the double", stderr), NO;
    if (WRITES) fprintf(fopen(argv[2], "w"), "%d\n", y);
  }
  return YES;
})"));
  }

  Reply talk(Words flags = {}) {
    flags.insert(flags.end(), {"--interactor", "talk.c", "--iters", "40"});
    return run(flags);
  }
};

TEST_F(Interaction, ARightSolutionPasses) { EXPECT_TRUE(passed(talk())); }

TEST_F(Interaction, WarmSidesFindWhatFreshOnesDo) {
  solution("y += x == 77;");
  const auto seed_on = [&](const std::string& engine) {
    const Reply reply =
        run({"--interactor=talk.c", "--seed=2", "--no-steer", "--no-shrink", "--engine", engine});
    EXPECT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_GT(std::stoi(reply.at("/cases")), 5) << "the first cases are audited, so they prove little";
    EXPECT_EQ(reply.at("/engines/solution"), engine);
    return reply.at("/failure/seed");
  };
  const std::string fresh = seed_on("spawn");
  EXPECT_EQ(seed_on("fork"), fresh);
  EXPECT_EQ(seed_on("rewind"), fresh);
}

TEST_F(Interaction, UnreadWordsDoNotReachTheNextConversation) {
  program("sol.py", "import os\nprint(2 * int(os.read(0, 1)), flush=True)\n");
  write("talk.c", kHeaders + std::string(R"(int main(void) {
  int y; puts("4 and more"); fflush(stdout);
  return scanf("%d", &y) != 1 || y != 8 || scanf("%d", &y) != EOF;
})"));
  const Reply reply = talk();
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/warnings"), "[]");
  EXPECT_EQ(reply.at("/engines/solution"), "python");
}

TEST_F(Interaction, AWrongReplyIsShrunkAndTranscribed) {
  solution("y += x >= 50;");
  const Reply reply = talk();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("not the double"));
  EXPECT_EQ(read(reply.at("/failure/input")), "1\n50\n");
  EXPECT_EQ(read(reply.at("/failure/transcript")), "< 50\n> 101\n");
  EXPECT_THAT(stress({"repro"}).out, HasSubstr("> 101"));
}

TEST_F(Interaction, ACrashComesBeforeTheInteractorsComplaint) {
  solution("abort();");
  EXPECT_TRUE(failed_with(talk({"--no-shrink"}), "runtime_error"));
}

TEST_F(Interaction, AWrongReplyComesBeforeACrashOrAHang) {
  for (const std::string then : {"abort();", "for (;;) {}"}) {
    solution(R"(puts("-1"); fflush(stdout); )" + then);
    EXPECT_TRUE(failed_with(talk({"--no-shrink"}), "wrong_answer")) << then;
  }
}

TEST_F(Interaction, LeavingEarlyIsAWrongAnswer) {
  solution("return 0;");
  const Reply reply = talk({"--no-shrink"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("no reply"));
}

TEST_F(Interaction, ADeadlockGetsAHintAboutFlushing) {
  solution(R"(printf("%d\n", y); scanf("%d", &x);)");
  const Reply reply = talk({"--no-shrink", "--time-limit", "100ms"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("flush"));
}

TEST_F(Interaction, ABrokenInteractorIsBlamed) {
  for (const char* twist : {"abort();", "return 3;", "for (;;) {}"}) {
    interactor(twist);
    EXPECT_TRUE(blamed(talk({"--brute-time-limit", "200ms"}), "interactor")) << twist;
  }
}

TEST_F(Interaction, AnInteractorThatOnlyPrintsItsVerdictIsBlamed) {
  interactor(R"(return fputs("WA\n", stderr), YES;)");
  EXPECT_TRUE(blamed(talk(), "interactor"));
}

TEST_F(Interaction, ACheckerReadsWhatTheInteractorWrote) {
  interactor("", "YES = 0, NO = 1, WRITES = 1");
  write("judge.c", std::string(kHeaders) + R"(int main(int argc, char** argv) {
  int y;
  return fscanf(fopen(argv[2], "r"), "%d", &y) != 1 ? 3 : y >= 100;
})");
  const Reply reply = talk({"--checker", "judge.c"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "1\n50\n");
}

TEST_F(Interaction, AnOutputFileWithoutACheckerIsNoPass) {
  interactor("", "YES = 0, NO = 1, WRITES = 1");
  EXPECT_TRUE(blamed(talk(), "usage"));
  EXPECT_TRUE(passed(talk({"--checker", "none"})));
}

TEST_F(Interaction, FollowsTheKattisProtocol) {
  interactor("", "YES = 42, NO = 43, WRITES = 0");
  EXPECT_TRUE(passed(talk({"--checker-protocol", "kattis"})));
  solution("y++;");
  EXPECT_TRUE(failed_with(talk({"--checker-protocol", "kattis"}), "wrong_answer"));
}

}  // namespace
}  // namespace stress::test
