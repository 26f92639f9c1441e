#include "judge/explain.hpp"

#include <csignal>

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

std::string what_happened(const Run& run, const Limits& limits, Blame role) {
  const char* remedy = role == Blame::solution ? "" : "; use smaller inputs or raise --brute-time-limit";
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

}  // namespace

Verdict verdict_for(const Run& run) {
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

std::string explain(const Run& run, const Actor& actor, Blame role) {
  return actor.program.source.string() + " " + what_happened(run, actor.limits, role);
}

}  // namespace stress
