#pragma once

#include <string>
#include <string_view>

namespace stress {

struct Rewritten {
  std::string text;
  bool has_testlib = false;
};

// Adds to a preprocessed generator the hooks that no header can add, without changing what it prints:
// testlib's random_t draws through the tape, and `rand() % m` and `rng() % m` tell the tape their bound.
// It also keeps testlib's opt() from taking the seed for the value of a flag.
Rewritten add_tape_hooks(std::string_view preprocessed);

}  // namespace stress
