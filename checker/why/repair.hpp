#pragma once

#include "why/trials.hpp"

namespace stress::why {

// The search for a fix: edits are built many at a time, the cheapest first, and each that passes all examples
// gets a search of its own.
class Repair {
 public:
  // `panel` is as for Trials. Fixes and counts go to `found` as they come.
  Repair(const Inquiry& inquiry, const Workshop& workshop, const edit::Source& source, Examples& examples,
         std::vector<std::size_t> panel, Explanation& found);

  // Until there is a fix, or no edit is left. Throws Cancelled when the time is over.
  void search(std::vector<edit::Edit> edits);

  [[nodiscard]] const std::vector<Trial>& trials() const { return trials_; }

 private:
  using Queue = std::deque<edit::Edit>;

  void work_through(Queue edits, std::size_t first, double dearest, Queue& rest);
  std::vector<std::vector<EditedProgram>> build_next(Queue& edits, std::size_t first);
  void hold_trials(std::vector<EditedProgram> built, std::size_t first);
  void put_to_the_test(Trial& trial, Trials& trials);
  void add_second_edits(const std::vector<edit::Edit>& edits);
  [[nodiscard]] bool wants_fix_at(const edit::Edit& edit) const;

  const Inquiry& inquiry_;
  const Workshop& workshop_;
  const edit::Source& source_;
  Examples& examples_;
  std::vector<std::size_t> panel_;
  Explanation& found_;
  std::vector<Trial> trials_;
  std::vector<std::size_t> refuting_;  // examples that have
  std::size_t batch_size_;
};

// Those that an edit changes, or else that it puts a statement beside.
std::vector<unsigned> blamed_lines(const edit::Edit& edit, const edit::Source& source);

}  // namespace stress::why
