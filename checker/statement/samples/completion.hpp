#pragma once

#include "format/notation.hpp"
#include "statement/layout/naming.hpp"
#include "statement/samples/columns.hpp"

namespace stress::statement::layout {

// A line of the notation that the statement does not give.
struct Supplement {
  enum class Gives { bounds, characters, decimals };

  std::string line;
  std::string name;
  Gives gives = Gives::bounds;
  bool is_seen = true;   // in the samples; otherwise it is a small default
  bool is_told = false;  // the statement calls the value a length, and the samples show of what
};

using Supplements = std::vector<Supplement>;

// Supplies what a format cannot do without.
class Completion {
 public:
  Completion(const Layout& layout, const Naming& naming, Columns columns);

  // For the strings and reals of which `rules` do not say that they are.
  [[nodiscard]] Supplements kinds(const Words& rules) const;

  [[nodiscard]] std::optional<Supplement> bounds(const format::Unbounded& unbounded,
                                                 const Words& rules) const;

  // For the counts that `rules` let be 0 only by saying nothing.
  [[nodiscard]] Supplements least_counts(const format::Format& format, const Words& rules) const;

  // What all samples share. Bounds that are other values are offered only for the `unbounded`.
  [[nodiscard]] Words shared_rules(const Words& samples, const Supplements& unbounded) const;

 private:
  // The first count that no value exceeds in any sample: they are likely to be positions.
  [[nodiscard]] std::optional<Slot> count_above(Slot slot) const;
  [[nodiscard]] std::optional<Slot> slot_of(std::string_view name) const;

  const Layout& layout_;
  const Naming& naming_;
  Columns columns_;  // the first of a name has the values of all its forms
};

// One sentence for each thing that they give.
Words doubts_about(const Supplements& supplements);

}  // namespace stress::statement::layout
