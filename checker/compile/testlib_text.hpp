#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stress {

// A preprocessed program, cut where testlib.h ends.
struct TestlibText {
  // Names no path, so programs that open alike have the same one. testlib's functions are inline in it: most
  // are never called, and the compiler would otherwise spend half its time on them.
  std::string head;
  std::string rest;
  bool head_has_own_code = false;
};

// Nothing if the program does not include testlib.h.
std::optional<TestlibText> cut_after_testlib(std::string_view preprocessed);

}  // namespace stress
