#include "os/keeper.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <optional>

#include "os/process_tree.hpp"

namespace stress::os::keeper {
namespace {

constexpr int kSocket = 0;
constexpr std::size_t kMostDescriptors = 8;
constexpr int kLookMilliseconds = 40;  // between looks at the driver

// A command is this header, then the folder, arguments and environment, each ended by a NUL.
struct Header {
  std::size_t argument_count = 0;
  Bytes stack_limit = 0;
  Bytes file_size_limit = 0;
  std::array<int, kMostDescriptors> targets{};
};

struct Order {
  Header header;
  std::string strings;
  std::vector<Fd> descriptors;
};

// A message of two parts with room for descriptors.
struct Envelope {
  Envelope(Header& header, std::string& strings)
      : parts{{{&header, sizeof header}, {strings.data(), strings.size()}}} {
    message.msg_iov = parts.data();
    message.msg_iovlen = parts.size();
    message.msg_control = control.data();
    message.msg_controllen = control.size();
  }
  std::array<iovec, 2> parts;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(kMostDescriptors * sizeof(int))> control{};
  msghdr message{};
};

// Nothing once the driver is gone. Skips a kill that arrives after its command has ended.
std::optional<Order> receive_order() {
  for (;;) {
    const ssize_t size = retry([] { return ::recv(kSocket, nullptr, 0, MSG_PEEK | MSG_TRUNC); });
    if (size <= 0) return std::nullopt;
    Order order;
    order.strings.resize(std::max(static_cast<std::size_t>(size), sizeof(Header)) - sizeof(Header));
    Envelope envelope(order.header, order.strings);
    if (::recvmsg(kSocket, &envelope.message, MSG_CMSG_CLOEXEC) <= 0) return std::nullopt;
    if (order.strings.empty()) continue;
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&envelope.message)) {
      std::vector<int> numbers((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
      if (!numbers.empty()) std::memcpy(numbers.data(), CMSG_DATA(rights), numbers.size() * sizeof(int));
      for (const int number : numbers) order.descriptors.emplace_back(number);
    }
    return order;
  }
}

void set_limit(int resource, Bytes bytes) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(bytes, limit.rlim_max);
  if (bytes != 0) ::setrlimit(resource, &limit);
}

// Moves a descriptor out of the way of all targets. On failure it stays, and errno is set.
bool set_aside(Fd& fd, const Header& header) {
  const int moved = ::fcntl(fd.get(), F_DUPFD_CLOEXEC, std::ranges::max(header.targets) + 1);
  if (moved >= 0) fd = Fd(moved);
  if (moved < 0 && errno == EINVAL) errno = EMFILE;  // the limit lies below a target
  return moved >= 0;
}

// Returns only on failure, with errno set.
void become(Order& order) {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  set_limit(RLIMIT_STACK, order.header.stack_limit);
  set_limit(RLIMIT_FSIZE, order.header.file_size_limit);
  for (Fd& fd : order.descriptors) {
    if (!set_aside(fd, order.header)) return;
  }
  for (std::size_t i = 0; i < order.descriptors.size(); ++i) {
    if (::dup2(order.descriptors[i].get(), order.header.targets[i]) < 0) return;
  }
  std::vector<char*> words;
  for (std::size_t at = 0; at < order.strings.size(); at = order.strings.find('\0', at) + 1) {
    words.push_back(&order.strings[at]);
  }
  const std::size_t end_of_arguments = 1 + order.header.argument_count;
  words.insert(words.begin() + static_cast<std::ptrdiff_t>(end_of_arguments), nullptr);
  words.push_back(nullptr);
  if (::chdir(words[0]) == 0) ::execve(words[1], &words[1], &words[end_of_arguments + 1]);
}

Report start(Order order) {
  Pipe errors = make_pipe();
  Report report{.pid = ::fork()};
  if (report.pid < 0) return {.error = errno};
  if (report.pid == 0) {
    if (set_aside(errors.write, order.header)) become(order);
    report.error = errno;
    ::_exit(::write(errors.write.get(), &report.error, sizeof report.error) > 0 ? 126 : 127);
  }
  errors.write = Fd();
  if (::read(errors.read.get(), &report.error, sizeof report.error) > 0) ::waitpid(report.pid, nullptr, 0);
  return report;
}

bool has_ended(pid_t pid) {
  siginfo_t info{};
  return ::waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// A stopped driver holds nobody to a limit, so the program stops and continues with it. We have to look:
// SIGSTOP gives the driver no chance to tell us. Returns whether it is stopped.
bool follow_driver(bool was_stopped) {
  const bool stopped = is_stopped(::getppid());
  if (stopped || was_stopped) signal_descendants(::getpid(), stopped ? SIGSTOP : SIGCONT);
  return stopped;
}

// Returns when the program has ended or the driver has spoken, which can only be to ask for a kill.
void await(pid_t pid, const Fd& child_signals) {
  std::array<pollfd, 2> events{{{kSocket, POLLIN, 0}, {child_signals.get(), POLLIN, 0}}};
  for (bool stopped = false; events[0].revents == 0 && !has_ended(pid);) {
    signalfd_siginfo signal{};
    if (::poll(events.data(), events.size(), kLookMilliseconds) == 0) stopped = follow_driver(stopped);
    while (::read(child_signals.get(), &signal, sizeof signal) > 0) {
    }
  }
}

Exit end(pid_t pid) {
  // The program is not reaped yet, so its number still names it and its group.
  ::kill(-pid, SIGKILL);
  ::kill(pid, SIGKILL);
  Exit exit;
  rusage usage{};
  ::wait4(pid, &exit.wait_status, 0, &usage);
  for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
    exit.usage.cpu += std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
  }
  exit.usage.peak_memory = static_cast<Bytes>(usage.ru_maxrss) * kKilobyte;
  // Whatever left the group comes to us as its parents die.
  while (::waitpid(-1, nullptr, WNOHANG) >= 0) {
    for (const pid_t orphan : children_of(::getpid())) {
      ::kill(orphan, SIGKILL);
      ::waitpid(orphan, nullptr, 0);
    }
  }
  return exit;
}

void close_inherited_descriptors() {
  for (const Path& entry : entries_of("/proc/self/fd")) {
    if (const int fd = to_number<int>(entry.filename().string()).value_or(0); fd > 2) ::close(fd);
  }
}

void serve() {
  ::prctl(PR_SET_NAME, "keeper");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  close_inherited_descriptors();
  set_limit(RLIMIT_CORE, 1);  // unlike 0, this also keeps a crash from being piped to a crash reporter
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t signals;
  ::sigfillset(&signals);
  ::sigprocmask(SIG_SETMASK, &signals, nullptr);
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  const Fd child_signals(check(::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "watch for signals"));
  while (auto order = receive_order()) {
    Report report = start(std::move(*order));
    ::send(kSocket, &report, sizeof report, MSG_NOSIGNAL);
    if (report.error != 0) continue;
    await(report.pid, child_signals);
    report.exit = end(report.pid);
    ::send(kSocket, &report, sizeof report, MSG_NOSIGNAL);
  }
}

}  // namespace

void send_command(const Fd& socket, const Command& command) {
  Header header{command.arguments.size(), command.stack_limit, command.file_size_limit};
  std::string strings = command.folder.string() + '\0';
  for (const Words* words : {&command.arguments, &command.environment}) {
    for (const std::string& word : *words) strings.append(word, 0, word.find('\0')).push_back('\0');
  }
  std::vector<int> sources;
  for (const auto& [target, source] : command.descriptors) {
    header.targets.at(sources.size()) = target;
    sources.push_back(source);
  }
  Envelope envelope(header, strings);
  cmsghdr* rights = CMSG_FIRSTHDR(&envelope.message);
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  rights->cmsg_len = CMSG_LEN(sources.size() * sizeof(int));
  if (!sources.empty()) std::memcpy(CMSG_DATA(rights), sources.data(), sources.size() * sizeof(int));
  envelope.message.msg_controllen = CMSG_SPACE(sources.size() * sizeof(int));
  check(retry([&] { return ::sendmsg(socket.get(), &envelope.message, MSG_NOSIGNAL); }),
        "start " + command.arguments.front());
}

void send_kill(const Fd& socket) {
  retry([&] { return ::send(socket.get(), "k", 1, MSG_NOSIGNAL); });
}

void serve_if_asked(int argc, char** argv) {
  if (argc != 2 || argv[1] != kFlag) return;
  serve();
  ::_exit(0);
}

}  // namespace stress::os::keeper
