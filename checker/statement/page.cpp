#include "statement/page.hpp"

#include "statement/characters.hpp"

namespace stress::statement {
namespace {

struct HtmlTag {
  std::string_view names;
  std::string_view opening;
  std::string_view closing;
};

constexpr HtmlTag kHtmlTags[] = {
    {"br hr p div section blockquote ul ol table details summary center", "\n", "\n"},
    {"h1 h2 h3 h4 h5 h6", "\n## ", "\n"},
    {"li", "\n- ", "\n"},
    {"tr", "\n|", "\n"},
    {"td th", " ", " |"},
    {"pre", "\n```\n", "\n```\n"},
    {"var", "$", "$"},
    {"code tt samp kbd", "`", "`"},
    {"sub", "_{", "}"},
    {"sup", "^{", "}"},
    {"a b i u em strong span font small big img thead tbody html body", "", ""},
};

constexpr std::size_t kLongestTag = 400;

// Takes the tag that starts `rest`, and gives its Markdown. "a<b and c>d" has none.
std::optional<std::string_view> take_tag(std::string_view& rest) {
  const std::size_t end = rest.substr(0, kLongestTag).find('>');
  if (end == rest.npos) return std::nullopt;
  const bool closes = rest[1] == '/';
  const std::string_view inside = rest.substr(0, end).substr(closes ? 2 : 1);
  const std::string name = lowercase(inside.substr(0, span_of(inside, is_alphanumeric)));
  const std::string_view attributes = trim(inside.substr(name.size()));
  if (!attributes.empty() && attributes != "/" && !contains(attributes, "=\"") &&
      !contains(attributes, "='")) {
    return std::nullopt;
  }
  for (const HtmlTag& tag : kHtmlTags) {
    if (!is_among(name, tag.names)) continue;
    rest.remove_prefix(end + 1);
    return closes ? tag.closing : tag.opening;
  }
  return std::nullopt;
}

std::string without_html(std::string_view line) {
  std::string markdown;
  for (bool literal = false; !line.empty();) {
    if (const auto tag = line[0] == '<' && !literal ? take_tag(line) : std::nullopt) {
      markdown += *tag;
      continue;
    }
    literal ^= line[0] == '`';
    markdown += line[0];
    line.remove_prefix(1);
  }
  return markdown;
}

std::optional<std::string_view> fence_label(std::string_view line) {
  line = trim(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return std::nullopt;
  const std::string_view label = line.substr(std::min(line.size(), line.find_first_not_of(line[0])));
  return contains(label, "`") || contains(label, "~") ? std::nullopt : std::optional(trim(label));
}

}  // namespace

Page page_of(std::string_view text) {
  using Kind = PageLine::Kind;
  const std::string clean = clean_characters(text);
  Page page;
  std::size_t number = 0;
  bool english = true;
  bool fenced = false;
  bool preformatted = false;
  for (const std::string_view source : lines_of(clean)) {
    ++number;
    if (const std::string_view mark = trim(source); mark.starts_with("@{lang.") && mark.size() <= 11) {
      english = mark == "@{lang.en}" || mark == "@{lang.end}";
      continue;
    }
    if (!english || trim(source).starts_with("@{example.")) continue;
    preformatted = (preformatted && fenced) || (!fenced && contains(source, "<pre"));
    const std::string markdown = fenced && !preformatted ? std::string(source) : without_html(source);
    for (const std::string_view line : split(markdown, '\n')) {
      if (const auto label = fence_label(line)) {
        fenced = !fenced;
        page.push_back({std::string(*label), number, Kind::fence});
      } else if (!line.empty() || markdown.empty()) {
        page.push_back({std::string(line), number, fenced ? Kind::code : Kind::ordinary});
      }
    }
  }
  return page;
}

}  // namespace stress::statement
