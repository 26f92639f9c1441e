#pragma once

#include <span>

#include "statement/layout/mention.hpp"

namespace stress::statement::layout {

// The words that say which lines come next, as "each of the next m lines".
struct LineHead {
  std::optional<Repetition> repeat;
  bool is_first = false;
  bool is_next = false;
  bool is_each = false;
};

bool speaks_of(const Term& name, const Mention& mention);

// Collects the mentions of prose line by line. A line is empty until a value is sure to stand on it.
class Outline {
 public:
  explicit Outline(const Terms& forms) : forms_(forms) {}

  // False if these are the current lines again.
  bool start_line(const LineHead& head);

  // The current line turns out to be repeated; a list that is all of it gives the count.
  void repeat_line(std::optional<Repetition> repeat);

  // The lines after the current one are a test, as often as the last single value says.
  void count_tests();

  Mention& add(Mention mention);
  void add_form(const Terms& items, const Passage& passage);

  [[nodiscard]] std::span<Mention> values();  // of the current line, or of its last form
  [[nodiscard]] const std::vector<Mention>& mentions() const { return mentions_; }
  [[nodiscard]] bool is_line_empty() const;
  [[nodiscard]] bool is_repeated() const { return repeat_.has_value(); }
  [[nodiscard]] bool has_tests() const { return tests_.has_value(); }
  [[nodiscard]] bool has_forms() const;
  [[nodiscard]] bool awaits_values() const { return is_announced_ && is_line_empty(); }
  [[nodiscard]] bool has_only_a_count() const;

  // The mention that the name speaks of: a sure one, if there is any.
  [[nodiscard]] const Mention* mention_of(const Term& name) const;

  std::vector<Mention> finish() &&;

 private:
  [[nodiscard]] std::span<Mention> line() { return std::span(mentions_).subspan(line_start_); }
  [[nodiscard]] std::optional<std::size_t> last_single() const;
  [[nodiscard]] bool follows_opening() const;
  void end_line();
  void open(const Repetition& repeat);
  [[nodiscard]] bool counts_tests(const Repetition& repeat) const;

  const Terms& forms_;
  std::vector<Mention> mentions_;
  std::size_t line_ = 0;
  std::size_t line_start_ = 0;
  std::optional<Repetition> repeat_;
  std::optional<std::size_t> tests_;  // the mention that counts them
  bool is_in_tests_ = false;
  bool is_announced_ = false;  // something says that the current line exists
};

}  // namespace stress::statement::layout
