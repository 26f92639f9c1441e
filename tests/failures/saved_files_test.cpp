#include "sandbox.hpp"

namespace stress::test {
namespace {

// Stored cases and problem.toml as editors, web pages and other systems leave them.
class SavedFiles : public Sandbox {
 protected:
  Reply judge(const std::string& input, const std::string& answer, const Words& flags = {}) {
    write("cases/1.in", input);
    write("cases/1.out", answer);
    Words all{"--gen", "none", "--no-replay"};
    all.insert(all.end(), flags.begin(), flags.end());
    return run(all);
  }
};

TEST_F(SavedFiles, GiveProgramsWhatACleanCaseWould) {
  program("sol.c", "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }");
  const std::string clean = "2\n-1 2\n";
  for (const std::string saved : {"\xEF\xBB\xBF"
                                  "2\r\n-1 2\r\n",
                                  "2\r-1 2\r", "2\r\n-1 2", "2\n\u22121\u00a02\u200b\n"}) {
    EXPECT_TRUE(passed(judge(saved, clean, {"--brute", "none", "--compare", "exact"}))) << saved;
    EXPECT_TRUE(passed(judge(clean, saved, {"--brute", "none", "--compare", "exact"}))) << saved;
  }
  EXPECT_TRUE(failed_with(judge("é\u00a0é\n", "é é\n", {"--brute", "none"}), "wrong_answer"));
}

TEST_F(SavedFiles, StraySpaceIsNamedWhenItIsTheCause) {
  program("sol.py",
          "import sys\nprint(sum(int(x) for line in list(sys.stdin)[1:] for x in line.split(' ')))");
  for (const char* input : {"2\n1 2 \n", "2\n1 2\n\n"})
    EXPECT_THAT(judge(input, "3\n").at("/failure/diagnosis"), HasSubstr("blank lines and spaces"));
  EXPECT_THAT(judge("2\n1 2\n", "3 \n", {"--compare", "exact"}).at("/failure/diagnosis"),
              HasSubstr("its answer"));
  EXPECT_EQ(judge("2\n1  2 \n", "3\n").at("/failure/diagnosis"), "");
}

TEST_F(SavedFiles, CountWithExtensionsInCapitals) {
  write("cases/1.IN", "1\n5\n");
  write("cases/1.OUT", "6\n");
  EXPECT_TRUE(failed_with(run({"--brute", "none"}), "wrong_answer"));
}

TEST_F(SavedFiles, ThatAreNotUsedAreNamed) {
  write("cases/README.md", "");
  EXPECT_EQ(judge("1\n5\n", "5\n").at("/warnings"), "[]");
  for (const std::string stray : {"input2.txt", "2.in.txt", "2.out", "in2"}) {
    write("cases/" + stray, "1\n");
    EXPECT_THAT(judge("1\n5\n", "5\n").at("/warnings"), HasSubstr(stray + " is not used"));
    remove("cases/" + stray);
  }
  make_workspace("sums");
  write("problems/sums/1.in", "1\n5\n");
  EXPECT_THAT(run().at("/warnings"), HasSubstr("stored cases go in problems/sums/cases"));
}

TEST_F(SavedFiles, SettingsAreReadWhateverTheirLineEnds) {
  for (const char* text : {"\xEF\xBB\xBF"
                           "format = 1\r\niters = 5\r\n",
                           "format = 1\riters = 5", "format = \"1\"\niters = '5'"}) {
    write("problem.toml", text);
    EXPECT_EQ(stress({"run", "--json"}).at("/cases"), "5") << text;
  }
}

TEST_F(SavedFiles, ALineThatIsNoTomlIsShown) {
  write("problem.toml", "```toml\niters = 5\n```\n");
  EXPECT_TRUE(refused(stress({"run"}), {"problem.toml:1", "```toml"}));
  write("problem.toml", "iters = 5\ntime_limit = “2s”\n");
  EXPECT_TRUE(refused(stress({"run"}), {"problem.toml:2", "“2s”", "plain quotes"}));
}

}  // namespace
}  // namespace stress::test
