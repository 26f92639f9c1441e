// Checkers and interactors that judge nothing, or crash in a way that looks like a verdict.
#include "sandbox.hpp"

namespace stress::test {
namespace {

class Referees : public Sandbox {
 protected:
  // `body` has the numbers of the input, `got` and `wanted`.
  Reply check(const std::string& body, const std::string& brute = "brute.c") {
    write("judge.py",
          "import sys\ngiven, got, wanted = ([*map(int, open(f).read().split())] for f in sys.argv[1:])\n" +
              body);
    return run(
        {"--checker=judge.py", "--brute", brute, "--iters=30", "--seed=1", "--no-shrink", "--no-replay"});
  }

  static void expect_fault(const Reply& reply, const std::string& words) {
    ASSERT_TRUE(blamed(reply, "checker"));
    EXPECT_THAT(reply.at("/failure/message"), HasSubstr(words));
  }
};

TEST_F(Referees, ACheckerThatCannotRejectIsAtFault) {
  expect_fault(check("pass"), "rejected none");
  expect_fault(check("print('good' if got[0] == sum(given[1:]) else 'bad')", "none"), "rejected none");
}

TEST_F(Referees, APrintedVerdictIsNoAcceptance) {
  program("sol.c", summing("sum += 1000;"));
  const std::string guard = "if not got: sys.exit(1)\n";
  expect_fault(check(guard + "print('OK' if got == wanted else 'WA')"), "printed 'WA'");
  expect_fault(check(guard + "if got != wanted: print('Wrong answer', file=sys.stderr)"), "printed 'Wrong'");
  expect_fault(check(guard + "print(float(got == wanted))"), "--checker-protocol cms");
}

TEST_F(Referees, ACheckerThatMissesAShortOutputIsAtFault) {
  program("sol.c", summing("if (n == 3) return 0;"));
  expect_fault(check("sys.exit(any(a != b for a, b in zip(got, wanted)))"), "empty output");
}

TEST_F(Referees, ARightCheckerMayAcceptAnythingOnSomeInputs) {
  program("sol.c", summing("if (n < 5) return 0;"));
  EXPECT_TRUE(passed(check("sys.exit(given[0] >= 5 and got != wanted)")));
}

TEST_F(Referees, ARightCheckerMayChatterOrRejectByCrashing) {
  EXPECT_TRUE(passed(check("print('wrong:', int(got != wanted))\nsys.exit(got != wanted)")));
  EXPECT_TRUE(passed(check("print(got[0] - wanted[0])\nassert got[0] >= wanted[0]")));
}

// A program that reads a number from stdin, as both kinds of referee can, and does `DEED` if it is negative.
struct Mishap {
  std::string name;
  std::string tool;
  std::string file;
  std::string text;
  std::string crash;
  std::string rejection;
};

void PrintTo(const Mishap& mishap, std::ostream* stream) { *stream << mishap.name; }

std::vector<Mishap> mishaps() {
  const std::string ruby = "x = STDIN.gets.to_i\nif x < 0 then DEED end\n";
  return {
      {"Go", "go", "judge.go",
       "package main\nimport (\"fmt\"; \"os\")\nfunc main() { x := 0; fmt.Scan(&x); if x < 0 { DEED } }\n",
       "fmt.Println(os.Args[x])", "os.Exit(1)"},
      {"Ruby", "ruby", "judge.rb", ruby, "nil.size", "abort 'negative'"},
      {"RubyThread", "ruby", "judge.rb", ruby, "t = Thread.new { nil.size }; Thread.pass while t.alive?",
       "exit 1"},
      {"Rust", "rustc", "judge.rs", R"(fn main() -> Result<(), Box<dyn std::error::Error>> {
         let mut x = String::new();
         std::io::stdin().read_line(&mut x)?;
         if x.starts_with('-') { DEED; }
         Ok(()) })",
       "x.trim().parse::<u32>()?", "Err(\"negative\")?"},
      {"Node", "node", "judge.js",
       "const b = Buffer.alloc(1); require('fs').readSync(0, b); if (b[0] == 45) DEED;", "null.size",
       "process.exit(1)"},
  };
}

class CrashingReferees : public Sandbox, public testing::WithParamInterface<Mishap> {
 protected:
  Reply judge(const std::string& role, const std::string& deed) {
    std::string text = GetParam().text;
    write(GetParam().file, text.replace(text.find("DEED"), 4, deed));
    return run({"--" + role, GetParam().file, "--brute=none", "--iters=3", "--no-shrink", "--no-replay"});
  }
};

TEST_P(CrashingReferees, AreBlamedThemselves) {
  if (lacks(GetParam().tool)) GTEST_SKIP() << GetParam().tool << " is not installed";
  program("sol.c", "#include <stdio.h>\nint main(void) { puts(\"-1\"); }");
  for (const char* role : {"checker", "interactor"}) EXPECT_TRUE(blamed(judge(role, GetParam().crash), role));
  EXPECT_TRUE(failed_with(judge("checker", GetParam().rejection), "wrong_answer"));
}

INSTANTIATE_TEST_SUITE_P(, CrashingReferees, testing::ValuesIn(mishaps()), testing::PrintToStringParamName());

using RealAnswers = Sandbox;

TEST_F(RealAnswers, MayLookWholeIfTheStatementOrASampleSaysSo) {
  const auto printing = [](const std::string& large) {
    return "print(0.5 if input() == '0' else " + large + ")";
  };
  program("brute.py", printing("16777217"));
  program("sol.py", printing("16777216"));
  const Words flags{"--tolerance=1e-6", "--iters=5", "--no-shrink"};
  EXPECT_TRUE(
      passed(run({"--gen=none", "--iters=5", "--input-format=n\n1 <= n <= 9\njudged with: tolerance 1e-6"})));
  EXPECT_TRUE(failed_with(run(flags), "wrong_answer"));
  write("cases/1.in", "0\n");
  write("cases/1.out", "0.5\n");
  EXPECT_TRUE(passed(run(flags)));
}

using FewDescriptors = Sandbox;

TEST_F(FewDescriptors, AreEnoughOrAreNamed) {
  const auto run_with = [&](const std::string& most) {
    return shell("ulimit -n " + most + " && " + binary().string() + " run --json --iters=200 --jobs=8");
  };
  EXPECT_TRUE(passed(run_with("128")));
  const Reply starved = run_with("64");
  ASSERT_TRUE(blamed(starved, "system"));
  EXPECT_THAT(starved.at("/failure/message"), HasSubstr("ulimit -n"));
}

}  // namespace
}  // namespace stress::test
