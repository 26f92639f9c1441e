#include "statement/text/copying/page.hpp"

#include "statement/text/characters.hpp"
#include "statement/text/copying/html.hpp"
#include "statement/text/copying/printout.hpp"

namespace stress::statement {
namespace {

std::optional<std::string_view> fence_label(std::string_view line) {
  line = trim(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return std::nullopt;
  const std::string_view label = line.substr(std::min(line.size(), line.find_first_not_of(line[0])));
  return contains(label, "`") || contains(label, "~") ? std::nullopt
                                                      : std::optional(trim(label.substr(0, label.find('|'))));
}

}  // namespace

Page page_of(std::string_view text) {
  using Kind = PageLine::Kind;
  const std::string markdown = is_html_page(text)     ? markdown_of_page(text)
                               : contains(text, "\f") ? clean_characters(without_page_breaks(text))
                                                      : without_tags(clean_characters(text));
  Page page;
  std::size_t number = 0;
  bool english = true;
  bool fenced = false;
  for (const std::string_view line : lines_of(markdown)) {
    ++number;
    if (const std::string_view mark = trim(line); mark.starts_with("@{lang.") && mark.size() <= 11) {
      english = mark == "@{lang.en}" || mark == "@{lang.end}";
    } else if (english && !mark.starts_with("@{example.")) {
      const auto label = fence_label(line);
      page.push_back({std::string(label.value_or(line)), number,
                      label    ? Kind::fence
                      : fenced ? Kind::code
                               : Kind::ordinary});
      fenced ^= label.has_value();
    }
  }
  return page;
}

}  // namespace stress::statement
