#pragma once

#include "statement/layout/layout.hpp"

namespace stress::statement::layout {

// What one field took from one line.
struct Reading {
  Slot variable;
  std::size_t line;
  std::size_t column;
  Integer row;  // from 1, in a repeated line
  Words tokens;
  Scope scope;  // at the end of the line
};

// Where a layout's steps ran out.
struct Stop {
  std::size_t line = 0;
  Scope scope;
};

// Nothing if the sample does not fit. Adds to `readings` unless that is null.
std::optional<Stop> follow(const Layout& layout, const SampleLines& sample,
                           std::vector<Reading>* readings = nullptr);

// Marks the steps before which all samples, which fit, have a blank line.
Layout with_blank_lines(Layout layout, const std::vector<SampleLines>& samples);

}  // namespace stress::statement::layout
