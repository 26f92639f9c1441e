#include "search/worst.hpp"

#include <future>

#include "os/cores.hpp"
#include "os/interrupt.hpp"
#include "search/climber.hpp"

namespace stress {

namespace {

void climb_all(std::deque<Climber>& climbers, unsigned jobs, const Budget& budget,
               const std::function<void(const Progress&)>& on_progress, Result& result) {
  const std::vector<int> cores = os::usable_cores();
  const std::size_t workers = std::min<std::size_t>(climbers.size(), jobs);
  Budget each = budget;
  if (each.time) *each.time /= static_cast<int>((climbers.size() + workers - 1) / workers);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::uint64_t> tried = 0;
  std::vector<std::future<void>> tasks;
  for (std::size_t worker = 0; worker < workers; ++worker) {
    tasks.push_back(std::async(std::launch::async, [&, worker] {
      const os::CorePin pin(cores[worker % cores.size()]);
      for (std::size_t i = 0; (i = next++) < climbers.size();) climbers[i].climb(each, tried);
    }));
  }
  const auto start = Clock::now();
  for (auto& task : tasks) {
    while (task.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
      on_progress({tried, since(start), {.time = budget.time}});
    try {
      task.get();
    } catch (const Cancelled&) {
      result.interrupted = true;
    }
  }
  result.cases = result.distinct = tried;
  result.elapsed = since(start);
}

}  // namespace

Result find_worst(const Cast& cast, const Budget& budget,
                  const std::function<void(const Progress&)>& on_progress) {
  const Seed seed = cast.settings().seed.value_or(random_seed());
  Result result{.seed = seed};
  std::deque<Climber> climbers;
  for (Actor* solution : cast.solutions) climbers.emplace_back(cast, *solution, seed);
  climb_all(climbers, cast.settings().jobs, budget, on_progress, result);

  const os::DeferredInterrupt deferred;
  for (Climber& climber : climbers) {
    if (result.solutions.emplace_back(climber.conclude()).failure && !result.first_failed)
      result.first_failed = result.solutions.size() - 1;
  }
  return result;
}

}  // namespace stress
