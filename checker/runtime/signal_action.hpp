#pragma once

#include <csignal>
#include <cstdint>

namespace stress::runtime {

constexpr unsigned long kHasRestorer = 0x04000000;  // SA_RESTORER, which the C library keeps to itself

using TrapHandler = void (*)(int, siginfo_t*, void*);

// As rt_sigaction takes it on x86-64.
struct KernelSignalAction {
  TrapHandler handler;
  unsigned long flags;
  void (*restorer)();
  std::uint64_t mask;
};

}  // namespace stress::runtime
