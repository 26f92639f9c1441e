// What the bundled validators share: reading stdin strictly, and saying why an input is invalid.

#pragma once

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace validation {

// Reads lines of numbers from stdin. The first violation ends the program with status 1 and one line on
// stderr. Extra blanks, CRLF line ends, trailing empty lines and a missing last line break are allowed.
class Input {
 public:
  // The next number on this line, which must be plain decimal and in low..high. Needs high < SIZE_MAX / 10.
  std::size_t number(const char* name, std::size_t low, std::size_t high) {
    skip_blanks();
    if (at_line_end()) {
      reject(std::string(name) + " is missing");
    }
    const bool starts_with_zero = peek() == '0';
    std::size_t value = 0;
    std::size_t digits = 0;
    // Stopping above `high` keeps a long number from overflowing.
    for (; peek() >= '0' && peek() <= '9' && value <= high; ++position_, ++digits) {
      value = value * 10 + static_cast<std::size_t>(peek() - '0');
    }
    if (value < low || value > high || !(at_blank() || at_line_end())) {
      reject(std::string(name) + " must be an integer in " + std::to_string(low) + ".." +
             std::to_string(high));
    }
    if (starts_with_zero && digits > 1) {
      reject(std::string(name) + " has a leading zero");
    }
    return value;
  }

  // Moves to the next line. Nothing may be left on this one.
  void end_line() {
    skip_blanks();
    if (!at_line_end()) {
      reject("expected the end of the line");
    }
    if (peek() == '\n') {
      ++position_;
    }
    ++line_;
  }

  // Nothing but white space may be left.
  void end_input() {
    while (peek() != EOF) {
      skip_blanks();
      if (!at_line_end()) {
        reject("expected the end of the input");
      }
      end_line();
    }
  }

  // Declares the input invalid, blaming the current line.
  [[noreturn]] void reject(const std::string& reason) const {
    std::fprintf(stderr, "line %zu: %s\n", line_, reason.c_str());
    std::_Exit(1);
  }

 private:
  // The next byte, or EOF.
  int peek() {
    if (position_ == size_) {
      position_ = 0;
      size_ = std::fread(buffer_.data(), 1, buffer_.size(), stdin);
    }
    return position_ < size_ ? buffer_[position_] : EOF;
  }

  bool at_blank() { return peek() == ' ' || peek() == '\t' || peek() == '\r'; }
  bool at_line_end() { return peek() == '\n' || peek() == EOF; }

  void skip_blanks() {
    while (at_blank()) {
      ++position_;
    }
  }

  std::array<unsigned char, 1 << 14> buffer_{};
  std::size_t position_ = 0;
  std::size_t size_ = 0;
  std::size_t line_ = 1;
};

}  // namespace validation
