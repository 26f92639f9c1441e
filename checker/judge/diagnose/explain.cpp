#include "judge/diagnose/explain.hpp"

#include <csignal>

#include "judge/programs/machine.hpp"

namespace stress {
namespace {

std::string usual_cause(int signal, const Limits& limits) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return fmt::format(" (a bad memory access, or recursion past the {} stack)", format_size(limits.stack));
    case SIGABRT:
      return " (a failed assertion, an uncaught exception or a damaged heap)";
    case SIGFPE:
      return " (an integer division by zero)";
    case SIGILL:
    case SIGTRAP:
      return " (a missing return, a trap, or an instruction that this processor lacks)";
    default:
      return "";
  }
}

std::string what_happened(const Run& run, const Limits& limits, Role role) {
  const char* remedy = role == Role::solution ? "" : "; use smaller inputs or raise --brute-time-limit";
  switch (run.ending) {
    case Ending::exited:
      return run.lost_thread ? "lost a thread to an uncaught exception"
                             : fmt::format("exited with code {}", run.code);
    case Ending::signalled:
      return fmt::format("was killed by {}{}", os::signal_name(run.code), usual_cause(run.code, limits));
    case Ending::out_of_time:
      return fmt::format("used more than {} of CPU time{}", format_duration(limits.time), remedy);
    case Ending::idle:
      return fmt::format("slept or waited far longer than its {} time limit", format_duration(limits.time));
    case Ending::out_of_memory:
      return fmt::format("used more than {} of memory", format_size(limits.memory));
    case Ending::too_much_output:
      return fmt::format("printed more than {}", format_size(limits.output));
    case Ending::unsupported:
      break;
  }
  return "could not be run";
}

Verdict verdict_for(const Run& run) {
  if (run.succeeded()) return Verdict::wrong_answer;
  switch (run.ending) {
    case Ending::out_of_time:
    case Ending::idle:
      return Verdict::time_limit;
    case Ending::out_of_memory:
      return Verdict::memory_limit;
    case Ending::too_much_output:
      return Verdict::output_limit;
    default:
      return Verdict::runtime_error;
  }
}

}  // namespace

std::string explain(const Run& run, const ProgramInRole& program) {
  return program.file() + " " + what_happened(run, program.limits, program.role);
}

Finding blame(ProgramInRole& program, const Run& run, std::string message) {
  const Verdict verdict = verdict_for(run);
  Finding finding{.verdict = program.role == Role::solution ? verdict : Verdict::error,
                  .blame = blame_on(program.role),
                  .culprit = &program,
                  .message = message.empty() ? explain(run, program) : std::move(message),
                  .errors = run.errors,
                  .timed_out = verdict == Verdict::time_limit,
                  .fresh = run.fresh};
  if (auto cause = machine_fault(run, program)) {
    finding.verdict = Verdict::error;
    finding.blame = Blame::system;
    finding.message = std::move(*cause);
  }
  return finding;
}

}  // namespace stress
