// Before main, Rust's runtime checks the standard descriptors, ignores SIGPIPE and prepares a message for a
// stack overflow. The rewind and resume servers would give up on each of those calls, so the linker sends
// them here. Only the first of each kind in a run, which is the runtime's, is answered; any other goes to the
// C library.
#include <poll.h>
#include <pthread.h>

#include <cerrno>
#include <csignal>
#include <cstdint>

#include "runtime/system_call.hpp"

using SignalHandler = void (*)(int);

extern "C" {
int __real_poll(pollfd* descriptors, nfds_t count, int timeout);
SignalHandler __real_signal(int number, SignalHandler handler);
int __real_sigaction(int number, const struct sigaction* action, struct sigaction* previous);
int __real_pthread_getattr_np(pthread_t thread, pthread_attr_t* attributes);

// The rewind server's own.
long __wrap___read(int fd, long buffer, long size);
long __wrap___write(int fd, long buffer, long size);
}

namespace stress::runtime {
namespace {

enum StartUpCall { kPoll, kIgnorePipe, kFindStack, kAskSegv, kAskBus, kStartUpCalls };

// A rewind resets both.
bool was_made[kStartUpCalls];
enum class Served { unknown, otherwise, under_watch } served;

// As rt_sigaction takes it.
struct SignalDisposition {
  SignalHandler handler;
  unsigned long flags;
  SignalHandler restorer;
  std::uint64_t mask;
};

// Nothing else handles SIGSYS before main.
bool is_watched() {
  if (served == Served::unknown) {
    SignalDisposition trap{};
    sys(SYS_rt_sigaction, SIGSYS, 0, &trap, sizeof trap.mask);
    served = trap.handler == SIG_DFL || trap.handler == SIG_IGN ? Served::otherwise : Served::under_watch;
  }
  return served == Served::under_watch;
}

bool is_ours_to_answer(StartUpCall call) {
  if (!is_watched() || was_made[call]) return false;
  was_made[call] = true;
  return true;
}

// Rust would tell a stack overflow from other faults. A run that is killed leaves that to a fresh process.
void leave_fault_to_fresh_process(int /*number*/) { sys(SYS_kill, sys(SYS_getpid), SIGKILL); }

void set_handler(int number, SignalHandler handler) {
  constexpr unsigned long kNamesRestorer = 0x04000000;  // x86-64 wants one, even if it is never reached
  const SignalDisposition disposition{handler, SA_ONSTACK | kNamesRestorer, leave_fault_to_fresh_process, 0};
  sys(SYS_rt_sigaction, number, &disposition, 0, sizeof disposition.mask);
}

}  // namespace

extern "C" int __wrap_poll(pollfd* descriptors, nfds_t count, int timeout) {
  if (!is_ours_to_answer(kPoll) || timeout != 0) return __real_poll(descriptors, count, timeout);
  return 0;  // all three are open
}

extern "C" SignalHandler __wrap_signal(int number, SignalHandler handler) {
  if (number != SIGPIPE || handler != SIG_IGN || !is_ours_to_answer(kIgnorePipe))
    return __real_signal(number, handler);
  set_handler(SIGPIPE, SIG_IGN);
  return SIG_DFL;
}

// Rust installs no handler where it finds one.
extern "C" int __wrap_sigaction(int number, const struct sigaction* action, struct sigaction* previous) {
  const bool asks = (number == SIGSEGV || number == SIGBUS) && action == nullptr && previous != nullptr;
  if (!asks || !is_ours_to_answer(number == SIGSEGV ? kAskSegv : kAskBus))
    return __real_sigaction(number, action, previous);
  set_handler(number, leave_fault_to_fresh_process);
  previous->sa_handler = leave_fault_to_fresh_process;
  return 0;
}

// Only Rust's own handler needs the stack's bounds.
extern "C" int __wrap_pthread_getattr_np(pthread_t thread, pthread_attr_t* attributes) {
  return is_ours_to_answer(kFindStack) ? ENOSYS : __real_pthread_getattr_np(thread, attributes);
}

// Rust calls these by their public names. Going to the server directly saves a trap on each.
extern "C" long __wrap_read(int fd, long buffer, long size) { return __wrap___read(fd, buffer, size); }
extern "C" long __wrap_write(int fd, long buffer, long size) { return __wrap___write(fd, buffer, size); }

// A panic's message has the thread's number.
extern "C" long __wrap_gettid() { return sys(SYS_gettid); }

}  // namespace stress::runtime
