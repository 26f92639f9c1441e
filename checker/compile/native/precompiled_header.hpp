#pragma once

#include "compile/native/native_compiler.hpp"

namespace stress {

// The opening that many programs share, compiled once for a compiler and its flags.
class PrecompiledHeader {
 public:
  static constexpr const char* kName = "opening.hpp";
  static constexpr const char* kClosing = "closing.hpp";  // to be included next, unless it was preprocessed
  static constexpr const char* kDefinitions = "definitions.o";
  static constexpr std::string_view kBareOpening = "#include <bits/stdc++.h>\n";

  PrecompiledHeader(NativeCompiler compiler, std::string text);

  // Preprocessed declarations, and the definitions from which the object kDefinitions is made beside them.
  PrecompiledHeader(NativeCompiler compiler, std::string text, std::string definitions, Words flags);

  // A source's lines up to #include <bits/stdc++.h>, without comments. The compiler will meet them again in
  // the source, so there is nothing unless they mean the same the second time: pragmas, the macros that
  // configure the library, and conditions on other macros.
  static std::optional<std::string> opening_of(std::string_view source, bool with_pragmas = true);

  [[nodiscard]] std::optional<cache::Entry> find() const { return cache::find(key_); }
  void build() const;

 private:
  NativeCompiler compiler_;
  std::string text_;
  std::string closing_;
  std::string definitions_;
  Words flags_;
  Digest key_;
};

}  // namespace stress
