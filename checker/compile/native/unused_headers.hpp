#pragma once

#include "util/text.hpp"

namespace stress {

// Flags that make <bits/stdc++.h> and testlib.h skip the slow headers that a source has no word of, which
// nearly halves its cost. What compiles with them means the same without them; but the converse fails, and a
// name that clashes with a skipped one goes unnoticed, so they are not for a solution.
Words skip_unused_headers(std::string_view source);

}  // namespace stress
