#pragma once

#include "judge/judge.hpp"
#include "judge/triage.hpp"

namespace stress {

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

  // Whether a worker may take several of its cases at a time: they are for all solutions, have no stored
  // answer, and can do without hearing of those just before them.
  [[nodiscard]] virtual bool allows_batches() const { return false; }

  // No more workers than this are started.
  [[nodiscard]] virtual std::uint64_t most_cases() const { return UINT64_MAX; }
};

}  // namespace stress
