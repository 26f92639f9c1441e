#include <csignal>
#include <nlohmann/json.hpp>

#include "sandbox.hpp"

namespace stress::test {
namespace {

constexpr const char* kUpToEightNumbers = "n\na[n]\n1 <= n <= 8\n0 <= a <= 99\n";

// It leaves out the numbers from 90 on, where only those above should go.
constexpr const char* kCappedSum =
    "n = int(input())\n"
    "total = 0\n"
    "for x in map(int, input().split()):\n"
    "    if x < 90:\n"
    "        total += x\n"
    "print(total)\n";

class Why : public Sandbox {
 protected:
  Why() {
    remove("gen.c");
    write("statement.txt", kUpToEightNumbers);
    write("in.txt", "2\n90 3\n");
  }

  void use_capped_sum() {
    program("sol.py", kCappedSum);
    program("brute.py", "input()\nprint(sum(x for x in map(int, input().split()) if x <= 90))\n");
  }

  // The time never ends these: their edits or their cases do.
  static Words command(Words flags) {
    flags.insert(flags.begin(), {"why", "--duration=8m", "--iters=100"});
    return flags;
  }

  Reply why(Words flags = {"--input=in.txt"}) {
    flags.emplace_back("--json");
    return stress(command(flags));
  }
};

TEST_F(Why, FindsTheLineTheFixTheConditionAndTheNearestPass) {
  use_capped_sum();
  const Reply found = stress({"run", "--iters=5000"});
  EXPECT_THAT(found.out, HasSubstr("`stress why`"));
  const Reply reply = why({});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(reply.at("/why/lines/0/line"), "4");
  EXPECT_EQ(reply.at("/why/fixes/0/before"), "    if x < 90:");
  EXPECT_EQ(reply.at("/why/fixes/0/after"), "    if x <= 90:");
  EXPECT_EQ(reply.at("/why/when/condition"), "some a = 90");
  EXPECT_THAT(read(reply.at("/why/nearest_pass")), testing::AnyOf("1\n89\n", "1\n91\n"));
  EXPECT_EQ(read("sol.py"), kCappedSum);
  const auto failures = std::filesystem::directory_iterator(path(".stress/failures"));
  for (const auto& failure : failures)
    EXPECT_THAT(read(failure.path() / "failure.json"), HasSubstr("\"sol.py\""));
}

TEST_F(Why, AppliesItsFixToTheFileAsItWasSaved) {
  use_capped_sum();
  const auto saved = [](const std::string& comparison) {
    return "\xEF\xBB\xBF# caf\xC3\xA9\r\ninput()\r\nprint(sum(x for x in map(int, input().split()) if x " +
           comparison + " 90))";
  };
  write_executable("sol.py", saved("<"));
  const Reply reply = why({"--input=in.txt", "--apply"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read("sol.py"), saved("<="));
  EXPECT_EQ(read(reply.at("/why/original")), saved("<"));
  EXPECT_EQ(shell("test -x sol.py").status, 0);
  EXPECT_TRUE(passed(why()));
}

TEST_F(Why, AppliesTheFixThatItOfferedUnlessTheFileHasChanged) {
  use_capped_sum();
  const Reply offer = stress(command({"--input=in.txt"}));
  EXPECT_THAT(offer.out, HasSubstr("  -    if x < 90:\n  +    if x <= 90:\n"));
  const std::string changed = kCappedSum + std::string("# later\n");
  write("sol.py", changed);
  EXPECT_TRUE(refused(stress(command({"--input=in.txt", "--apply"})), {"sol.py has changed"}));
  EXPECT_EQ(read("sol.py"), changed);
  write("sol.py", kCappedSum);
  EXPECT_EQ(why({"--input=in.txt", "--apply"}).at("/why/edits"), "0");
  EXPECT_THAT(read("sol.py"), HasSubstr("x <= 90"));
}

TEST_F(Why, AppliesNoFixThatWasOfferedForAnotherFailure) {
  use_capped_sum();
  ASSERT_NE(why().at("/why/fixes"), "[]");
  program("brute.py", "input()\nprint(sum(x for x in map(int, input().split()) if x < 89))\n");
  write("in.txt", "1\n89\n");
  ASSERT_EQ(shell("ln sol.py twin.txt").status, 0);
  ASSERT_TRUE(failed_with(why({"--input=in.txt", "--apply"}), "wrong_answer"));
  EXPECT_TRUE(passed(why()));
  EXPECT_EQ(read("twin.txt"), read("sol.py"));
}

TEST_F(Why, BlamesNoIdeaWhereAnEditCannotBeTested) {
  use_capped_sum();
  remove("statement.txt");
  const Reply reply = stress(command({"--input=in.txt"}));
  EXPECT_THAT(reply.out, HasSubstr("too few cases could be run to test it"));
}

TEST_F(Why, HasNoEditForASourceThatOnlyIncludesAnother) {
  write("all.h", summing("sum += 1;"));
  program("sol.c", "#include \"all.h\"\n");
  const Reply reply = why();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/why/obstacle"), HasSubstr("no small edit applies"));
}

TEST_F(Why, EditsCppBehindMacrosAndBesideItsHeader) {
  write("lib/loops.h", "#define rep(i, a, b) for (int i = (a); i < (b); ++i)\n");
  program(
      "sol.cpp",
      "#include <cstdio>\n#include \"lib/loops.h\"\n"
      "int unused(int x) { return x < 1; }\n"
      "int main() {\n  int n, a[9], sum = 0;\n  scanf(\"%d\", &n);\n  rep(i, 0, n) scanf(\"%d\", &a[i]);\n"
      "  rep(i, 1, n) sum += a[i];\n  printf(\"%d\\n\", sum);\n}\n");
  EXPECT_EQ(why().at("/why/fixes/0/after"), "  rep(i, 0, n) sum += a[i];");
}

TEST_F(Why, EditsJavaThatRunsInAThread) {
  program("sol.java",
          "public class Main {\n  public static void main(String[] arguments) {\n"
          "    new Thread(null, () -> {\n      java.util.Scanner in = new java.util.Scanner(System.in);\n"
          "      int sum = 0;\n      for (int left = in.nextInt(); left > 1; left--) sum += in.nextInt();\n"
          "      System.out.println(sum);\n    }, \"\", 1 << 20).start();\n  }\n}\n");
  const Reply reply = why();
  EXPECT_THAT(reply.at("/why/fixes/0/after"), HasSubstr("left >= 1"));
}

TEST_F(Why, WidensATypeWithItsFormatsForAGeneratorsCases) {
  remove("statement.txt");
  program("gen.py", "import random\nprint(random.randint(1, 99999))\n");
  program("brute.py", "print(int(input()) ** 2)\n");
  program("sol.c",
          "#include <stdio.h>\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n  printf(\"%d\\n\", n * "
          "n);\n}\n");
  write("in.txt", "99999\n");
  const Reply reply = why({"--input=in.txt", "--apply"});
  EXPECT_EQ(reply.at("/why/fixes/0/edit"), "a wider type") << reply;
  EXPECT_THAT(reply.at("/why/when/condition"), HasSubstr(" >= "));
  EXPECT_TRUE(passed(run()));
}

TEST_F(Why, GivesAFirstValueToAVariableThatWasNeverSet) {
  program("brute.py", "input()\nprint(100 - min(map(int, input().split())))\n");
  program(
      "sol.cpp",
      "#include <cstdio>\nint main() {\n  int n, x, low;\n  scanf(\"%d\", &n);\n"
      "  while (n-- && scanf(\"%d\", &x))\n    if (x < low) low = x;\n  printf(\"%d\\n\", 100 - low);\n}\n");
  const Reply reply = why({"--input=in.txt", "--cxxflags=-ftrivial-auto-var-init=pattern"});
  EXPECT_EQ(reply.at("/why/fixes/0/after"), "  int n, x, low = 2e9;") << reply;
}

TEST_F(Why, ExplainsAFailureThatPassesNowAndThen) {
  program("sol.c", summing("if (fopen(\"" + path("seen").string() + "\", \"wx\") == NULL) sum++;"));
  EXPECT_TRUE(failed_with(stress({"why", "--json", "--input=in.txt", "--duration=100ms"}), "wrong_answer"));
}

TEST_F(Why, MendsACrashThatOnlyAFullSizeInputShowedWithoutTheReference) {
  write("statement.txt", "n\n1 <= n <= 3000\n");
  program("brute.py", "n = int(input())\nassert n < 500\nprint(n * (n + 1) // 2)\n");
  program("sol.py", "def f(n):\n    return n and f(n - 1) + n\nprint(f(int(input())))\n");
  ASSERT_TRUE(failed_with(run(), "runtime_error"));
  const Reply reply = why({});
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_THAT(reply.at("/why/fixes/0/after"), HasSubstr("setrecursionlimit")) << reply;
  EXPECT_THAT(reply.at("/why/lines"), HasSubstr("RecursionError"));
}

TEST_F(Why, MendsAHangAndJudgesByACheck) {
  remove("brute.c");
  program("sol.py", "input()\nx = int(input().split()[0])\nwhile x % 2 == 0:\n    x += 2\nprint(x)\n");
  const Reply reply = why({"--input=in.txt", "--time-limit=500ms", "--check",
                           "int(out[0]) % 2 == 1 and 0 <= int(out[0]) - a[0] <= 1"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_THAT(reply.at("/why/fixes/0/after"), testing::AnyOf("    x += 1", "    x += 2 - 1")) << reply;
}

TEST_F(Why, ShowsWhereTheTimeGoes) {
  write("statement.txt", "n\na[n]\n1 <= n <= 1e5\n0 <= a <= 99\n");
  std::string input = "5000\n";
  for (int i = 0; i < 5000; ++i) input += "1 ";
  write("in.txt", input + "\n");
  program("sol.c", summing("for (volatile long i = 0; i < 1L * n * n * n; i++) {}"));
  const Reply reply = stress({"why", "--json", "--input=in.txt", "--time-limit=300ms", "--duration=8m"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_EQ(reply.at("/why/lines/0/line"), "9");
  EXPECT_THAT(reply.at("/why/lines/0/reason"), HasSubstr("of the time"));
}

TEST_F(Why, OffersNoEditThatOnlyFitsTheExamples) {
  program("sol.py", "input()\nprint(sum(map(int, input().split())))\n");
  program("brute.py", "input()\nprint(sum(map(int, input().split())) * 37 % 101)\n");
  const Reply reply = stress(command({"--input=in.txt"}));
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("no fix was found among"));
}

TEST_F(Why, GivesOnlyLinesWithoutAReference) {
  remove("brute.c");
  program("sol.py", "input()\ndef f(x):\n    return 1 // (x - 90)\nprint(f(int(input().split()[0])))\n");
  const Reply reply = why();
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_EQ(reply.at("/why/lines/0/line"), "3");
  EXPECT_THAT(reply.at("/why/lines"), HasSubstr("called from line 4"));
  EXPECT_EQ(reply.at("/why/fixes"), "[]");
}

TEST_F(Why, GivesLinesAndAConditionOfASourceThatItCannotEdit) {
  const std::string deep = std::string(80, '(') + "1" + std::string(80, ')');
  program("sol.c", summing("if (n == 2)\nsum += " + deep + ";"));
  const Reply reply = why();
  EXPECT_EQ(reply.at("/why/lines/0/line"), "10") << reply;
  EXPECT_EQ(reply.at("/why/when/condition"), "n = 2");
  EXPECT_THAT(reply.at("/why/obstacle"), HasSubstr("nested"));
}

TEST_F(Why, PrintsWhatItHasOnAnInterrupt) {
  use_capped_sum();
  program("brute.py",
          "import os\ninput()\nprint(sum(x for x in map(int, input().split()) if x <= 90))\n"
          "open('" +
              path("log").string() + "', 'a').write('.')\n");
  Job job = start({"why", "--json", "--input=in.txt", "--duration=8m", "--iters=1e9", "--apply"});
  ASSERT_TRUE(eventually([&] { return exists("log") && read("log").size() > 20; }));
  job.signal(SIGINT);
  const Reply reply = job.wait();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(reply.at("/why/fixes"), "[]");
  EXPECT_EQ(read("sol.py"), kCappedSum);
}

}  // namespace
}  // namespace stress::test
