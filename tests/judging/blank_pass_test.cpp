#include "sandbox.hpp"

namespace stress::test {
namespace {

class BlankPass : public Sandbox {
 protected:
  void write_main(const Path& name, const std::string& body) const {
    program(name, "#include <stdio.h>\nint main(void) { " + body + " }");
  }

  // They take an empty input calmly.
  void write_doublers() const {
    for (const char* name : {"sol.c", "brute.c"})
      write_main(name, R"(int x = 0; scanf("%d", &x); printf("%d\n", 2 * x);)");
  }
};

TEST_F(BlankPass, IsTheFaultOfAGeneratorThatWritesAFile) {
  write_doublers();
  write_main("gen.c", R"(freopen("data.in", "w", stdout); puts("4");)");
  const Reply reply = run();
  ASSERT_TRUE(blamed(reply, "generator"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("writes data.in"));
  EXPECT_EQ(stress({"test"}).status, 2);
}

TEST_F(BlankPass, IsTheFaultOfASilentGeneratorIfTheProgramsReadAnInput) {
  write_doublers();
  write_main("gen.c", R"(fputs("4", stderr);)");
  EXPECT_TRUE(blamed(run(), "generator"));
  write_main("sol.c", R"(int x = 5; scanf("%d", &x); printf("%d\n", 2 * x);)");
  EXPECT_TRUE(blamed(run(), "generator"));
}

TEST_F(BlankPass, IsRightInAProblemWithoutInput) {
  write_main("gen.c", "");
  write_main("brute.c", R"(puts("42");)");
  write_main("sol.c", R"(printf("%d\n", 6 * 7);)");
  EXPECT_TRUE(passed(run()));
  write_main("sol.c", R"(puts("41");)");
  EXPECT_TRUE(failed_with(run(), "wrong_answer"));
}

TEST_F(BlankPass, IsRefusedIfNoProgramPrintsUnlessAStoredAnswerIsEmpty) {
  program("sol.c", summing("return 0;"));
  program("brute.c", summing("return 0;"));
  EXPECT_THAT(run().at("/failure/message"), HasSubstr("sol.c and brute.c printed nothing"));
  write("cases/1.in", "1\n5\n");
  EXPECT_TRUE(blamed(run({"--gen", "none"}), "usage"));
  write("cases/1.ans", "");
  EXPECT_TRUE(passed(run()));
}

TEST_F(BlankPass, NamesTheFilesThatTheProgramsWrite) {
  program("sol.c", summing(R"(freopen("fast.out", "w", stdout);)"));
  program("brute.c", summing(R"(freopen("slow.out", "w", stdout);)"));
  const Reply reply = run();
  ASSERT_TRUE(blamed(reply, "usage"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("sol.c writes fast.out, and brute.c writes slow.out"));
}

TEST_F(BlankPass, IsNotEarnedByTakingASampleForTheLayout) {
  remove("gen.c");
  write("statement.txt", "Add up all these numbers, and print what you get.\n\n3\n1 2 3\n\n6\n");
  const Reply reply = run();
  ASSERT_TRUE(blamed(reply, "usage"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("nothing in it shows the layout"));
  remove("statement.txt");
  EXPECT_TRUE(passed(run({"--input-format", "1; x; x = 5"})));
}

}  // namespace
}  // namespace stress::test
