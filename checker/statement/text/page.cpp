#include "statement/text/page.hpp"

#include "statement/text/characters.hpp"
#include "statement/text/document.hpp"

namespace stress::statement {
namespace {

struct HtmlTag {
  std::string_view names;
  std::string_view opening;
  std::string_view closing;
  std::string_view attribute = "";  // a part of one that it must have
};

constexpr HtmlTag kHtmlTags[] = {
    {"span", "$", "$", "tex-span"},
    {"span", "`", "`", "tex-font-style-tt"},
    {"img", "$\\image$", "", "tex-formula"},
    {"br", "\n", "\n"},
    {"hr p div section blockquote ul ol table details summary center", "\n\n", "\n\n"},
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

class HtmlTranslator {
 public:
  std::string markdown_of(std::string_view line) {
    std::string markdown;
    while (!line.empty()) {
      if (const auto tag = line[0] == '<' ? take_tag(line) : std::nullopt) {
        const bool starts_item = *tag == "\n\n" && markdown.ends_with("- ");  // as in "<li><p>"
        if (!starts_item) markdown += *tag;
        continue;
      }
      const std::size_t literal = line[0] == '`' ? line.substr(0, kLongestTag).find('`', 1) : line.npos;
      const std::size_t length = literal == line.npos ? 1 : literal + 1;
      markdown += line.substr(0, length);
      line.remove_prefix(length);
    }
    return markdown;
  }

 private:
  // Takes the tag that starts `rest`, and gives its Markdown. "a<b and c>d" has none.
  std::optional<std::string> take_tag(std::string_view& rest) {
    const std::size_t end = rest.substr(0, kLongestTag).find('>');
    if (end == rest.npos) return std::nullopt;
    const bool closes = rest[1] == '/';
    const std::string_view inside = rest.substr(0, end).substr(closes ? 2 : 1);
    const std::string name = lowercase(inside.substr(0, span_of(inside, is_alphanumeric)));
    const std::string_view attributes = trim(inside.substr(name.size()));
    const bool assigns = contains(attributes, "=\"") || contains(attributes, "='");
    if (!attributes.empty() && attributes != "/" && !assigns) return std::nullopt;
    for (const HtmlTag& tag : kHtmlTags) {
      if (!is_among(name, tag.names) || !contains(attributes, tag.attribute)) continue;
      rest.remove_prefix(end + 1);
      return closes ? close(name, tag) : open(name, tag);
    }
    return std::nullopt;
  }

  std::string open(std::string_view name, const HtmlTag& tag) {
    if (name == "span") span_ends_.push_back(tag.closing);
    if (is_among(name, "ul ol") && lists_ <= kDeepestMarkup) ++lists_;
    if (name == "li" && lists_ > 1) return '\n' + std::string(lists_ - 1, ' ') + "- ";
    return std::string(tag.opening);
  }

  std::string close(std::string_view name, const HtmlTag& tag) {
    if (is_among(name, "ul ol") && lists_ > 0) --lists_;
    if (name != "span" || span_ends_.empty()) return std::string(tag.closing);
    const std::string end(span_ends_.back());
    span_ends_.pop_back();
    return end;
  }

  std::vector<std::string_view> span_ends_;
  std::size_t lists_ = 0;
};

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
  const std::string clean = clean_characters(text);
  Page page;
  HtmlTranslator html;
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
    std::string markdown = fenced && !preformatted ? std::string(source) : html.markdown_of(source);
    if (markdown.ends_with('\n')) markdown.pop_back();
    for (const std::string_view line : split(markdown, '\n')) {
      if (const auto label = fence_label(line)) {
        fenced = !fenced;
        page.push_back({std::string(*label), number, Kind::fence});
      } else if (!line.empty() || markdown.empty() || !fenced) {
        page.push_back({std::string(line), number, fenced ? Kind::code : Kind::ordinary});
      }
    }
  }
  return page;
}

}  // namespace stress::statement
