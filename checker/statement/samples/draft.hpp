#pragma once

#include "format/format.hpp"
#include "statement/samples/columns.hpp"

namespace stress::statement::layout {

// The bounds of an integer, or of a string's length.
struct Range {
  Integer least = 0;
  Integer greatest = 0;
};

// A guess in the making.
struct Draft {
  Layout layout;
  Words names;
  std::vector<std::optional<Range>> ranges;  // for each variable
  std::vector<std::optional<Slot>> caps;     // a vertex goes as far as their number does, whatever its range
  Words kinds;                               // lines that the format cannot do without
  Words limits;                              // bounds that are other values
  Words properties;                          // which may be chance
  std::vector<bool> is_string;

  [[nodiscard]] std::string bounds_of(Slot variable) const;  // one that has a range
  [[nodiscard]] Words joined_properties() const;
  [[nodiscard]] std::string notation() const;

  // Nothing unless every line is read.
  [[nodiscard]] std::optional<format::Format> format() const;
};

// The small inputs, all different, that so many fixed seeds give.
Words small_inputs(const format::Format& format, unsigned seeds);

// Whether nearly every try to draw an input fails.
bool starves(const format::Format& format);

// Whether the samples satisfy the draft, and inputs can be drawn from it with ease.
bool is_sound(const Draft& draft, const Words& samples);

}  // namespace stress::statement::layout
