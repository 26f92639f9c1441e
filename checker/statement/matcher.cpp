#include "statement/matcher.hpp"

#include <algorithm>
#include <array>

#include "util/text.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostTokens = 120;
constexpr std::size_t kLongestYield = 4000;

constexpr std::array<std::string_view, 11> kCardinals{"zero", "one",   "two",   "three", "four", "five",
                                                      "six",  "seven", "eight", "nine",  "ten"};
constexpr std::array<std::string_view, 7> kOrdinals{"zeroth", "first", "second", "third",
                                                    "fourth", "fifth", "sixth"};

// Whether a formula is a relation: the "=" of a sum's subscript does not make it one.
bool states_relation(std::string_view formula) {
  int braces = 0;
  for (std::size_t at = 0; at < formula.size(); ++at) {
    braces += static_cast<int>(formula[at] == '{') - static_cast<int>(formula[at] == '}');
    if (braces == 0 && (contains("<=>", formula.substr(at, 1)) || formula.substr(at, 4) == " in "))
      return true;
  }
  return false;
}

// Where the bracket opens, if a formula ends as "a_i < b_i (1 <= i <= n)" does.
std::optional<std::size_t> trailing_condition(std::string_view formula) {
  int open = 0;
  for (std::size_t at = formula.size(); formula.ends_with(')') && at-- > 0;) {
    open += static_cast<int>(formula[at] == ')') - static_cast<int>(formula[at] == '(');
    if (open > 0) continue;
    const std::string_view before = trim(formula.substr(0, at));
    const bool is_operand = before.ends_with('>') || before.ends_with(" or") || before.ends_with(" and") ||
                            before.ends_with(" if");
    return !is_operand && states_relation(formula.substr(at)) ? std::optional(at) : std::nullopt;
  }
  return std::nullopt;
}

class SentenceLexer {
 public:
  explicit SentenceLexer(std::string_view sentence) : rest_(sentence) {}

  std::vector<Matcher::Token> tokens() && {
    while (!rest_.empty()) {
      if (tokens_.size() > kMostTokens) return {};
      step();
    }
    return std::move(tokens_);
  }

 private:
  std::string_view cut(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view cut_while(bool (*test)(char)) {
    return cut(static_cast<std::size_t>(std::ranges::find_if_not(rest_, test) - rest_.begin()));
  }

  void add(std::string_view slot, std::string_view text, std::string_view word) {
    tokens_.push_back({slot, std::string(text), lowercase(word), std::exchange(comma_, false)});
  }

  [[nodiscard]] bool follows(std::string_view slot) const {
    return !comma_ && !tokens_.empty() && tokens_.back().slot == slot;
  }

  void step() {
    const char first = rest_[0];
    const std::size_t close = first == '$' || first == '`' ? rest_.find(first, 1) : std::string_view::npos;
    if (close != std::string_view::npos) {
      const std::string_view quoted = cut(close + 1);
      formula(first == '$' ? quoted.substr(1, close - 1) : quoted);
      if (rest_.starts_with("'s")) cut(2);
    } else if (rest_.starts_with("...")) {
      formula(cut(3));
    } else if (is_digit(first) || (rest_.starts_with(" -") && rest_.size() > 2 && is_digit(rest_[2]))) {
      const std::string sign(is_digit(first) ? "" : cut(2));
      formula(sign + std::string(cut_while(is_digit)));
    } else if (is_alphanumeric(first)) {
      word(cut_while([](char c) { return is_alphanumeric(c) || c == '\''; }));
    } else if (!is_ascii(first)) {
      word(cut_while([](char c) { return !is_ascii(c); }));
    } else if (const std::string_view mark = cut(1); contains(",.:;", mark)) {
      comma_ = true;
    } else if (!is_space(first) && first != '-') {
      add("mark", mark, first == '(' ? "{" : first == ')' ? "}" : mark);
    }
  }

  void word(std::string_view text) {
    const std::string lower = lowercase(text);
    if (follows("value") && (lower == "st" || lower == "nd" || lower == "rd" || lower == "th")) {
      tokens_.back().slot = "ordinal";
    } else if (has(kCardinals, lower)) {
      add("value", std::to_string(std::ranges::find(kCardinals, lower) - kCardinals.begin()), lower);
    } else if (has(kOrdinals, lower)) {
      add("ordinal", std::to_string(std::ranges::find(kOrdinals, lower) - kOrdinals.begin()), lower);
    } else {
      add("word", text, lower);
    }
  }

  void formula(std::string_view source) {
    std::string text(trim(source));
    const bool ends_phrase = !text.ends_with("...") && (text.ends_with(',') || text.ends_with('.'));
    if (ends_phrase) text.pop_back();
    if (text.empty()) return;
    const auto is_operator = [](char c) { return contains("<=>!+*", {&c, 1}); };
    if (follows("opening") ||
        (is_operator(text[0]) && (follows("relation") || (follows("value") && !follows_word())))) {
      text = tokens_.back().text + " " + text;
      comma_ = tokens_.back().follows_comma;
      tokens_.pop_back();
    }
    if (text.size() > kLongestYield) {
      add("mark", "", "");
    } else if (text[0] == '`' && text.find('`', 1) == text.size() - 1) {
      add("literal", text, text);
    } else if (is_operator(text.back()) || is_operator(text[0])) {
      add(is_operator(text[0]) ? "closing" : "opening", text, text);
    } else if (const auto bracket = trailing_condition(text)) {
      std::string_view before = trim(std::string_view(text).substr(0, *bracket));
      if (before.ends_with(',')) before.remove_suffix(1);
      if (!before.empty()) add(states_relation(before) ? "relation" : "value", before, before);
      add("mark", "(", "{");
      add("relation", text.substr(*bracket + 1, text.size() - *bracket - 2), text);
      add("mark", ")", "}");
    } else {
      add(states_relation(text) ? "relation" : "value", text, text);
    }
    comma_ = ends_phrase;
  }

  // In "the length of $s$ $<= 5$", the value belongs to the words before it.
  [[nodiscard]] bool follows_word() const {
    return tokens_.size() > 1 && tokens_[tokens_.size() - 2].word == "of";
  }

  std::string_view rest_;
  std::vector<Matcher::Token> tokens_;
  bool comma_ = false;
};

}  // namespace

struct Matcher::Element {
  enum class Kind { word, slot, sequence, choice };

  // Reads alternatives up to a closing bracket, and numbers their slots.
  static Element choice(std::string_view& rest, std::size_t& slots) {
    Element result{Kind::choice, "", 0, {{Kind::sequence, "", 0, {}}}};
    while (!(rest = trim(rest)).empty()) {
      const std::string_view token = rest.substr(0, std::max<std::size_t>(rest.find_first_of(" ()[]|"), 1));
      rest.remove_prefix(token.size());
      std::vector<Element>& sequence = result.parts.back().parts;
      if (token == ")" || token == "]") break;
      if (token == "|") {
        result.parts.push_back({Kind::sequence, "", 0, {}});
      } else if (token == "(" || token == "[") {
        sequence.push_back(choice(rest, slots));
        if (token == "[") sequence.back().parts.push_back({Kind::sequence, "", 0, {}});
      } else if (token.starts_with('<')) {
        sequence.push_back({Kind::slot, token.substr(1, token.size() - 2), slots++, {}});
      } else {
        sequence.push_back({Kind::word, token, 0, {}});
      }
    }
    return result;
  }

  Kind kind;
  std::string_view text;
  std::size_t slot;
  std::vector<Element> parts;
};

struct Matcher::Progress {
  std::size_t end = 0;
  std::array<const Phrase*, 9> slots{};
};

Matcher::Matcher(std::string_view sentence) : tokens_(SentenceLexer(sentence).tokens()) {}

const std::vector<std::pair<const Pattern*, Matcher::Element>>& Matcher::rows_of(std::string_view category) {
  using Rows = std::vector<std::pair<const Pattern*, Element>>;
  static const Rows kNone;
  static const auto kRows = [] {
    std::map<std::string_view, Rows> rows;
    for (const Pattern& row : patterns()) {
      std::string_view rest = row.pattern;
      std::size_t slots = 0;
      rows[row.category].emplace_back(&row, Element::choice(rest, slots));
    }
    return rows;
  }();
  const auto rows = kRows.find(category);
  return rows == kRows.end() ? kNone : rows->second;
}

std::vector<Matcher::Progress> Matcher::advance(const Element& element, const Progress& from) {
  std::vector<Progress> reached;
  const auto reach = [&](const std::vector<Progress>& more) {
    for (const Progress& progress : more) {
      if (std::ranges::find(reached, progress.end, &Progress::end) == reached.end())
        reached.push_back(progress);
    }
  };
  if (element.kind == Element::Kind::choice) {
    for (const Element& alternative : element.parts) reach(advance(alternative, from));
  } else if (element.kind == Element::Kind::sequence) {
    reached = {from};
    for (auto part = element.parts.begin(); part != element.parts.end() && !reached.empty(); ++part) {
      for (const Progress& progress : std::exchange(reached, {})) reach(advance(*part, progress));
    }
  } else if (element.kind == Element::Kind::slot) {
    for (const Phrase& phrase : phrases(element.text, from.end)) {
      reached.push_back({phrase.end, from.slots});
      reached.back().slots.at(element.slot) = &phrase;
    }
  } else if (element.text == "...") {
    for (std::size_t end = from.end; end <= tokens_.size(); ++end) reached.push_back({end, from.slots});
  } else if (from.end < tokens_.size()) {
    if (element.text == "," && tokens_[from.end].follows_comma) reached = {from};
    if (element.text == tokens_[from.end].word) reached = {{from.end + 1, from.slots}};
  }
  return reached;
}

const std::vector<Phrase>& Matcher::phrases(std::string_view category, std::size_t start) {
  const auto [entry, is_new] = found_.try_emplace({std::string(category), start});
  if (!is_new || start >= tokens_.size()) return entry->second;
  std::vector<Phrase> result;
  if (tokens_[start].slot == category) result.push_back({start + 1, tokens_[start].text, {}});
  for (const auto& [row, element] : rows_of(category)) {
    for (const Progress& progress : advance(element, {start, {}})) {
      if (std::ranges::find(result, progress.end, &Phrase::end) != result.end()) continue;
      Phrase phrase{progress.end, "", {row}};
      for (std::size_t at = 0; at < row->yields.size(); ++at) {
        if (row->yields[at] != '$') {
          phrase.yield += row->yields[at];
        } else if (const Phrase* slot =
                       progress.slots.at(static_cast<std::size_t>(row->yields[++at] - '1'))) {
          phrase.yield += slot->yield;
        } else {
          phrase.yield += "true";
        }
      }
      for (const Phrase* slot : progress.slots) {
        if (slot != nullptr) phrase.rows.insert(phrase.rows.end(), slot->rows.begin(), slot->rows.end());
      }
      if (phrase.yield.size() <= kLongestYield) result.push_back(std::move(phrase));
    }
  }
  return entry->second = std::move(result);
}

std::optional<Phrase> Matcher::whole(std::string_view category, std::size_t start) {
  const std::vector<Phrase>& all = phrases(category, start);
  const auto phrase = std::ranges::find(all, tokens_.size(), &Phrase::end);
  return phrase == all.end() ? std::nullopt : std::optional(*phrase);
}

std::optional<std::string> match(std::string_view category, std::string_view sentence) {
  const auto phrase = Matcher(sentence).whole(category);
  return phrase ? std::optional(phrase->yield) : std::nullopt;
}

}  // namespace stress::statement
