#pragma once

#include <string>
#include <string_view>

namespace stress {

struct JavaSource {
  std::string text;        // with comments blanked, so that their encoding does not matter
  std::string file_name;   // what javac wants the file to be called
  std::string main_class;  // qualified by its package
};

// A judge renames the file, so the classes are found in the text; `stem`, the file's name, only breaks a tie.
JavaSource read_java(std::string_view source, const std::string& stem = "");

}  // namespace stress
