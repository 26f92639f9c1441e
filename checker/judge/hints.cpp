#include "judge/hints.hpp"

#include <cmath>

#include "judge/compare.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

// The same for any order of the tokens.
std::uint64_t bag_of(std::string_view text) {
  std::uint64_t sum = 0;
  for (std::string_view token; !(token = take_token(text)).empty();) sum += hash(token);
  return sum;
}

}  // namespace

std::string suggest_comparison(std::string_view expected, std::string_view actual, const Comparison& rules) {
  const auto matches = [&](const Comparison& looser) { return !compare(expected, actual, looser); };
  if (matches(rules)) return "";
  if (rules.mode != CompareMode::kattis && matches({rules.mode, rules.tolerance, true}))
    return "only the letter case differs; if the judge allows that, pass --ignore-case";
  if (matches({})) return "only the white space differs; if the judge allows that, pass --compare tokens";
  for (const int digits : {9, 6, 4, 3}) {
    if (rules.tolerance || rules.mode == CompareMode::kattis) break;
    if (matches({CompareMode::tokens, std::pow(10.0, -digits), rules.ignore_case})) {
      return fmt::format(
          "the numbers differ only in late decimals; if the judge allows an error, pass it, as in "
          "--tolerance 1e-{}",
          digits);
    }
  }
  if (bag_of(expected) == bag_of(actual))
    return "only the order of the tokens differs; if the problem allows several answers, pass --checker FILE";
  return "";
}

}  // namespace stress
