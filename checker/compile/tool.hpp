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
// Which toolchain is behind one of rustup's proxies depends on the folder in which it starts.
Tool tool_at(const Path& path, const Path& folder = ".");

// Throws if the tool fails for want of disk space or memory, which is no fault of the program.
os::Captured try_tool(const Words& command);

// Throws a CompileError with the tool's output if it fails.
std::string run_tool(const Words& command);

// The start of every cache key for a program.
Digest build_key(const Tool& tool, const Language& language, const BuildRequest& request);

// Whether a file came with the system, rather than from the user.
bool is_installed(const Path& file);

// Fills in the program's inputs and fingerprint from the files that its build read, the source first.
void note_inputs(Program& program, const std::vector<Path>& files);

// For a generator whose draws cannot be hooked without `needs`.
std::string no_tape_warning(const Path& source, std::string_view needs);

// The command, started in another folder.
Words in_folder(const Path& folder, const Words& command);

// The nearest file of this name, beside the source or in a folder above it.
std::optional<Path> find_above(const Path& source, const Path& name);

// Those of the paths that are files.
std::vector<Path> existing(std::vector<Path> paths);

// A path that no tool takes for a flag.
std::string as_argument(const Path& path);

}  // namespace stress
