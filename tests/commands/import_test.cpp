#include "sandbox.hpp"

namespace stress::test {
namespace {

class Import : public Sandbox {
 protected:
  Import() {
    write("sum/problem.yaml", "name: Sum\nlimits:\n  time_limit: 1.5\n  memory: 300\n");
    write("sum/data/sample/1.in", "2\n1 2\n");
    write("sum/data/sample/1.ans", "3\n");
    write("sum/submissions/accepted/sum.c", summing());
  }

  void make_polygon(const std::string& solution = "solutions/main.c") const {
    write("pack/solutions/main.c", summing());
    write("pack/solutions/bad.c", "#include <twist.h>\n" + summing("TWIST;"));
    write("pack/files/twist.h", "#define TWIST if (n == 3) sum++\n");
    write("pack/files/gen.c", read("gen.c"));
    write("pack/tests/01", "1\r\n5\r\n");
    write("pack/problem.xml", "\xEF\xBB\xBF" + std::string(R"(<problem short-name="../up">
      <judging input-file=""><testset name="tests">
        <time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
        <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>%s%n</answer-path-pattern>
        <tests><test sample="true"/><test cmd="gen"/><test cmd="gen 9" from-file="3"/></tests>
      </testset></judging>
      <files><executables><executable><source path="files/gen.c"/></executable></executables></files>
      <assets><solutions>
        <solution tag="wrong-answer"><source path="solutions/bad.c"/></solution>
        <solution tag="main"><source path=")") +
                                  solution + R"("/></solution>
      </solutions></assets></problem>)");
  }

  Reply import(const std::string& folder = "sum") { return stress({"import", folder}); }
  std::string settings() const { return read("problems/sum/problem.toml"); }
};

TEST_F(Import, KattisSubmissionsGetTheirFiledVerdicts) {
  write("sum/submissions/wrong_answer/sum.c", summing("sum++;"));
  write("sum/submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 3\n");
  const Reply reply = stress({"import", "sum", "--json"});
  EXPECT_EQ(reply.at("/stored_cases"), "1");
  EXPECT_EQ(reply.at("/unused/0/why"), "it is Python 2");
  EXPECT_EQ(reply.at("/programs/2/file"), "solutions/sum.sum_c.c");
  EXPECT_THAT(settings(), HasSubstr("time_limit = \"1.5s\""));
  const Reply tested = stress({"test", "sum", "--json"});
  EXPECT_TRUE(passed(tested));
  EXPECT_EQ(tested.at("/checks/1/verdict"), "wrong_answer");
}

TEST_F(Import, RefusesAPackageWhoseOutputsCouldNotBeJudged) {
  write("sum/problem.yaml", "validation: custom\n");
  write("sum/output_validators/v.hs", "");
  EXPECT_TRUE(refused(import(), {"output validator", "no output could be judged"}));
  EXPECT_FALSE(exists("problems/sum"));
}

TEST_F(Import, AnOutputValidatorKeepsItsHeaderAndFlags) {
  write("sum/problem.yaml", "\xEF\xBB\xBFvalidation: custom\r\nvalidator_flags: lax\r\n");
  write("sum/output_validators/v/v.c",
        "#include <stdio.h>\n#include \"v.h\"\n"
        "int main(int n, char** v) { return n != 5 ? 1 : getchar() == '3' ? OK : 43; }");
  write("sum/output_validators/v/v.h", "#pragma once\n#include \"v.h\"\n#define OK 42\n");
  ASSERT_EQ(import().status, 0);
  EXPECT_TRUE(passed(stress({"test", "sum", "--json"})));
}

TEST_F(Import, WritesAnyFailureAsRejected) {
  write("sum/submissions/rejected/plain.c", summing("sum++;"));
  write("sum/submissions/rejected/ruled.c", summing("abort();"));
  write("sum/submissions/submissions.yaml", "rejected/ruled.c:\n  permitted: [AC, WA, TLE, RTE]\n");
  ASSERT_EQ(import().status, 0);
  EXPECT_THAT(settings(), HasSubstr("[variant.plain]\nexpect = \"rejected\"\n"));
  EXPECT_THAT(settings(), HasSubstr("[variant.ruled]\nexpect = \"rejected\"\n"));
}

TEST_F(Import, ReadsTheKeysOf2025) {
  write("sum/data/test_group.yaml", "output_validator_args: [float_tolerance, 1e-6, case_sensitive]\n");
  write("sum/submissions/rejected/slow.c", summing());
  write("sum/submissions/submissions.yaml", "rejected/s*:\n  permitted: [AC, TLE]\n");
  ASSERT_EQ(import().status, 0);
  EXPECT_THAT(settings(), HasSubstr("compare = \"kattis float_tolerance 1e-6 case_sensitive\""));
  EXPECT_THAT(settings(), HasSubstr("expect = [ \"time_limit\" ]"));
}

TEST_F(Import, EachGroupKeepsItsComparison) {
  write("sum/data/secret/rough/1.in", "1\n100\n");
  write("sum/data/secret/rough/1.ans", "101\n");
  write("sum/data/secret/rough/testdata.yaml", "output_validator_flags: float_absolute_tolerance 1\n");
  write("sum/data/secret/sharp/1.in", "1\n100\n");
  write("sum/data/secret/sharp/1.ans", "100\n");
  ASSERT_EQ(import().status, 0);
  EXPECT_THAT(settings(), HasSubstr("[group.secret-rough]\ncompare = \"kattis float_absolute_tolerance 1\""));
  EXPECT_THAT(settings(), testing::StartsWith("compare = \"kattis\"\n"));
}

TEST_F(Import, EachGroupKeepsItsValidatorsArguments) {
  write("sum/input_validators/v.py", "exit(42)\n");
  for (const char* test : {"a/1", "a/1-b", "b/1", "c/1", "d/1"})
    write("sum/data/secret/" + std::string(test) + ".in", "1\n1\n");
  write("sum/data/secret/testdata.yaml", "input_validator_flags: n=9\n");
  write("sum/data/secret/a/1.yaml", "input_validator_args: {v: [n=1], other: [n=0]}\n");
  write("sum/data/secret/b/testdata.yaml", "input_validator_flags: {name: v, flags: n=2}\n");
  write("sum/data/secret/c/test_group.yaml", "args: [--fast]\n");
  EXPECT_EQ(stress({"import", "sum", "--json"}).at("/stored_cases"), "5");
  for (const char* text :
       {"\nvalidator_args = \"n=9\"\n\n[group.sample]\nvalidator_args = \"\"",
        "[group.secret-a-1]\nvalidator_args = \"n=1\"", "[group.secret-a-1-b]\nvalidator_args = \"n=9\"",
        "[group.secret-b]\nvalidator_args = \"n=2\""})
    EXPECT_THAT(settings(), HasSubstr(text));
}

TEST_F(Import, OnlyLegacyFoldersPermitMilderFailures) {
  write("sum/submissions/time_limit_exceeded/slow.py3", "while True: pass\n");
  ASSERT_EQ(import().status, 0);
  EXPECT_THAT(settings(), HasSubstr(R"(expect = [ "time_limit", "wrong_answer" ])"));
  write("sum/problem.yaml", "problem_format_version: 2025-09\n");
  ASSERT_EQ(stress({"import", "sum", "--name", "new"}).status, 0);
  EXPECT_THAT(read("problems/new/problem.toml"), HasSubstr(R"(expect = [ "time_limit" ])"));
}

TEST_F(Import, EachPolygonSourceKeepsItsStandard) {
  for (const char* name : {"main", "gen", "check", "val", "talk"})
    write("pack/" + std::string(name) + ".cpp", "");
  write("pack/problem.xml", R"(<problem short-name="sum">
    <judging><testset name="tests"><tests><test cmd="gen"/></tests></testset></judging>
    <files><executables><executable><source path="gen.cpp" type="cpp.g++11"/></executable></executables></files>
    <assets>
      <checker><source path="check.cpp" type="cpp.gcc11-64-winlibs-g++20"/></checker>
      <interactor><source path="talk.cpp" type="cpp.gcc14-64-msys2-g++23"/></interactor>
      <validators><validator><source path="val.cpp" type="cpp.ms2017"/></validator></validators>
      <solutions><solution tag="main"><source path="main.cpp" type="cpp.g++14"/></solution></solutions>
    </assets></problem>)");
  ASSERT_EQ(import("pack").status, 0);
  for (const auto& [file, standard] : std::map<std::string, std::string>{{"solutions/sum", "14"},
                                                                         {"brute/sum", "14"},
                                                                         {"generators/sum.gen", "11"},
                                                                         {"problems/sum/checker", "20"},
                                                                         {"problems/sum/interactor", "2b"},
                                                                         {"problems/sum/validator", "17"}})
    EXPECT_THAT(settings(), HasSubstr(file + ".cpp\"]\nflags = \"-std=gnu++" + standard));
}

TEST_F(Import, RefusesHugeOrDeepSettings) {
  write("sum/problem.yaml", "a: " + std::string(20'000, '['));
  EXPECT_TRUE(refused(import(), {"problem.yaml", "too deeply"}));
  write("sum/problem.yaml", std::string(2'000'000, '#'));
  EXPECT_TRUE(refused(import(), {"problem.yaml", "1 MB"}));
  write("sum/problem.xml", std::string(2'000'000, ' '));
  EXPECT_TRUE(refused(import(), {"problem.xml", "1 MB"}));
}

TEST_F(Import, PolygonCommandsBecomeGenerators) {
  make_polygon();
  EXPECT_THAT(import("pack").out, HasSubstr("writes several tests"));
  const Reply tested = stress({"test", "__-up", "--json"});
  EXPECT_TRUE(passed(tested));
  EXPECT_EQ(tested.at("/checks/1/verdict"), "wrong_answer");
}

TEST_F(Import, NeverLeavesThePackage) {
  make_polygon("../sol.c");
  EXPECT_THAT(import("pack").out, HasSubstr("leads out of the package"));
  EXPECT_FALSE(exists("solutions/__-up.c"));
  std::filesystem::create_symlink(path("sol.c"), path("sum/data/sample/2.in"));
  std::filesystem::create_symlink("..", path("sum/data/sample/loop"));
  write("sum/submissions/accepted/z.c", "#include \"../../../sol.c\"\n");
  EXPECT_EQ(stress({"import", "sum", "--json"}).at("/stored_cases"), "1");
  EXPECT_FALSE(exists("problems/sum/include"));
}

TEST_F(Import, NamesNeverReachTheTerminalRaw) {
  write("sum/submissions/accepted/\x1b[2J.c", summing());
  write("sum/submissions/accepted/\x1b[2J.hs", "");
  EXPECT_THAT(import().out, Not(HasSubstr("\x1b")));
  write("sum/problem.yaml", "limits: {memory: \"\\e[2J\"}\n");
  EXPECT_THAT(import().err, Not(HasSubstr("\x1b")));
}

TEST_F(Import, NeverOverwrites) {
  write("brute/sum.py", "mine");
  EXPECT_TRUE(refused(import(), {"brute/sum.py", "--name"}));
  EXPECT_FALSE(exists("problems"));
  EXPECT_TRUE(refused(stress({"import", "sum", "--name", "../x"}), {"plain name"}));
  EXPECT_EQ(stress({"import", "sum", "--name", "other"}).status, 0);
}

TEST_F(Import, AFailureLeavesNothingBehind) {
  write("brute", "a file where a folder must go");
  EXPECT_EQ(import().status, 2);
  EXPECT_FALSE(exists("problems"));
  EXPECT_FALSE(exists("solutions"));
}

TEST_F(Import, RefusesWhatIsMalformed) {
  EXPECT_TRUE(refused(import("."), {"problem.yaml", "problem.xml"}));
  write("sum/problem.yaml", "limits: {memory: lots}\n");
  EXPECT_TRUE(refused(import(), {"memory-limit", "lots"}));
  write("sum/problem.yaml", "name: [a\n");
  EXPECT_TRUE(refused(import(), {"problem.yaml:", "not valid YAML"}));
  write("sum/problem.xml", "<problem>\n<a></problem>");
  EXPECT_TRUE(refused(import(), {"problem.xml:2", "not valid XML"}));
}

}  // namespace
}  // namespace stress::test
