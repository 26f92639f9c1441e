#include "os/background_job.hpp"

#include <gtest/gtest.h>

namespace stress::os {
namespace {

using namespace std::chrono_literals;

TEST(BackgroundJob, IsHeldBackUnlessSomebodyWaitsForIt) {
  const BackgroundJob::Hold hold;
  BackgroundJob job([] {}, 0ms);
  std::this_thread::sleep_for(120ms);
  EXPECT_FALSE(job.is_over());
  job.wait();
  EXPECT_TRUE(job.is_over());
}

TEST(BackgroundJob, StartsByItselfOnceTheHoldIsGone) {
  std::optional<BackgroundJob::Hold> hold(std::in_place);
  std::promise<void> started;
  const BackgroundJob job([&] { started.set_value(); }, 0ms);
  hold.reset();
  EXPECT_EQ(started.get_future().wait_for(1min), std::future_status::ready);
}

TEST(BackgroundJob, NeverRunsIfItIsAbandonedWhileHeld) {
  const BackgroundJob::Hold hold;
  bool ran = false;
  {
    const BackgroundJob job([&] { ran = true; }, 0ms);
  }
  EXPECT_FALSE(ran);
}

}  // namespace
}  // namespace stress::os
