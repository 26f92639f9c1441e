#pragma once

#include <optional>

#include "compile/native/testlib_forms.hpp"

namespace stress {

// A preprocessed program, cut where testlib.h ends.
struct TestlibText {
  std::string head;  // names no path, so programs that open alike have the same one
  std::string rest;
  bool head_has_own_code = false;
};

// Nothing if the program does not include testlib.h.
std::optional<TestlibText> cut_after_testlib(std::string_view preprocessed,
                                             TestlibForm form = TestlibForm::whole);

}  // namespace stress
