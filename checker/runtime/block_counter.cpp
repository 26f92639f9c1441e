// Counts the basic blocks of a program built with -fsanitize-coverage=trace-pc. The count goes where the
// driver can read it even if the program is killed: in the position of a tape that is otherwise unused.
#include "runtime/tape_hooks.hpp"

namespace {

std::uint64_t uncounted = 0;
std::uint64_t* blocks = &uncounted;

void wake(int /*argc*/, char** /*argv*/, char** /*environment*/) {
  stress::runtime::attach_tape();
  if (stress::runtime::tape != nullptr) blocks = &stress::runtime::tape->position;
}

[[gnu::used, gnu::section(".preinit_array")]] void (*hook)(int, char**, char**) = wake;

}  // namespace

extern "C" void __sanitizer_cov_trace_pc() { ++*blocks; }
