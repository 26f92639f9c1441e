#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/aim.hpp"
#include "runtime/draw.hpp"
#include "util/text.hpp"

namespace stress::format {

struct Tree;

// One way in which an input can be large: an integer or a real, the length of a string, or the number of
// repetitions that nothing counts.
struct Dimension {
  std::string name;  // "n", "|s|"
  bool is_length;    // it decides how long the input is
  // Over all inputs, in decimal.
  std::string lower;
  std::string upper;
  // How far a value can be from the simplest, which is the one nearest to 0; at most UINT64_MAX.
  std::uint64_t span;
};

// What one input holds in one dimension.
struct Extent {
  bool occurs = false;
  // A long double holds every integer of 64 bits.
  long double least = 0;
  long double greatest = 0;
  std::uint64_t distance = 0;  // of the farthest value from the simplest
};

// What a drawn input is like where no tape says otherwise.
struct Style {
  std::uint64_t seed = 0;
  // For each dimension, how far to go from the simplest value that the constraints allow there.
  std::vector<std::uint64_t> reach;
  // One of kExtremeShapes inputs of the greatest lengths, in place of `reach`.
  std::optional<unsigned> extreme;
  Aim aim;
};

constexpr unsigned kExtremeShapes = 25;
constexpr unsigned kRandomShape = 0;
constexpr unsigned kHighestShape = 1;
constexpr unsigned kChainShape = 4;  // paths, and pairs that lead from each number to the next

// The tape, as drawing sees it.
class Chance {
 public:
  virtual ~Chance() = default;

  // Returns a value in 0..max: `natural`, unless the tape has another. Sites start at 0.
  virtual std::uint64_t draw(std::uint64_t natural, std::uint64_t max, std::uint32_t site,
                             Draw::Kind kind) = 0;
  virtual void open_element() = 0;
};

// Why a text is no input.
struct Violation {
  std::size_t line = 0;       // of the input, from 1
  std::string cause;          // "a is 1000, which breaks `1 <= a <= 109`"
  std::size_t rule_line = 0;  // of that constraint in the notation, if one is to blame
};

struct Checked {
  std::optional<Violation> violation;
  std::vector<Extent> extents;  // for each dimension
};

// What an input looks like. It never changes, so threads may share it.
class Format {
 public:
  explicit Format(std::shared_ptr<const Tree> tree);

  [[nodiscard]] const Tree& tree() const { return *tree_; }
  [[nodiscard]] const std::vector<Dimension>& dimensions() const;

  // In the short notation, which reads back as the same format.
  [[nodiscard]] std::string notation() const;

  // Nothing if these draws lead to no valid input.
  [[nodiscard]] std::optional<std::string> draw(const Style& style, Chance& chance) const;

  [[nodiscard]] Checked check(std::string_view input) const;

  [[nodiscard]] std::vector<std::string> names() const;  // of the values, in the order of reading
  [[nodiscard]] bool has_tests() const;

  // The first so many tests of an input, each as a valid input of its own. None if that cannot be.
  [[nodiscard]] std::vector<std::string> tests_in(std::string_view input, std::size_t most) const;

  // The tape that draws a valid input again, but for its white space.
  [[nodiscard]] std::optional<std::vector<std::uint64_t>> parse(std::string_view input) const;

 private:
  std::shared_ptr<const Tree> tree_;
};

}  // namespace stress::format
