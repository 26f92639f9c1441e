#include "format/style/pictures.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace stress::format {
namespace {

bool is_open_cell(Picture picture, std::size_t row, std::size_t column, std::size_t rows, std::size_t width) {
  if (picture == Picture::checkerboard) return (row + column) % 2 == 0;
  if (picture == Picture::snake) return row % 2 == 0 || column == (row % 4 == 1 ? width - 1 : 0);
  // Open and closed rings take turns. Each is cut below its first corner, which joins it to the next.
  const std::size_t ring = std::min({row, column, rows - 1 - row, width - 1 - column});
  return (ring % 2 == 0) != (row == ring + 1 && column == ring);
}

}  // namespace

std::string row_of(Picture picture, std::string_view alphabet, std::size_t row, std::size_t rows,
                   std::size_t width, std::uint64_t seed) {
  const char open = contains(alphabet, ".") ? '.' : alphabet[seed % 2 % alphabet.size()];
  const std::size_t other = alphabet.find_first_not_of(open);
  const char closed = open != '#' && contains(alphabet, "#") ? '#'
                      : other != std::string_view::npos      ? alphabet[other]
                                                             : open;
  std::string cells(width, closed);
  for (std::size_t column = 0; column < width; ++column) {
    if (is_open_cell(picture, row, column, rows, width)) cells[column] = open;
  }
  return cells;
}

}  // namespace stress::format
