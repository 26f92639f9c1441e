#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace stress::format {

// The grids that have the most components, or the longest path.
enum class Picture : std::uint8_t { none, checkerboard, spiral, snake };

// One of the picture's rows, counted from 0. Its first cell is open: '.' if the alphabet has that, or else
// either of its first two letters, by the seed.
std::string row_of(Picture picture, std::string_view alphabet, std::size_t row, std::size_t rows,
                   std::size_t width, std::uint64_t seed);

}  // namespace stress::format
