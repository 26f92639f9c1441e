#include "os/process.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "os/environment.hpp"
#include "os/interrupt.hpp"
#include "os/keeper.hpp"
#include "os/launch.hpp"
#include "os/memory_file.hpp"
#include "util/error.hpp"

namespace stress::os {
namespace {

keeper::Report receive_report(const Fd& socket) {
  keeper::Report report;
  const ssize_t size = retry([&] { return ::recv(socket.get(), &report, sizeof report, 0); });
  if (size == 0) errno = ECHILD;
  if (size <= 0) fail("hear from the process that runs the programs");
  return report;
}

}  // namespace

Process::~Process() {
  if (keeper_ == 0) return;
  // Not close alone: a keeper that another thread is launching holds a copy until it execs.
  ::shutdown(keeper_socket_.get(), SHUT_RDWR);
  retry([&] { return ::waitpid(keeper_, nullptr, 0); });
}

void Process::start(const Command& command) {
  if (running()) kill();
  if (keeper_ == 0) {
    std::array<int, 2> ends{};
    check(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
    keeper_socket_ = Fd(ends[0]);
    keeper_ = launch_self(keeper::kFlag, Fd(ends[1]));
  }
  keeper::send_command(keeper_socket_, command);
  const keeper::Report report = receive_report(keeper_socket_);
  errno = report.error;
  if (report.error != 0) fail("start " + command.arguments.front());
  pid_ = report.pid;
}

Exit Process::wait() {
  pid_ = 0;
  return receive_report(keeper_socket_).exit;
}

Exit Process::kill() {
  keeper::send_kill(keeper_socket_);
  return wait();
}

Captured capture(const Words& arguments, Duration limit, const Words& extra_environment) {
  MemoryFile output;
  const Fd sink = output.open_for_writing();
  const Fd nothing = open_null();
  Words variables = environment();
  for (const std::string& extra : extra_environment) {
    const std::string prefix = extra.substr(0, extra.find('=') + 1);
    std::erase_if(variables, [&](const std::string& variable) { return variable.starts_with(prefix); });
    variables.push_back(extra);
  }
  Process process;
  process.start({.arguments = arguments,
                 .environment = variables,
                 .descriptors = {{0, nothing.get()}, {1, sink.get()}, {2, sink.get()}},
                 .file_size_limit = 2048 * kMegabyte});
  constexpr int kTickMilliseconds = 20;
  Duration waited{};  // in ticks, not by the clock, which runs on while we and the tool are stopped
  for (pollfd exit{process.exit_descriptor(), POLLIN, 0}; ::poll(&exit, 1, kTickMilliseconds) <= 0;) {
    if (interrupted()) throw Cancelled();
    waited += std::chrono::milliseconds(kTickMilliseconds);
    if (waited > limit) {
      return {false, fmt::format("{} did not finish in {}", arguments.front(), format_duration(limit))};
    }
  }
  const bool succeeded = process.wait().wait_status == 0;
  output.written(output.size_on_disk());
  return {succeeded, abridge(output.text(), kMegabyte)};
}

std::string signal_name(int signal) {
  const char* name = ::sigabbrev_np(signal);
  return name != nullptr ? fmt::format("SIG{}", name) : fmt::format("signal {}", signal);
}

}  // namespace stress::os
