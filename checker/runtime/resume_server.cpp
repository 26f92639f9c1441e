// Lets the program run up to its first contact with the world, and forks each case from there.
#include <sys/prctl.h>

#include <csignal>

#include "runtime/first_contact.hpp"
#include "runtime/map_apart.hpp"
#include "runtime/mappings.hpp"
#include "runtime/server.hpp"

namespace stress::runtime {
namespace {

constexpr unsigned long kServerStackSize = 256 << 10;

Mapping vdso;
std::int64_t cpu_at_start;

// Clocks need no system call. While they are barred, reading one crashes the program, which is then not
// resumed.
bool allow_clocks(bool allowed) {
  return sys(SYS_mprotect, vdso.begin, vdso.end - vdso.begin, allowed ? PROT_READ | PROT_EXEC : PROT_NONE) ==
             0 &&
         sys(SYS_prctl, PR_SET_TSC, allowed ? PR_TSC_ENABLE : PR_TSC_SIGSEGV) == 0;
}

rusage usage_so_far() {
  rusage usage;
  sys(SYS_getrusage, RUSAGE_SELF, &usage);
  return usage;
}

void serve() {
  const rusage usage = usage_so_far();
  if (!allow_clocks(true)) exit_process(0);
  stress_gather_pages();
  char* no_arguments[2] = {};
  serve_by_forking(no_arguments, {0, cpu_microseconds(usage) - cpu_at_start, usage.ru_maxrss});
}

// A stack apart, so that the program's own holds nothing of ours.
bool move_to_own_stack() {
  const stack_t stack{.ss_sp = map_apart(Region::stack, kServerStackSize, MAP_PRIVATE | MAP_ANONYMOUS),
                      .ss_flags = 0,
                      .ss_size = kServerStackSize};
  return stack.ss_sp != nullptr && sys(SYS_sigaltstack, &stack) == 0;
}

}  // namespace

void serve_by_resuming() {
  const bool knows_vdso = for_each_mapping<1 << 15>([](const Mapping& mapping) {
    if (mapping.is_vdso) vdso = mapping;
    return true;
  });
  cpu_at_start = cpu_microseconds(usage_so_far());
  if (!knows_vdso || !move_to_own_stack() || !allow_clocks(false) || !stress_await_first_contact(serve))
    exit_process(0);
}

}  // namespace stress::runtime
