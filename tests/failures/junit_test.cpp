#include <csignal>

#include "sandbox.hpp"

namespace stress::test {
namespace {

class Junit : public Sandbox {
 protected:
  // The report's counts and marked cases, as a strict XML parser reads them.
  std::string outline() {
    write("outline.py", R"(import xml.etree.ElementTree as xml
suite = xml.parse("report.xml").find("testsuite")
print(*(suite.get(count) for count in ("tests", "failures", "errors")), *(case.get("name") + ":" + mark.tag for case in suite.iter("testcase") for mark in case), end="")
)");
    return shell("python3 outline.py").out;
  }
};

TEST_F(Junit, HasACaseForEachSolutionWhateverItPrints) {
  program("odd.c", summing(R"(printf("<&\x1b\xff\xef\xbf\xbf]]> ");)"));
  EXPECT_TRUE(failed_with(run({"--solution", "sol.c", "--solution", "odd.c", "--junit", "report.xml"}),
                          "wrong_answer"));
  EXPECT_EQ(outline(), "2 1 0 odd:failure");
}

TEST_F(Junit, ReportsACompileErrorAsAnError) {
  program("sol.c", "int main(void) { return nothing; }");
  EXPECT_TRUE(blamed(run({"--junit", "report.xml"}), "solution"));
  EXPECT_EQ(outline(), "1 0 1 sol.c:error");
}

TEST_F(Junit, FailsAVariantThatMissesItsExpectedVerdict) {
  make_workspace("sums");
  write("solutions/sums.right.c", summing());
  write("problems/sums/problem.toml", "[variant.right]\nexpect = 'wrong_answer'\n");
  EXPECT_EQ(stress({"test", "--junit", "report.xml"}).status, 1);
  EXPECT_EQ(outline(), "2 1 0 right:failure");
}

TEST_F(Junit, ReplacesAnEarlierReportWhenAFlagIsMistyped) {
  ASSERT_TRUE(passed(run({"--junit", "report.xml"})));
  EXPECT_TRUE(blamed(run({"--itres", "5", "--junit=report.xml"}), "usage"));
  EXPECT_EQ(outline(), "1 0 1 usage:error");
}

TEST_F(Junit, KeepsWhatAnInterruptedTestHasFound) {
  write("wrong.c", summing("sum++;"));
  Job job = start(
      {"test", "--solution", "sol.c", "--solution", "wrong.c", "--duration", "1h", "--junit", "report.xml"});
  ASSERT_TRUE(eventually([&] { return !shell("ls .stress/failures").out.empty(); }));
  job.signal(SIGINT);
  EXPECT_EQ(job.wait().status, 1);
  EXPECT_EQ(outline(), "3 1 1 interrupted:error sol:skipped wrong:failure");
}

}  // namespace
}  // namespace stress::test
