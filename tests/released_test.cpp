#include "sandbox.hpp"

namespace stress::test {
namespace {

// What users have stored, or written down, with a release. Add to these; never change them.
using Released = Sandbox;

TEST_F(Released, SettingsOfFormat1) {
  make_workspace("sums");
  write("solutions/sums.low.c", summing("if (n == 8) sum--;"));
  write("solutions/sums.shell.sh", "read n; read numbers; echo $((0 $(printf '+%s' $numbers)))");
  write("samples/1.in", "1\n5\n");
  write("samples/1.ans", "5\n");
  write("../config/stress/config.toml", "format = 1\njobs = 1\ncxx = 'g++'\npython = 'python3'\n");
  write("stress.toml",
        "format = 1\n[language.shell]\nextensions = ['.sh']\ninterpreter = 'sh'\n"
        "compile = '{interpreter} -n {source}'\nrun = ['{interpreter}', '{source}']\nflags = '-e'\n");
  write("problems/sums/problem.toml", R"(format = 1
title = "Sums"
brute = "brute/sums.c"
gen = ["generators/sums.c"]
gen_args = "{seed} [1..5]"
validator = "none"
validator_args = ""
checker = "none"
checker_args = ""
checker_protocol = "testlib"
interactor = "none"
cxxflags = "-DLOCAL"
samples = "samples"
exhaustive = false
no_steer = true
no_replay = true
no_shrink = false
iters = 40
duration = "5m"
shrink_budget = "10s"
time_limit = 2
brute_time_limit = "10s"
memory_limit = 256
stack_limit = "8M"
output_limit = "1M"
compare = "lines"
tolerance = 1e-9
ignore_case = true
engine = "fork"
sanitize = false
reads = "sums.in"
writes = "sums.out"

[language.shell]
time_limit = "5s"
memory_limit = "512M"

[profile.few]
solution = "sums"
multitest = 1
iters = 2

[variant.low]
expect = ["wrong_answer", "runtime_error"]

[variant.shell]
expect = "pass"
profile = "few"
)");
  const Reply reply = stress({"test", "--full"});
  EXPECT_EQ(reply.status, 0) << reply;
  EXPECT_THAT(reply.out, HasSubstr("4 passed, 0 failed"));
}

TEST_F(Released, ASavedFailureOfFormat1) {
  write("gen.c", "#include <stdio.h>\nint main(void) { puts(\"1 5\"); }\n");
  write("wrong.c", summing("if (n == 2) sum++;"));
  write(".stress/failures/0123456789ab/input.txt", "2\n0 0\n");
  write(".stress/failures/0123456789ab/original-input.txt", "2\n71 9\n");
  write(".stress/failures/0123456789ab/failure.json", R"({
    "format": 1, "problem": "", "verdict": "wrong_answer", "blame": "solution", "program": "wrong.c",
    "message": "line 1, token 1: expected 0, got 1", "seed": "s7", "generator": "d7b950998027b713d1f3a355d5c3a535",
    "stored_case": "", "flags": {"solution": ["wrong.c"], "time-limit": ["1s"]}, "flags_folder": "."})");
  for (const Reply& reply : {stress({"repro", "--json"}), run({"--solution", "wrong.c"})}) {
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_EQ(reply.at("/failure/origin"), "replayed");
    EXPECT_EQ(reply.at("/failure/seed"), "s7");
    EXPECT_EQ(read(reply.at("/failure/original_input")), "2\n71 9\n");
  }
}

TEST_F(Released, SeedsNameTheSameCases) {
  program("sol.c", summing("if (n == 1 && sum == 50) sum++;"));
  EXPECT_EQ(run({"--seed", "1", "--no-steer", "--no-shrink", "--iters", "10000"}).at("/failure/seed"),
            "629688445");
  EXPECT_EQ(stress({"gen", "--seed", "s413"}).out, "8\n82 76 74 62 53 49 45 41\n");
}

}  // namespace
}  // namespace stress::test
