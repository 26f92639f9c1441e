#pragma once

#include "edit/switch.hpp"
#include "why/inquiry.hpp"

namespace stress::why {

// An edit, and what runs it.
struct EditedProgram {
  edit::Edit edit;
  ProgramInRole* program = nullptr;
  std::optional<std::string> choice;  // among the edits of a program that holds many

  // For a probe. A program that holds many ends itself after about `time`, so that its server lives on; it
  // writes to `log` what runs. With no time, it writes samples of where it is.
  [[nodiscard]] Task task_for(const Example& example, Duration time, const Path& log = {}) const;
};

// Builds edited copies of the solution. Several threads may use it at once.
class Workshop {
 public:
  // `outline` is of the solution.
  Workshop(const Inquiry& inquiry, const edit::Outline& outline);

  // The solution as it is, in a program that could hold edits. Nothing if it does not compile that way. Call
  // it before the others.
  std::optional<EditedProgram> build_observer();

  [[nodiscard]] bool can_switch(const edit::Edit& edit) const;

  // Takes from the start of `edits` as many as one build can hold, if it can switch to them.
  [[nodiscard]] std::vector<edit::Edit> take_batch(std::deque<edit::Edit>& edits, std::size_t most) const;

  // Those that compile.
  [[nodiscard]] std::vector<EditedProgram> build_batch(const std::vector<edit::Edit>& edits) const;

  // As the user would. Nothing if it does not compile.
  [[nodiscard]] std::optional<EditedProgram> build_alone(const edit::Edit& edit) const;

  // The lines that a log names, in order.
  [[nodiscard]] std::vector<unsigned> lines_in(std::string_view log) const;

  // Which statements ran, as far as the observer's lines tell.
  [[nodiscard]] std::vector<bool> statements_of(const std::set<unsigned>& lines) const;

  void give_up_switching() { observer_ = nullptr; }

 private:
  [[nodiscard]] Path copy_with(std::string_view text) const;
  ProgramInRole* build(edit::Switch& edits) const;

  const Inquiry& inquiry_;
  const edit::Outline& outline_;
  const edit::Source& source_;
  edit::Switch blank_;
  ProgramInRole* observer_ = nullptr;
};

}  // namespace stress::why
