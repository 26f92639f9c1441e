// One process runs the program again and again: each run returns from the start-up hook, and each exit
// comes back here, where memory and descriptors are put back as they were. The program must be static.
#include <asm/ioctls.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <ucontext.h>

#include <cerrno>

#include "runtime/batch_run.hpp"
#include "runtime/map_apart.hpp"
#include "runtime/memory_snapshot.hpp"
#include "runtime/server.hpp"
#include "runtime/system_call.hpp"
#include "runtime/system_call_filter.hpp"

// Pushes the preserved registers, notes the stack pointer, and calls `function` on another stack.
extern "C" void stress_switch_stack(void** stack_pointer, void* stack_top, void (*function)());

// Returns from the stress_switch_stack that noted this pointer.
extern "C" [[noreturn]] void stress_resume(void* stack_pointer);

asm(R"(
  .text
stress_switch_stack:
  push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  call *%rdx
stress_resume:
  mov %rdi, %rsp
  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx
  ret
)");

namespace stress::runtime {
namespace {

constexpr long kOurDescriptors = protocol::kRequestFd;  // and all above
constexpr long kSpareStreams = 110;                     // copies of 0, 1 and 2

// Lives in a shared mapping, which the snapshot leaves alone.
struct State {
  alignas(4096) char stack[65536];
  char signal_stack[65536];
  alignas(16) char floating_point[512];
  void* start;
  char** argv;
  std::int64_t wait_status;
  long descriptors_end;  // the program opened or closed some below this
  rusage used;
  Request request;
  BatchRun batch;
  MemorySnapshot memory;
};

State* state = nullptr;

[[noreturn]] void give_up() {
  reply({.wait_status = protocol::kUnsupported});
  exit_process(0);
}

bool wants_batch() { return state->request.size == protocol::Batch::kRequestSize; }

[[noreturn]] void run_next() {
  do {
    if (wants_batch()) {
      if (state->batch.begin(state->request)) break;
      reply({});
    }
    receive(state->request);
  } while (wants_batch());
  pass_arguments(state->request, state->argv);
  asm volatile("fxrstor %0" : : "m"(state->floating_point));
  stress_resume(state->start);
}

void restore_descriptors() {
  for (long fd = 0; fd < state->descriptors_end; ++fd) {
    if (fd <= 2) {
      sys(SYS_dup2, kSpareStreams + fd, fd);
    } else {
      sys(SYS_close, fd);
    }
  }
  state->descriptors_end = 0;
}

[[noreturn]] void rewind() {
  const long faults_before = state->used.ru_minflt + state->used.ru_majflt;
  const std::int64_t cpu_before = cpu_microseconds(state->used);
  sys(SYS_getrusage, RUSAGE_SELF, &state->used);
  state->memory.restore(state->used.ru_minflt + state->used.ru_majflt != faults_before);
  restore_descriptors();
  protocol::Reply result{state->wait_status, cpu_microseconds(state->used) - cpu_before,
                         state->used.ru_maxrss};
  if (state->batch.is_under_way()) {
    state->batch.end(result);
  } else {
    result.output_length = sys(SYS_lseek, 1, 0, SEEK_CUR);
    reply(result);
  }
  run_next();
}

[[noreturn]] void end_run(std::int64_t wait_status) {
  state->wait_status = wait_status;
  void* abandoned = nullptr;
  stress_switch_stack(&abandoned, state->stack + sizeof state->stack, rewind);
  __builtin_unreachable();
}

[[noreturn]] void exit_run(long exit_code) { end_run((exit_code & 0xff) << 8); }

// For what a run of its own can do, and one in a batch cannot.
void leave_batch() {
  if (state->batch.is_under_way()) end_run(protocol::kUnsupported);
}

// One of kStreamCalls.
long use_stream(long call, int fd, long second, long third, long fourth = 0) {
  if (state == nullptr || fd < 0 || fd > 1) return sys(call, fd, second, third, fourth);
  if (call == SYS_lseek && fd == 1) give_up();  // stdout's offset is the output's length
  if (state->batch.is_under_way()) {
    if (const long result = state->batch.answer(call, fd, second, third); result != BatchRun::kRefused)
      return result;
  }
  leave_batch();
  return sys(call, fd, second, third, fourth);
}

long as_library_result(long result) {
  if (result >= 0) return result;
  errno = static_cast<int>(-result);
  return -1;
}

long note_descriptor(long fd) {
  if (fd >= kOurDescriptors) give_up();
  if (fd >= state->descriptors_end) state->descriptors_end = fd + 1;
  return fd;
}

void on_trap(int /*signal*/, siginfo_t* info, void* context) {
  greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  const long call = info->si_syscall;
  const long first = registers[REG_RDI];
  const long second = registers[REG_RSI];
  const long third = registers[REG_RDX];
  const long fourth = registers[REG_R10];
  if (call == SYS_exit_group) exit_run(first);
  for (const unsigned known : kStreamCalls) {
    if (call != known) continue;
    registers[REG_RAX] = use_stream(call, static_cast<int>(first), second, third, fourth);
    return;
  }
  const bool reads_a_file = call == SYS_openat && (third & (O_ACCMODE | O_CREAT | O_TRUNC)) == 0;
  const bool asks_if_terminal = call == SYS_ioctl && (second & 0xffffffff) == TCGETS;
  const bool redirects = call == SYS_dup3 && first != 1;  // a copy of stdout could move its offset unseen
  const bool maps_a_file = call == SYS_mmap && (fourth & MAP_FIXED) == 0;
  if (!reads_a_file && !asks_if_terminal && !redirects && !maps_a_file && call != SYS_close) give_up();
  if (reads_a_file || redirects || maps_a_file) leave_batch();  // the file may be stdin
  if (call == SYS_close) state->batch.note_closed(note_descriptor(static_cast<int>(first)));
  if (redirects) note_descriptor(static_cast<int>(second));
  registers[REG_RAX] = sys(call, first, second, third, fourth, registers[REG_R8], registers[REG_R9]);
  if (reads_a_file) note_descriptor(registers[REG_RAX]);
}

[[noreturn]] void begin() {
  sys(SYS_prctl, PR_SET_THP_DISABLE, 1);  // one touch would make 2 MB resident
  for (long fd = 0; fd <= 2; ++fd) sys(SYS_dup2, fd, kSpareStreams + fd);
  asm volatile("fxsave %0" : "=m"(state->floating_point));
  state->batch.attach();
  if (!state->memory.take()) give_up();
  if (!trap_system_calls(on_trap, state->signal_stack, sizeof state->signal_stack)) give_up();
  sys(SYS_getrusage, RUSAGE_SELF, &state->used);
  reply({});
  run_next();
}

}  // namespace

void serve_by_rewinding(char** argv) {
  state = static_cast<State*>(map_apart(Region::server, sizeof(State), MAP_SHARED | MAP_ANONYMOUS));
  if (state == nullptr) give_up();
  state->argv = argv;
  stress_switch_stack(&state->start, state->stack + sizeof state->stack, begin);
}

// The linker sends the C library's own calls here, which saves a trap on each. Those that a user could
// define, such as plain `read`, are left alone.
extern "C" {

[[noreturn]] void __wrap__exit(int status) {
  if (state != nullptr) exit_run(status);
  exit_process(status);
}

long __wrap___read(int fd, long buffer, long size) {
  return as_library_result(use_stream(SYS_read, fd, buffer, size));
}

long __wrap___write(int fd, long buffer, long size) {
  return as_library_result(use_stream(SYS_write, fd, buffer, size));
}

long __wrap___lseek64(int fd, long offset, int whence) {
  return as_library_result(use_stream(SYS_lseek, fd, offset, whence));
}

long __wrap___fstat64(int fd, long status) { return as_library_result(use_stream(SYS_fstat, fd, status, 0)); }

}  // extern "C"

}  // namespace stress::runtime
