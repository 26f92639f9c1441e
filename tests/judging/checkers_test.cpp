#include "sandbox.hpp"

namespace stress::test {
namespace {

// A checker whose `body` may use argc, argv, number(FILE) and `sum`, the true answer.
std::string checker(const std::string& body) {
  return R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int number(const char* name) {
  FILE* file = fopen(name, "r");
  int x = -1000;
  return fscanf(file, "%d", &x) == 1 ? x : -1000;
}
int main(int argc, char** argv) {
  FILE* input = fopen(argv[1], "r");
  int n, sum = 0;
  for (int x, i = 0; fscanf(input, "%d", i ? &x : &n) == 1; i++) sum += i ? x : 0;
)" + body +
         "\n}\n";
}

// Each accepts any output from `LEAST` up, so that a mix-up of output and answer shows.
struct Protocol {
  std::string name;
  std::string answer;
  std::string body;
};

void PrintTo(const Protocol& protocol, std::ostream* stream) { *stream << protocol.name; }

std::vector<Protocol> protocols() {
  return {{"testlib", "number(argv[3])", R"(if (number(argv[2]) >= LEAST) return 0;
  fputs("too low", stderr);
  return 1;)"},
          {"kattis", "number(argv[2])", R"(if (scanf("%d", &n) == 1 && n >= LEAST) return 42;
  char name[4096];
  fputs("too low", fopen(strcat(strcpy(name, argv[3]), "judgemessage.txt"), "w"));
  return 43;)"},
          {"cms", "number(argv[2])", R"(puts(number(argv[3]) >= LEAST ? "1.0" : "0.5");
  fputs("too low", stderr);)"}};
}

class CheckerProtocols : public Sandbox, public testing::WithParamInterface<Protocol> {
 protected:
  Reply check(const std::string& least) {
    write("judge.c", "#define LEAST " + least + "\n" + checker(GetParam().body));
    return run({"--checker", "judge.c", "--checker-protocol", GetParam().name});
  }

  void expect_only_low_outputs_to_fail(const std::string& least) {
    program("sol.c", summing("sum += 5;"));
    EXPECT_TRUE(passed(check(least)));
    program("sol.c", summing("if (n >= 3) sum--;"));
    const Reply reply = check(least);
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_THAT(reply.at("/failure/message"), HasSubstr("too low"));
    EXPECT_EQ(read(reply.at("/failure/input")), "3\n0 0 0\n");
  }
};

INSTANTIATE_TEST_SUITE_P(, CheckerProtocols, testing::ValuesIn(protocols()),
                         testing::PrintToStringParamName());

TEST_P(CheckerProtocols, JudgeAgainstAReference) { expect_only_low_outputs_to_fail(GetParam().answer); }

TEST_P(CheckerProtocols, JudgeWithoutAReference) {
  remove("brute.c");
  expect_only_low_outputs_to_fail("sum");
}

class Checkers : public Sandbox {
 protected:
  Reply check(const std::string& body, Words flags = {}) {
    write("judge.c", checker(body));
    flags.insert(flags.end(), {"--checker", "judge.c"});
    return run(flags);
  }

  static void expect_blame(const Reply& reply, const std::string& words) {
    ASSERT_TRUE(blamed(reply, "checker"));
    EXPECT_THAT(reply.at("/failure/message"), HasSubstr(words));
  }
};

TEST_F(Checkers, AreBlamedForACrash) { expect_blame(check("abort();"), "SIGABRT"); }

TEST_F(Checkers, AreBlamedForAHang) {
  expect_blame(check("for (;;) {}", {"--brute-time-limit", "200ms"}), "judge.c");
}

TEST_F(Checkers, AreBlamedForAnExceptionThatExitsLikeAWrongAnswer) {
  program("sol.c", summing("sum = -1;"));
  write("judge.py", "import sys\nprint(1 // (int(open(sys.argv[2]).read()) + 1))\n");
  expect_blame(run({"--checker", "judge.py"}), "ZeroDivisionError");
}

TEST_F(Checkers, AreBlamedForRejectingTheReference) {
  expect_blame(check("return 1;"), "rejects the expected answer");
}

TEST_F(Checkers, MayReportThatTheSolutionBeatsTheReference) {
  program("sol.c", summing("sum++;"));
  expect_blame(check("return number(argv[2]) > number(argv[3]) ? 3 : 0;"), "it or the reference is wrong");
}

TEST_F(Checkers, AskForAReferenceThatTheyNeed) {
  remove("brute.c");
  expect_blame(check("return number(argv[2]) != number(argv[3]);"), "--brute");
}

TEST_F(Checkers, MustSpeakTheChosenProtocol) {
  expect_blame(check("return 42;"), "testlib protocol");
  expect_blame(check("return 0;", {"--checker-protocol", "kattis"}), "kattis protocol");
  expect_blame(check("return 0;", {"--checker-protocol", "cms"}), "score from 0 to 1");
}

TEST_F(Checkers, GetTheirFlagsLast) {
  EXPECT_TRUE(
      passed(check(R"(return argc == 6 && !strcmp(argv[5], "1e-6") && scanf("%d", &n) == 1 ? 42 : 43;)",
                   {"--checker-protocol", "kattis", "--checker-args", "float_tolerance 1e-6"})));
}

class KattisValidators : public Sandbox {
 protected:
  Reply validate(const std::string& least_n) {
    write("valid.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) { int n; return scanf("%d", &n) == 1 && n >= atoi(argv[1]) ? 42 : 43; })");
    return run({"--validator", "valid.c", "--validator-args", least_n});
  }
};

TEST_F(KattisValidators, AcceptWith42) { EXPECT_TRUE(passed(validate("1"))); }

TEST_F(KattisValidators, RejectWith43) { EXPECT_TRUE(blamed(validate("5"), "generator")); }

}  // namespace
}  // namespace stress::test
