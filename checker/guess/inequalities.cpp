#include "guess/inequalities.hpp"

#include <fmt/core.h>

namespace stress::guess {
namespace {

bool is_letter(char c) { return is_alphanumeric(c) && !is_digit(c); }

// ASCII, without TeX, subscripts or commas inside numbers.
std::string plain_formulas(std::string_view statement) {
  static constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
      {"≤", "<="},    {"≦", "<="},     {"\\leqq", "<="}, {"\\leq", "<="},  {"\\le", "<="},  {"\\lt", "<"},
      {"&lt;", "<"},  {"＜", "<"},     {"×", "*"},       {"\\times", "*"}, {"\\cdot", "*"}, {"−", "-"},
      {"<sup>", "^"}, {"</sup>", ""},  {"<sub>", "_"},   {"</sub>", ""},   {"\\,", ""},     {"$", " "},
      {"{,}", ""},    {"\u00a0", " "}, {"\\min", "min"}, {"\\max", "max"}};
  std::string text(statement);
  for (const auto& [from, to] : kSpellings) text = replace_all(text, from, to);
  const auto digit_at = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool parts_thousands = c == ',' && digit_at(at - 1) && digit_at(at + 1) && digit_at(at + 2) &&
                                 digit_at(at + 3) && !digit_at(at + 4);
    if (c == '_') {
      at = text[at + 1] == '{' ? std::min(text.find('}', at), text.size()) : at + 1;
    } else if (!parts_thousands && c != '{' && c != '}') {
      plain += is_ascii(c) ? c : '\n';
    }
  }
  return plain;
}

// Reads "1 <= M <= N <= 4*10^6" and the like.
class ChainReader {
 public:
  explicit ChainReader(std::string_view text) : rest_(text) {}

  std::vector<Words> all() {
    std::vector<Words> chains;
    while (!rest_.empty()) {
      Words chain{term()};
      if (chain[0].empty() && !rest_.empty()) rest_.remove_prefix(1);
      while (!chain.back().empty() && take("<")) {
        chain.emplace_back(take("=") ? "<=" : "<");
        chain.push_back(term());
      }
      if (chain.size() > 1 && !chain.back().empty()) chains.push_back(std::move(chain));
    }
    return chains;
  }

 private:
  bool take(std::string_view sign) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  std::string word() {
    std::string text = take("-") ? "-" : "";
    for (; !rest_.empty() && is_alphanumeric(rest_[0]); rest_.remove_prefix(1)) text += rest_[0];
    return text;
  }

  std::string term() {
    std::string text = word();
    if ((text == "min" || text == "max") && take("(")) {
      const std::size_t end = std::min(rest_.find_first_of(")\n"), rest_.size());
      text += fmt::format("({})", rest_.substr(0, end));
      rest_.remove_prefix(end);
      take(")");
    }
    while (!text.empty()) {
      const std::string_view before = rest_;
      const auto sign = std::ranges::find_if(kSigns, [&](std::string_view one) { return take(one); });
      const std::string next = sign == std::end(kSigns) ? "" : word();
      const bool lists_names = !next.empty() && is_letter(next[0]) && is_letter(text.back());
      if (next.empty() || (*sign == "," && !lists_names)) {
        rest_ = before;
        break;
      }
      text += std::string(*sign) + next;
    }
    return text;
  }

  static constexpr std::string_view kSigns[] = {"^", "*", "+", "-", "/", ","};
  std::string_view rest_;
};

Words names_in(std::string_view text) {
  Words names;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    while (at < text.size() && is_alphanumeric(text[at])) ++at;
    const std::string word(text.substr(start, at - start));
    const bool is_name =
        !word.empty() && is_letter(word[0]) && word.size() <= 2 && word != "i" && word != "j";
    if (is_name && !has(names, word)) names.push_back(word);
  }
  return names;
}

// From the first line that is a heading such as "## 입력".
std::string_view from_input_section(std::string_view statement) {
  constexpr std::size_t kLongestHeading = 16;
  for (const std::string_view line : lines_of(statement)) {
    if (line.size() <= kLongestHeading && (contains(line, "입력") || contains(line, "入力")))
      return statement.substr(static_cast<std::size_t>(line.data() - statement.data()));
  }
  return statement;
}

// Of "4000000", "10^9" or "2*10^5".
std::optional<Integer> constant_in(std::string_view term) {
  if (const std::optional<Integer> value = integer_in(term)) return value;
  const std::size_t power = term.find("10^");
  if (power == std::string_view::npos) return std::nullopt;
  const std::string_view front = term.substr(0, power);
  std::optional<Integer> value = front.empty()  ? 1
                                 : front == "-" ? -1
                                                : integer_in(front.substr(0, power - 1));
  const std::optional<Integer> exponent = integer_in(term.substr(power + 3));
  if (!value || !exponent || *value == 0 || (front.size() > 1 && !front.ends_with('*'))) return std::nullopt;
  for (Integer i = 0; i < *exponent; ++i) {
    if (std::abs(*value) > kLargestInteger / 10) return std::nullopt;
    *value *= 10;
  }
  return value;
}

}  // namespace

Inequalities inequalities_in(std::string_view statement) {
  Inequalities found{names_in(plain_formulas(from_input_section(statement))),
                     ChainReader(plain_formulas(statement)).all()};
  Words bounded;
  for (const Words& chain : found.chains) append(bounded, names_in(join(chain, " ")));
  std::erase_if(found.names, [&](const std::string& name) { return !has(bounded, name); });
  return found;
}

std::optional<Draft> bounded_by(const Inequalities& inequalities, Draft draft, const Words& samples) {
  for (const Words& chain : inequalities.chains) {
    const Words names = names_in(join(chain, " "));
    const auto is_known = [&](const std::string& name) { return has(inequalities.names, name); };
    if (names.empty() || !std::ranges::all_of(names, is_known) || has(chain, "i") || has(chain, "j"))
      continue;
    const std::optional<Integer> least = constant_in(chain.front());
    const std::optional<Integer> greatest = constant_in(chain.back());
    for (std::size_t at = 0; at < chain.size(); at += 2) {
      for (const std::string_view name : split(chain[at], ',')) {
        const auto variable =
            static_cast<Variable>(std::ranges::find(draft.names, name) - draft.names.begin());
        if (variable == draft.names.size() || !draft.ranges[variable] || draft.is_string[variable]) continue;
        const bool is_enclosed = least && at > 0 && at + 1 < chain.size();
        if (is_enclosed) {
          draft.ranges[variable].reset();
          draft.caps[variable].reset();
          continue;
        }
        if (least && at > 0) draft.ranges[variable]->least = *least;
        if (!greatest || at + 1 == chain.size()) continue;
        draft.ranges[variable]->greatest = *greatest;
        draft.caps[variable].reset();
      }
    }
    draft.kinds.push_back(join(chain, " "));
  }
  return is_sound(draft, samples) ? std::optional(draft) : std::nullopt;
}

}  // namespace stress::guess
