#pragma once

#include <string>
#include <string_view>

#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"

namespace stress {

// How text may look on one output stream.
struct Style {
  bool colour = false;
  std::size_t width = 100;

  static Style of(int fd) {
    return {os::is_terminal(fd) && os::environment_variable("NO_COLOR").empty(), os::terminal_width(fd)};
  }

  [[nodiscard]] std::string bad(std::string_view text) const { return paint("1;31", text); }
  [[nodiscard]] std::string good(std::string_view text) const { return paint("1;32", text); }
  [[nodiscard]] std::string caution(std::string_view text) const { return paint("1;33", text); }
  [[nodiscard]] std::string strong(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return paint("2", text); }

  [[nodiscard]] std::string paint(const std::string& code, std::string_view text) const {
    return colour ? "\x1b[" + code + "m" + std::string(text) + "\x1b[0m" : std::string(text);
  }
};

}  // namespace stress
