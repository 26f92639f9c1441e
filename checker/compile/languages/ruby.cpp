#include "compile/builders.hpp"

namespace stress {

// The row itself has no templates, so that a user's `run` replaces the whole of this.
Program build_ruby(const Language& language, const BuildRequest& request) {
  Language ruby = language;
  ruby.compile = shell_split("{interpreter} {flags} -c {source}");
  // Ruby's calls fill a stack of its own, of 1 MB unless it is told otherwise.
  ruby.run = {
      .command = shell_split("env RUBY_THREAD_VM_STACK_SIZE={stack_kb}000 {interpreter} {flags} {source}"),
      .start_up = std::chrono::milliseconds(50),
      .out_of_memory = "(NoMemoryError)",
      .thread_crash = "terminated with exception (report_on_exception is true)"};
  return build_from_templates(ruby, request);
}

}  // namespace stress
