#include "engine/interaction.hpp"

#include <poll.h>

#include <array>

#include "engine/loan.hpp"
#include "util/error.hpp"

namespace stress {
namespace {

// Of silence from an interactor whose solution has failed.
constexpr auto kLastWord = std::chrono::milliseconds(20);

}  // namespace

Dialogue Interaction::run(const Part& solution, const Part& interactor, const Acceptance& accepts) {
  transcript_.take();
  open_prefix_ = "";
  accepted_ = false;
  const Loan loan(interactor.wiring);
  interactor_ = &start(interactor);
  solution_ = &start(solution);
  Dialogue dialogue{.fresh = solution.server == nullptr && interactor.server == nullptr};
  try {
    talk(solution, accepts, dialogue);
  } catch (const Cancelled&) {
    hush();  // before the loan ends
    throw;
  }
  hush();
  dialogue.solution = solution_->run;
  dialogue.interactor = interactor_->run;
  dialogue.transcript = transcript_.take();
  return dialogue;
}

Speaker& Interaction::start(const Part& part) {
  Speaker& speaker = speakers_[{&part.program, part.server}];
  speaker.start(part);
  return speaker;
}

void Interaction::talk(const Part& part, const Acceptance& accepts, Dialogue& dialogue) {
  Speaker& solution = *solution_;
  Speaker& interactor = *interactor_;
  const Duration patience = part.limits.time + std::chrono::milliseconds(500);
  const auto is_stuck = [&](const Speaker& side) { return side.run || side.watchdog->idleness() > patience; };
  while (!solution.run || !interactor.run) {
    step();
    stop_if_cancelled(part.wiring, solution.process);
    if (solution.run && solution.run->ending == Ending::unsupported) return;
    if (interactor.run && !accepted_) {
      accepted_ = interactor.run->ending != Ending::unsupported && !interactor.run->lost_thread &&
                  accepts(*interactor.run);
      if (!accepted_) return;
    }
    if (solution.run && !solution.run->succeeded() && interactor.watchdog->idleness() >= kLastWord) return;
    if (!is_stuck(solution) || !is_stuck(interactor) || (solution.run && interactor.run)) continue;
    dialogue.deadlocked = !solution.run && !interactor.run;
    return (solution.run ? interactor : solution).stop(Ending::idle);
  }
}

// Stops whoever has not finished.
void Interaction::hush() {
  for (Speaker* side : {solution_, interactor_}) {
    if (!side->run && side->process.running()) side->process.kill();
  }
}

void Interaction::step() {
  enum Event { kEnd, kWords, kErrors, kRoom, kEvents };
  std::array<pollfd, 2 * kEvents> events{};
  const std::array sides{solution_, interactor_};
  std::size_t count = 0;
  for (const Speaker* side : sides) {
    events[count++] = {side->run ? -1 : side->end_descriptor(), POLLIN, 0};
    events[count++] = {side->output.read.get(), POLLIN, 0};
    events[count++] = {side->errors.our_end(), POLLIN, 0};
    events[count++] = {side->unread.empty() ? -1 : side->input.write.get(), POLLOUT, 0};
  }
  solution_->deliver(accepted_);
  ::poll(events.data(), events.size(), Watchdog::kTickMilliseconds);
  std::array<bool, 2> spoke{};
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const auto happened = [&](Event event) { return events[i * kEvents + event].revents != 0; };
    if (happened(kErrors)) sides[i]->errors.drain();
    sides[i]->watch(happened(kEnd));
    // A pipe holds no more than one read takes, so all of a finished side's words are now relayed.
    spoke[i] = (happened(kWords) || sides[i]->run) && relay(*sides[i], *sides[1 - i], i == 0 ? "> " : "< ");
  }
  if (spoke[0] || spoke[1]) {
    for (Speaker* side : sides) side->watchdog->forget_idleness();
  }
  // The end of a failed solution's output is withheld: it would only make the interactor complain.
  interactor_->deliver(solution_->run && solution_->run->succeeded());
  solution_->deliver(accepted_);
}

bool Interaction::relay(Speaker& from, Speaker& to, std::string_view prefix) {
  const std::string bytes = os::read_some(from.output.read);
  from.said += bytes.size();
  if (!to.run) to.unread += bytes;
  transcribe(prefix, bytes);
  return !bytes.empty();
}

void Interaction::transcribe(std::string_view prefix, std::string_view bytes) {
  while (!bytes.empty()) {
    if (open_prefix_ != prefix)
      transcript_.append(fmt::format("{}{}", open_prefix_.empty() ? "" : "\n", prefix));
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    transcript_.append(line);
    open_prefix_ = line.ends_with('\n') ? "" : prefix;
    bytes.remove_prefix(line.size());
  }
}

}  // namespace stress
