#include "judge/compare/fixed_part.hpp"

namespace stress {
namespace {

using statement::FixedPart;

bool is_numeral(std::string_view token) { return to_number<long double>(token).has_value(); }

// The first line that is not blank, or what is left of it.
std::string_view leading_line(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return text.substr(0, text.find_last_not_of(" \t\r\n", text.find('\n')) + 1);
}

void skip_past(std::string_view part, std::string_view& text) {
  text.remove_prefix(part.data() + part.size() - text.data());
}

class FixedComparison {
 public:
  FixedComparison(const FixedPart& fixed, const Comparison& rules)
      : fixed_(fixed),
        rules_{.tolerance = rules.tolerance,
               .ignore_case = rules.ignore_case,
               .answer_is_real = rules.answer_is_real} {}

  [[nodiscard]] std::optional<Difference> in_first_answer(std::string_view expected,
                                                          std::string_view actual) const {
    for (bool may_refuse = true;;) {
      const Difference lines{leading_line(expected), leading_line(actual)};
      const bool is_refused = may_refuse && refuses(expected);
      if (is_refused != (may_refuse && refuses(actual))) return lines;
      if (is_refused && fixed_.is_repeated) {
        skip_past(lines.expected, expected);
        skip_past(lines.actual, actual);
        continue;
      }
      const Difference tokens{take_token(expected), take_token(actual)};
      const bool is_number = is_numeral(tokens.expected);
      const bool confirms = is_among(lines.expected, fixed_.confirmations);
      if (is_refused || (is_number && !fixed_.leads_with_optimum)) return std::nullopt;
      if (differ(tokens)) return is_number || confirms ? std::optional(tokens) : std::nullopt;
      if (is_number || tokens.expected.empty()) return std::nullopt;
      may_refuse = may_refuse && !confirms;  // otherwise it was a label, such as "Case #1:"
    }
  }

  [[nodiscard]] std::optional<Difference> in_verdicts(std::string_view expected,
                                                      std::string_view actual) const {
    if (!fixed_.is_repeated || fixed_.confirmations.empty()) return std::nullopt;
    const std::vector<std::string_view> wanted = verdicts_in(expected);
    const std::vector<std::string_view> got = verdicts_in(actual);
    // With more on one side, some line of an answer only looks like a verdict.
    for (std::size_t i = 0; wanted.size() == got.size() && i < wanted.size(); ++i) {
      if (differ({wanted[i], got[i]})) return Difference{wanted[i], got[i]};
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool differ(const Difference& pair) const {
    return compare(pair.expected, pair.actual, rules_).has_value();
  }

  [[nodiscard]] bool is_among(std::string_view line, const Words& phrases) const {
    return std::ranges::any_of(phrases, [&](const std::string& phrase) { return !differ({phrase, line}); });
  }

  // A -1 that more follows may begin an answer.
  [[nodiscard]] bool refuses(std::string_view output) const {
    const std::string_view line = leading_line(output);
    return is_among(line, fixed_.refusals) &&
           (fixed_.is_repeated || !is_numeral(line) || trim(output) == line);
  }

  [[nodiscard]] std::vector<std::string_view> verdicts_in(std::string_view output) const {
    std::vector<std::string_view> verdicts;
    for (const std::string_view line : lines_of(output)) {
      if (is_among(line, fixed_.confirmations) ||
          (is_among(line, fixed_.refusals) && !is_numeral(trim(line))))
        verdicts.push_back(trim(line));
    }
    return verdicts;
  }

  const FixedPart& fixed_;
  Comparison rules_;
};

}  // namespace

std::optional<Difference> difference_in_fixed_part(std::string_view expected, std::string_view actual,
                                                   const FixedPart& fixed, const Comparison& rules) {
  if (fixed.is_all_but_order) {
    Comparison in_any_order = rules;
    in_any_order.mode = CompareMode::unordered_tokens;
    return compare(expected, actual, in_any_order);
  }
  const FixedComparison comparison(fixed, rules);
  const auto difference = comparison.in_first_answer(expected, actual);
  return difference ? difference : comparison.in_verdicts(expected, actual);
}

std::string check_for(const FixedPart& fixed) {
  const bool confirms = !fixed.confirmations.empty();
  std::string rule = "RULE";
  if (fixed.leads_with_optimum && confirms) rule = "out[1] == ans[1] and RULE";
  if (fixed.refusals.empty())
    return fixed.leads_with_optimum && !confirms ? "out[0] == ans[0] and RULE" : rule;
  std::string_view refusal = fixed.refusals.front();
  const std::string_view word = take_token(refusal);
  const std::string value = is_numeral(word) ? std::string(word) : fmt::format("'{}'", word);
  if (confirms || fixed.leads_with_optimum)
    return fmt::format("out[0] == ans[0] and (out[0] == {} or {})", value, rule);
  return fmt::format("out == ans if ans[0] == {} else {}", value, rule);
}

}  // namespace stress
