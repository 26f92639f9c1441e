#pragma once

#include <sys/syscall.h>

// Code in users' programs calls the kernel directly and nothing in the C library: people name their globals
// `fork`, `pipe` and `read`, and the linker would hand us those.
extern "C" long stress_system_call(long number, long a, long b, long c, long d, long e, long f);

namespace stress::runtime {

// Returns the result, or a negated errno.
template <class A = long, class B = long, class C = long, class D = long, class E = long, class F = long>
long sys(long number, A a = 0, B b = 0, C c = 0, D d = 0, E e = 0, F f = 0) {
  return stress_system_call(number, (long)a, (long)b, (long)c, (long)d, (long)e, (long)f);
}

[[noreturn]] inline void exit_process(int status) {
  for (;;) sys(SYS_exit_group, status);
}

}  // namespace stress::runtime
