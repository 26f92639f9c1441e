#include "engine/runner.hpp"

#include <gmock/gmock.h>

#include "unit/fakes.hpp"

namespace stress::test {
namespace {

using testing::HasSubstr;

class RunnerTest : public FakePrograms {
 protected:
  stress::Run run(ProgramInRole& program, int input, Trust trust = Trust::fast) {
    Runner& runner = judge_.runner_of(program);
    runner.wiring().input->assign(std::to_string(input));
    return runner.run({}, trust, program.limits);
  }

  // An audit comes when it is due, so this asks until a warm engine answers alone.
  stress::Run run_warm(ProgramInRole& program, int input) {
    for (;;) {
      if (stress::Run result = run(program, input); !result.fresh) return result;
    }
  }

  std::string_view output(ProgramInRole& program) {
    return judge_.runner_of(program).wiring().output->text();
  }

  Judge judge_{programs_};
};

TEST_F(RunnerTest, AuditsTheFirstRunsAndThenTrustsTheWarmEngine) {
  ProgramInRole& solution = add(Role::solution, "sol", doubles);
  for (int i = 0; i < 3; ++i) EXPECT_TRUE(run(solution, i).fresh);
  run_warm(solution, 7);
  EXPECT_EQ(output(solution), "14");
  EXPECT_TRUE(run(solution, 7, Trust::fresh).fresh);
  EXPECT_EQ(solution.engine(), EngineKind::rewind);
  EXPECT_EQ(warnings(), "");
}

TEST_F(RunnerTest, KeepsTheFreshResultOfAnAuditThatDisagrees) {
  int runs = 0;
  ProgramInRole& solution =
      add(Role::solution, "sol", [&](Call& call) { call.output = runs++ == 0 ? "odd" : "even"; });
  EXPECT_TRUE(run(solution, 1).fresh);
  EXPECT_EQ(output(solution), "odd");
  EXPECT_EQ(solution.engine(), EngineKind::fork);
  EXPECT_THAT(warnings(), HasSubstr("two different results"));
}

TEST_F(RunnerTest, StepsDownQuietlyFromEnginesThatCannotRunIt) {
  ProgramInRole& solution = add(Role::solution, "sol", [](Call& call) {
    if (!call.fresh) call.run.ending = Ending::unsupported;
  });
  for (const EngineKind next : {EngineKind::fork, EngineKind::spawn}) {
    EXPECT_TRUE(run(solution, 1).succeeded());
    EXPECT_EQ(solution.engine(), next);
  }
  EXPECT_EQ(warnings(), "");
}

TEST_F(RunnerTest, RepeatsAfreshARunThatComesCloseToALimit) {
  ProgramInRole& solution = add(Role::solution, "sol", [](Call& call) {
    if (call.input == 9) call.run.usage.cpu = std::chrono::milliseconds(1500);
  });
  run_warm(solution, 1);
  EXPECT_TRUE(run(solution, 9).fresh);
  EXPECT_EQ(solution.engine(), EngineKind::spawn);
  run(solution, 1);
  EXPECT_EQ(solution.engine(), EngineKind::rewind);
}

class ResumingTest : public RunnerTest {
 protected:
  // Before its first read it takes 60% of the time limit. After it, it takes `input` milliseconds.
  ProgramInRole& add_slow_starter(const Behaviour& twist = doubles) {
    ProgramInRole& added = add(Role::solution, "sol", [this, twist](Call& call) {
      call.run.usage.cpu = fixed_ + std::chrono::milliseconds(call.input);
      if (!call.fresh) call.run.skipped.cpu = fixed_;
      twist(call);
    });
    added.program.servers.back().forks = true;
    added.limits.time = std::chrono::seconds(1);
    return added;
  }

  Duration fixed_ = std::chrono::milliseconds(600);
};

TEST_F(ResumingTest, OnlyWhatFollowsTheFirstReadBringsARunCloseToALimit) {
  ProgramInRole& solution = add_slow_starter();
  EXPECT_EQ(run_warm(solution, 1).usage.cpu, fixed_ + std::chrono::milliseconds(1));
  EXPECT_EQ(solution.engine(), EngineKind::resume);
  EXPECT_TRUE(run(solution, 201).fresh);
  EXPECT_EQ(solution.engine(), EngineKind::spawn);
  run(solution, 2);
  EXPECT_EQ(solution.engine(), EngineKind::resume);
}

TEST_F(ResumingTest, EndsQuietlyAtAnAuditThatDisagrees) {
  ProgramInRole& solution = add_slow_starter([](Call& call) { call.output = call.fresh ? "fresh" : "warm"; });
  EXPECT_TRUE(run(solution, 1).fresh);
  EXPECT_EQ(output(solution), "fresh");
  EXPECT_EQ(solution.engine(), EngineKind::spawn);
  EXPECT_EQ(warnings(), "");
}

TEST_F(RunnerTest, AuditsANewWayOfFailingThatNobodyWouldConfirm) {
  ProgramInRole& brute = add(Role::brute, "brute", [](Call& call) {
    if (call.input == 9 && !call.fresh) crashes(call);
  });
  run_warm(brute, 1);
  EXPECT_TRUE(run(brute, 9).succeeded());
  EXPECT_EQ(brute.engine(), EngineKind::fork);
}

}  // namespace
}  // namespace stress::test
