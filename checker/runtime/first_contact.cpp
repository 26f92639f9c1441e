#include "runtime/first_contact.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>

#include <csignal>

#include "runtime/mappings.hpp"
#include "runtime/signal_action.hpp"
#include "runtime/system_call.hpp"

#if defined(__x86_64__)
extern "C" [[gnu::visibility("hidden")]] void stress_unwatched_signal_return();
extern "C" [[gnu::visibility("hidden")]] void stress_after_unwatched_call();

// The one `syscall` instruction that is never watched.
asm(R"(
  .text
stress_unwatched_signal_return:
  mov $15, %eax  # rt_sigreturn
  syscall
stress_after_unwatched_call:
  hlt
)");

namespace stress::runtime {
namespace {

// Unlike a seccomp filter, "syscall user dispatch" can be switched off again.
constexpr long kSetDispatch = 59;
constexpr long kSizeOfSyscallInstruction = 2;

// Any other call ends the process: it may tell the time used so far, or be in the middle of starting a
// thread.
constexpr long kContacts[] = {SYS_read,   SYS_readv, SYS_pread64,    SYS_write,  SYS_writev,    SYS_lseek,
                              SYS_ioctl,  SYS_fstat, SYS_newfstatat, SYS_statx,  SYS_openat,    SYS_mmap,
                              SYS_getpid, SYS_close, SYS_getrandom,  SYS_access, SYS_exit_group};

volatile bool is_watching = true;  // the kernel looks here at each call
void (*serve_cases)() = nullptr;
KernelSignalAction former_action;

// Whether its result is the same for every case, and a fork passes on its whole effect.
bool is_inward(long call, const greg_t* registers) {
  const int first = static_cast<int>(registers[REG_RDI]);
  switch (call) {
    case SYS_brk:
    case SYS_munmap:
    case SYS_mremap:
    case SYS_mprotect:
    case SYS_futex:
    case SYS_sysinfo:  // qsort asks for the size of memory
    case SYS_sched_getaffinity:
      return true;
    case SYS_mmap:
      return (registers[REG_R10] & (MAP_ANONYMOUS | MAP_SHARED)) == MAP_ANONYMOUS;
    case SYS_prlimit64:
      return registers[REG_RSI] == RLIMIT_STACK;
    case SYS_rt_sigaction:  // as Rust's runtime starts
      return registers[REG_RSI] == 0 || first == SIGPIPE || first == SIGSEGV || first == SIGBUS;
    case SYS_fstat:
    case SYS_newfstatat:  // before output is first buffered
      return first == 1;
    default:
      return false;
  }
}

void on_call(int /*signal*/, siginfo_t* info, void* context) {
  greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  const long call = info->si_syscall;
  is_watching = false;
  if (is_inward(call, registers)) {
    registers[REG_RAX] = sys(call, registers[REG_RDI], registers[REG_RSI], registers[REG_RDX],
                             registers[REG_R10], registers[REG_R8], registers[REG_R9]);
    is_watching = true;
    return;
  }
  bool is_contact = false;
  for (const long contact : kContacts) is_contact = is_contact || call == contact;
  if (!is_contact) exit_process(0);
  sys(SYS_prctl, kSetDispatch, 0);
  sys(SYS_rt_sigaction, SIGSYS, &former_action, 0, sizeof former_action.mask);
  serve_cases();
  registers[REG_RAX] = call;
  registers[REG_RIP] -= kSizeOfSyscallInstruction;
}

}  // namespace
}  // namespace stress::runtime

bool stress_await_first_contact(void (*serve)()) {
  using namespace stress::runtime;
  serve_cases = serve;
  const KernelSignalAction action{on_call, SA_SIGINFO | SA_ONSTACK | SA_NODEFER | kHasRestorer,
                                  stress_unwatched_signal_return, 0};
  return sys(SYS_rt_sigaction, SIGSYS, &action, &former_action, sizeof action.mask) == 0 &&
         sys(SYS_prctl, kSetDispatch, 1, stress_after_unwatched_call, 1, &is_watching) == 0;
}
#else
bool stress_await_first_contact(void (* /*serve*/)()) { return false; }
#endif

void stress_gather_pages() {
  using namespace stress::runtime;
  constexpr long kCollapse = 25;  // MADV_COLLAPSE, from Linux 6.1
  constexpr std::uintptr_t kHugePage = 2 << 20;
  constexpr std::uintptr_t kLargestTable = std::uintptr_t{4} << 30;  // a sanitizer reserves terabytes
  for_each_mapping<1 << 16>([](const Mapping& mapping) {
    if (!mapping.is_writable || mapping.is_from_file || mapping.end - mapping.begin > kLargestTable)
      return true;
    for (auto at = (mapping.begin + kHugePage - 1) & -kHugePage; at + kHugePage <= mapping.end;
         at += kHugePage) {
      unsigned char pages[kHugePage / 4096];
      if (sys(SYS_mincore, at, kHugePage, pages) < 0) break;
      unsigned absent = 0;
      for (const unsigned char page : pages) absent += ~page & 1;
      if (absent <= sizeof pages / 64) sys(SYS_madvise, at, kHugePage, kCollapse);  // so memory hardly grows
    }
    return true;
  });
}
