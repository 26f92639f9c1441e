#pragma once

#include <string>
#include <string_view>

namespace stress {

// testlib.h defines hundreds of functions and some large objects, and every program would compile them anew.
enum class TestlibForm {
  whole,         // its functions are inline, so only those that are called get compiled
  declarations,  // only what must be in a header
  definitions,   // what a program with the declarations is linked with
};

// Rewrites the declarations outside any braces in a piece of preprocessed testlib.h.
std::string in_form(std::string_view code, TestlibForm form);

}  // namespace stress
