#pragma once

#include <condition_variable>
#include <set>

#include "judge/confirm.hpp"
#include "search/seeds.hpp"
#include "search/tally.hpp"

namespace stress {

struct Budget {
  std::optional<std::uint64_t> cases;
  std::optional<Duration> time;
};

struct Progress {
  std::uint64_t cases = 0;
  Duration elapsed{};
  Budget budget;
};

// Workers that judge a seed sequence in parallel, each with its programs on one core.
class Pool {
 public:
  Pool(const Cast& cast, Seed first, Budget budget);

  // Goes on until the budget is spent or a case does not pass. It then returns the earliest such case,
  // whatever the number of workers, with every worker at rest. Throws Cancelled on an interrupt.
  std::optional<Suspect> scan(Contenders solutions, const std::function<void(const Progress&)>& on_progress);

  // After a suspect: judge it again in the next scan, or count it as judged.
  void retry_suspect() { retries_.insert(suspect_index_); }
  void count_suspect() { tally_.add(Glance(lead(), seeds_[suspect_index_].steered)); }

  // For work between scans, under a CorePin to lead_core().
  Judge& lead() { return workers_.front().judge; }
  [[nodiscard]] int lead_core() const { return workers_.front().core; }

  [[nodiscard]] std::uint64_t dropped() const { return dropped_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }
  [[nodiscard]] Duration time_spent_on(const Actor& actor) const;

 private:
  static constexpr std::uint64_t kNone = UINT64_MAX;

  struct Worker {
    Worker(const Pool& pool, const Cast& cast, int own_core);
    int core;
    std::uint64_t index = 0;  // of the case in hand
    Judge judge;
  };

  void work(Worker& worker, Contenders solutions);
  void judge_one(Worker& worker, Contenders solutions, std::unique_lock<std::mutex>& lock);
  std::optional<std::uint64_t> claim();
  [[nodiscard]] bool steering_costs_too_much() const;

  SeedSequence seeds_;
  Budget budget_;
  std::optional<Clock::time_point> start_;
  std::deque<Worker> workers_;
  std::atomic<std::uint64_t> cutoff_ = kNone;  // cases from here on are not wanted for now

  std::mutex mutex_;
  std::condition_variable worker_done_;
  std::size_t working_ = 0;
  std::uint64_t next_ = 0;
  std::set<std::uint64_t> retries_;
  std::optional<Suspect> suspect_;
  std::uint64_t suspect_index_ = 0;
  std::exception_ptr error_;
  Tally tally_;
  std::uint64_t dropped_ = 0;
  Duration wasted_{};  // on dropped cases
};

}  // namespace stress
