#include "runtime/system_call_filter.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <cstddef>
#include <cstdint>

#include "runtime/system_call.hpp"

extern "C" void stress_system_call_return();
extern "C" void stress_signal_return();

asm(R"(
  .text
stress_signal_return:
  mov $15, %eax  # rt_sigreturn
  syscall
)");

namespace stress::runtime {
namespace {

constexpr unsigned kHarmless[] = {SYS_brk,     SYS_munmap,    SYS_mremap,       SYS_futex,
                                  SYS_sysinfo, SYS_getrandom, SYS_rt_sigreturn, SYS_sched_getaffinity};

class Filter {
 public:
  void load(std::size_t offset) { add(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0); }
  void decide(unsigned action) { add(BPF_RET | BPF_K, action, 0, 0); }
  void skip_unless(unsigned test, unsigned value, unsigned char count) {
    add(BPF_JMP | test | BPF_K, value, 0, count);
  }

  void decide_if(unsigned test, unsigned value, unsigned action) {
    skip_unless(test, value, 1);
    decide(action);
  }

  void load_argument(unsigned argument) { load(offsetof(seccomp_data, args) + 8 * argument); }

  bool install() {
    const sock_fprog program{size_, code_};
    return sys(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1) == 0 &&
           sys(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) == 0;
  }

 private:
  void add(unsigned short code, unsigned value, unsigned char if_true, unsigned char if_false) {
    code_[size_++] = {code, if_true, if_false, value};
  }

  sock_filter code_[96];
  unsigned short size_ = 0;
};

}  // namespace

bool trap_system_calls(TrapHandler handler, void* stack, unsigned long stack_size) {
  const stack_t signal_stack{.ss_sp = stack, .ss_flags = 0, .ss_size = stack_size};
  const KernelSignalAction action{handler, SA_SIGINFO | SA_ONSTACK | SA_NODEFER | kHasRestorer,
                                  stress_signal_return, 0};
  if (sys(SYS_sigaltstack, &signal_stack) < 0 || sys(SYS_rt_sigaction, SIGSYS, &action, 0, 8) < 0)
    return false;

  Filter filter;
  filter.load(offsetof(seccomp_data, arch));
  filter.decide_if(BPF_JEQ, AUDIT_ARCH_I386, SECCOMP_RET_KILL_PROCESS);
  // The kernel skips the filter for a call that is allowed by its number alone, so these come first.
  filter.load(offsetof(seccomp_data, nr));
  for (const unsigned call : kHarmless) filter.decide_if(BPF_JEQ, call, SECCOMP_RET_ALLOW);
  const auto ours = reinterpret_cast<std::uintptr_t>(stress_system_call_return);
  filter.load(offsetof(seccomp_data, instruction_pointer));
  filter.decide_if(BPF_JEQ, static_cast<unsigned>(ours), SECCOMP_RET_ALLOW);
  filter.load(offsetof(seccomp_data, nr));
  for (const unsigned call : kStreamCalls) {
    filter.skip_unless(BPF_JEQ, call, 4);
    filter.load_argument(0);
    filter.decide_if(BPF_JGT, 1, SECCOMP_RET_ALLOW);
    filter.decide(SECCOMP_RET_TRAP);
  }
  filter.skip_unless(BPF_JEQ, SYS_mmap, 5);
  filter.load_argument(3);
  filter.decide_if(BPF_JSET, MAP_FIXED, SECCOMP_RET_TRAP);
  filter.decide_if(BPF_JSET, MAP_ANONYMOUS, SECCOMP_RET_ALLOW);
  filter.decide(SECCOMP_RET_TRAP);
  return filter.install();
}

}  // namespace stress::runtime
