#include "engine/speaker.hpp"

#include <unistd.h>

namespace stress {

void Speaker::start(const Part& part) {
  const bool is_waiting = link && process.running() && run;
  if (!is_waiting || part.server->kind != EngineKind::rewind) os::empty_folder(part.wiring.folder);
  errors.take();
  if (is_waiting) {
    os::reuse(input);
  } else {
    launch(part);
  }
  unread.clear();
  said = 0;
  output_limit = part.limits.output;
  run.reset();
  watchdog.emplace(part.program, part.limits, process, link.has_value());
  if (link && !link->request_run(pack_arguments(part.arguments))) stop(Ending::unsupported);
}

void Speaker::launch(const Part& part) {
  if (process.running()) process.kill();
  input = os::make_pipe();
  output = os::make_pipe();
  os::set_nonblocking(input.write);
  os::set_nonblocking(output.read);
  const Words& line = part.server != nullptr ? part.server->command : part.program.command;
  os::Command command = make_command(part.program, line, part.arguments, part.limits, part.wiring);
  command.descriptors = {{0, input.read.get()}, {1, output.write.get()}, {2, errors.program_end()}};
  is_ready = false;
  if (part.server != nullptr) {
    link.emplace(part.server->kind, std::move(command), process);
  } else {
    process.start(command);
  }
}

void Speaker::deliver(bool no_more_to_come) {
  if (run) unread.clear();
  const ssize_t written = unread.empty() ? 0 : ::write(input.write.get(), unread.data(), unread.size());
  if (written > 0) unread.erase(0, static_cast<std::size_t>(written));
  if (!run && unread.empty() && no_more_to_come) input.write = os::Fd();
}

void Speaker::watch(bool has_news) {
  if (run) return;
  if (has_news && link) return take_reply();
  if (has_news) {
    const os::Exit exit = process.wait();
    run = watchdog->ended(exit, said, errors.take());
    run->fresh = true;
    return;
  }
  const auto ending = said > output_limit ? Ending::too_much_output : watchdog->check(nullptr);
  if (ending && ending != Ending::idle) stop(*ending);  // if idle, it may be waiting for the other side
}

void Speaker::take_reply() {
  const auto reply = link->receive();
  if (!reply || reply->wait_status == protocol::kUnsupported) return stop(Ending::unsupported);
  if (std::exchange(is_ready, true)) run = watchdog->ended(exit_in(*reply), said, errors.take());
}

void Speaker::stop(Ending ending) {
  process.kill();
  run = watchdog->stopped(ending);
  run->errors = errors.take();
  run->fresh = !link;
}

}  // namespace stress
