#include "report/excerpt.hpp"

#include "report/visible.hpp"

namespace stress {
namespace {

constexpr std::size_t kContextLines = 3;
constexpr std::size_t kNone = std::string_view::npos;

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

// The longest start (or end) of `text` that shows within `width` columns, made visible, with "…" if it is
// cut.
std::string fit(std::string_view text, std::size_t width, bool keep_end = false) {
  for (std::size_t size = std::min(text.size(), 4 * width);; --size) {
    const std::size_t cut = keep_end ? text.size() - size : size;
    if (size > 0 && size < text.size() && continues_character(text[cut])) continue;
    // The end of 135 would read as 35.
    if (keep_end && size < text.size() && !is_space(text[cut - 1]) && contains(text.substr(cut), " "))
      continue;
    const std::string dots = size < text.size() ? "…" : "";
    std::string shown = keep_end ? dots + visible(text.substr(cut)) : visible(text.substr(0, cut)) + dots;
    if (display_width(shown) <= width || size == 0) return shown;
  }
}

// Trailing spaces would be lost on a screen.
std::string with_visible_end(std::string shown) {
  const std::size_t spaces = shown.size() - (shown.find_last_not_of(' ') + 1);
  shown.resize(shown.size() - spaces);
  for (std::size_t i = 0; i < spaces; ++i) shown += "·";
  return shown;
}

std::size_t line_start(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

struct Cell {
  std::string text;  // may hold colour codes
  std::size_t width = 0;
};

Cell plain_cell(std::string text) {
  const std::size_t width = display_width(text);
  return {std::move(text), width};
}

// One side of the comparison: context lines, the marked line at kContextLines, the marks, more context.
std::vector<Cell> column(std::string_view text, std::string_view part, std::size_t width, bool is_expected,
                         const Style& style) {
  const auto at = static_cast<std::size_t>(part.data() - text.data());
  const std::size_t begin = line_start(text, at);
  const std::size_t end = std::min(text.find('\n', at), text.size());
  const auto context = [&](std::string_view line, std::size_t number) {
    const std::string label = fmt::format("{:>4}  ", number);
    const Cell cell = plain_cell(with_visible_end(fit(line, width)));
    return Cell{style.faint(label) + cell.text, label.size() + cell.width};
  };
  const std::size_t number = position_of(part, text).line;
  std::vector<Cell> cells(kContextLines);
  for (std::size_t row = 1, next = begin; row <= kContextLines && next > 0; ++row) {
    const std::size_t previous = line_start(text, next - 1);
    cells[kContextLines - row] = context(text.substr(previous, next - 1 - previous), number - row);
    next = previous;
  }

  const std::string label = fmt::format("{:>4}  ", number);
  const std::string token = part.empty() ? "(end)" : with_visible_end(fit(part, width * 2 / 3));
  const std::size_t spare = width - std::min(width, display_width(token));
  const std::string_view rest =
      text.substr(std::min(at + part.size(), end), end - std::min(at + part.size(), end));
  const std::string before =
      fit(text.substr(begin, at - begin), spare - std::min(rest.size(), spare / 3), true);
  const std::string after = with_visible_end(fit(rest, spare - std::min(spare, display_width(before))));
  const auto highlight = [&](std::string_view shown) {
    return is_expected ? style.good(shown) : style.bad(shown);
  };
  const std::size_t indent = label.size() + display_width(before);
  cells.push_back(
      {style.faint(label) + before + highlight(token) + after, indent + display_width(token + after)});
  cells.push_back({std::string(indent, ' ') + highlight(std::string(display_width(token), '^')),
                   indent + display_width(token)});

  for (std::size_t row = 1, next = end + 1; next < text.size(); ++row) {
    if (row > kContextLines) {
      cells.push_back(plain_cell("      …"));
      break;
    }
    const std::string_view line = text.substr(next, text.find('\n', next) - next);
    cells.push_back(context(line, number + row));
    next += line.size() + 1;
  }
  return cells;
}

}  // namespace

std::string excerpt(std::string_view text, const Style& style, std::size_t most_lines) {
  if (text.empty()) return style.faint("  (empty)") + "\n";
  if (text.ends_with('\n')) text.remove_suffix(1);
  const auto total = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1;
  const std::size_t head = total <= most_lines ? total : most_lines * 2 / 3;
  const std::size_t tail_start = total <= most_lines ? total : total - most_lines / 3;
  std::string block;
  for (std::size_t number = 0; number < total; ++number) {
    const std::size_t end = text.find('\n');
    if (number < head || number >= tail_start) {
      block += "  " + fit(text.substr(0, end), std::max<std::size_t>(style.width, 20) - 2) + "\n";
    } else if (number == head) {
      block += style.faint(fmt::format("  … {} more", format_count(tail_start - head, "line"))) + "\n";
    }
    text.remove_prefix(end == kNone ? text.size() : end + 1);
  }
  return block;
}

std::string side_by_side(std::string_view expected, std::string_view actual, const Difference& difference,
                         const Style& style) {
  const std::size_t width = std::max<std::size_t>(style.width, 60) / 2 - 10;
  auto left = column(expected, difference.expected, width, true, style);
  auto right = column(actual, difference.actual, width, false, style);
  left.resize(std::max(left.size(), right.size()));
  right.resize(left.size());
  left.insert(left.begin(), {style.strong("expected"), 8});
  right.insert(right.begin(), {style.strong("actual"), 6});
  std::size_t widest = 0;
  for (const Cell& cell : left) widest = std::max(widest, cell.width);
  std::string block;
  for (std::size_t row = 0; row < left.size(); ++row) {
    const std::string gap(right[row].text.empty() ? 0 : widest + 4 - left[row].width, ' ');
    if (left[row].width + right[row].width > 0) block += left[row].text + gap + right[row].text + "\n";
  }
  return block;
}

}  // namespace stress
