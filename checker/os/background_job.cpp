#include "os/background_job.hpp"

#include "os/interrupt.hpp"
#include "util/error.hpp"

namespace stress::os {

BackgroundJob::BackgroundJob(std::function<void()> work, Duration delay) {
  std::packaged_task<void(std::stop_token)> task(
      [this, work = std::move(work), delay](const std::stop_token& stop) {
        interrupt_this_thread_on(stop);
        std::unique_lock lock(mutex_);
        for (Duration pause = delay; !alarm_.wait_for(lock, stop, pause, [&] { return is_wanted_; });) {
          if (holds_ == 0 || stop.stop_requested()) break;
          pause = std::chrono::milliseconds(50);
        }
        lock.unlock();
        if (interrupted()) throw Cancelled();
        work();
      });
  done_ = task.get_future();
  thread_ = std::jthread(std::move(task));
}

void BackgroundJob::hurry() {
  const std::scoped_lock lock(mutex_);
  is_wanted_ = true;
  alarm_.notify_one();
}

void BackgroundJob::wait() {
  hurry();
  done_.get();
}

std::vector<std::exception_ptr> in_parallel(
    std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work,
    const std::function<void(const std::vector<std::size_t>&)>& tick) {
  std::vector<std::exception_ptr> errors(count);
  std::vector<std::atomic<bool>> done(count);
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t i = 0; (i = next++) < count; done[i] = true) {
      try {
        work(i);
      } catch (...) {
        errors[i] = std::current_exception();
      }
    }
  };
  std::vector<std::future<void>> hands(std::min(count, threads));
  for (auto& hand : hands) hand = std::async(std::launch::async, take_turns);
  for (const auto& hand : hands) {
    while (hand.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) {
      std::vector<std::size_t> left;
      for (std::size_t i = 0; i < count; ++i) {
        if (!done[i]) left.push_back(i);
      }
      if (!left.empty()) tick(left);
    }
  }
  return errors;
}

}  // namespace stress::os
