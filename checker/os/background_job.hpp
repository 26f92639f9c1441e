#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <thread>

#include "util/units.hpp"

namespace stress::os {

// Work on a thread of its own. It starts after a delay, and is interrupted if nobody waits for it.
class BackgroundJob {
 public:
  // While one lives, no background job starts unless it is hurried.
  struct Hold {
    Hold() { ++holds_; }
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold() { --holds_; }
  };

  // The thread inherits the caller's cores.
  BackgroundJob(std::function<void()> work, Duration delay);

  [[nodiscard]] bool is_over() const { return done_.wait_for(Duration()) == std::future_status::ready; }

  void hurry();

  // Throws what the work threw, or Cancelled on an interrupt.
  void wait();

 private:
  static inline std::atomic<int> holds_ = 0;

  std::mutex mutex_;
  std::condition_variable_any alarm_;
  bool is_wanted_ = false;
  std::shared_future<void> done_;
  std::jthread thread_;
};

// Does work(0) to work(count - 1) on up to `threads` threads, and returns what each threw. Meanwhile this
// thread calls `tick` several times a second with the numbers of those that are not yet done.
std::vector<std::exception_ptr> in_parallel(std::size_t count, std::size_t threads,
                                            const std::function<void(std::size_t)>& work,
                                            const std::function<void(const std::vector<std::size_t>&)>& tick);

}  // namespace stress::os
