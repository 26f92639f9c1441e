#include "engine/warm.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "engine/loan.hpp"
#include "engine/resumption.hpp"
#include "engine/watchdog.hpp"

namespace stress {
namespace {

constexpr Duration kLongestInBatch = std::chrono::milliseconds(10);  // a longer run is made again, singly

bool is_readable_within_a_tick(int descriptor) {
  pollfd event{descriptor, POLLIN, 0};
  return ::poll(&event, 1, Watchdog::kTickMilliseconds) > 0;
}

}  // namespace

WarmEngine::WarmEngine(const Program& program, const Server& server, const Wiring& wiring)
    : program_(program), server_(server), wiring_(wiring) {
  if (is_confined() && wiring.turn != nullptr && wiring.reads.empty() && wiring.writes.empty())
    batch_.emplace(wiring);
}

Run WarmEngine::run(const Words& arguments, const Limits& limits) {
  const std::string packed = pack_arguments(arguments);
  if (const auto made = batch_ ? batch_->recall(packed) : std::nullopt)
    return Watchdog(program_, limits, process_, true)
        .ended(exit_in(*made), wiring_.output->text().size(), "");

  if (!is_serving(arguments, limits)) return {.ending = Ending::unsupported};
  if (server_.kind != EngineKind::resume) return run_singly(packed, limits);

  Limits left = limits;
  left.time -= skipped_.cpu;
  Run run = run_singly(packed, left);
  // The server holds on to memory that a fresh process may free, and a run that kills itself wants a fresh
  // one.
  if (run.ending == Ending::out_of_memory || (run.ending == Ending::signalled && run.code == SIGKILL))
    return {.ending = Ending::unsupported};
  run.skipped = skipped_;
  run.usage = {run.usage.cpu + skipped_.cpu, std::max(run.usage.peak_memory, skipped_.peak_memory)};
  return run;
}

Run WarmEngine::run_singly(const std::string& packed_arguments, const Limits& limits) {
  os::MemoryFile& output = *wiring_.output;
  prepare_run(wiring_);
  if (!skipped_hits_.empty()) std::ranges::copy(skipped_hits_, wiring_.trace->hits);
  std::optional<Loan> loan;
  if (!is_confined()) loan.emplace(wiring_);
  if (!overwrites_output_) output.clear();
  os::rewind(input_);
  os::rewind(output_);

  Watchdog watchdog(program_, limits, process_, true);
  protocol::Reply reply{};
  const auto unanswered =
      link_->request_run(packed_arguments) ? await(watchdog, reply) : Run{.ending = Ending::unsupported};
  overwrites_output_ = !unanswered && reply.output_length != protocol::kWholeFile;
  collect_output(wiring_,
                 overwrites_output_ ? static_cast<std::size_t>(reply.output_length) : output.size_on_disk());
  if (unanswered) {
    if (process_.running()) process_.kill();
    return *unanswered;
  }
  return watchdog.ended(exit_in(reply), output.text().size(), wiring_.keeps_errors ? errors_.take() : "");
}

// Only for a server that is running: a single run starts it.
void WarmEngine::enqueue(const Words& arguments, const Limits& limits) {
  if (!batch_ || !process_.running() || arguments.size() != argument_count_) return;
  const std::string packed = pack_arguments(arguments);
  if (packed.size() < protocol::kLargestRequest) batch_->add(packed);
  batch_limits_ = {.time = kLongestInBatch, .memory = limits.memory};
}

bool WarmEngine::run_queued() {
  if (!batch_ || !batch_->close()) return false;
  try {
    if (link_->request_batch()) await_batch();
  } catch (...) {
    batch_->collect();
    throw;
  }
  batch_->collect();
  return batch_->done() > 0;
}

bool WarmEngine::is_serving(const Words& arguments, const Limits& limits) {
  return (process_.running() && arguments.size() == argument_count_) || start(arguments, limits);
}

bool WarmEngine::start(const Words& arguments, const Limits& limits) {
  const bool resumes = server_.kind == EngineKind::resume;
  if (resumes && !arguments.empty()) return false;
  if (resumes && wiring_.before_run) wiring_.before_run();
  const os::Fd nowhere = os::open_null();
  wiring_.output->clear();
  input_ = wiring_.input->open_for_reading();
  output_ = wiring_.output->open_for_writing();
  os::Command command = make_command(program_, server_.command, arguments, limits, wiring_);
  command.descriptors.insert({{0, input_.get()},
                              {1, output_.get()},
                              {2, wiring_.keeps_errors ? errors_.program_end() : nowhere.get()}});
  if (batch_) command.descriptors[protocol::Batch::kFd] = batch_->descriptor();
  link_.emplace(server_.kind, std::move(command), process_);
  argument_count_ = arguments.size();
  errors_.take();  // of a run that was stopped
  overwrites_output_ = false;

  Limits patient = limits;
  patient.time = std::chrono::seconds(10);
  Watchdog watchdog(program_, patient, process_, false);
  protocol::Reply ready{};
  return !await(watchdog, ready) && (!resumes || take_up_resuming(ready));
}

// False if too little comes before the first read.
bool WarmEngine::take_up_resuming(const protocol::Reply& ready) {
  skipped_ = exit_in(ready).usage;
  if (const Trace* trace = wiring_.trace)
    skipped_hits_.assign(trace->hits, trace->hits + program_.trace_map.blocks.size());
  if (skipped_.cpu >= least_worth_skipping(program_)) return true;
  process_.kill();
  return false;
}

std::optional<Run> WarmEngine::await(Watchdog& watchdog, protocol::Reply& reply) {
  while (!is_readable_within_a_tick(link_->descriptor())) {
    overwrites_output_ = false;  // if this run is cancelled, nobody knows how much it wrote
    stop_if_cancelled(wiring_, process_);
    if (errors_.drain()) watchdog.forget_idleness();  // it may have waited for room
    if (const auto ending = watchdog.check(wiring_.output)) {
      process_.kill();
      return watchdog.stopped(*ending);
    }
  }
  const auto answer = link_->receive();
  if (answer && answer->wait_status != protocol::kUnsupported) {
    reply = *answer;
    return std::nullopt;
  }
  const os::Exit exit = process_.kill();
  // A rewound program is its own server, so its crash takes the server with it.
  const bool crashed =
      !answer && is_confined() && WIFSIGNALED(exit.wait_status) && WTERMSIG(exit.wait_status) != SIGKILL;
  return crashed ? Run{.ending = Ending::signalled, .code = WTERMSIG(exit.wait_status)}
                 : Run{.ending = Ending::unsupported};
}

// Whatever stops a batch, the runs that it has finished stand.
void WarmEngine::await_batch() {
  std::optional<Watchdog> watchdog;
  for (std::size_t done = 0; !is_readable_within_a_tick(link_->descriptor());) {
    stop_if_cancelled(wiring_, process_);
    if (const std::size_t now = batch_->done(); std::exchange(done, now) != now || !watchdog) {
      watchdog.emplace(program_, batch_limits_, process_, true);
    } else if (watchdog->check(nullptr)) {
      process_.kill();
      return;
    }
  }
  const auto answer = link_->receive();
  if (!answer || answer->wait_status == protocol::kUnsupported) process_.kill();
}

}  // namespace stress
