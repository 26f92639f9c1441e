#pragma once

#include <cstddef>
#include <string_view>

namespace stress::os {

constexpr int kStdout = 1;
constexpr int kStderr = 2;

// True for a terminal that understands cursor movement.
bool is_terminal(int fd);
std::size_t terminal_width(int fd);  // 100 if it is no terminal

// Throws if the text cannot be written, unless the reader has gone away.
void print(int fd, std::string_view text);

}  // namespace stress::os
