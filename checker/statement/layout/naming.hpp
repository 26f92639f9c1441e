#pragma once

#include "statement/claims/names.hpp"
#include "statement/layout/layout.hpp"
#include "statement/layout/mention.hpp"

namespace stress::statement::layout {

struct Naming {
  Names names;
  Words of_slots;  // in the notation
};

// What the statement's names mean in this layout. Throws Unreadable.
Naming naming_of(const Layout& layout, const Wording& wording);

}  // namespace stress::statement::layout
