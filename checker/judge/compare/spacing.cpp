#include "judge/compare/spacing.hpp"

#include <set>

#include "util/text.hpp"

namespace stress {
namespace {

// The next line that is not blank, without the spaces at its end.
std::string_view take_drawn_line(std::string_view& text) {
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
    if (!line.empty()) return line;
  }
  return {};
}

// Programs also print " %d" and "%5d" and mean nothing by it, so numbers count only in a slope.
bool is_drawing(std::string_view text) {
  const bool is_numbers = text.find_first_not_of("0123456789+-.e \t\r\n") == std::string_view::npos &&
                          text.find_first_of("0123456789") != std::string_view::npos;
  std::set<std::size_t> indents;
  std::size_t lines = 0;
  bool is_spread = false;
  bool has_gap = false;
  for (std::string_view line; !(line = take_drawn_line(text)).empty(); ++lines) {
    const std::size_t indent = line.find_first_not_of(' ');
    indents.insert(indent);
    is_spread |= indent > 1 || (indent == 1 && std::isalnum(static_cast<unsigned char>(line[1])) == 0);
    has_gap |= contains(line.substr(indent), "  ");
  }
  if (is_numbers) return indents.size() > 3;
  return lines > 1 && (has_gap || (is_spread && indents.size() > 1));
}

}  // namespace

std::optional<std::string> difference_in_drawing(std::string_view expected, std::string_view actual) {
  if (expected == actual || !is_drawing(expected)) return std::nullopt;
  for (std::size_t row = 1; !expected.empty(); ++row) {
    const std::string_view wanted = take_drawn_line(expected);
    const std::string_view got = take_drawn_line(actual);
    if (!std::ranges::equal(wanted, got, {}, is_space, is_space))
      return fmt::format("row {}: expected \"{}\", got \"{}\"", row, abridge(wanted, 80), abridge(got, 80));
  }
  return std::nullopt;
}

}  // namespace stress
