#pragma once

#include "statement/layout/layout.hpp"
#include "statement/layout/mention.hpp"

namespace stress::statement::layout {

// A step, and what taking it does to a layout.
struct Move {
  Step step;
  int cost = 0;
  int disagreement = 0;
  std::size_t next_mention = 0;
};

// The count in the slots of a layout, which `form` continues. Nothing if it needs a value that is not read by
// then. `row` is the repetition of the line.
std::optional<Count> count_of(const Repetition& stated, const Layout& layout, const Form& form,
                              const Wording& wording, const std::optional<Repetition>& row = {});

// The step that the statement says comes next, and the other ways to take its words.
std::vector<Move> stated_steps(const Layout& layout, const Wording& wording);

}  // namespace stress::statement::layout
