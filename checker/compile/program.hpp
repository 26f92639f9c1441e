#pragma once

#include <functional>
#include <stdexcept>
#include <vector>

#include "compile/hooks/trace_map.hpp"
#include "os/files.hpp"
#include "util/names.hpp"
#include "util/units.hpp"

namespace stress {

enum class EngineKind { spawn, fork, rewind, python, java, node, resume };
template <>
inline constexpr auto kNames<EngineKind> =
    std::to_array<std::string_view>({"spawn", "fork", "rewind", "python", "java", "node", "resume"});

// A way to keep a program warm (see runtime/protocol.hpp).
struct Server {
  EngineKind kind;
  Words command;
  bool forks = false;  // each case has a process of its own
};

// In a program's commands, these stand for the limits that it runs under. No path or argument holds a NUL.
constexpr std::string_view kStackKilobytes{"\0s", 2};
constexpr std::string_view kMemoryMegabytes{"\0m", 2};

// A built program.
struct Program {
  Path source;
  std::string language;
  Words command;
  std::vector<Server> servers;  // fastest first
  Words environment;
  Duration start_up = std::chrono::milliseconds(1);  // roughly what a fresh process costs
  Bytes memory_overhead = 0;                         // a virtual machine's own, granted above the limit
  std::string out_of_memory;                         // what it prints on stderr when its heap is full
  std::string thread_crash;  // what it prints when a thread dies but the program goes on
  Words cannot_start;        // signs, on stdout or stderr, that its runtime failed before the program began
  std::vector<Path> inputs;  // the user's own files that it was built from
  std::string fingerprint;   // of the user's own text, whatever the compiler
  bool uses_tape = false;    // or, in its place, a trace
  TraceMap trace_map;
  bool sanitized = false;
  bool is_draft = false;  // a request without `draft` gives a faster one
  Words standard;         // the flag for the one that we chose to build it under, if any
  Words warnings;
  std::function<void()> speed_up_next_build;  // slow and optional, so left until the verdict is out

  [[nodiscard]] bool is_c_or_cpp() const { return language == "c" || language == "cpp"; }
  [[nodiscard]] bool can_be_traced() const { return is_c_or_cpp() || language == "python"; }
};

// The program's text is at fault; the message is the compiler's.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace stress
