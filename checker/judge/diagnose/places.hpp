#pragma once

#include "store/failure.hpp"

namespace stress {

// A line of the blamed program that a compiler, a sanitizer or a traceback points at.
struct SourcePlace {
  unsigned line = 0;
  unsigned column = 0;  // from 1, or 0 if it is unknown
  std::string message;

  bool operator==(const SourcePlace&) const = default;
};

std::vector<SourcePlace> source_places(const Failure& failure);

// The program's lines in the stack that a traceback or a sanitizer's report shows: the innermost first, and
// each once.
std::vector<unsigned> lines_in_stack(std::string_view report, const Path& program);

}  // namespace stress
