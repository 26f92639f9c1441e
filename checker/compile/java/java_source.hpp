#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stress {

// A class, interface, enum or record that is in no other, and where it is in the text.
struct JavaType {
  std::string name;
  std::size_t begin;
  std::size_t end;
};

struct JavaSource {
  std::string text;        // with comments blanked, so that their encoding does not matter
  std::string file_name;   // what javac wants the file to be called
  std::string main_class;  // qualified by its package
  std::string package;
  std::vector<JavaType> types;
  bool has_main = false;

  // The file without its other types. Lines keep their numbers.
  [[nodiscard]] std::string text_of(const JavaType& type) const;
};

// A judge renames the file, so the classes are found in the text; `stem`, the file's name, only breaks a tie.
JavaSource read_java(std::string_view source, const std::string& stem = "");

}  // namespace stress
