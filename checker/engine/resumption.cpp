#include "engine/resumption.hpp"

#include <algorithm>

namespace stress {
namespace {

constexpr int kSlowRunsBeforeResuming = 3;

// The processor's own random numbers take no system call, so no server would see them drawn.
bool may_ask_the_processor_for_a_seed(const Path& source) {
  const std::string text = os::try_read_file(source).value_or("");
  return contains(text, "random_device") || contains(text, "rdrand") || contains(text, "rdseed");
}

bool can_resume(const Program& program) {
  const bool is_traced = !program.trace_map.blocks.empty();
  return (!program.uses_tape || is_traced) && std::ranges::any_of(program.servers, &Server::forks) &&
         std::ranges::none_of(program.inputs, may_ask_the_processor_for_a_seed);
}

}  // namespace

Duration least_worth_skipping(const Program& program) {
  return std::chrono::milliseconds(2) + program.start_up / 5;
}

Server resuming_server(const Program& program) {
  return {EngineKind::resume, std::ranges::find_if(program.servers, &Server::forks)->command, true};
}

os::Usage Resumption::skipped() const { return is_on() ? os::Usage{cpu_, memory_} : os::Usage{}; }

void Resumption::hear_of_warm(const Program& program, const Run& run) {
  if (run.skipped.cpu > Duration()) {
    cpu_ = run.skipped.cpu;
    memory_ = run.skipped.peak_memory;
  } else if (state_ == State::untried && run.succeeded()) {
    if (run.usage.cpu < least_worth_skipping(program)) return give_up();
    ++slow_runs_;
  }
}

bool Resumption::consider(const Program& program, bool heavy) {
  State untried = State::untried;
  if (state_ != untried || (!heavy && slow_runs_ < kSlowRunsBeforeResuming)) return false;
  return state_.compare_exchange_strong(untried, can_resume(program) ? State::on : State::off) && is_on();
}

}  // namespace stress
