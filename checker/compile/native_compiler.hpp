#pragma once

#include "compile/tool.hpp"

namespace stress {

// A GCC or Clang with a judge's flags, and then the user's.
class NativeCompiler {
 public:
  NativeCompiler(const Language& language, const BuildRequest& request);

  [[nodiscard]] const Tool& tool() const { return tool_; }
  [[nodiscard]] const Words& command() const { return command_; }

  [[nodiscard]] bool sanitizes() const;  // by request or by the user's flags

  // Compiles or preprocesses, as `flags` say. Returns the files that were read, the source first.
  [[nodiscard]] std::vector<Path> translate(const Path& source, const Path& output, const Words& flags) const;

  [[nodiscard]] Words link_command(const Path& object, const Path& program, const Words& flags) const;

 private:
  Tool tool_;
  Words command_;
};

// The prerequisites of the first rule of a makefile, as `-MD` writes it.
std::vector<Path> parse_dependencies(std::string_view rule);

}  // namespace stress
