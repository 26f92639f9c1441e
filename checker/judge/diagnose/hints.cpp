#include "judge/diagnose/hints.hpp"

#include <cmath>

#include "judge/compare/compare.hpp"

namespace stress {

namespace {

bool has_nine_decimals(std::string_view text) {
  for (std::string_view token; !(token = take_token(text)).empty();) {
    if (contains(token, ".") && token.size() - token.find('.') > 9) return true;
  }
  return false;
}

}  // namespace

std::string suggest_comparison(std::string_view expected, std::string_view actual, const Comparison& rules) {
  const auto matches = [&](const Comparison& looser) { return !compare(expected, actual, looser); };
  if (matches(rules)) return "";
  if (rules.mode != CompareMode::kattis && matches({rules.mode, rules.tolerance, true}))
    return "only the letter case differs; if the judge allows that, pass --ignore-case";
  if (matches({})) return "only the white space differs; if the judge allows that, pass --compare tokens";
  for (const int digits : {9, 6, 4, 3}) {
    // That 6.000000 is exact does not mean that the next answer will be.
    if (digits == 9 && !has_nine_decimals(actual)) continue;
    if (rules.tolerance || rules.mode == CompareMode::kattis) break;
    if (matches({CompareMode::tokens, std::pow(10.0, -digits), rules.ignore_case})) {
      return fmt::format(
          "the numbers differ only in late decimals; if the judge allows an error, pass it, as in "
          "--tolerance 1e-{}",
          digits);
    }
  }
  for (const auto& [mode, pieces] :
       {std::pair{CompareMode::unordered_lines, "lines"}, {CompareMode::unordered_tokens, "tokens"}}) {
    if (!matches({mode, rules.tolerance, rules.ignore_case})) continue;
    return fmt::format(
        "only the order of the {} differs; if any order will do, pass --compare {}, and if only some will, "
        "--checker FILE",
        pieces, name_of(mode));
  }
  return "";
}

}  // namespace stress
