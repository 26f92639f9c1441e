#include "statement/text/formulas/blocks.hpp"

#include "statement/lexicon/english/small_words.hpp"
#include "statement/text/characters.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

// Outside formulas and literal text.
std::size_t count_prose_words(const Spans& spans) {
  std::size_t words = 0;
  for (const auto& [kind, text] : spans) words += kind == Span::Kind::prose ? count_words(text) : 0;
  return words;
}

std::size_t marker_length(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "+ ", "-\t", "•", "・", "\\item "}) {
    if (line.starts_with(bullet)) return bullet.size();
  }
  const std::size_t digits = span_of(line, is_digit);
  const std::string_view rest = line.substr(digits);
  return digits > 0 && digits < 3 && (rest.starts_with(". ") || rest.starts_with(") ")) ? digits + 2 : 0;
}

// Some converters run an inner list into its parent: "- For each query,-   - $x > 0$".
Page with_items_apart(const Page& lines) {
  constexpr std::string_view kInnerItem = "-   - ";
  Page apart;
  for (const PageLine& line : lines) {
    std::string_view rest = line.text;
    while (line.kind == PageLine::Kind::ordinary) {
      const std::size_t own = rest.find_first_not_of("- ");
      const std::size_t inner = rest.find(kInnerItem, own);
      if (inner == rest.npos) break;
      apart.push_back({std::string(rest.substr(0, inner)), line.number});
      rest.remove_prefix(inner);
    }
    apart.push_back({std::string(rest), line.number, line.kind});
  }
  return apart;
}

bool is_rule(std::string_view line) {
  if (is_among(line, "\\begin{itemize} \\end{itemize} \\begin{enumerate} \\end{enumerate} \\noindent"))
    return true;
  return line.size() > 2 && line.find_first_not_of("-=*_|: ") == line.npos &&
         line.find_first_not_of(": ") != line.npos;
}

// Whether a line is made of names alone, as "N M" and "A_1 ... A_N" are.
bool pictures_input(std::string_view line) {
  const Spans spans = spans_of(line);
  const std::string plain = layout_line_of(spans);
  if (plain.find_first_of("<>=") != plain.npos || plain.empty()) return false;
  if (ends_with_any(plain, ".:,") && !plain.ends_with("...")) return false;
  return count_prose_words(spans) == 0 ||
         (count_prose_words(spans) == 1 && !contains(plain, " ") && contains(plain, "_"));
}

class BlockReader {
 public:
  BlockReader(const Page& lines, Document::Section section) : section_(section) {
    for (const PageLine& line : with_items_apart(lines)) {
      number_ = line.number;
      if (line.kind == PageLine::Kind::fence) end_block();
      if (line.kind == PageLine::Kind::code) picture(line.text, Source::code);
      if (line.kind == PageLine::Kind::ordinary) ordinary(line.text);
    }
    end_block();
  }

  std::vector<MarkedBlock> blocks;

 private:
  enum class Source { none, text, code, quote, names };

  void end_block() {
    if (source_ == Source::text) blocks.back().rows = {spans_of(paragraph_)};
    source_ = Source::none;
    paragraph_.clear();
    in_formula_ = false;
  }

  void begin_block(Source source) {
    end_block();
    source_ = source;
    const auto kind = source == Source::text ? Document::Block::Kind::text : Document::Block::Kind::layout;
    blocks.push_back({{section_, kind, {}, number_, indents_.size()}, {}});
  }

  void picture(std::string_view line, Source source) {
    if (trim(line).empty()) return;
    if (source_ != source) begin_block(source);
    blocks.back().rows.push_back(spans_of(trim(line)));
  }

  void text(std::string_view line) {
    if (source_ != Source::text) begin_block(Source::text);
    (paragraph_ += line) += ' ';
    const std::size_t dollars = static_cast<std::size_t>(std::ranges::count(line, '$'));
    in_formula_ ^=
        line == "$$" || line == "\\[" || line == "\\]" || (dollars % 2 == 1 && !contains(line, "`"));
    last_line_ = line;
  }

  // A line break may be where an editor wrapped a sentence, or all that is left of a list in a paste.
  bool continues(std::string_view line, std::size_t indent) const {
    if (source_ != Source::text) return false;
    const std::string_view last = last_line_;
    if (!indents_.empty() && indent > indents_.back()) return true;
    if (ends_with_any(last, ".:;!?") || last.ends_with("。") || last.ends_with("；")) return false;
    const bool in_constraints = section_ == Document::Section::constraints;
    if (last.ends_with('(') || (!in_constraints && !is_ascii(last.back()) && line.starts_with('$')))
      return true;
    if (last.ends_with(',') || is_among(last.substr(last.rfind(' ') + 1), small_words::kEndNoLine))
      return true;
    const bool word_first = span_of(line, is_latin) > 1 && line[0] == lowercase(line[0]);
    if (in_constraints) return word_first && !contains(line, "$") && last.size() > 60;
    return word_first || line.starts_with('(') || (last.size() > 60 && count_prose_words(spans_of(last)) > 3);
  }

  void item(std::string_view line, std::size_t indent) {
    end_block();
    for (; line.starts_with("-   - "); indent += 4) line.remove_prefix(4);
    while (!indents_.empty() && indents_.back() >= indent) indents_.pop_back();
    indents_.push_back(indent);
    if (indents_.size() > kDeepestMarkup) {
      throw UsageError("the list at line {} is more than {} deep; flatten it", number_, kDeepestMarkup);
    }
    text(trim(line.substr(marker_length(line))));
  }

  void alone(std::string_view line) {
    end_block();
    text(line);
    end_block();
  }

  void ordinary(std::string_view source) {
    const std::size_t indent = span_of(source, is_space);
    std::string_view line = trim(source);
    if (line.empty() || line == "|" || line == kZeroWidthSpace || is_rule(line)) return end_block();
    if (in_formula_ && marker_length(line) == 0) return text(line);
    const bool in_input = section_ == Document::Section::input;
    if (line.starts_with('>')) {
      line = trim(line.substr(1));
      if (line.empty() && source_ == Source::text) return end_block();
      if (count_prose_words(spans_of(line)) < 3 && marker_length(line) == 0)
        return picture(line, Source::quote);
      if (source_ == Source::quote) return picture(line, Source::quote);
    }
    if (marker_length(line) > 0) return item(line, indent);
    if (continues(line, indent)) return text(line);
    while (!indents_.empty() && indents_.back() >= indent) indents_.pop_back();
    if (line.starts_with('|') && line.ends_with('|') && contains(line, " |")) {
      return alone(trim(line.substr(1, line.size() - 2)));
    }
    if (line.starts_with("# ") || line.starts_with("##")) return alone(trim(line.substr(line.find(' ') + 1)));
    if (in_input && pictures_input(line)) return picture(line, Source::names);
    end_block();
    text(line);
  }

  Document::Section section_;
  std::size_t number_ = 0;
  Source source_ = Source::none;  // of the block that is still open
  std::string paragraph_;
  std::string last_line_;
  bool in_formula_ = false;
  std::vector<std::size_t> indents_;  // of the items that are still open
};

}  // namespace

std::vector<MarkedBlock> blocks_of(const Page& lines, Document::Section section) {
  return BlockReader(lines, section).blocks;
}

}  // namespace stress::statement
