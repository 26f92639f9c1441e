#include "engine/interaction.hpp"

#include <poll.h>
#include <unistd.h>

#include "engine/loan.hpp"
#include "util/error.hpp"

namespace stress {
namespace {

constexpr auto kLastWord =
    std::chrono::milliseconds(20);  // of silence from an interactor whose solution failed

}  // namespace

void Interaction::Side::start(const Part& part) {
  if (process.running()) process.kill();
  os::empty_folder(part.wiring.folder);
  errors.take();
  input = os::make_pipe();
  output = os::make_pipe();
  os::set_nonblocking(input.write);
  os::set_nonblocking(output.read);
  unread.clear();
  said = 0;
  output_limit = part.limits.output;
  run.reset();
  os::Command command =
      make_command(part.program, part.program.command, part.arguments, part.limits, part.wiring);
  command.descriptors = {{0, input.read.get()}, {1, output.write.get()}, {2, errors.program_end()}};
  process.start(command);
  watchdog.emplace(part.program, part.limits, process, false);
}

bool Interaction::Side::relay_to(Side& other, std::string_view prefix, Interaction& interaction) {
  const std::string bytes = os::read_some(output.read);
  said += bytes.size();
  if (!other.run) other.unread += bytes;
  interaction.transcribe(prefix, bytes);
  return !bytes.empty();
}

void Interaction::Side::deliver(bool no_more_to_come) {
  if (run) unread.clear();
  const ssize_t written = unread.empty() ? 0 : ::write(input.write.get(), unread.data(), unread.size());
  if (written > 0) unread.erase(0, static_cast<std::size_t>(written));
  if (unread.empty() && no_more_to_come) input.write = os::Fd();
}

void Interaction::Side::watch(bool has_exited) {
  if (run) return;
  if (has_exited) {
    const os::Exit exit = process.wait();
    run = watchdog->ended(exit, said, errors.take());
  } else {
    const auto ending = said > output_limit ? Ending::too_much_output : watchdog->check(nullptr);
    if (!ending || ending == Ending::idle) return;  // it may be waiting for the other side
    process.kill();
    run = watchdog->stopped(*ending);
    run->errors = errors.take();
  }
  run->fresh = true;
}

void Interaction::transcribe(std::string_view prefix, std::string_view bytes) {
  while (!bytes.empty()) {
    if (speaker_ != prefix) transcript_.append(fmt::format("{}{}", speaker_.empty() ? "" : "\n", prefix));
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    transcript_.append(line);
    speaker_ = line.ends_with('\n') ? "" : prefix;
    bytes.remove_prefix(line.size());
  }
}

void Interaction::step() {
  std::array<pollfd, 8> events{};
  std::size_t count = 0;
  for (const Side* side : {&solution_, &interactor_}) {
    events[count++] = {side->run ? -1 : side->process.exit_descriptor(), POLLIN, 0};
    events[count++] = {side->output.read.get(), POLLIN, 0};
    events[count++] = {side->errors.our_end(), POLLIN, 0};
    events[count++] = {side->unread.empty() ? -1 : side->input.write.get(), POLLOUT, 0};
  }
  ::poll(events.data(), events.size(), Watchdog::kTickMilliseconds);
  if (events[2].revents != 0) solution_.errors.drain();
  if (events[6].revents != 0) interactor_.errors.drain();
  solution_.watch(events[0].revents != 0);
  interactor_.watch(events[4].revents != 0);
  // A pipe holds no more than one read takes, so all of a finished side's words have now been relayed.
  const bool solution_spoke = solution_.relay_to(interactor_, "> ", *this);
  const bool interactor_spoke = interactor_.relay_to(solution_, "< ", *this);
  if (solution_spoke || interactor_spoke) {
    solution_.watchdog->forget_idleness();
    interactor_.watchdog->forget_idleness();
  }
  // The end of a failed solution's output is withheld: it would only make the interactor complain.
  interactor_.deliver(solution_.run && solution_.run->succeeded() && !solution_spoke);
  solution_.deliver(interactor_.run && !interactor_spoke && accepted_);
}

Dialogue Interaction::run(const Part& solution, const Part& interactor, const Acceptance& accepts) {
  transcript_.take();
  speaker_ = "";
  accepted_ = false;
  const Loan loan(interactor.wiring);
  interactor_.start(interactor);
  solution_.start(solution);
  const Duration patience = solution.limits.time + std::chrono::milliseconds(500);
  const auto is_stuck = [&](const Side& side) { return side.run || side.watchdog->idleness() > patience; };
  Dialogue dialogue;
  while (!solution_.run || !interactor_.run) {
    step();
    try {
      stop_if_cancelled(solution.wiring, solution_.process);
    } catch (const Cancelled&) {
      if (interactor_.process.running()) interactor_.process.kill();  // before the loan ends
      throw;
    }
    accepted_ = interactor_.run && !interactor_.run->lost_thread && accepts(*interactor_.run);
    if (interactor_.run && !accepted_) break;
    if (solution_.run && !solution_.run->succeeded() && interactor_.watchdog->idleness() >= kLastWord) break;
    if (!is_stuck(solution_) || !is_stuck(interactor_) || (solution_.run && interactor_.run)) continue;
    dialogue.deadlocked = !solution_.run && !interactor_.run;
    Side& sleeper = solution_.run ? interactor_ : solution_;
    sleeper.run = sleeper.watchdog->stopped(Ending::idle);
    sleeper.run->errors = sleeper.errors.take();
    break;
  }
  for (Side* side : {&solution_, &interactor_}) {
    if (side->process.running()) side->process.kill();
  }
  dialogue.solution = std::move(solution_.run);
  dialogue.interactor = std::move(interactor_.run);
  dialogue.transcript = transcript_.take();
  return dialogue;
}

}  // namespace stress
