#pragma once

#include "cli/command.hpp"
#include "problem/problem.hpp"
#include "store/failure_store.hpp"

namespace stress {

// The one case that `repro` or `why` is about: that of --input or --seed, or else the last failure.
struct NamedCase {
  Layer flags;  // the saved failure's, under the user's own
  Problem problem;
  Case subject;
  bool compares = true;  // not if it was found with the reference left out
};

// A failure that was found without the reference is reproduced without it, unless `with_judges`.
NamedCase named_case(const Invocation& invocation, Warnings& warnings, bool with_judges = false);

}  // namespace stress
