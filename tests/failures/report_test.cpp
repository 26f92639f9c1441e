#include "sandbox.hpp"

namespace stress::test {
namespace {

using Report = Sandbox;

TEST_F(Report, PointsAtTheDifferenceAndSaysHowToSeeItAgain) {
  program("sol.c", summing(R"(fputs("a debug line", stderr); printf("%d extra\n", sum); return 0;)"));
  const Reply reply = stress({"run", "--seed", "31337"});
  EXPECT_EQ(reply.status, 1) << reply;
  for (const char* part : {"31337", "line 1, token 2", "^^^^^", "a debug line", ".stress/", " repro "}) {
    EXPECT_THAT(reply.out, HasSubstr(part));
  }
}

TEST_F(Report, NeverPassesOnEscapeCodes) {
  program("gen.c", "#include <stdio.h>\nint main(void) { puts(\"1 1 \\033[2J\"); }");
  program("sol.c", summing(R"(fputs("\033]0;title\a", stderr); printf("\033[31m");)"));
  for (const Words& command : {Words{"run"}, Words{"run", "--json"}, Words{"repro"}, Words{"test"}}) {
    const Reply reply = stress(command);
    EXPECT_EQ(reply.status, 1) << reply;
    EXPECT_EQ((reply.out + reply.err).find_first_of("\033\a\r"), std::string::npos) << reply;
  }
  EXPECT_THAT(stress({"repro"}).out, HasSubstr("\\x1b[31m"));
}

TEST_F(Report, NorThoseInACompilerMessage) {
  program("sol.c", "#error \033[2J\n");
  const Reply reply = stress({"run"});
  EXPECT_TRUE(refused(reply, {"does not compile"}));
  EXPECT_THAT(reply.out + reply.err, Not(HasSubstr("\033")));
}

TEST_F(Report, EveryCommandHasHelp) {
  for (const std::string command : {"run", "repro", "gen", "test", "list", "clean"}) {
    EXPECT_THAT(stress({"--help"}).out, HasSubstr("  " + command + " "));
    EXPECT_THAT(stress({command, "--help"}).out, HasSubstr("Usage: stress " + command));
  }
  EXPECT_THAT(stress({"--version"}).out, testing::StartsWith("stress "));
}

}  // namespace
}  // namespace stress::test
