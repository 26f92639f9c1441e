#pragma once

#include "code/listing.hpp"

namespace stress::code {

// What must stand before some code.
struct Prelude {
  std::string imports;
  std::string functions;  // each followed by blank lines
};

// Only what the code calls.
Prelude prelude_for(std::string_view code, Syntax syntax);

// Whether the language, or code that we write, has a use for this name.
bool is_reserved(std::string_view name, Syntax syntax);

}  // namespace stress::code
