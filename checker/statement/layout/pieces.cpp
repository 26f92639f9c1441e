#include "statement/layout/pieces.hpp"

#include <utility>

#include "statement/claims/names.hpp"
#include "statement/formula/formula.hpp"
#include "statement/formula/runs.hpp"

namespace stress::statement::layout {
namespace {

constexpr std::size_t kMostListedItems = 60;
constexpr std::size_t kLongestNameInWords =
    2;  // quoted words that are longer are a title, unless an item starts with them

// The values that a formula or a literal lists, with commas or spaces between them; none if it says more.
Terms listed_items(std::string text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' && depth == 0 && at > 0 && text.find_first_of("<=>", at) != std::string::npos)
      text.resize(at);
    if (at == text.size()) break;
    depth += contains("({[", {&text[at], 1}) - contains(")}]", {&text[at], 1});
    if (text[at] == ',' && depth == 0) text[at] = ' ';
  }
  try {
    const Terms items = parse_picture_line(text).items;
    const bool is_tuple = items.size() == 1 && items[0].is(Term::Kind::tuple);
    return items.size() > kMostListedItems ? Terms{} : is_tuple ? items[0].parts : items;
  } catch (const Unreadable&) {
    return {};
  }
}

Terms folded_if_possible(const Terms& items) {
  try {
    return folded(items);
  } catch (const Unreadable&) {
    return {};
  }
}

bool is_value(const Term& item) { return item.is(Term::Kind::name) || item.is(Term::Kind::dots); }

bool is_quote(const Token& token) {
  return token.is("\"") || token.is("'") || token.is("«") || token.is("»");
}

class PieceCutter {
 public:
  explicit PieceCutter(const Sentence& sentence) : sentence_(sentence), tokens_(sentence.tokens) {}

  Pieces cut() && {
    while (at_ < tokens_.size()) {
      if (!take_form() && !take_phrase()) take_token();
    }
    for (std::size_t at = 0; at < pieces_.size(); ++at) {
      if (pieces_[at].is(Piece::Kind::dots)) at = fold_around(at);
    }
    return std::move(pieces_);
  }

 private:
  void add(Piece::Kind kind, std::size_t end, Term term = {}, Cue cue = {}) {
    pieces_.push_back({kind, at_, end, std::move(term), cue, depth_ > 0});
  }

  [[nodiscard]] Terms items_at(std::size_t at) const {
    const Token& token = tokens_[at];
    if (token.kind == Token::Kind::mark) return {};
    if (token.kind != Token::Kind::word) return listed_items(token.text);
    return {name_term(sentence_.text.substr(token.offset, token.text.size()))};
  }

  [[nodiscard]] bool opens_quote(std::size_t at) const {
    return is_quote(tokens_[at]) &&
           (at == 0 || contains(" (", sentence_.text.substr(tokens_[at].offset - 1, 1)));
  }

  // A key and names, with only spaces between them. Words count within quotes.
  bool take_form() {
    const bool is_quoted = at_ > 0 && opens_quote(at_ - 1);
    const Token& first = tokens_[at_];
    const bool is_sign = first.kind == Token::Kind::mark && contains("+-?!*=<>#", first.text) &&
                         (is_quoted || (at_ == 0 && sentence_.depth > 0));
    if ((first.kind <= Token::Kind::mark && !is_quoted && !is_sign) || contains(first.text, ","))
      return false;
    Terms items = is_sign ? Terms{{Term::Kind::literal, first.text, {}}} : items_at(at_);
    if (first.kind == Token::Kind::literal && items.empty() && !contains(first.text, " "))
      items = {{Term::Kind::literal, first.text, {}}};
    if (items.empty() || (items.size() > 1 && !contains(first.text, " "))) return false;
    const bool is_spelled = first.kind != Token::Kind::formula || is_quoted;
    const std::string key = items[0].text;
    const bool is_word = items[0].is_bare_name() && is_spelled &&
                         (key.size() > 1 || key != lowercase(key) || first.kind != Token::Kind::formula);
    if (!is_word && !items[0].is(Term::Kind::literal) &&
        !(items[0].is(Term::Kind::number) && key.size() == 1))
      return false;
    std::size_t end = at_ + 1;
    for (; end < tokens_.size() && items.size() < kMostListedItems; ++end) {
      const Terms more = is_quoted || tokens_[end].kind == Token::Kind::formula ? items_at(end) : Terms{};
      if (more.empty() || !std::ranges::all_of(more, is_value)) break;
      if (tokens_[end].kind == Token::Kind::word && tokens_[end].text.size() > kLongestNameInWords && at_ > 1)
        break;
      items.insert(items.end(), more.begin(), more.end());
    }
    if (is_quoted && (end == tokens_.size() || !is_quote(tokens_[end]))) return false;
    const bool are_names = key.size() == 1 && is_word && key == lowercase(key) && items.size() > 1;
    const bool stands_alone = items.size() == 1 && !is_spelled && !(at_ == 0 && sentence_.depth > 0);
    if (are_names || stands_alone || !std::all_of(items.begin() + 1, items.end(), is_value)) return false;
    items[0] = {Term::Kind::literal, key, {}};
    items = folded_if_possible(items);
    if (items.empty()) return false;
    add(items.size() > 1 ? Piece::Kind::form : Piece::Kind::literal, end, {Term::Kind::line, "", items});
    at_ = end;
    return true;
  }

  bool take_phrase() {
    const auto cue = cues().at(tokens_, at_);
    const auto number = number_words().at(tokens_, at_);
    if (!cue && !number) return false;
    const std::size_t end = cue ? cue->end : number->end;
    Piece* const last = pieces_.empty() ? nullptr : &pieces_.back();
    if (!cue) {
      add(Piece::Kind::quantity, end, number_term(number->meaning));
    } else if (cue->meaning == Cue::none || cue->meaning == Cue::modifier) {
      const bool is_modified = cue->meaning == Cue::modifier && last != nullptr &&
                               (last->is(Piece::Kind::name) || last->is(Piece::Kind::quantity));
      if (is_modified) last->kind = Piece::Kind::word;
      add(Piece::Kind::word, end);
    } else if (cue->meaning != Cue::nth) {
      add(Piece::Kind::cue, end, {}, cue->meaning);
    } else if (last != nullptr && (last->is(Piece::Kind::name) || last->is(Piece::Kind::quantity))) {
      const auto place = constant_of(last->term);
      *last = {
          Piece::Kind::cue,  last->begin, end, {}, !place ? Cue::each : place == 1 ? Cue::first : Cue::next,
          last->is_bracketed};
    }
    at_ = end;
    return true;
  }

  void take_token() {
    const Token& token = tokens_[at_];
    const std::size_t end = at_ + 1;
    const bool is_ellipsis = token.is("…") || (token.is(".") && end < tokens_.size() && tokens_[end].is("."));
    if (token.kind == Token::Kind::formula ||
        (token.kind == Token::Kind::literal && contains(token.text, " "))) {
      take_formula(token);
    } else if (continues_word(tokens_, at_) && !pieces_.empty() && pieces_.back().is(Piece::Kind::word)) {
      pieces_.back().end = end;
    } else if (token.kind != Token::Kind::mark) {
      add(Piece::Kind::word, end);
    } else if (token.is("(") || token.is(")")) {
      depth_ = std::max(0, depth_ + (token.is("(") ? 1 : -1));
    } else if (is_ellipsis) {
      add(Piece::Kind::dots, end, {Term::Kind::dots, "", {}});
    } else if (token.is(",") || token.is("、") || token.is(";")) {
      add(token.is(";") ? Piece::Kind::stop : Piece::Kind::comma, end);
    } else if (token.is(":") || token.is("-") || token.is("—") || token.is("–")) {
      add(Piece::Kind::pause, end);
    }

    at_ = end;
  }

  void take_formula(const Token& token) {
    const Terms items = listed_items(token.text);
    const auto is_chain = [](const Term& part) { return part.is(Term::Kind::chain); };
    if (!items.empty() && std::ranges::all_of(items, is_value)) {
      for (const Term& item : items)
        add(item.is(Term::Kind::name) ? Piece::Kind::name : Piece::Kind::dots, at_ + 1, item);
    } else if (token.term) {
      add(any_part(*token.term, is_chain) ? Piece::Kind::relation : Piece::Kind::quantity, at_ + 1,
          *token.term);
    } else {
      add(Piece::Kind::word, at_ + 1);
    }
  }

  // Returns the last piece that it made.
  std::size_t fold_around(std::size_t dots) {
    const auto is_listed = [&](std::size_t at) {
      const Piece& piece = pieces_[at];
      return (piece.is(Piece::Kind::name) && !piece.term.parts.empty()) || piece.is(Piece::Kind::dots) ||
             piece.is(Piece::Kind::comma);
    };
    std::size_t begin = dots;
    std::size_t end = dots + 1;
    while (begin > 0 && dots - begin < kMostListedItems && is_listed(begin - 1)) --begin;
    while (end < pieces_.size() && end - dots < kMostListedItems && is_listed(end)) ++end;
    while (pieces_[begin].is(Piece::Kind::comma)) ++begin;
    while (pieces_[end - 1].is(Piece::Kind::comma)) --end;
    Terms items;
    for (std::size_t at = begin; at < end; ++at) {
      if (!pieces_[at].is(Piece::Kind::comma)) items.push_back(pieces_[at].term);
    }
    if (!items[0].is(Term::Kind::name)) return end - 1;
    Terms runs = folded_if_possible(items);
    if (runs.empty()) {  // "a_{i1}, ..., a_{im}"
      Terms separated = items;
      for (Term& item : separated) {
        if (!touching_subscripts(item).empty()) item.parts = touching_subscripts(item);
      }
      runs = folded_if_possible(separated);
    }
    if (runs.empty()) {  // a list all the same, whose end is not known
      Term element = items[0];
      const Term first = std::exchange(element.parts.back(), name_term("@0"));
      runs = {{Term::Kind::run, "@0", {first, {Term::Kind::dots, "", {}}, element}}};
    }
    Pieces made;
    for (const Term& item : runs) {
      made.push_back({item.is(Term::Kind::run) ? Piece::Kind::run : Piece::Kind::name,
                      pieces_[begin].begin,
                      pieces_[end - 1].end,
                      item,
                      {},
                      pieces_[begin].is_bracketed});
    }
    const auto place = pieces_.erase(pieces_.begin() + static_cast<std::ptrdiff_t>(begin),
                                     pieces_.begin() + static_cast<std::ptrdiff_t>(end));
    pieces_.insert(place, made.begin(), made.end());
    return begin + made.size() - 1;
  }

  const Sentence& sentence_;
  const Tokens& tokens_;
  Pieces pieces_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

Pieces pieces_of(const Sentence& sentence) { return PieceCutter(sentence).cut(); }

Terms names_in_relation(const Term& relation) {
  if (relation.is(Term::Kind::name)) return {relation};
  Terms names;
  const bool has_dots = std::ranges::count(relation.parts, Term::Kind::dots, &Term::kind) > 0;
  for (const Term& part : relation.parts) {
    for (Term& name : names_in_relation(part)) {
      if (has_dots && !name.parts.empty()) name.parts.back() = name_term("i");
      if (!has(names, name)) names.push_back(name);
    }
  }
  return names;
}

}  // namespace stress::statement::layout
