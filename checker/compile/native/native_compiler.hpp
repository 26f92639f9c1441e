#pragma once

#include <set>

#include "compile/tool.hpp"

namespace stress {

// A GCC or Clang for one source, with a judge's flags and then the user's.
class NativeCompiler {
 public:
  NativeCompiler(const Language& language, const BuildRequest& request);

  [[nodiscard]] const Tool& tool() const { return tool_; }
  [[nodiscard]] const Words& command() const { return command_; }

  [[nodiscard]] const Words& search_flags() const { return search_; }  // for the libraries near the source

  [[nodiscard]] bool is_for_cpp() const { return standard_ != 0; }
  [[nodiscard]] bool is_clang() const;
  [[nodiscard]] bool sanitizes() const;                      // by request or by the user's flags
  [[nodiscard]] bool has_own(std::string_view start) const;  // whether one of the user's flags starts so
  [[nodiscard]] bool includes(std::string_view file) const;

  // The name by which a library is included, if it is nowhere to be found; otherwise empty.
  [[nodiscard]] std::string missing_library() const;

  // Standards go by their years, as in 17. There are no older ones for C, or if the user has chosen.
  [[nodiscard]] int standard() const { return standard_; }
  [[nodiscard]] std::string standard_flag() const;  // likewise empty
  [[nodiscard]] std::vector<int> older_standards() const;
  [[nodiscard]] NativeCompiler under(int standard) const;

  // The same without the user's macros and include folders that cannot matter to the standard library, so
  // that it is precompiled once for all of them. `opening` is the text that includes it.
  [[nodiscard]] NativeCompiler for_library(std::string_view opening) const;

  // Compiles or preprocesses, as `flags` say. Returns the files that were read, the source first, and then
  // the places where a new header would change the result.
  [[nodiscard]] std::vector<Path> translate(const Path& source, const Path& output, const Words& flags) const;

  // Later links also take this object, unless it is empty.
  void link_first(Path object) { first_object_ = std::move(object); }
  [[nodiscard]] Words link_command(const Path& object, const Path& program, const Words& flags) const;

 private:
  [[nodiscard]] std::vector<Path> header_folders() const;

  Tool tool_;
  Words command_;
  Words own_flags_;
  std::set<std::string> included_;
  Words search_;
  std::vector<Path> own_folders_;  // those that we add to the compiler's
  int standard_ = 0;
  Path first_object_;
};

// The prerequisites of the first rule of a makefile, as `-MD` writes it.
std::vector<Path> parse_dependencies(std::string_view rule);

}  // namespace stress
