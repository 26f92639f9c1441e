#include "search/pool.hpp"

#include <thread>

#include "os/cores.hpp"
#include "os/interrupt.hpp"

namespace stress {

Pool::Worker::Worker(const Pool& pool, const Cast& cast, int own_core)
    : core(own_core), judge(cast, [this, &pool] { return index >= pool.cutoff_; }) {}

Pool::Pool(const Cast& cast, Seed first, Budget budget)
    : seeds_(first, cast.settings().steer), budget_(budget) {
  const std::vector<int> cores = os::usable_cores();
  const unsigned jobs = cast.settings().jobs;
  for (std::size_t i = 0; i < std::min<std::uint64_t>(jobs, budget.cases.value_or(jobs)); ++i) {
    workers_.emplace_back(*this, cast, cores[i % cores.size()]);
  }
}

std::optional<Suspect> Pool::scan(Contenders solutions,
                                  const std::function<void(const Progress&)>& on_progress) {
  if (!start_) start_ = Clock::now();
  working_ = workers_.size();
  {
    std::vector<std::jthread> threads;
    for (Worker& worker : workers_) threads.emplace_back([&] { work(worker, solutions); });
    std::unique_lock lock(mutex_);
    while (!worker_done_.wait_for(lock, std::chrono::milliseconds(100), [&] { return working_ == 0; })) {
      const Progress progress{tally_.cases(), since(*start_), budget_};
      lock.unlock();
      on_progress(progress);
      lock.lock();
    }
  }
  cutoff_ = kNone;
  if (error_) std::rethrow_exception(error_);
  if (os::interrupted()) throw Cancelled();
  return std::exchange(suspect_, std::nullopt);
}

Duration Pool::time_spent_on(const Actor& actor) const {
  Duration total{};
  for (const Worker& worker : workers_) total += worker.judge.time_spent_on(actor);
  return total;
}

void Pool::work(Worker& worker, Contenders solutions) {
  const os::CorePin pin(worker.core);
  std::unique_lock lock(mutex_);
  while (const auto index = claim()) {
    worker.index = *index;
    try {
      judge_one(worker, solutions, lock);
    } catch (const Cancelled&) {
      lock.lock();
      retries_.insert(*index);
    } catch (...) {
      if (!lock) lock.lock();
      error_ = std::current_exception();
      cutoff_ = 0;
    }
  }
  --working_;
  worker_done_.notify_one();
}

void Pool::judge_one(Worker& worker, Contenders solutions, std::unique_lock<std::mutex>& lock) {
  const Case subject{.seed = seeds_[worker.index]};
  const bool steered = subject.seed->steered;
  if (steered && steering_costs_too_much()) {
    ++dropped_;
    return;
  }
  lock.unlock();
  const auto start = Clock::now();
  const Outcome outcome = worker.judge.judge(subject, solutions, Trust::fast, {.helpers = steered});
  if (outcome.passed()) {
    const Glance glance(worker.judge, steered);
    lock.lock();
    tally_.add(glance);
    return;
  }
  lock.lock();
  if (steered && outcome.blame != Blame::solution) {
    ++dropped_;
    wasted_ += since(start);
    return;
  }
  if (worker.index >= cutoff_) {
    retries_.insert(worker.index);
    return;
  }
  if (suspect_) retry_suspect();
  suspect_ = Suspect{subject, outcome, worker.judge.evidence(subject, outcome)};
  cutoff_ = suspect_index_ = worker.index;
}

// A steered case that makes a program hang costs as much as hundreds of others.
bool Pool::steering_costs_too_much() const {
  constexpr auto kGrace = std::chrono::milliseconds(500);
  return wasted_ > kGrace && wasted_ > kGrace + since(*start_) * std::ssize(workers_) / 5;
}

std::optional<std::uint64_t> Pool::claim() {
  if (os::interrupted()) return std::nullopt;
  if (!retries_.empty() && *retries_.begin() < cutoff_) return retries_.extract(retries_.begin()).value();
  const bool out_of_time = budget_.time && next_ > dropped_ && since(*start_) >= *budget_.time;
  if (next_ >= cutoff_ || next_ - dropped_ >= budget_.cases.value_or(kNone) || out_of_time)
    return std::nullopt;
  return next_++;
}

}  // namespace stress
