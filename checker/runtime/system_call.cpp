#include "runtime/system_call.hpp"

// Weak, because the servers and the tape each bring a copy.
#if defined(__x86_64__)
asm(R"(
  .text
  .weak stress_system_call, stress_system_call_return
  .hidden stress_system_call, stress_system_call_return
stress_system_call:
  mov %rdi, %rax
  mov %rsi, %rdi
  mov %rdx, %rsi
  mov %rcx, %rdx
  mov %r8, %r10
  mov %r9, %r8
  mov 8(%rsp), %r9
  syscall
stress_system_call_return:
  ret
)");
#elif defined(__aarch64__)
asm(R"(
  .text
  .weak stress_system_call
  .hidden stress_system_call
stress_system_call:
  mov x8, x0
  mov x0, x1
  mov x1, x2
  mov x2, x3
  mov x3, x4
  mov x4, x5
  mov x5, x6
  svc 0
  ret
)");
#else
#include <unistd.h>

#include <cerrno>

extern "C" [[gnu::weak]] long stress_system_call(long number, long a, long b, long c, long d, long e,
                                                 long f) {
  const long result = syscall(number, a, b, c, d, e, f);
  return result == -1 ? -errno : result;
}
#endif
