#include "compile/start_failure.hpp"

namespace stress {

bool machine_stopped_tool(std::string_view output) {
  Words signs{"virtual memory exhausted",
              "cc1: out of memory",
              "cc1plus: out of memory",
              "LLVM ERROR: out of memory",
              "runtime/cgo: pthread_create failed",
              "fatal error: out of memory",
              "fatal error: runtime: out of memory",
              "fatal error: runtime: cannot allocate memory"};
  for (const Words& more : {kJvmCannotStart, kNodeCannotStart, kGoCannotStart}) append(signs, more);
  // Only at the start of a line, since a compiler also quotes the program.
  for (std::string_view line : lines_of(output)) {
    if (line.starts_with("# ")) line.remove_prefix(2);
    for (const std::string& sign : signs) {
      if (line.starts_with(sign)) return true;
    }
  }
  return false;
}

}  // namespace stress
