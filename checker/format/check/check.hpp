#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// For each variable, its values in the order of the input.
using Record = std::vector<std::vector<Number>>;

struct Inspection {
  Checked checked;
  int culprit = kNone;                  // the constraint that the input breaks
  std::vector<std::size_t> tests = {};  // where each of a valid input starts, and where the last one ends
};

Inspection check_input(const Tree& tree, std::string_view input, Record* record = nullptr);

}  // namespace stress::format
