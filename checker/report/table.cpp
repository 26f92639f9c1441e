#include "report/table.hpp"

#include "report/visible.hpp"

namespace stress::text {

std::string table(const std::vector<Words>& rows, const Style& style) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Words& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      widths[i] = std::max(widths[i], display_width(row[i]) + 2);
  }
  std::string text;
  for (const Words& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += pad(row[i], widths[i]);
    line.erase(line.find_last_not_of(' ') + 1);
    text += (&row == &rows.front() ? style.strong(line) : line) + "\n";
  }
  return text;
}

}  // namespace stress::text
