#include "judge/judge.hpp"

#include <gmock/gmock.h>

#include "judge/confirm.hpp"
#include "judge/triage.hpp"
#include "unit/fakes.hpp"

namespace stress::test {
namespace {

using testing::HasSubstr;

// Doubles its input, except that `twist` decides for the input 9.
Behaviour at_nine(const Behaviour& twist) {
  return [twist](Call& call) {
    doubles(call);
    if (call.input == 9) twist(call);
  };
}

void errs(Call& call) { call.output = "wrong"; }
void times_out(Call& call) { call.run.ending = Ending::out_of_time; }

class JudgeTest : public FakePrograms {
 protected:
  Judgement judge(int input, Validity validity = Validity::given) {
    return judge_.judge(number(input, validity), programs_.solutions, {});
  }

  Judge judge_{programs_};
};

TEST_F(JudgeTest, APassBlamesNobodyAndAFailureCarriesItsEvidence) {
  add(Role::brute, "brute", doubles);
  add(Role::solution, "right", doubles);
  add(Role::solution, "wrong", at_nine(errs));
  const Judgement failed = judge(9);
  const Judgement passed = judge(4);
  EXPECT_FALSE(passed.finding);
  EXPECT_EQ(passed.attempts.size(), 2U);
  const Failure failure = judge_.failure_of(failed);
  EXPECT_EQ(failure.solution, "wrong");
  EXPECT_EQ(failure.on.input, "9");
  EXPECT_EQ(failure.expected, "18");
  EXPECT_EQ(failure.actual, "wrong");
}

TEST_F(JudgeTest, ACaseWithAScriptIsPrintedByItsGenerator) {
  programs_.generators.push_back(std::make_unique<FakeGenerator>());
  const Judgement judgement = judge_.judge({.script = Script{.values = {42}}}, {}, {});
  EXPECT_EQ(judgement.subject.input, "42");
}

TEST_F(JudgeTest, OnlyDoubtAboutAnInputDropsACase) {
  add(Role::validator, "validator", [](Call& call) { call.run.code = call.input == 1 ? 1 : 0; });
  add(Role::brute, "brute", [](Call& call) { call.input == 2 ? crashes(call) : doubles(call); });
  add(Role::solution, "sol", at_nine(errs));
  for (const int input : {1, 2}) {
    EXPECT_EQ(triage(judge(input, Validity::doubtful)), Triage::drop);
    EXPECT_EQ(triage(judge(input)), Triage::suspect);
  }
  EXPECT_EQ(triage(judge(2, Validity::accepted)), Triage::suspect);
  EXPECT_EQ(triage(judge(9, Validity::doubtful)), Triage::suspect);
  EXPECT_EQ(triage(judge(3, Validity::doubtful)), Triage::pass);
}

TEST_F(JudgeTest, ACheckerThatCrashesOnASolutionsOutputDropsNothing) {
  add(Role::brute, "brute", doubles);
  add(Role::solution, "sol", at_nine(errs));
  add(Role::checker, "checker", [](Call& call) {
    if (call.input < 0 || call.input == 10) crashes(call);
  });
  const Judgement judgement = judge(9, Validity::doubtful);
  EXPECT_EQ(triage(judgement), Triage::suspect);
  EXPECT_EQ(judgement.finding->blame, Blame::checker);
  EXPECT_EQ(triage(judge(5, Validity::doubtful)), Triage::drop)
      << "it cannot take the reference's output either";
}

TEST_F(JudgeTest, ALostThreadComesBeforeTheCrashOfTheChecker) {
  add(Role::brute, "brute", doubles);
  add(Role::solution, "sol", [](Call& call) { call.run.lost_thread = true; });
  add(Role::checker, "checker", [](Call& call) {
    if (call.input < 0) crashes(call);
  });
  EXPECT_EQ(judge(1).verdict(), Verdict::runtime_error);
}

class ConfirmTest : public JudgeTest {
 protected:
  // The first sight of the input 9 is on warm engines, unless `trust` is fresh.
  Confirmation confirm_nine(Trust trust) {
    warm_up(judge_);
    for (;;) {
      nines_ = 0;
      Judgement suspect = judge_.judge(number(9), programs_.solutions, {.trust = trust});
      if (trust == Trust::fast && suspect.attempts.back().fresh) continue;
      suspect.all_fresh = false;
      const std::array accused{suspect.solution()};
      return confirm(judge_, std::move(suspect), accused);
    }
  }

  // Does `twist` on the runs of the input 9 whose numbers, from 0, are listed.
  Behaviour on_runs(const std::set<int>& runs, const Behaviour& twist) {
    return at_nine([=, this](Call& call) {
      if (runs.contains(nines_++)) twist(call);
    });
  }

  int nines_ = 0;
};

TEST_F(ConfirmTest, AFailureThatRecursIsConfirmed) {
  add(Role::solution, "sol", at_nine(crashes));
  const Confirmation confirmation = confirm_nine(Trust::fast);
  EXPECT_EQ(confirmation.kind, Confirmation::Kind::failed);
  EXPECT_TRUE(confirmation.judgement.all_fresh);
  EXPECT_FALSE(confirmation.flaky);
}

TEST_F(ConfirmTest, WhatAFreshProcessShowedOnceIsFlaky) {
  add(Role::brute, "brute", doubles);
  add(Role::solution, "sol", on_runs({0}, errs));
  const Confirmation confirmation = confirm_nine(Trust::fresh);
  EXPECT_EQ(confirmation.kind, Confirmation::Kind::failed);
  EXPECT_EQ(confirmation.judgement.actual, "wrong");
  EXPECT_TRUE(confirmation.flaky);
}

TEST_F(ConfirmTest, WhatOnlyAWarmEngineShowedIsADisagreement) {
  ProgramInRole& solution = add(Role::solution, "sol", on_runs({0}, crashes));
  EXPECT_EQ(confirm_nine(Trust::fast).kind, Confirmation::Kind::disagreement);
  EXPECT_NE(solution.engine(), EngineKind::rewind);
}

TEST_F(ConfirmTest, AReferenceThatWaversIsBlamed) {
  add(Role::brute, "brute", on_runs({0, 3}, errs));
  add(Role::solution, "sol", doubles);
  const Confirmation confirmation = confirm_nine(Trust::fresh);
  EXPECT_EQ(confirmation.kind, Confirmation::Kind::failed);
  EXPECT_EQ(confirmation.judgement.finding->blame, Blame::brute);
}

TEST_F(ConfirmTest, ATimeOutIsExcusedByTheSuspectsOwnTimeAlone) {
  Duration needed = std::chrono::milliseconds(900);
  add(Role::solution, "suspect", at_nine([&](Call& call) {
        call.run.usage.cpu = needed;
        if (nines_++ == 0) times_out(call);
      }));
  add(Role::solution, "slow", [](Call& call) { call.run.usage.cpu = std::chrono::milliseconds(800); });
  EXPECT_EQ(confirm_nine(Trust::fresh).kind, Confirmation::Kind::cleared);
  EXPECT_THAT(warnings(), HasSubstr("close to its limit"));
  needed = std::chrono::milliseconds(1);
  EXPECT_EQ(confirm_nine(Trust::fresh).kind, Confirmation::Kind::failed) << "load does not explain a hang";
}

}  // namespace
}  // namespace stress::test
