#pragma once

#include "compile/native/native_compiler.hpp"

namespace stress {

// What compiling one C or C++ source gave, besides its object file.
struct NativeObject {
  std::vector<Path> inputs;   // the source first
  Words notes;                // for the user
  std::string standard_flag;  // unless the user chose it
  std::string trace_map;
  Path shared_part;  // an object that must be linked before it, if any
  bool is_draft = false;
  std::function<void()> speed_up_next_build;
};

// Compiles by the quickest way that suits the request, under the newest standard that accepts the source.
NativeObject compile_native(const NativeCompiler& compiler, const BuildRequest& request, const Path& object,
                            bool may_share);

// The files whose lines a trace covers.
std::vector<Path> traced_files(const Path& source);

}  // namespace stress
