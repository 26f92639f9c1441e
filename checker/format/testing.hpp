#pragma once

#include <algorithm>
#include <utility>

#include "format/notation.hpp"

// A tape in memory, for the tests and the benchmark.
namespace stress::format::testing {

using Tape = std::vector<std::uint64_t>;

class Recorder : public Chance {
 public:
  struct Overrun {};

  Recorder() = default;
  // With so many zeros past its end.
  explicit Recorder(Tape tape, std::size_t zeros = INT32_MAX) : tape_(std::move(tape)), zeros_(zeros) {}

  std::uint64_t draw(std::uint64_t natural, std::uint64_t max, std::uint32_t site, Draw::Kind kind) override {
    if (tape_ && draws.size() >= tape_->size() + zeros_) throw Overrun{};
    const std::uint64_t value = !tape_                         ? natural
                                : draws.size() < tape_->size() ? std::min((*tape_)[draws.size()], max)
                                                               : 0;
    draws.push_back({value, max, site, kind, std::exchange(opens_element_, false)});
    return value;
  }

  void open_element() override { opens_element_ = true; }

  std::vector<Draw> draws;

 private:
  std::optional<Tape> tape_;
  std::size_t zeros_ = 0;
  bool opens_element_ = false;
};

inline Style style_of(const Format& format, std::uint64_t seed, std::uint64_t lengths, std::uint64_t values) {
  Style style{seed};
  for (const Dimension& dimension : format.dimensions())
    style.reach.push_back(dimension.is_length ? lengths : values);
  return style;
}

inline std::optional<std::string> drawn(const Format& format, const Style& style) {
  Recorder recorder;
  return format.draw(style, recorder);
}

inline std::optional<std::string> replayed(const Format& format, Tape tape, const Style& style = {}) {
  Recorder recorder(std::move(tape));
  return format.draw(style, recorder);
}

}  // namespace stress::format::testing
