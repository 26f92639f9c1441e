#include "search/pool.hpp"

#include <thread>

#include "search/sources/listed_cases.hpp"
#include "unit/fakes.hpp"

namespace stress::test {
namespace {

// Judges the inputs 0, 1, 2... on four workers.
class PoolTest : public FakePrograms, public Pool::Client {
 protected:
  PoolTest() : FakePrograms(4) {}

  void drain(std::size_t inputs, const Budget& budget = {}) {
    ListedCases cases(inputs, [&](std::size_t index) {
      if (index == unreadable_) throw UsageError("unreadable");
      return Task{number(static_cast<int>(index), Validity::doubtful)};
    });
    pool_.drain(cases, budget, *this, count_);
  }

  [[nodiscard]] SolutionList standing() const override {
    return is_over_ ? SolutionList() : programs_.solutions;
  }
  void on_progress(const Progress& /*progress*/) override {}
  void on_pass(const Task& task, const Judgement& /*judgement*/) override {
    passed_.insert(*task.subject.input);
  }

  Triage settle(const Task& /*task*/, Judgement suspect, Judge& /*judge*/, Duration& excused) override {
    suspects_.push_back(*suspect.subject.input);
    is_over_ = stops_;
    excused += excuse_;
    return Triage::suspect;
  }

  Pool pool_{programs_};
  Pool::Count count_;
  std::multiset<std::string> passed_;
  Words suspects_;
  std::size_t unreadable_ = SIZE_MAX;
  Duration excuse_{};
  bool stops_ = false;
  bool is_over_ = false;
};

TEST_F(PoolTest, SuspectsComeInOrderThoughALaterOneIsSeenFirst) {
  std::atomic<bool> later_seen = false;
  add(Role::solution, "sol", [&](Call& call) {
    while (call.input == 20 && !later_seen) std::this_thread::yield();
    if (call.input == 21) later_seen = true;
    if (call.input == 20 || call.input == 21) crashes(call);
  });
  drain(50);
  EXPECT_EQ(suspects_, (Words{"20", "21"}));
  EXPECT_EQ(count_.judged.cases(), 50U);
  EXPECT_EQ(passed_.size(), 48U);
  EXPECT_EQ(count_.judged.distinct(), 50U);
}

TEST_F(PoolTest, ASuspectThatAnEarlierOneOvertakesIsKept) {
  std::atomic<bool> later_seen = false;
  add(Role::solution, "sol", [&](Call& call) {
    while (call.input == 20 && !later_seen) std::this_thread::yield();
    if (call.input == 20 || (call.input == 21 && !later_seen.exchange(true))) crashes(call);
  });
  drain(50);
  EXPECT_EQ(suspects_, (Words{"20", "21"}));
}

TEST_F(PoolTest, ASourceThatYieldsNothingDoesNotHoldBackASuspect) {
  add(Role::solution, "sol", crashes);
  stops_ = true;
  ListedCases cases(
      SIZE_MAX, [](std::size_t index) { return index == 0 ? std::optional(Task{number(0)}) : std::nullopt; });
  pool_.drain(cases, {}, *this, count_);
  EXPECT_EQ(suspects_, Words{"0"});
}

TEST_F(PoolTest, GivesUpOnASourceWhoseCasesAreAllDropped) {
  add(Role::validator, "validator", crashes);
  add(Role::solution, "sol", doubles);
  drain(SIZE_MAX - 1, {.cases = 1});
  EXPECT_TRUE(count_.gave_up);
}

TEST_F(PoolTest, DroppedCasesDoNotCountTowardTheBudget) {
  add(Role::brute, "brute", [](Call& call) { call.input % 2 == 0 ? crashes(call) : doubles(call); });
  add(Role::solution, "sol", doubles);
  drain(1000, {.cases = 30});
  EXPECT_EQ(count_.judged.cases(), 30U);
  EXPECT_EQ(count_.dropped, 30U);
}

TEST_F(PoolTest, TimeThatIsExcusedLeavesTheBudgetToTheOtherCases) {
  add(Role::solution, "sol", [](Call& call) { call.input == 0 ? crashes(call) : doubles(call); });
  excuse_ = std::chrono::hours(1);
  drain(50, {.time = Duration(1)});
  EXPECT_EQ(count_.judged.cases(), 50U);
}

TEST_F(PoolTest, TheLastCallOverrulesTheFewestCases) {
  add(Role::solution, "sol", doubles);
  drain(50, {.time = Duration(), .fewest_cases = 20, .last_call = Duration()});
  EXPECT_EQ(count_.judged.cases(), 0U);
  drain(50, {.time = Duration(), .fewest_cases = 20, .last_call = std::chrono::hours(1)});
  EXPECT_EQ(count_.judged.cases(), 20U);
}

TEST_F(PoolTest, AnErrorWaitsForTheFailuresBeforeIt) {
  add(Role::solution, "sol", [](Call& call) { call.input == 1 ? crashes(call) : doubles(call); });
  unreadable_ = 2;
  EXPECT_THROW(drain(9), UsageError);
  stops_ = true;
  drain(9);
  EXPECT_EQ(suspects_, (Words{"1", "1"}));
}

}  // namespace
}  // namespace stress::test
