#pragma once

#include <map>

#include "engine/interaction.hpp"
#include "judge/judgement.hpp"
#include "judge/programs/case_tape.hpp"

namespace stress {

// One worker's files, tape and runners, and the options with which its current case is run.
class Runners {
 public:
  Runners(const Programs& all, NamedFiles named_files, std::function<bool()> cancelled);

  // `stored_case` is empty for any other case. Returns the case's turn, by which it may be taken up again.
  std::uint64_t begin(const JudgingOptions& options, const Path& stored_case);
  void resume(const JudgingOptions& options, const Path& stored_case, std::uint64_t turn);
  [[nodiscard]] const Path& stored_case() const { return stored_case_; }
  [[nodiscard]] bool all_fresh() const { return all_fresh_; }

  Run run(ProgramInRole& program, const Words& arguments = {}) {
    return run(program, arguments, options_.trust);
  }
  Run run(ProgramInRole& program, const Words& given, Trust trust);

  // For long work on a case in the driver. Throws Cancelled if the case is no longer wanted.
  void stop_if_unwanted() const;

  // See Engine::enqueue.
  void enqueue(ProgramInRole& program, const Words& arguments = {});
  void run_queued();

  Dialogue converse(ProgramInRole& speaker, const Words& interactor_arguments,
                    const Interaction::Acceptance& accepts);

  // Its runner, with a private folder and the connections of its role.
  Runner& of(ProgramInRole& program);
  [[nodiscard]] Duration time_spent_on(const ProgramInRole& program) const;
  [[nodiscard]] std::uint64_t blocks_counted() const { return trace_ ? (*trace_)->blocks : 0; }
  Coverage trace(ProgramInRole& build);

  const Programs& programs;
  CaseTape tape;
  os::MemoryFile generator_input;
  os::MemoryFile input;
  os::MemoryFile expected;
  os::MemoryFile actual;
  os::MemoryFile remarks;               // what a validator or a checker prints
  std::vector<format::Extent> extents;  // of the input, if its generator has measured it
  Duration time_spent_drawing{};        // and checking inputs, in the driver

 private:
  Wiring wiring_for(const ProgramInRole& program);
  [[nodiscard]] Limits limits_of(const ProgramInRole& program) const;
  void note(const ProgramInRole& program, Run& run);

  NamedFiles named_files_;
  std::function<bool()> cancelled_;
  os::TempFolder folder_;
  std::optional<SharedMemory<Trace>> trace_;
  std::map<const ProgramInRole*, Runner> runners_;
  std::optional<Interaction> interaction_;
  JudgingOptions options_;
  std::uint64_t turns_ = 0;
  std::uint64_t turn_ = 0;
  Path stored_case_;
  Duration slowest_helper_{};
  bool all_fresh_ = true;
};

}  // namespace stress
