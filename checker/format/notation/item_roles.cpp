#include "format/notation/item_roles.hpp"

#include <set>

#include "format/notation/layout_reader.hpp"

namespace stress::format {
namespace {

constexpr std::string_view kConstraintMarks[] = {"<", "<=", ">", ">=", "=", "!=", "is"};
constexpr std::size_t kWordsOfProse = 3;

bool is_constraint(const Tokens& tokens) {
  return !has_heading(tokens) &&
         std::any_of(std::begin(kConstraintMarks), std::end(kConstraintMarks),
                     [&](std::string_view mark) { return tokens.find(mark).has_value(); });
}

// A word, unlike a name, has several letters and no constraint.
bool is_prose(const Tokens& tokens, const std::set<std::string>& constrained) {
  std::size_t words = 0;
  std::size_t names = 0;
  bool is_foreign = false;
  for (const Token& token : tokens.all()) {
    is_foreign = is_foreign || (token.kind == Token::Kind::symbol && token.text.size() > 3);
    if (token.kind != Token::Kind::name) continue;
    const bool has_letters_only =
        std::none_of(token.text.begin(), token.text.end(), [](char c) { return is_digit(c) || c == '_'; });
    ++(token.text.size() > 1 && has_letters_only && !constrained.contains(token.text) ? words : names);
  }
  const Token& last = tokens.peek(tokens.all().size() - 2);
  const bool ends_sentence = last.is(".") || last.is("!") || last.is("?") || last.is(":");
  return is_foreign || (ends_sentence && words > 0 && !tokens.find("[")) ||
         (words >= kWordsOfProse && words + names > kWordsOfProse && words >= names);
}

}  // namespace

Roles assign_roles(const std::vector<Item>& items) {
  std::set<std::string> constrained;
  for (const Item& item : items) {
    const Tokens tokens(item.source);
    if (!is_constraint(tokens)) continue;
    const std::vector<Token>& all = tokens.all();
    for (std::size_t at = 0; at + 1 < all.size() && !all[at].is("is"); ++at) {
      if (all[at + 1].kind != Token::Kind::name || all[at + 1].is("is")) constrained.insert(all[at].text);
    }
  }
  Roles roles;
  for (const Item& item : items) {
    const Tokens tokens(item.source);
    if (is_constraint(tokens)) {
      roles.constraints.push_back(item.source);
    } else if (!has_heading(tokens) && is_prose(tokens, constrained)) {
      roles.prose.push_back(item.source);
    } else {
      roles.layout.push_back(item);
    }
  }
  return roles;
}

}  // namespace stress::format
