#pragma once

#include "util/text.hpp"

namespace stress::statement {

// What all right outputs for one input share, where several are allowed. In doubt, a part is free.
struct FixedPart {
  Words refusals;       // the lines that say that no answer exists: "NO", "-1"
  Words confirmations;  // and those that come before one: "YES"
  bool leads_with_optimum = false;
  bool is_all_but_order = false;
  bool is_repeated = false;  // for each test or query
};

}  // namespace stress::statement
