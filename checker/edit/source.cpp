#include "edit/source.hpp"

namespace stress::edit {
namespace {

// Removes the first line of `rest`, and returns it and its line end.
std::pair<std::string_view, std::string_view> take_saved_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
  rest.remove_prefix(line.size());
  const std::string_view ending = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
  rest.remove_prefix(ending.size());
  return {line, ending};
}

}  // namespace

std::optional<Dialect> dialect_of(std::string_view language) {
  if (language == "c") return Dialect::c;
  if (language == "cpp") return Dialect::cpp;
  if (language == "java") return Dialect::java;
  return language == "python" ? std::optional(Dialect::python) : std::nullopt;
}

std::optional<Changes> combined(Changes first, const Changes& second) {
  first.insert(first.end(), second.begin(), second.end());
  std::ranges::sort(first, {}, [](const Change& each) { return std::pair(each.span.begin, each.span.end); });
  const auto overlap = [](const Change& a, const Change& b) {
    return a.span.end > b.span.begin || a.span == b.span;
  };
  if (std::adjacent_find(first.begin(), first.end(), overlap) != first.end()) return std::nullopt;
  return first;
}

Source::Source(std::string text, Dialect dialect) : text_(std::move(text)), dialect_(dialect) {
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n') line_starts_.push_back(at + 1);
  }
}

std::string_view Source::operator[](Span span) const {
  return std::string_view(text_).substr(span.begin, span.end - span.begin);
}

Span Source::span_of(std::string_view part) const {
  const auto begin = static_cast<std::size_t>(part.data() - text_.data());
  return {begin, begin + part.size()};
}

unsigned Source::line_of(std::size_t offset) const {
  return static_cast<unsigned>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

Span Source::lines_around(Span span) const {
  return {line_starts_[line_of(span.begin) - 1], std::min(text_.find('\n', span.end), text_.size())};
}

std::string_view Source::indent_at(std::size_t offset) const {
  const std::string_view line = (*this)[lines_around({offset, offset})];
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool Source::starts_line(std::size_t offset) const { return span_of(indent_at(offset)).end == offset; }

std::string Source::changed(Span span, std::span<const Change> changes) const {
  std::string text;
  for (const Change& change : changes) {
    text.append((*this)[{span.begin, change.span.begin}]).append(change.text);
    span.begin = change.span.end;
  }
  return text.append((*this)[span]);
}

std::vector<Hunk> Source::hunks_of(const Changes& changes) const {
  std::vector<Hunk> hunks;
  for (auto first = changes.begin(), last = first; first != changes.end(); first = last) {
    Span lines = lines_around(first->span);
    for (; last != changes.end() && last->span.begin <= lines.end; ++last)
      lines.end = lines_around(last->span).end;
    const std::string_view before = (*this)[lines];
    const std::string text = changed(lines, {first, last});
    const auto is_blank = [](std::string_view line) { return trim(line).empty(); };
    const bool had_blank_line = std::ranges::any_of(split(before, '\n'), is_blank);
    Words after;  // without what a dropped statement leaves
    for (const std::string_view line : split(text, '\n')) {
      if (had_blank_line || !is_blank(line)) after.emplace_back(line);
    }
    hunks.push_back({line_of(lines.begin), std::string(before), join(after, "\n")});
  }
  return hunks;
}

std::string with_hunks(std::string_view bytes, const std::vector<Hunk>& hunks) {
  std::string_view rest = without_byte_order_mark(bytes);
  std::string result(bytes.substr(0, bytes.size() - rest.size()));
  std::string_view usual_ending = "\n";
  unsigned number = 1;
  const auto take = [&] {
    const auto taken = take_saved_line(rest);
    if (!taken.second.empty()) usual_ending = taken.second;
    ++number;
    return taken;
  };
  for (const Hunk& hunk : hunks) {
    while (number < hunk.line) {
      const auto [line, ending] = take();
      result.append(line).append(ending);
    }
    std::string_view last_ending;
    for (auto lines = std::ranges::count(hunk.before, '\n'); lines >= 0; --lines) last_ending = take().second;
    if (!hunk.after.empty()) result.append(replace_all(hunk.after, "\n", usual_ending)).append(last_ending);
  }
  return result.append(rest);
}

}  // namespace stress::edit
