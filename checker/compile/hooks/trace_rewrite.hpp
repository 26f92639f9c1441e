#pragma once

#include "compile/hooks/trace_map.hpp"

namespace stress {

struct TracedAssembly {
  std::string text;
  TraceMap map;
};

// Numbers the calls that -fsanitize-coverage has put in `files`, and sends them to runtime/tracer.cpp. Those
// in a library's headers are removed, as they would be most of the time and of the news. The assembly must
// have line directives.
TracedAssembly number_trace_sites(std::string_view assembly, std::vector<Path> files);

}  // namespace stress
