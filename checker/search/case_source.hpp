#pragma once

#include "judge/judge.hpp"
#include "judge/triage.hpp"

namespace stress {

// A case, and how its source wants it judged.
struct Task {
  Case subject;
  Terms terms;
  ProgramInRole* only = nullptr;  // this solution, or a second build of it, in place of all
  std::uint64_t tag = 0;          // the source's own
};

// Yields cases, and may hear how they went. The pool calls it from one worker at a time, so it needs no lock.
class CaseSource {
 public:
  virtual ~CaseSource() = default;

  [[nodiscard]] virtual bool finished() const = 0;

  // Nothing means "ask again". `judge` is the asking worker's, for a source that must print to know what is
  // next.
  virtual std::optional<Task> next(Judge& judge) = 0;

  // Once for each task, not always in order. A suspect is heard after it has been settled.
  virtual void hear(const Task& /*task*/, const Judgement& /*judgement*/, Triage /*fate*/) {}

  // No more workers than this are started.
  [[nodiscard]] virtual std::uint64_t most_cases() const { return UINT64_MAX; }
};

}  // namespace stress
