#pragma once

#include <sys/syscall.h>

#include "runtime/signal_action.hpp"

namespace stress::runtime {

// Calls that are harmless, but for whose first argument a batch may stand in: trapped for stdin and stdout.
constexpr unsigned kStreamCalls[] = {SYS_read,    SYS_write, SYS_readv, SYS_writev,
                                     SYS_pread64, SYS_lseek, SYS_fstat, SYS_newfstatat};

// From now on, a system call whose effect a memory snapshot cannot undo calls `handler` instead, on the
// given stack. Calls made through sys() always pass. The handler need not return.
bool trap_system_calls(TrapHandler handler, void* stack, unsigned long stack_size);

}  // namespace stress::runtime
