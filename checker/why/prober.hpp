#pragma once

#include "why/inquiry.hpp"

namespace stress::why {

// Judges one program on the pool, for judgements that are only heard: none is confirmed or reported.
class Prober final : private Pool::Client {
 public:
  Prober(const Inquiry& inquiry, ProgramInRole& program)
      : listener_(inquiry.listener), program_{&program}, pool_(inquiry.programs) {}

  // The source marks its tasks as probes.
  void drain(CaseSource& source, const Budget& budget);

  // Tasks 0 to count - 1, until `hear` says no.
  using Hearing = std::function<bool(std::size_t, const Judgement&)>;
  void judge(std::size_t count, const std::function<Task(std::size_t)>& task, const Hearing& hear,
             const Budget& budget = {});

 private:
  [[nodiscard]] SolutionList standing() const override { return program_; }
  void on_progress(const Progress& progress) override { listener_.on_progress(progress); }
  void on_pass(const Task& /*task*/, const Judgement& /*judgement*/) override {}
  Triage settle(const Task& /*task*/, Judgement /*suspect*/, Judge& /*judge*/,
                Duration& /*excused*/) override {
    return Triage::suspect;
  }

  Listener& listener_;
  std::array<ProgramInRole*, 1> program_;
  Pool pool_;
};

// A task for an example, whose input and answer need no second look.
Task task_of(const Example& example);

}  // namespace stress::why
