#include "engine/watchdog.hpp"

#include <sys/wait.h>

#include <csignal>

#include "os/interrupt.hpp"

namespace stress {
namespace {

constexpr Duration kTick = std::chrono::milliseconds(Watchdog::kTickMilliseconds);

// A program that was stopped with us continues a little after we do. One that stays stopped is idle.
constexpr Duration kTimeToContinue = std::chrono::milliseconds(500);

}  // namespace

Watchdog::Watchdog(const Program& program, const Limits& limits, const os::Process& process, bool shared)
    : program_(program), limits_(limits), process_(process) {
  if (!shared) cpu_before_ = Duration(0);
}

std::optional<Ending> Watchdog::check(const os::MemoryFile* output) {
  const Duration elapsed = since(last_tick_);
  if (elapsed < kTick) return std::nullopt;
  last_tick_ = Clock::now();
  const os::Snapshot now = os::inspect_tree(process_.pid());
  if (!cpu_before_) cpu_before_ = now.cpu;
  const Duration cpu = now.cpu - *cpu_before_;
  // Only sleep counts as idle, never waiting for a core; nor does a stretch in which we were suspended.
  const Duration watched = std::min(elapsed, 5 * kTick);
  stopped_ = now.stopped ? stopped_ + watched : Duration();
  const bool about_to_continue = now.stopped && stopped_ < kTimeToContinue;
  if (now.asleep && !about_to_continue && cpu - usage_.cpu < elapsed / 10) idle_ += watched;
  usage_ = {cpu, std::max(usage_.peak_memory, now.memory)};
  if (output != nullptr && output->size_on_disk() > limits_.output) return Ending::too_much_output;
  if (usage_.peak_memory > limits_.memory + program_.memory_overhead) return Ending::out_of_memory;
  if (usage_.cpu > limits_.time) return Ending::out_of_time;
  if (idle_ > 2 * limits_.time + std::chrono::seconds(1)) return Ending::idle;
  return std::nullopt;
}

Run Watchdog::stopped(Ending ending) const { return {.ending = ending, .usage = usage_}; }

Run Watchdog::ended(const os::Exit& exit, Bytes output_size, std::string errors) const {
  const bool signalled = WIFSIGNALED(exit.wait_status);
  Run run{.ending = signalled ? Ending::signalled : Ending::exited,
          .code = signalled ? WTERMSIG(exit.wait_status) : WEXITSTATUS(exit.wait_status),
          .usage = exit.usage,
          .errors = std::move(errors)};
  const auto says = [&](const std::string& sign) { return !sign.empty() && contains(run.errors, sign); };
  run.lost_thread = run.succeeded() && says(program_.thread_crash);
  const bool heap_full = (!run.succeeded() || run.lost_thread) && says(program_.out_of_memory);
  if (output_size > limits_.output || (signalled && run.code == SIGXFSZ)) {
    run.ending = Ending::too_much_output;
  } else if (heap_full || run.usage.peak_memory > limits_.memory + program_.memory_overhead) {
    run.ending = Ending::out_of_memory;
  } else if (run.usage.cpu > limits_.time) {
    run.ending = Ending::out_of_time;
  }
  return run;
}

void stop_if_cancelled(const Wiring& wiring, os::Process& process) {
  if (!os::interrupted() && !(wiring.cancelled && wiring.cancelled())) return;
  if (process.running()) process.kill();
  throw Cancelled();
}

}  // namespace stress
