#include "search/late_build.hpp"

#include "os/interrupt.hpp"

namespace stress {

LateBuild::LateBuild(const Programs& programs, ProgramInRole& original, BuildRequest request, Duration delay)
    : original_(original) {
  std::packaged_task<ProgramInRole*(std::stop_token)> build(
      [this, &programs, request = std::move(request), delay](const std::stop_token& stop) -> ProgramInRole* {
        os::interrupt_this_thread_on(stop);
        std::unique_lock lock(mutex_);
        alarm_.wait_for(lock, stop, delay, [&] { return is_wanted_; });
        lock.unlock();
        if (os::interrupted()) throw Cancelled();
        try {
          return programs.build_again(original_, request);
        } catch (const std::exception&) {  // a full disk, say: no verdict rests on this build
          return nullptr;
        }
      });
  built_ = build.get_future();
  builder_ = std::jthread(std::move(build));
}

void LateBuild::hurry() {
  const std::scoped_lock lock(mutex_);
  is_wanted_ = true;
  alarm_.notify_one();
}

ProgramInRole* LateBuild::wait() {
  hurry();
  return built_.get();
}

}  // namespace stress
