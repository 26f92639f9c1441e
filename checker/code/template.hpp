#pragma once

#include "code/programs.hpp"

namespace stress::code {

// A user's template. Its definitions stay, and a draft takes the place of whatever it runs.
class Template {
 public:
  Template(std::string_view text, Syntax syntax);  // the text may be empty

  [[nodiscard]] const Words& macros() const { return macros_; }
  [[nodiscard]] std::string around(const Draft& draft) const;

 private:
  void read_cpp(std::string_view text);
  void read_python(std::string_view text);

  Syntax syntax_;
  Words macros_;
  std::string before_;
  std::string main_type_ = "int ";
  std::string main_start_;  // its comments, and the lines that speed up the streams
  std::string after_;
};

}  // namespace stress::code
