#pragma once

#include "statement/sketch.hpp"
#include "statement/text/document.hpp"
#include "util/error.hpp"

namespace stress::statement {

struct LayoutError : UsageError {
  LayoutError(const UsageError& error, std::string at, Sketch before)
      : UsageError(error), sentence(std::move(at)), sketch(std::move(before)) {}

  std::string sentence;  // at which reading stopped
  Sketch sketch;
};

// Whether the section on input draws the layout, as AtCoder's do.
bool has_picture(const Document& document);

// Redraws an input section in prose ("The first line contains...") as a layout's picture and constraints. A
// sentence that may say more than those is among the constraints as it was written. Throws a LayoutError that
// starts with `name` and the line for a layout that it cannot read.
Document pictured(const Document& document, const std::string& name);

}  // namespace stress::statement
