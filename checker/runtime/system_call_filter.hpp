#pragma once

#include <csignal>

namespace stress::runtime {

using TrapHandler = void (*)(int, siginfo_t*, void*);

// From now on, a system call whose effect a memory snapshot cannot undo calls `handler` instead, on the
// given stack. Calls made through sys() always pass. The handler need not return.
bool trap_system_calls(TrapHandler handler, void* stack, unsigned long stack_size);

}  // namespace stress::runtime
