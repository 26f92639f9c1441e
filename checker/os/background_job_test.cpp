#include "os/background_job.hpp"

#include <gtest/gtest.h>

namespace stress::os {
namespace {

using namespace std::chrono_literals;

TEST(Errand, IsHeldBackUnlessSomebodyWaitsForIt) {
  const Errand::Hold hold;
  Errand errand([] {}, 0ms);
  std::this_thread::sleep_for(120ms);
  EXPECT_FALSE(errand.is_over());
  errand.wait();
  EXPECT_TRUE(errand.is_over());
}

TEST(Errand, StartsByItselfOnceTheHoldIsGone) {
  std::optional<Errand::Hold> hold(std::in_place);
  std::promise<void> started;
  const Errand errand([&] { started.set_value(); }, 0ms);
  hold.reset();
  EXPECT_EQ(started.get_future().wait_for(1min), std::future_status::ready);
}

TEST(Errand, NeverRunsIfItIsAbandonedWhileHeld) {
  const Errand::Hold hold;
  bool ran = false;
  {
    const Errand errand([&] { ran = true; }, 0ms);
  }
  EXPECT_FALSE(ran);
}

}  // namespace
}  // namespace stress::os
