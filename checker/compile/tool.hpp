#pragma once

#include "compile/cache.hpp"
#include "compile/language.hpp"
#include "os/process.hpp"

namespace stress {

// A compiler or an interpreter.
struct Tool {
  Path path;
  std::string identity;  // changes when the tool is upgraded or replaced
};

// Throws a UsageError that says how to install or choose the tool.
Tool find_tool(const std::string& name, const Language& language, std::string_view setting);
Tool tool_at(const Path& path);

os::Captured try_tool(const Words& command);

// Throws a CompileError with the tool's output if it fails.
std::string run_tool(const Words& command);

// The start of every cache key for a program.
Digest build_key(const Tool& tool, const Language& language, const BuildRequest& request);

// Names the content of the user's own files among `inputs`.
std::string fingerprint_of(const std::vector<Path>& inputs);

// A path that no tool takes for a flag.
std::string as_argument(const Path& path);

}  // namespace stress
