#pragma once

#include "format/notation/tokens.hpp"

namespace stress::format {

struct Roles {
  std::vector<Item> layout;
  std::vector<Source> constraints;
  std::vector<Source> prose;
};

// An item that may be either is taken for layout, where a mistake cannot pass in silence.
Roles assign_roles(const std::vector<Item>& items);

}  // namespace stress::format
