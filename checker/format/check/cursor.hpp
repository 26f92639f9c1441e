#pragma once

#include <string_view>

#include "util/text.hpp"

namespace stress::format {

// Reads an input token by token, and knows where its lines end.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] std::size_t left() const { return end_ - at_; }
  [[nodiscard]] bool has_begun_line() const { return has_begun_; }

  bool at_line_end() {
    while (at_ != end_ && *at_ != '\n' && is_space(*at_)) ++at_;
    return at_ == end_ || *at_ == '\n';
  }

  // Empty at the end of the line. The first of a line may come after blank lines.
  std::string_view take() {
    while (at_line_end() && !has_begun_ && at_ != end_) next_line();
    const char* begin = at_;
    while (at_ != end_ && !is_space(*at_)) ++at_;
    has_begun_ = has_begun_ || at_ != begin;
    return {begin, static_cast<std::size_t>(at_ - begin)};
  }

  // The same for all the tokens up to the end of the line, with the spaces between them.
  std::string_view take_rest() {
    const char* begin = take().data();
    const char* end = at_;
    for (; !at_line_end(); end = at_) take();
    return {begin, static_cast<std::size_t>(end - begin)};
  }

  // Takes the next token of the line only if it is a short integer from `low` to `high`.
  bool take_between(std::int64_t low, std::int64_t high, std::int64_t& word) {
    constexpr std::ptrdiff_t kLongest = 18;
    const char* at = at_ != end_ && *at_ == ' ' ? at_ + 1 : at_;
    const bool is_negative = at != end_ && *at == '-';
    const char* first = at += is_negative ? 1 : 0;
    const char* last = at + std::min(end_ - at, kLongest);
    std::int64_t size = 0;
    while (at != last && is_digit(*at)) size = size * 10 + (*at++ - '0');
    word = is_negative ? -size : size;
    if (at == first || (at != end_ && !is_space(*at)) || (*first == '0' && (is_negative || at - first > 1)) ||
        word < low || word > high) {
      return false;
    }
    at_ = at;
    return has_begun_ = true;
  }

  // It must be at the end of one.
  void next_line() {
    has_begun_ = false;
    if (at_ == end_) return;
    ++at_;
    ++line_;
  }

 private:
  const char* at_;
  const char* end_;
  std::size_t line_ = 1;
  bool has_begun_ = false;
};

}  // namespace stress::format
