#include "report/layout.hpp"

#include "report/visible.hpp"

namespace stress::text {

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
