#include "judge/programs/machine.hpp"

#include <csignal>

#include "os/limits.hpp"

namespace stress {
namespace {

bool died_of(const Run& run, int signal) { return run.ending == Ending::signalled && run.code == signal; }

bool lacked_memory(const Run& run) {
  for (const char* sign : {"bad_alloc", "MemoryError", "Cannot allocate memory", "memory allocation of"}) {
    if (contains(run.errors, sign)) return true;
  }
  return false;
}

std::string held_back(const ProgramInRole& program, std::string_view how, char option,
                      std::string_view allowed, std::string_view remedy) {
  return fmt::format("{} {}, and this shell's hard `ulimit -{}` allows only {}; raise it{}", program.file(),
                     how, option, allowed, remedy);
}

}  // namespace

bool says_it_cannot_start(std::string_view words, const Program& program) {
  return std::any_of(program.cannot_start.begin(), program.cannot_start.end(),
                     [&](const std::string& sign) { return contains(words, sign); });
}

std::optional<std::string> machine_fault(const Run& run, const ProgramInRole& program) {
  if (run.succeeded()) return std::nullopt;
  const Limits& limits = program.limits;
  const auto address_space = os::largest_address_space();
  // Under a generous limit, it is the program that asks for too many.
  constexpr std::uint64_t kAmpleProcesses = 4096;
  if (const auto processes = os::most_processes();
      processes && *processes < kAmpleProcesses &&
      os::shortage_in(run.errors) == std::errc::resource_unavailable_try_again)
    return held_back(program, "could not start a thread or a process", 'u', std::to_string(*processes), "");
  if (says_it_cannot_start(run.errors, program.program)) {
    if (address_space)
      return held_back(program, "could not be started", 'v', format_size(*address_space), "");
    return fmt::format("the runtime of {} could not start on this machine", program.file());
  }
  if (const auto stack = os::largest_stack(); stack && *stack < limits.stack && died_of(run, SIGSEGV)) {
    const bool is_chosen = program.role == Role::solution;
    return held_back(
        program, "was killed by SIGSEGV, as by an overflow of its stack", 's', format_size(*stack),
        is_chosen ? fmt::format(", or judge by that with --stack-limit {}K", *stack / kKilobyte) : "");
  }
  if (address_space && lacked_memory(run) && *address_space < 2 * limits.memory + limits.stack)
    return held_back(program, "ran out of memory", 'v', format_size(*address_space), "");
  if (const auto file = os::largest_file();
      file && *file < limits.output && run.ending == Ending::too_much_output)
    return held_back(program, "could not print all of its output", 'f', format_size(*file), "");
  if (const auto time = os::longest_cpu_time();
      time && *time <= limits.time && (died_of(run, SIGXCPU) || died_of(run, SIGKILL)))
    return held_back(program, "was stopped within its time limit", 't', format_duration(*time), "");
  return std::nullopt;
}

}  // namespace stress
