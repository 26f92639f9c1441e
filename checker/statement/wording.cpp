#include "statement/wording.hpp"

#include <array>
#include <functional>

namespace stress::statement {
namespace {

bool is_wording_letter(char c) { return is_alphanumeric(c) && !is_digit(c); }

// The length of the formula or literal that starts the text, or else of its first character.
std::size_t unit_length(std::string_view text) {
  const std::size_t close = text[0] == '$' || text[0] == '`' ? text.find(text[0], 1) : std::string_view::npos;
  return close == std::string_view::npos ? 1 : close + 1;
}

// Takes a name off the front of a formula that starts with a letter.
Spelling take_spelling(std::string_view& rest) {
  std::size_t end = 0;
  while (end < rest.size() && (is_alphanumeric(rest[end]) || rest[end] == '\'')) ++end;
  Spelling name{std::string(rest.substr(0, end)), ""};
  rest.remove_prefix(end);
  if (!rest.starts_with("_{")) return name;
  int open = 1;
  for (end = 2; end < rest.size() && open > 0; ++end) open += (rest[end] == '{') - (rest[end] == '}');
  name.subscript = rest.substr(2, end - 3);
  rest.remove_prefix(end);
  return name;
}

std::string with_names(std::string_view sentence, const std::function<std::string(const Spelling&)>& write) {
  std::string result;
  for (bool in_formula = false; !sentence.empty();) {
    if (in_formula && is_wording_letter(sentence[0])) {
      result += write(take_spelling(sentence));
      continue;
    }
    const std::size_t length = sentence[0] == '`' ? unit_length(sentence) : 1;
    in_formula ^= sentence[0] == '$';
    result += sentence.substr(0, length);
    sentence.remove_prefix(length);
  }
  return result;
}

// "$n (1 <= n)$" is "$n$ ($1 <= n$)", and in "($1 <= n)$" the bracket is the sentence's.
std::string unbracketed_formula(std::string_view formula) {
  const std::string whole = "$" + std::string(formula) + "$";
  if (!formula.ends_with(')') || formula.find_first_of("<=>") == std::string_view::npos) return whole;
  std::size_t start = formula.size();
  int open = 0;
  do {
    --start;
    open += (formula[start] == ')') - (formula[start] == '(');
  } while (open > 0 && start > 0);
  if (open > 0) return "$" + std::string(formula.substr(0, formula.size() - 1)) + "$)";
  const std::string before(trim(formula.substr(0, start)));
  if (before.find_first_of("<=>") != std::string::npos) return whole;
  const std::string inside(formula.substr(start + 1, formula.size() - start - 2));
  return (before.empty() ? "" : "$" + before + "$ ") + "($" + inside + "$)";
}

// "1 <= u != v <= n" bounds both values.
std::string with_inequality_apart(const std::string& formula) {
  const Words words = clauses_of(formula, " ");
  if (words.size() != 7 || words[1] != "<=" || words[3] != "!=" || words[5] != "<=") return formula;
  return replace_all(formula, " != ", ", ") + "$, $" + words[2] + " != " + words[4];
}

// "$1 <= p$, $q <= 9$" is one formula that was cut at its comma.
std::string with_bounds_joined(std::string text) {
  for (std::size_t at = 0; (at = text.find("$, $", at + 1)) != std::string::npos;) {
    const std::size_t start = text.rfind('$', at - 1);
    const std::size_t end = text.find('$', at + 4);
    if (start == std::string::npos || end == std::string::npos) continue;
    const Words left = clauses_of(text.substr(start + 1, at - start - 1), " ");
    const Words right = clauses_of(text.substr(at + 4, end - at - 4), " ");
    if (left.size() == 3 && right.size() == 3 && to_number<int>(left[0]) && left[1] == "<=" &&
        right[1] == "<=" && spelling_of(left[2]) && spelling_of(right[0]) && right[2] != left[2] &&
        left[2] != right[0])
      text.replace(at, 4, ", ");
  }
  return text;
}

// The length of a quotation such as 'L' or "1 l r" that starts the text, or 0.
std::size_t quotation_length(std::string_view text) {
  constexpr std::size_t kLongest = 30;
  if (text[0] != '\'' && text[0] != '"') return 0;
  const std::size_t close = text.substr(0, kLongest).find(text[0], 2);
  return close == std::string_view::npos || (close + 1 < text.size() && is_alphanumeric(text[close + 1]))
             ? 0
             : close + 1;
}

// Whether the text starts with a lone character in a list, as in "letters A and B".
bool starts_with_symbol(std::string_view before, std::string_view text) {
  constexpr std::array<std::string_view, 15> kIntroductions{
      "` and/or ", "letters ", "characters ", "symbols ", "either ", "`, ",     "` and ", "`, and ",
      "` or ",     "`, or ",   "0, ",         "1, ",      "1 and ",  "1, and ", "1 or "};
  const bool is_symbol =
      (is_wording_letter(text[0]) &&
       (text[0] != lowercase(text[0]) || before.ends_with("/or ") || text.substr(1).starts_with(" and"))) ||
      contains("?#*+", text.substr(0, 1));
  return is_symbol && (text.size() == 1 || contains(" ,.)", text.substr(1, 1))) &&
         std::ranges::any_of(kIntroductions, [&](std::string_view words) { return before.ends_with(words); });
}

}  // namespace

std::string tidied(std::string_view sentence) {
  std::string result;
  while (!sentence.empty()) {
    const std::size_t quotation =
        result.empty() || !is_alphanumeric(result.back()) ? quotation_length(sentence) : 0;
    const std::string_view unit = sentence.substr(0, quotation > 0 ? quotation : unit_length(sentence));
    const std::string inside(unit.size() > 2 ? unit.substr(1, unit.size() - 2) : "");
    if (quotation > 0) {
      result += inside.find_first_of("$`") == std::string::npos ? "`" + inside + "`" : inside;
    } else if (unit[0] == '`' && !inside.empty() && quotation_length(inside) == inside.size()) {
      result += "`" + inside.substr(1, inside.size() - 2) + "`";
    } else if (unit[0] == '$' && !inside.empty()) {
      result += contains(inside, "`")
                    ? unbracketed_formula(inside)
                    : replace_all(unbracketed_formula(with_inequality_apart(inside)), ";", "$, $");
    } else {
      result += starts_with_symbol(result, sentence) ? "`" + std::string(unit) + "`" : unit;
    }
    sentence.remove_prefix(unit.size());
  }
  result = with_bounds_joined(result);
  // Patterns ignore case.
  for (const auto& [range, words] :
       {std::pair("a-z", " lowercase letters"), std::pair("A-Z", " uppercase letters")}) {
    for (const char* form : {" between @", " `@`", " @"})
      result = replace_all(result, replace_all(form, "@", range), words);
  }
  return result;
}

Asides without_asides(std::string_view sentence) {
  Asides result;
  const std::string_view whole = sentence;
  int open = 0;
  while (!sentence.empty()) {
    const std::string_view unit = sentence.substr(0, unit_length(sentence));
    if (unit == ")") --open;
    if (open < 0) break;
    if (open > 0) {
      result.bracketed.back() += unit;
    } else if (unit == "(") {
      result.bracketed.emplace_back();
    } else if (unit != ")") {
      result.rest += unit == "-" && result.rest.ends_with(' ') && sentence.starts_with("- ") ? ":" : unit;
    }
    if (unit == "(") ++open;
    sentence.remove_prefix(unit.size());
  }
  return open == 0 ? result : Asides{std::string(whole), {}};
}

Words clauses_of(std::string_view text, std::string_view marks) {
  Words clauses(1);
  for (int open = 0; !text.empty();) {
    const std::string_view unit = text.substr(0, unit_length(text));
    open += (unit == "(" || unit == "{") - (unit == ")" || unit == "}");
    if (open == 0 && contains(marks, unit)) {
      clauses.emplace_back();
    } else {
      clauses.back() += unit;
    }
    text.remove_prefix(unit.size());
  }
  for (std::string& clause : clauses) clause = std::string(trim(clause));
  std::erase(clauses, "");
  return clauses;
}

std::optional<Spelling> spelling_of(std::string_view formula) {
  if (formula.empty() || !is_wording_letter(formula[0])) return std::nullopt;
  const Spelling name = take_spelling(formula);
  return formula.empty() ? std::optional(name) : std::nullopt;
}

std::vector<Spelling> names_in(std::string_view sentence) {
  constexpr std::array<std::string_view, 10> kOperators{"min", "max", "gcd", "sum",   "in",
                                                        "mod", "and", "or",  "floor", "ceil"};
  std::vector<Spelling> names;
  with_names(sentence, [&](const Spelling& name) {
    if (!has(kOperators, name.base)) names.push_back(name);
    return std::string();
  });
  return names;
}

std::string renamed(std::string_view sentence, const Renaming& renaming) {
  const auto replacement = [&](const Spelling& name) {
    if (renaming.contains(name.text())) return renaming.at(name.text());
    return Spelling{renaming.contains(name.base) ? renaming.at(name.base) : name.base, name.subscript}.text();
  };
  return with_names(sentence, [&](const Spelling& name) {
    if (const auto whole = renaming.find(name.base + "_{" + name.subscript + "}"); whole != renaming.end())
      return whole->second;
    return replacement({name.base, with_names("$" + name.subscript, replacement).substr(1)});
  });
}

std::string spelled(const Matcher& sentence, std::size_t begin, std::size_t end) {
  std::string text;
  for (std::size_t at = begin; at < end; ++at) {
    const Matcher::Token& token = sentence.tokens()[at];
    if (at > begin) text += token.follows_comma ? ", " : " ";
    const bool is_formula = token.slot != "word" && token.slot != "literal" && token.slot != "mark";
    text += is_formula ? "$" + token.text + (token.slot == "ordinal" ? "$-th" : "$") : token.text;
  }
  return text;
}

const Phrase* longest(Matcher& sentence, std::string_view category, std::size_t start) {
  const std::vector<Phrase>& all = sentence.phrases(category, start);
  return all.empty() ? nullptr : &*std::ranges::max_element(all, {}, &Phrase::end);
}

bool occurs(Matcher& sentence, std::string_view category, std::size_t from) {
  while (from < sentence.tokens().size() && sentence.phrases(category, from).empty()) ++from;
  return from < sentence.tokens().size();
}

bool hides_restriction(Matcher& sentence, std::string_view category) {
  for (std::size_t from = 0; from < sentence.tokens().size();) {
    const Matcher::Token& token = sentence.tokens()[from];
    if (const Phrase* innocent = longest(sentence, "innocent", from)) {
      from = innocent->end;
    } else if (token.slot == "relation" || token.slot == "opening" || token.slot == "closing" ||
               longest(sentence, category, from) != nullptr) {
      return true;
    } else {
      ++from;
    }
  }
  return false;
}

}  // namespace stress::statement
