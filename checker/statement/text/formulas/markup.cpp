#include "statement/text/formulas/markup.hpp"

#include "statement/lexicon/english/small_words.hpp"
#include "statement/text/characters.hpp"
#include "statement/text/formulas/tex.hpp"

namespace stress::statement {
namespace {

struct Delimiters {
  std::string_view opening;
  std::string_view closing;
  Span::Kind kind = Span::Kind::formula;
};

constexpr Delimiters kDelimiters[] = {
    {"$$$$$$", "$$$$$$"},
    {"$$$", "$$$"},
    {"$$", "$$"},
    {"$`", "`$"},
    {"$", "$"},
    {"\\\\(", "\\\\)"},
    {"\\(", "\\)"},
    {"\\[", "\\]"},
    {"```", "```", Span::Kind::literal},
    {"``", "''", Span::Kind::literal},
    {"``", "``", Span::Kind::literal},
    {"`", "`", Span::Kind::literal},
    {"\\texttt{", "}", Span::Kind::literal},
};

constexpr std::size_t kLongestSpan = 1000;  // keeps the search for a closing mark short

class SpanReader {
 public:
  explicit SpanReader(std::string_view markdown) : rest_(markdown) {
    while (!rest_.empty()) {
      if (!delimited() && !link() && !emphasis() && !emphasis_in_tex()) character();
    }
    end_prose();
  }

  Spans spans;

 private:
  void end_prose() {
    if (!prose_.empty()) spans.push_back({Span::Kind::prose, spell_symbols(decode_entities(prose_))});
    prose_.clear();
  }

  void add(Span::Kind kind, std::string_view source) {
    end_prose();
    std::string text = decode_entities(source);
    if (std::ranges::count(text, '$') > 1 && std::ranges::any_of(text, is_alphanumeric))
      kind = Span::Kind::formula;
    spans.push_back({kind, kind == Span::Kind::formula ? spell_symbols(text) : replace_all(text, "`", "'")});
  }

  bool delimited() {
    if (!starts_with_any(rest_, "$\\`")) return false;
    for (const auto& [opening, closing, kind] : kDelimiters) {
      if (!rest_.starts_with(opening)) continue;
      const std::string_view ahead = rest_.substr(opening.size(), kLongestSpan);
      std::size_t end = ahead.find(closing);
      while (end != ahead.npos && end > 0 && closing == "$" && ahead[end - 1] == '\\') {
        end = ahead.find(closing, end + 1);
      }
      if (end == ahead.npos || end == 0) continue;
      add(kind, ahead.substr(0, end));
      rest_.remove_prefix(opening.size() + end + closing.size());
      return true;
    }
    return false;
  }

  // Of "[words](address)" the words stay; of an image, nothing.
  bool link() {
    const bool image = rest_.starts_with("![");
    if (!image && (rest_[0] != '[' || (!prose_.empty() && is_alphanumeric(prose_.back())))) return false;
    const std::string_view ahead = rest_.substr(0, kLongestSpan);
    const std::size_t middle = ahead.find(']');
    if (middle == ahead.npos || !ahead.substr(middle).starts_with("](")) return false;
    const std::size_t end = ahead.find(')', middle);
    if (end == ahead.npos || (!image && !contains(ahead.substr(middle, end - middle), "/"))) return false;
    if (!image) prose_ += replace_all(replace_all(ahead.substr(1, middle - 1), "$", ""), "`", "");
    rest_.remove_prefix(end + 1);
    return true;
  }

  bool emphasis_in_tex() {
    if (rest_[0] == '}' && emphases_in_tex_ > 0) {
      --emphases_in_tex_;
      rest_.remove_prefix(1);
      return true;
    }
    for (const std::string_view opening :
         {"\\emph{", "\\textbf{", "\\textit{", "{\\em ", "{\\bf ", "{\\it "}) {
      if (!rest_.starts_with(opening)) continue;
      ++emphases_in_tex_;
      rest_.remove_prefix(opening.size());
      return true;
    }
    return false;
  }

  bool emphasis() {
    const char mark = rest_[0];
    if (mark != '*' && mark != '_') return false;
    const std::size_t length = span_of(rest_.substr(0, 3), [mark](char c) { return c == mark; });
    const char before = !prose_.empty() ? prose_.back() : spans.empty() ? ' ' : '$';
    const char after = length < rest_.size() ? rest_[length] : ' ';
    const bool opens = (is_space(before) || before == '(') && !is_space(after) &&
                       (length > 1 || is_latin(after) || after == '$') &&
                       contains(rest_.substr(length, kLongestSpan), rest_.substr(0, length));
    const bool closes =
        emphases_ > 0 && !is_alphanumeric(after) && after != '{' && (length > 1 || before != ' ');
    if (!opens && !closes) return false;
    emphases_ += opens ? 1 : -1;
    rest_.remove_prefix(length);
    return true;
  }

  void character() {
    if (rest_.size() > 1 && rest_[0] == '\\' && contains("*_#$&%<>.-+[]|", rest_.substr(1, 1)))
      rest_.remove_prefix(1);
    if (rest_[0] == '$') {
      add(Span::Kind::literal, "$");
    } else {
      prose_ += rest_[0] == '`' ? '\'' : rest_[0];
    }
    rest_.remove_prefix(1);
  }

  std::string_view rest_;
  std::string prose_;
  int emphases_ = 0;
  int emphases_in_tex_ = 0;
};

// Authors cut a formula to colour a part of it, or to let a line break.
Spans with_whole_formulas(const Spans& spans) {
  Spans whole;
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const bool after_formula = !whole.empty() && whole.back().kind == Span::Kind::formula;
    const bool gap =
        spans[i].kind == Span::Kind::prose && trim(spans[i].text).empty() && i + 1 < spans.size();
    const Span& next = spans[gap ? i + 1 : i];
    if (after_formula && next.kind == Span::Kind::formula) {
      const std::string_view left = trim(whole.back().text);
      const std::string_view right = trim(next.text);
      const bool unfinished = ends_with_any(left, ",(<=+") || left.ends_with("\\le") ||
                              left.ends_with("\\leq") || starts_with_any(right, ")<=") ||
                              right.starts_with("\\le ") || right.starts_with("\\leq");
      if (!gap || unfinished) {
        whole.back().text += (gap ? " " : "{}") + next.text;
        i += gap;
        continue;
      }
    }
    whole.push_back(spans[i]);
  }
  return whole;
}

bool ends_sentence(std::string_view sentence, std::string_view rest) {
  if (sentence.ends_with(')') || sentence.ends_with('"')) sentence.remove_suffix(1);
  if (sentence.empty() || !ends_with_any(sentence, ".!?")) return false;
  if (sentence.ends_with("..") || (!rest.empty() && rest[0] >= 'a' && rest[0] <= 'z')) return false;
  const std::string_view word = sentence.substr(sentence.find_last_of(" (") + 1);
  const bool opens_quote = word.size() == 2 && word[0] == '"';  // as in "? x y"
  return !opens_quote && !is_among(lowercase(word), small_words::kAbbreviations);
}

// Where the brackets start that end a formula and belong to the prose, as in "n (1 <= n <= 9)".
std::optional<std::size_t> start_of_aside(std::string_view formula) {
  if (!formula.ends_with(')')) return std::nullopt;
  std::size_t at = formula.size();
  for (int depth = 0; at-- > 0;) {
    depth += contains(")]", formula.substr(at, 1)) - contains("([", formula.substr(at, 1));
    if (depth == 0) break;
  }
  if (at >= formula.size() || formula[at] != '(') return std::nullopt;
  const std::size_t relation = formula.find_first_of("<>=");
  const std::string_view head = trim(formula.substr(0, at));
  const bool follows_name = !head.empty() && (is_alphanumeric(head.back()) || head.back() == '}');
  return follows_name && relation > at && relation != formula.npos ? std::optional(at) : std::nullopt;
}

bool closes_unopened(std::string_view formula) {
  const auto count = [&](char c) { return std::ranges::count(formula, c); };
  return formula.ends_with(')') && count(')') + count(']') > count('(') + count('[');
}

class SentenceWriter {
 public:
  void prose(std::string_view text) {
    // A tilde is TeX's space in English, and a range in "1~9" and in other scripts.
    const bool has_ranges = trim(text) == "~" || !std::ranges::all_of(text, is_ascii);
    while (!text.empty()) {
      const std::size_t spaces =
          span_of(text, [&](char c) { return is_space(c) || (c == '~' && !has_ranges); });
      const std::size_t dashes = text.starts_with("--") ? span_of(text, [](char c) { return c == '-'; }) : 1;
      const char c = text[0];
      text.remove_prefix(spaces > 0 ? spaces : dashes);
      if (spaces == 0) {
        parentheses_ = std::max(0, parentheses_ + (c == '(') - (c == ')'));
        sentence_ += c;
        if (parentheses_ == 0 && sentence_.ends_with("。")) end_sentence();
      } else if (parentheses_ == 0 && ends_sentence(sentence_, text)) {
        end_sentence();
      } else if (!sentence_.empty() && !sentence_.ends_with(' ') && !sentence_.ends_with('(')) {
        sentence_ += ' ';
      }
    }
  }

  // A full stop inside a formula belongs to its sentence, and so may a bracket.
  void formula(std::string plain) {
    const bool punctuated = (plain.ends_with('.') && !plain.ends_with("..")) || plain.ends_with(',');
    const std::string mark = punctuated ? plain.substr(plain.size() - 1) : "";
    const std::string_view body = trim(std::string_view(plain).substr(0, plain.size() - mark.size()));
    if (const auto aside = start_of_aside(body)) {
      write_formula(trim(body.substr(0, *aside)));
      sentence_ += " (";
      write_formula(trim(body.substr(*aside + 1, body.size() - *aside - 2)));
      sentence_ += ')';
    } else if (parentheses_ > 0 && closes_unopened(body)) {
      write_formula(trim(body.substr(0, body.size() - 1)));
      prose(")");
    } else {
      write_formula(body);
    }
    sentence_ += mark;
  }

  void literal(const std::string& text) { sentence_ += '`' + text + '`'; }

  void end_sentence() {
    if (!trim(sentence_).empty()) sentences.emplace_back(trim(sentence_));
    sentence_.clear();
  }

  Words sentences;

 private:
  void write_formula(std::string_view body) {
    const bool literal = body.starts_with('`') && body.find('`', 1) + 1 == body.size();
    const std::string_view dollar = literal || body.empty() ? "" : "$";
    ((sentence_ += dollar) += body) += dollar;
  }

  std::string sentence_;
  int parentheses_ = 0;
};

}  // namespace

Spans spans_of(std::string_view markdown) { return SpanReader(markdown).spans; }

Words sentences_of(const Spans& spans) {
  SentenceWriter writer;
  for (const auto& [kind, text] : with_whole_formulas(spans)) {
    if (kind == Span::Kind::prose) writer.prose(text);
    if (kind == Span::Kind::formula) writer.formula(plain_formula(text));
    if (kind == Span::Kind::literal) writer.literal(text);
  }
  writer.end_sentence();
  return writer.sentences;
}

std::string layout_line_of(const Spans& spans) {
  std::string tex;
  for (const auto& [kind, text] : spans)
    tex += (kind == Span::Kind::literal ? '`' + text + '`' : text) + "{}";
  const std::string plain = plain_formula(tex);
  return !plain.empty() && plain.find_first_not_of(".: ") == plain.npos ? "..." : plain;
}

}  // namespace stress::statement
