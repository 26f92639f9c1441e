#pragma once

#include "compile/native_compiler.hpp"

namespace stress {

// <bits/stdc++.h>, compiled once for a compiler and its flags.
class PrecompiledHeader {
 public:
  static constexpr const char* kName = "standard.hpp";

  explicit PrecompiledHeader(NativeCompiler compiler);

  // Only when nothing but comments precedes the #include can no macro or pragma change its meaning.
  static bool suits(std::string_view source);

  [[nodiscard]] std::optional<cache::Entry> find() const { return cache::find(key_); }
  void build() const;

 private:
  NativeCompiler compiler_;
  Digest key_;
};

}  // namespace stress
