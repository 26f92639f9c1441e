#pragma once

#include <vector>

#include "compile/hooks/trace_map.hpp"
#include "runtime/trace.hpp"

namespace stress {

struct ProgramInRole;

// Something that a run did, and how well: a higher level is closer to what has not been seen yet.
struct Feature {
  std::uint64_t name = 0;
  unsigned level = 1;
  Trace::Pair miss{};  // operands that, made equal, would take it further
};

// What is worth remembering of a traced run.
struct Coverage {
  const ProgramInRole* build = nullptr;
  bool is_whole = false;         // the run ended by itself
  std::vector<unsigned> blocks;  // that ran
  std::vector<Feature> features;
};

void clear(Trace& trace, const TraceMap& map);

// A block gives a feature for the magnitude of its count. A comparison gives three: how close it came from
// below, and from above, and how often in a row it was equal. `salt` tells programs apart.
Coverage coverage_of(const Trace& trace, const TraceMap& map, std::uint64_t salt);

// The kind of an answer, from its start: numbers are alike but for -1, 0 and 1, and words are not.
Feature answer_feature(std::string_view output);

}  // namespace stress
