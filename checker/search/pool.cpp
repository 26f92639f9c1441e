#include "search/pool.hpp"

#include <future>
#include <thread>

#include "os/cores.hpp"
#include "os/interrupt.hpp"
#include "os/limits.hpp"

namespace stress {
namespace {

// As many as are asked for, unless their descriptors would pass `ulimit -n`.
std::uint64_t affordable_jobs(const Programs& programs) {
  constexpr std::uint64_t kDescriptorsPerProgram = 16;
  const std::uint64_t each = kDescriptorsPerProgram * (programs.solutions.size() + 5);  // and the other roles
  const std::uint64_t room = os::most_descriptors().value_or(UINT64_MAX) / each;
  return std::clamp<std::uint64_t>(room, 1, std::max(programs.settings().jobs, 1U));
}

}  // namespace

// One source's cases. They are numbered as they are claimed, and the workers stop at the first suspect.
class Pool::Round {
 public:
  Round(Pool& pool, CaseSource& source, const Budget& budget, Client& client, Count& count)
      : pool_(pool), source_(source), budget_(budget), client_(client), count_(count) {}

  void run(std::size_t workers) {
    while (!client_.is_over()) {
      scan(workers);
      if (os::interrupted()) throw Cancelled();
      if (suspects_.empty()) break;
      auto earliest = suspects_.extract(suspects_.begin());
      settle(earliest.key(), std::move(earliest.mapped()));
    }
    if (error_ && !client_.is_over()) std::rethrow_exception(error_);
  }

 private:
  // A case that did not pass at first sight, perhaps only because of a warm engine or a busy machine.
  struct Suspect {
    Task task;
    Judgement judgement;
  };

  void scan(std::size_t workers) {
    pool_.cutoff_ = suspects_.empty() ? end_ : std::min(end_, suspects_.begin()->first);
    std::vector<std::future<void>> threads;
    for (std::size_t i = 0; i < workers; ++i)
      threads.push_back(std::async(std::launch::async, [this, i] { work(pool_.workers_[i]); }));
    for (const auto& thread : threads) {
      while (thread.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
        client_.on_progress({judged_, elapsed(), budget_});
    }
    pool_.cutoff_ = kNone;
  }

  void settle(std::uint64_t index, Suspect suspect) {
    // A case stops at its first failure. If that solution has since left, the others have yet to see it.
    const ProgramInRole* accused = suspect.judgement.solution();
    if (accused != nullptr && suspect.task.only == nullptr && !has(client_.standing(), accused)) {
      retries_.emplace(index, std::move(suspect.task));
      return;
    }
    suspect.task.subject.input.reset();  // it will not be retried, and its judgement has the input
    // The outputs may be large, and no source needs those of a failure.
    Judgement& seen = suspect.judgement;
    auto outputs = std::pair(std::exchange(seen.expected, {}), std::exchange(seen.actual, {}));
    Judgement whole = seen;
    std::tie(whole.expected, whole.actual) = std::move(outputs);
    pool_.alone([&](Judge& judge) {
      const Triage fate = client_.settle(suspect.task, std::move(whole), judge, excused_);
      conclude(suspect.task, seen, CaseSummary(seen), fate);
    });
  }

  void work(Worker& worker) {
    const os::CorePin pin(worker.core);
    std::unique_lock lock(mutex_, std::defer_lock);
    for (take(lock); has_work();) {
      try {
        if (std::vector<Task> tasks = claim(worker); !tasks.empty()) {
          judge(worker, std::move(tasks), lock);
        } else {
          give_way(lock);
        }
      } catch (const Cancelled&) {  // an interrupt, while the source was printing
      } catch (...) {
        if (!lock) take(lock);
        if (worker.index < end_) error_ = std::current_exception();
        end_ = std::min(end_, worker.index);
        stop_at(end_);
      }
    }
  }

  void take(std::unique_lock<std::mutex>& lock) {
    ++waiting_;
    lock.lock();
    --waiting_;
  }

  // A source may yield nothing for a long time, and a mutex is not fair.
  void give_way(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    while (waiting_ > 0) std::this_thread::yield();
    take(lock);
  }

  void stop_at(std::uint64_t index) { pool_.cutoff_ = std::min<std::uint64_t>(pool_.cutoff_, index); }

  [[nodiscard]] Duration elapsed() const { return since(start_) - excused_; }

  [[nodiscard]] bool has_retry() const {
    return !retries_.empty() && retries_.begin()->first < pool_.cutoff_;
  }

  [[nodiscard]] bool has_work() const {
    if (os::interrupted() || (budget_.last_call && elapsed() >= *budget_.last_call)) return false;
    if (has_retry()) return true;
    const bool out_of_time =
        budget_.time && asked_ && next_ >= budget_.fewest_cases && elapsed() >= *budget_.time;
    return next_ < pool_.cutoff_ && !error_ && next_ - dropped_ < budget_.cases.value_or(kNone) &&
           !out_of_time && !count_.gave_up && !source_.finished();
  }

  // The tasks are numbered on from the worker's index.
  std::vector<Task> claim(Worker& worker) {
    std::vector<Task> tasks;
    if (has_retry()) {
      auto retry = retries_.extract(retries_.begin());
      worker.index = retry.key();
      tasks.push_back(std::move(retry.mapped()));
      return tasks;
    }
    worker.index = next_;
    asked_ = true;
    const std::size_t wanted = source_.allows_batches() ? worker.batch_size.cases() : 1;
    tasks.reserve(wanted);
    for (std::size_t misses = 0; tasks.size() < wanted && misses < wanted;) {
      auto task = source_.next(worker.judge);
      if (task) {
        tasks.push_back(std::move(*task));
        ++next_;
      } else {
        ++misses;
      }
      if (!has_work()) break;
    }
    return tasks;
  }

  void judge(Worker& worker, std::vector<Task> tasks, std::unique_lock<std::mutex>& lock) {
    ProgramInRole* const only = tasks.front().only;
    const SolutionList solutions = only != nullptr ? SolutionList(&only, 1) : client_.standing();
    for (Task& task : tasks) {
      task.options.undecided = client_.undecided();
      if (budget_.last_call) task.options.drawn_by = start_ + excused_ + *budget_.last_call;
    }
    lock.unlock();
    const auto start = Clock::now();
    std::vector<Judgement> judgements;
    try {
      judgements = worker.judge.judge_batch(tasks, solutions);
    } catch (const Cancelled&) {  // they are all tried again, if there is time
    }
    worker.batch_size.adapt(tasks.size(), since(start));
    const std::vector<CaseSummary> summaries(judgements.begin(), judgements.end());
    take(lock);
    for (std::size_t i = 0; i < tasks.size(); ++i) {
      if (i < judgements.size()) {
        accept(worker.index + i, tasks[i], judgements[i], summaries[i]);
      } else {
        retries_.emplace(worker.index + i, std::move(tasks[i]));
      }
    }
  }

  void accept(std::uint64_t index, Task& task, Judgement& judgement, const CaseSummary& summary) {
    const Triage fate = triage(judgement);
    if (fate == Triage::pass) client_.on_pass(task, judgement);
    if (fate != Triage::suspect || task.options.is_probe) return conclude(task, judgement, summary, fate);
    suspects_.emplace(index, Suspect{std::move(task), std::move(judgement)});
    stop_at(index);
  }

  void conclude(const Task& task, const Judgement& judgement, const CaseSummary& summary, Triage fate) {
    if (fate == Triage::drop) {
      ++dropped_;
      ++count_.dropped;
      count_.gave_up =
          ++dropped_in_a_row_ >= most_dropped_in_a_row(pool_.programs_) && budget_.cases && !budget_.time;
    } else {
      dropped_in_a_row_ = 0;
      ++judged_;
      count_.judged.add(summary);
    }
    source_.hear(task, judgement, fate);
  }

  Pool& pool_;
  const Clock::time_point start_ = Clock::now();
  Duration excused_{};
  std::atomic<std::uint64_t> judged_ = 0;
  std::atomic<int> waiting_ = 0;  // for the lock

  std::mutex mutex_;  // guards all that follows
  CaseSource& source_;
  const Budget& budget_;
  Client& client_;
  Count& count_;
  bool asked_ = false;
  std::uint64_t next_ = 0;
  std::uint64_t end_ = kNone;  // the case that met an error
  std::uint64_t dropped_ = 0;
  std::uint64_t dropped_in_a_row_ = 0;
  std::map<std::uint64_t, Task> retries_;
  std::map<std::uint64_t, Suspect> suspects_;
  std::exception_ptr error_;
};

Pool::Worker::Worker(const Pool& pool, int own_core)
    : core(own_core), judge(pool.programs_, [this, &pool] { return index >= pool.cutoff_; }) {}

Pool::Pool(const Programs& programs) : programs_(programs), cores_(os::usable_cores()) { grow_to(1); }

void Pool::drain(CaseSource& source, const Budget& budget, Client& client, Count& count) {
  const std::uint64_t workers = std::min<std::uint64_t>(
      {affordable_jobs(programs_), budget.cases.value_or(kNone), source.most_cases()});
  grow_to(workers);
  Round(*this, source, budget, client, count).run(workers);
}

void Pool::alone(const std::function<void(Judge&)>& work) {
  const os::CorePin pin(workers_.front().core);
  work(workers_.front().judge);
}

Duration Pool::time_spent_on(const ProgramInRole& program) const {
  Duration total{};
  for (const Worker& worker : workers_) total += worker.judge.time_spent_on(program);
  return total;
}

Duration Pool::time_spent_drawing() const {
  Duration total{};
  for (const Worker& worker : workers_) total += worker.judge.time_spent_drawing();
  return total;
}

void Pool::grow_to(std::size_t workers) {
  while (workers_.size() < workers) workers_.emplace_back(*this, cores_[workers_.size() % cores_.size()]);
}

}  // namespace stress
