#include "os/interrupt.hpp"

#include <poll.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <initializer_list>
#include <thread>

namespace stress::os {
namespace {

enum Reason : unsigned { kSignal = 1, kOutdated = 2 };
std::atomic<unsigned> reasons = 0;
thread_local std::stop_token own_stop;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { reasons |= kSignal; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) ::sigaction(SIGHUP, &action, nullptr);  // respect nohup
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

void interrupt_when_unread(int fd) {
  std::thread([fd] {
    pollfd watched{.fd = fd};  // errors and hang-ups need no asking for
    while (::poll(&watched, 1, -1) < 0 && errno == EINTR) {
    }
    if ((watched.revents & (POLLERR | POLLHUP)) != 0) reasons |= kSignal;
  }).detach();
}

bool interrupted() { return reasons.load(std::memory_order_relaxed) != 0 || own_stop.stop_requested(); }

void interrupt_this_thread_on(std::stop_token stop) { own_stop = std::move(stop); }

void set_work_outdated(bool outdated) { outdated ? reasons |= kOutdated : reasons &= ~kOutdated; }

DeferredInterrupt::DeferredInterrupt() : pending_(reasons.exchange(0)) {}

DeferredInterrupt::~DeferredInterrupt() { reasons |= pending_; }

}  // namespace stress::os
