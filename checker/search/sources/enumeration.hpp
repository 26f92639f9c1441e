#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/draw.hpp"

namespace stress {

// Walks through every tape of a generator, shorter ones first, in constant memory. It works in rounds, each
// an odometer over the tapes up to some length, so a tape can come up more than once.
class Enumeration {
 public:
  static constexpr std::uint64_t kWidestRange = 1 << 20;  // of a wider one, only the ends are tried
  static constexpr std::uint64_t kLongestTape = 1 << 16;

  // Whether every value of the draw is tried.
  static bool is_covered(const Draw& draw) { return draw.kind != Draw::Kind::raw && draw.max < kWidestRange; }

  // The draws after these are zero.
  [[nodiscard]] std::span<const std::uint64_t> values() const { return values_; }

  // Tapes up to this length belong to the round.
  [[nodiscard]] std::size_t length() const { return length_; }

  // Takes what the generator read for values(); `ended` is false if it went on past kLongestTape, as a
  // rejection loop does on zeros. Returns false when there is no further tape.
  bool advance(std::span<const Draw> draws, bool ended);

  // Whether some draw's range was skipped in part.
  [[nodiscard]] bool met_wide_range() const { return met_wide_range_; }
  [[nodiscard]] bool met_unknown_range() const { return met_unknown_range_; }

 private:
  std::optional<std::uint64_t> next_value(const Draw& draw);

  std::vector<std::uint64_t> values_;
  std::size_t length_ = 0;
  std::optional<std::size_t> next_length_;  // the shortest tape that was put off
  bool met_wide_range_ = false;
  bool met_unknown_range_ = false;
};

}  // namespace stress
