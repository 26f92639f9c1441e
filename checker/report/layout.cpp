#include "report/layout.hpp"

#include <algorithm>
#include <numeric>

#include "report/visible.hpp"

namespace stress::text {
namespace {

constexpr std::size_t kColumnGap = 2;

std::size_t unstyled_width(std::string cell) {
  for (std::size_t at = 0; (at = cell.find('\x1b')) != std::string::npos;)
    cell.erase(at, cell.find('m', at) - at + 1);
  return display_width(cell);
}

std::vector<std::size_t> column_widths(const std::vector<Words>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Words& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], unstyled_width(row[i]));
  }
  return widths;
}

std::size_t total_width(const std::vector<std::size_t>& widths) {
  return std::accumulate(widths.begin(), widths.end(), kColumnGap * (widths.size() - 1));
}

// Takes as many whole characters from the start of a cell as fit.
std::string take_fitting(std::string& cell, std::size_t width) {
  const auto is_within_character = [&](std::size_t at) {
    return at < cell.size() && (cell[at] & 0xc0) == 0x80;
  };
  std::size_t end = cell.size();
  while (is_within_character(end) || display_width(std::string_view(cell).substr(0, end)) > width) --end;
  std::string part = cell.substr(0, end);
  cell.erase(0, end);
  return part;
}

}  // namespace

std::string wrapped(std::string_view text, std::size_t width) {
  std::string result;
  for (const std::string_view whole : lines_of(text)) {
    std::string line(whole);
    const std::size_t gap = line.find("  ", line.find_first_not_of(' '));
    const std::size_t indent = gap == std::string::npos ? 0 : line.find_first_not_of(' ', gap);
    for (std::size_t cut = 0;
         line.size() > width && (cut = line.rfind(' ', width)) > indent && cut <= width;) {
      result += line.substr(0, cut) + "\n";
      line = std::string(indent, ' ') + line.substr(cut + 1);
    }
    result += line + "\n";
  }
  return result;
}

std::string table(const std::vector<Words>& rows, const Style& style) {
  const std::vector<std::size_t> widths = column_widths(rows);
  std::string text;
  for (const Words& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += pad(row[i], widths[i] + kColumnGap);
    line.erase(line.find_last_not_of(' ') + 1);
    text += (&row == &rows.front() ? style.strong(line) : line) + "\n";
  }
  return text;
}

std::size_t table_width(const std::vector<Words>& rows) { return total_width(column_widths(rows)); }

std::string fitted_table(const std::vector<Words>& rows, const Style& style) {
  constexpr std::size_t kNarrowest = 4;
  std::vector<std::size_t> widths = column_widths(rows);
  while (total_width(widths) > style.width) {
    const auto widest = std::max_element(widths.begin(), widths.end() - 1);
    if (*widest <= kNarrowest) break;
    --*widest;
  }
  std::vector<Words> lines;
  for (Words rest : rows) {
    do {
      Words& line = lines.emplace_back();
      for (std::size_t i = 0; i + 1 < rest.size(); ++i) line.push_back(take_fitting(rest[i], widths[i]));
      line.push_back(std::exchange(rest.back(), ""));
    } while (!join(rest, "").empty());
  }
  return table(lines, style);
}

}  // namespace stress::text
