#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

namespace stress {

// Takes any amount of text, and keeps its start and its end.
class BoundedText {
 public:
  void append(std::string_view bytes) {
    const std::size_t room = std::min(kKeptAtEachEnd - head_.size(), bytes.size());
    head_ += bytes.substr(0, room);
    tail_ += bytes.substr(room);
    if (tail_.size() <= 2 * kKeptAtEachEnd) return;
    dropped_ += tail_.size() - kKeptAtEachEnd;
    tail_.erase(0, tail_.size() - kKeptAtEachEnd);
  }

  // All that was kept since the last call.
  std::string take() {
    std::string text = std::exchange(head_, "");
    if (dropped_ > 0) text += fmt::format("\n[... {} bytes left out ...]\n", std::exchange(dropped_, 0));
    return text + std::exchange(tail_, "");
  }

 private:
  static constexpr std::size_t kKeptAtEachEnd = 16384;

  std::string head_;
  std::string tail_;
  std::size_t dropped_ = 0;
};

}  // namespace stress
