#include <nlohmann/json.hpp>

#include "sandbox.hpp"

namespace stress::test {
namespace {

class Guided : public Sandbox {
 protected:
  Guided() { remove(kQuickSettings); }

  // Enough that only a broken search runs out.
  Reply search(Words flags = {}) {
    flags.insert(flags.end(), {"--duration", "3m", "--no-sanitize"});
    return run(flags);
  }

  void draw_large_values() const {
    program("gen.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  srand(atoi(argv[1]));
  int n = 1 + rand() % 8;
  printf("%d\n", n);
  while (n--) printf("%d ", 1000 + rand() % 100000000);
})");
  }
};

TEST_F(Guided, FindsTheOneSumThatACProgramTreatsApart) {
  draw_large_values();
  program("sol.c", summing("if (sum == 61803398) sum = 0;"));
  const Reply reply = search();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/expected")), "61803398\n");
  EXPECT_EQ(reply.at("/failure/seed"), "null");
  EXPECT_EQ(shell(reply.at("/failure/repro")).status, 1);
}

TEST_F(Guided, PassesConditionsOneByOneInPythonFromAStatement) {
  remove("gen.c");
  program("brute.py", "print(len(input()))\n");
  program("sol.py", "s = input()\nprint(0 if s[:3] == 'owl' and s[3:6] == 'pen' else len(s))\n");
  const Reply reply = search({"--input-format", "s; s is a string of a-z; 1 <= |s| <= 9"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "owlpen\n");
}

TEST_F(Guided, FindsASpecialCaseThatOnlyTheReferenceHas) {
  remove("gen.c");
  program("brute.c", summing("if (sum == -27182818) sum = 0;"));
  const Reply reply = search({"--input-format", "n; a[n]; 1 <= n <= 5; |a| <= 1e8"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/actual")), "-27182818\n");
}

TEST_F(Guided, TakesAShareOnlyOfAnUnseededSteeredRun) {
  EXPECT_NE(run({"--iters", "5000", "--no-sanitize"}).at("/guided"), "0");
  for (const char* flag : {"--seed=1", "--no-steer", "--no-guided"}) {
    const Reply reply = run({flag, "--iters", "5000", "--no-sanitize"});
    EXPECT_EQ(reply.at("/guided"), "0") << flag;
    EXPECT_EQ(reply.at("/cases"), "5000") << flag;
  }
  const Reply forced = run({"--seed=1", "--guided", "--iters", "5000", "--no-sanitize"});
  EXPECT_NE(forced.at("/guided"), "0");
  EXPECT_EQ(forced.at("/cases"), "5000");
}

TEST_F(Guided, DoesNotWaitForTheTracedBuildOnceItHasACounterexample) {
  // -S as a whole word, since a temporary folder's name may hold those letters too.
  write_executable("hanging-cc", R"(#!/bin/sh
for word; do [ "$word" != -S ] || { touch "${0%/*}/hanging"; sleep 1000; }; done
exec gcc "$@"
)");
  write("problem.toml", "[language.c]\ncompiler = \"./hanging-cc\"\n");
  program("sol.c", summing("sum += access(\"" + path("hanging").string() + "\", F_OK) == 0;"));
  EXPECT_TRUE(failed_with(search({"--no-shrink"}), "wrong_answer"));
}

class Reach : public Guided {};

TEST_F(Reach, NamesLinesThatNeverRanButNotInFunctionsThatNothingCalls) {
  program("sol.cpp", R"(#include <cstdio>
#include <vector>
int unused(int x) {
  return x * 2;
}
int main() {
  int n, x, sum = 0;
  std::vector<int> all;
  scanf("%d", &n);
  while (scanf("%d", &x) == 1) {
    if (x > 5000) {
      x = 0;
      break;
    }
    all.push_back(x);
  }
  for (int each : all) sum += each;
  printf("%d\n", sum);
})");
  const Reply reply = run({"--no-sanitize", "--seed=1"});
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/reach/lines_never_run"), R"(["sol.cpp:12","sol.cpp:13"])");
  EXPECT_THAT(stress({"run", "--iters=50", "--no-sanitize"}).out,
              HasSubstr(" traced cases: sol.cpp:12-13\n"));
}

TEST_F(Reach, DoesTheSameForPython) {
  program("sol.py", R"("""A sum."""
from __future__ import annotations
def unused():
    return 1
def total(numbers):
    if not 0 < len(numbers) < 100:
        return None
    return sum(numbers)
input()
try:
    print(total([*map(int, input().split())]))
except ValueError:
    print(0)
)");
  EXPECT_EQ(run().at("/reach/lines_never_run"), R"(["sol.py:7","sol.py:13"])");
}

TEST_F(Reach, CountsALopsidedAnswer) {
  const std::string text = summing("puts(sum % 97 == 50 ? \"Yes\" : \"No\"); return 0;");
  program("sol.c", text);
  program("brute.c", text + "// the reference\n");
  const Words flags{"--seed=1", "--no-steer", "--no-guided", "--no-sanitize", "--iters", "1000"};
  const auto answers = run(flags).json()["reach"]["answers"];
  ASSERT_EQ(answers.size(), 2U);
  EXPECT_EQ(answers[1]["answer"], "Yes");
  EXPECT_EQ(answers[0]["cases"].get<int>() + answers[1]["cases"].get<int>(), 1000);
  Words command{"run"};
  command.insert(command.end(), flags.begin(), flags.end());
  EXPECT_THAT(stress(command).out,
              HasSubstr("the answer was Yes in " + answers[1]["cases"].dump() + " of 1,000 cases"));
}

TEST_F(Reach, HoldsAGeneratorAgainstAStatementsBounds) {
  const Reply reply =
      run({"--input-format", "n; a[n]; 1 <= n <= 8; 0 <= a <= 99", "--no-guided", "--no-sanitize"});
  EXPECT_EQ(reply.at("/reach/variables/0"), R"({"greatest":8,"least":1,"lower":1,"name":"n","upper":8})");
}

TEST_F(Reach, WorstSaysThatItsInputsWereSmall) {
  const Reply reply = stress({"worst", "--json", "--iters=30"});
  ASSERT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings/0"), HasSubstr("may be far below the limits"));
}

}  // namespace
}  // namespace stress::test
