#include "engine/warm.hpp"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "engine/loan.hpp"
#include "engine/watchdog.hpp"

namespace stress {

Run WarmEngine::run(const Words& arguments, const Limits& limits) {
  if ((!process_.running() || arguments.size() != argument_count_) && !start(arguments, limits)) {
    return {.ending = Ending::unsupported};
  }
  os::MemoryFile& output = *wiring_.output;
  prepare_run(wiring_);
  std::optional<Loan> loan;
  if (!is_confined()) loan.emplace(wiring_);
  if (!overwrites_output_) output.clear();
  os::rewind(input_);
  os::rewind(output_);
  Watchdog watchdog(program_, limits, process_, true);
  protocol::Reply reply{};
  const auto unanswered = send(arguments) ? await(watchdog, reply) : Run{.ending = Ending::unsupported};
  overwrites_output_ = !unanswered && is_confined() && reply.output_length != protocol::kWholeFile;
  collect_output(wiring_,
                 overwrites_output_ ? static_cast<std::size_t>(reply.output_length) : output.size_on_disk());
  if (unanswered) {
    if (process_.running()) process_.kill();
    return *unanswered;
  }
  const os::Usage usage{Duration(reply.cpu_microseconds),
                        static_cast<Bytes>(reply.peak_kilobytes) * kKilobyte};
  return watchdog.ended({static_cast<int>(reply.wait_status), usage}, output.text().size(),
                        wiring_.keeps_errors ? errors_.take() : "");
}

bool WarmEngine::start(const Words& arguments, const Limits& limits) {
  os::Pipe requests = os::make_pipe();
  os::Pipe replies = os::make_pipe();
  const os::Fd nowhere = os::open_null();
  wiring_.output->clear();
  input_ = wiring_.input->open_for_reading();
  output_ = wiring_.output->open_for_writing();
  os::Command command = make_command(program_, server_.command, arguments, limits, wiring_);
  command.environment.push_back(fmt::format("{}={}", protocol::kEngineVariable, name_of(server_.kind)));
  command.descriptors.insert({{0, input_.get()},
                              {1, output_.get()},
                              {2, wiring_.keeps_errors ? errors_.program_end() : nowhere.get()},
                              {protocol::kRequestFd, requests.read.get()},
                              {protocol::kReplyFd, replies.write.get()}});
  process_.start(command);
  requests_ = std::move(requests.write);
  replies_ = std::move(replies.read);
  replies.write = os::Fd();
  argument_count_ = arguments.size();
  errors_.take();  // of a run that was stopped
  overwrites_output_ = false;

  Limits patient = limits;
  patient.time = std::chrono::seconds(10);
  Watchdog watchdog(program_, patient, process_, false);
  protocol::Reply ready{};
  return !await(watchdog, ready);
}

bool WarmEngine::send(const Words& arguments) {
  request_.assign(sizeof(std::uint32_t), '\0');
  for (const std::string& argument : arguments) request_.append(argument).push_back('\0');
  const auto size = static_cast<std::uint32_t>(request_.size() - sizeof(std::uint32_t));
  std::memcpy(request_.data(), &size, sizeof size);
  return request_.size() <= protocol::kLargestRequest && os::write_all(requests_.get(), request_);
}

std::optional<Run> WarmEngine::await(Watchdog& watchdog, protocol::Reply& reply) {
  for (pollfd answer{replies_.get(), POLLIN, 0}; ::poll(&answer, 1, Watchdog::kTickMilliseconds) <= 0;) {
    overwrites_output_ = false;  // if this run is cancelled, nobody knows how much it wrote
    stop_if_cancelled(wiring_, process_);
    if (errors_.drain()) watchdog.forget_idleness();  // it may have waited for room
    if (const auto ending = watchdog.check(wiring_.output)) {
      process_.kill();
      return watchdog.stopped(*ending);
    }
  }
  const bool answered = ::read(replies_.get(), &reply, sizeof reply) == sizeof reply;
  if (answered && reply.wait_status != protocol::kUnsupported) return std::nullopt;
  const os::Exit exit = process_.kill();
  // A rewound program is its own server, so its crash takes the server with it.
  const bool crashed =
      !answered && is_confined() && WIFSIGNALED(exit.wait_status) && WTERMSIG(exit.wait_status) != SIGKILL;
  return crashed ? Run{.ending = Ending::signalled, .code = WTERMSIG(exit.wait_status)}
                 : Run{.ending = Ending::unsupported};
}

}  // namespace stress
