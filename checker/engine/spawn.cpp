#include "engine/spawn.hpp"

#include <poll.h>

#include "engine/loan.hpp"
#include "engine/watchdog.hpp"

namespace stress {

Run SpawnEngine::run(const Words& arguments, const Limits& limits) {
  stop_if_cancelled(wiring_, process_);
  errors_.take();  // of a run that was cancelled
  prepare_run(wiring_);
  const Loan loan(wiring_);
  wiring_.output->clear();
  const os::Fd input = wiring_.input->open_for_reading();
  const os::Fd output = wiring_.output->open_for_writing();
  os::Command command = make_command(program_, program_.command, arguments, limits, wiring_);
  command.descriptors.insert({{0, input.get()}, {1, output.get()}, {2, errors_.program_end()}});
  process_.start(command);
  Run run = supervise(limits);
  run.fresh = true;
  return run;
}

Run SpawnEngine::supervise(const Limits& limits) {
  Watchdog watchdog(program_, limits, process_, false);
  for (;;) {
    std::array<pollfd, 2> events{{{process_.exit_descriptor(), POLLIN, 0}, {errors_.our_end(), POLLIN, 0}}};
    ::poll(events.data(), events.size(), Watchdog::kTickMilliseconds);
    if (events[0].revents != 0) {
      const os::Exit exit = process_.wait();
      collect_output(wiring_, wiring_.output->size_on_disk());
      return watchdog.ended(exit, wiring_.output->text().size(), errors_.take());
    }
    if (events[1].revents != 0) errors_.drain();
    stop_if_cancelled(wiring_, process_);
    if (const auto ending = watchdog.check(wiring_.output)) {
      process_.kill();
      collect_output(wiring_, wiring_.output->size_on_disk());
      Run run = watchdog.stopped(*ending);
      run.errors = errors_.take();
      return run;
    }
  }
}

}  // namespace stress
