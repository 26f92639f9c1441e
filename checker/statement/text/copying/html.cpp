#include "statement/text/copying/html.hpp"

#include "statement/text/characters.hpp"

namespace stress::statement {
namespace {

struct HtmlRule {
  enum class Role { plain, hidden, formula, source, code, list };  // a source is a formula's TeX
  std::string_view names;                                          // empty for all
  Role role = Role::plain;
  std::string_view opening = "";
  std::string_view closing = "";
  std::string_view attribute = "";  // a part of one that it must have
  std::string_view between = "";    // its first two children
};

using HtmlRole = HtmlRule::Role;

constexpr HtmlRule kHtmlRules[] = {
    {"script", HtmlRole::formula, "", "", "math/tex"},
    {"annotation", HtmlRole::source, "", "", "x-tex"},
    {"span", HtmlRole::source, "", "", "mjx-copytext"},
    {"span", HtmlRole::formula, "", "", "tex-span"},
    {"var math mjx-container", HtmlRole::formula},
    {"head script style nav button select textarea svg noscript template annotation mjx-math",
     HtmlRole::hidden},
    {"span div", HtmlRole::hidden, "", "", "class=\"MathJax"},
    {"span", HtmlRole::hidden, "", "", "katex-html"},
    {"span div section", HtmlRole::hidden, "", "", "display:none"},
    {"span", HtmlRole::plain, "`", "`", "tex-font-style-tt"},
    {"img", HtmlRole::plain, "$\\image$", "", "tex-formula"},
    {"br", HtmlRole::plain, "\n"},
    {"hr p div section article blockquote table details summary center dl dt dd", HtmlRole::plain, "\n\n",
     "\n\n"},
    {"ul ol", HtmlRole::list, "\n\n", "\n\n"},
    {"h1 h2 h3 h4 h5 h6", HtmlRole::plain, "\n## ", "\n"},
    {"li", HtmlRole::plain, "- ", "\n"},
    {"tr", HtmlRole::plain, "\n|", "\n"},
    {"td th", HtmlRole::plain, " ", " |"},
    {"pre", HtmlRole::code, "\n```\n", "\n```\n"},
    {"code tt samp kbd", HtmlRole::plain, "`", "`"},
    {"sub", HtmlRole::plain, "_{", "}"},
    {"sup", HtmlRole::plain, "^{", "}"},
    {"msub msubsup munder munderover", HtmlRole::plain, "{", "}", "", "}_{"},
    {"msup", HtmlRole::plain, "{", "}", "", "}^{"},
    {"mfrac", HtmlRole::plain, "\\frac{", "}", "", "}{"},
    {"mspace", HtmlRole::plain, " "},
    {"a b i u em strong span font small big img thead tbody html body"},
};

constexpr HtmlRule kUnknownElement = {""};
constexpr std::size_t kLongestTagInMarkdown = 400;
constexpr std::size_t kDeepestElements = 200;  // deeper tags are left out

class HtmlTranslator {
 public:
  HtmlTranslator(std::string_view text, bool is_page) : rest_(text), is_page_(is_page) {
    while (!rest_.empty()) {
      if (rest_[0] != '<' || !tag()) words();
    }
    while (!open_.empty()) close();
  }

  std::string markdown;

 private:
  struct Element {
    std::string name;
    const HtmlRule* rule;
    std::size_t start;  // of its content in the Markdown
    std::size_t children = 0;
  };

  std::size_t& inside(HtmlRole role) { return depths_[static_cast<std::size_t>(role)]; }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void write(std::string_view text) {
    if (inside(HtmlRole::hidden) == 0) markdown += text;
  }

  // A block in a sample is a line of it, and one that starts an item, a cell or a heading is none.
  void write_mark(std::string_view mark) {
    const bool in_code = inside(HtmlRole::code) > 0;
    if (in_code && mark == "`") return;
    if (mark != "\n\n")
      return write(markdown.ends_with('\n') && mark.starts_with("\n`") ? mark.substr(1) : mark);
    if (in_code) return write(markdown.ends_with('\n') ? "" : "\n");
    if (!markdown.ends_with("\n- ") && !markdown.ends_with("  - ") && !markdown.ends_with("\n## "))
      write(mark);
  }

  void words() {
    if (!is_page_ && rest_[0] == '`') {
      const std::string_view fence = rest_.starts_with("```") ? "```" : "`";
      const std::size_t end =
          (fence == "`" ? rest_.substr(0, kLongestTagInMarkdown) : rest_).find(fence, fence.size());
      return write(take(end == rest_.npos ? fence.size() : end + fence.size()));
    }
    if (!is_space(rest_[0])) return write(take(1));
    const bool breaks = take(1) == "\n";
    if (inside(HtmlRole::code) > 0 && breaks && markdown.ends_with("\n```\n")) return;
    if (!is_page_ || inside(HtmlRole::code) > 0) return write(breaks ? "\n" : " ");
    if (!ends_with_any(markdown, " \n")) write(" ");
  }

  // Takes the tag that starts here. "a<b and c>d" has none.
  bool tag() {
    if (is_page_ && rest_.starts_with("<!--"))
      return !take(std::min(rest_.find("-->"), rest_.size()) + 3).empty();
    const bool closes = rest_.starts_with("</");
    const std::string_view from_name = rest_.substr(closes ? 2 : 1);
    if (span_of(from_name.substr(0, 1), is_latin) == 0 && !(is_page_ && starts_with_any(from_name, "!?")))
      return false;
    const std::size_t end = (is_page_ ? from_name : from_name.substr(0, kLongestTagInMarkdown)).find('>');
    if (end == rest_.npos) return is_page_ && !take(rest_.size()).empty();
    const std::string name = lowercase(
        from_name.substr(0, span_of(from_name, [](char c) { return is_alphanumeric(c) || c == '-'; })));
    const std::string attributes = replace_all(from_name.substr(name.size(), end - name.size()), " ", "");
    const auto* rule = std::ranges::find_if(kHtmlRules, [&](const HtmlRule& known) {
      return is_among(name, known.names) && contains(attributes, known.attribute) &&
             (is_page_ || known.role != HtmlRole::hidden);
    });
    const bool assigns = contains(attributes, "=\"") || contains(attributes, "='");
    const bool is_known = rule != std::end(kHtmlRules);
    if (!is_page_ && (!is_known || !(attributes.empty() || attributes == "/" || assigns))) return false;
    take(end + (closes ? 3 : 2));
    if (closes || (!open_.empty() && open_.back().name == name && is_among(name, "p li td th option"))) {
      const auto last =
          std::find_if(open_.rbegin(), open_.rend(), [&](auto& one) { return one.name == name; });
      for (auto count = last == open_.rend() ? 0 : last - open_.rbegin() + 1; count > 0; --count) close();
    }
    if (closes || open_.size() == kDeepestElements) return true;
    open(name, is_known ? *rule : kUnknownElement);
    if (is_among(name, "script style")) write(take(rest_.find("</" + name)));
    if (name.empty() || attributes.ends_with('/') ||
        is_among(name, "br hr img input meta link col wbr source"))
      close();
    return true;
  }

  void open(const std::string& name, const HtmlRule& rule) {
    if (!open_.empty() && !open_.back().rule->between.empty() && open_.back().children++ > 0)
      write(open_.back().children == 2 ? open_.back().rule->between : "}^{");
    if (name == "li")
      write('\n' + std::string(2 * std::clamp<std::size_t>(inside(HtmlRole::list), 1, 9) - 2, ' '));
    if (rule.role == HtmlRole::formula && inside(HtmlRole::formula) == 0) write("$");
    write_mark(rule.opening);
    if (rule.role == HtmlRole::source) {  // it replaces what was drawn from it
      const auto drawn = std::find_if(open_.rbegin(), open_.rend(),
                                      [](const Element& one) { return one.rule->role == HtmlRole::formula; });
      if (drawn != open_.rend()) markdown.resize(std::min(markdown.size(), drawn->start));
    }
    ++inside(rule.role);
    open_.push_back({name, &rule, markdown.size()});
  }

  void close() {
    const Element element = std::move(open_.back());
    open_.pop_back();
    --inside(element.rule->role);
    write_mark(element.rule->closing);
    if (element.rule->role != HtmlRole::formula || inside(HtmlRole::formula) + inside(HtmlRole::hidden) > 0)
      return;
    const std::size_t start = std::clamp<std::size_t>(element.start, 1, markdown.size());
    std::string tex = replace_all(trim(std::string_view(markdown).substr(start)), "\n", " ");
    if (tex.starts_with("\\(") && tex.ends_with("\\)")) tex = tex.substr(2, tex.size() - 4);
    if (tex.starts_with('$')) std::erase(tex, '$');
    markdown.replace(start - 1, markdown.npos, tex.empty() ? "" : '$' + tex + '$');
  }

  std::string_view rest_;
  bool is_page_;
  std::vector<Element> open_;
  std::size_t depths_[6] = {};  // how many open elements have each role
};

}  // namespace

bool is_html_page(std::string_view text) {
  const std::string start = lowercase(trim(without_byte_order_mark(text)).substr(0, 1000));
  return start.starts_with('<') && (contains(start, "<!doctype html") || contains(start, "<html"));
}

std::string markdown_of_page(std::string_view html) {
  return HtmlTranslator(replace_all(clean_characters(html), "&nbsp;", " "), true).markdown;
}

std::string without_tags(std::string_view markdown) {
  // Without one of these, "<a>" is more likely a line of a sample.
  const std::string_view signs[] = {"=\"",   "</su",   "</var>",  "</p>",  "</h",
                                    "</li>", "</pre>", "</code>", "</tt>", "<br"};
  const bool has_tags = std::ranges::any_of(signs, [&](auto sign) { return contains(markdown, sign); });
  return has_tags ? HtmlTranslator(markdown, false).markdown : std::string(markdown);
}

}  // namespace stress::statement
