#include "os/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace stress::os {
namespace {

std::atomic<bool> interrupt_seen = false;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupt_seen = true; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) ::sigaction(SIGHUP, &action, nullptr);  // respect nohup
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

bool interrupted() { return interrupt_seen.load(std::memory_order_relaxed); }

DeferredInterrupt::DeferredInterrupt() : pending_(interrupt_seen.exchange(false)) {}

DeferredInterrupt::~DeferredInterrupt() {
  if (pending_) interrupt_seen = true;
}

}  // namespace stress::os
