#include "judge/compare/compare.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "judge/compare/unordered.hpp"

namespace stress {
namespace {

bool is_integer(std::string_view token) {
  if (token.starts_with('-') || token.starts_with('+')) token.remove_prefix(1);
  return !token.empty() && std::all_of(token.begin(), token.end(), is_digit);
}

template <class Real = long double>
std::optional<Real> to_real(std::string_view token) {
  if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
  const auto number = to_number<long double>(token);
  if (!number || !(std::abs(*number) <= std::numeric_limits<Real>::max())) return std::nullopt;
  return static_cast<Real>(*number);
}

// Whoever prints 2.0 or 0.500 would give a point to every real number, so the other numbers are integers.
bool pads_reals(std::string_view output) {
  for (std::string_view token; !(token = take_token(output)).empty();) {
    if (token.ends_with('0') && contains(token, ".") && !contains(token, "e") && to_real(token)) return true;
  }
  return false;
}

bool tokens_match(std::string_view expected, std::string_view actual, const Comparison& rules) {
  if (expected == actual) return true;
  if (rules.ignore_case && lowercase(expected) == lowercase(actual)) return true;
  if (!rules.tolerance) return false;
  const auto wanted = to_real(expected);
  const auto got = to_real(actual);
  if (!wanted || !got) return false;
  if (!rules.answer_is_real && is_integer(expected) && is_integer(actual))
    return *wanted == 0 && *got == 0;  // "-0" from printf("%.0f")
  // The slack lets an error of exactly the tolerance pass, although neither is exact in binary.
  return std::abs(*wanted - *got) <= *rules.tolerance * std::max(1.0L, std::abs(*wanted)) * (1 + 1e-9L);
}

std::optional<Difference> compare_tokens(std::string_view expected, std::string_view actual,
                                         const Comparison& rules) {
  for (;;) {
    const Difference pair{take_token(expected), take_token(actual)};
    if (!tokens_match(pair.expected, pair.actual, rules)) return pair;
    if (pair.expected.empty()) return std::nullopt;
  }
}

std::string_view take_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  return line;
}

std::optional<Difference> compare_lines(std::string_view expected, std::string_view actual,
                                        const Comparison& rules) {
  while (!expected.empty() || !actual.empty()) {
    if (auto difference = compare_tokens(take_line(expected), take_line(actual), rules)) return difference;
  }
  return std::nullopt;
}

std::optional<Difference> compare_bytes(std::string_view expected, std::string_view actual,
                                        const Comparison& rules) {
  const auto same = [&](char a, char b) {
    return a == b || (rules.ignore_case && lowercase(a) == lowercase(b));
  };
  const auto at = static_cast<std::size_t>(
      std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end(), same).first -
      expected.begin());
  if (at == expected.size() && at == actual.size()) return std::nullopt;
  // Widen to the whole token, unless both sides have finished it.
  const auto in_token = [](std::string_view text, std::size_t i) {
    return i < text.size() && !is_space(text[i]);
  };
  std::size_t begin = at;
  while ((in_token(expected, at) || in_token(actual, at)) && begin > 0 && in_token(expected, begin - 1))
    --begin;
  const auto part = [&](std::string_view text) {
    text.remove_prefix(begin);
    return in_token(text, 0) ? take_token(text) : text.substr(0, 1);
  };
  return Difference{part(expected), part(actual)};
}

// Unlike ours, Kattis's tolerances apply to integers too, and are computed in doubles with no slack.
bool kattis_tokens_match(std::string_view expected, std::string_view actual, const Comparison& rules) {
  if (expected == actual) return true;
  const auto absolute = rules.tolerance ? rules.tolerance : rules.kattis.absolute_tolerance;
  const auto relative = rules.tolerance ? rules.tolerance : rules.kattis.relative_tolerance;
  if (const auto wanted = absolute || relative ? to_real<double>(expected) : std::nullopt) {
    const auto got = to_real<double>(actual);
    return got && std::abs(*wanted - *got) <=
                      std::max(absolute.value_or(0), relative.value_or(0) * std::abs(*wanted));
  }
  return (rules.ignore_case || !rules.kattis.case_sensitive) && lowercase(expected) == lowercase(actual);
}

std::optional<Difference> compare_as_kattis(std::string_view expected, std::string_view actual,
                                            const Comparison& rules) {
  const auto at_space = [](std::string_view text) { return !text.empty() && is_space(text.front()); };
  const auto take_part = [&](std::string_view& rest) {
    if (!rules.kattis.space_change_sensitive || !at_space(rest)) return take_token(rest);
    return std::exchange(rest, rest.substr(1)).substr(0, 1);
  };
  for (;;) {
    const Difference pair{take_part(expected), take_part(actual)};
    if (!kattis_tokens_match(pair.expected, pair.actual, rules)) return pair;
    if (pair.expected.empty()) return std::nullopt;
  }
}

std::string quote(std::string_view token) {
  constexpr std::size_t kLongest = 40;
  if (token.empty()) return "nothing more";
  if (token == "\n") return "a line break";
  if (token == "\r") return "a carriage return";
  if (is_space(token[0])) return token == " " ? "a space" : "white space";
  return token.size() <= kLongest ? std::string(token) : fmt::format("{}...", token.substr(0, kLongest));
}

}  // namespace

std::optional<Difference> compare(std::string_view expected, std::string_view actual,
                                  const Comparison& rules) {
  if (expected == actual) return std::nullopt;
  if (rules.answer_is_real && pads_reals(expected)) {
    Comparison stricter = rules;
    stricter.answer_is_real = false;
    return compare(expected, actual, stricter);
  }
  if (rules.mode == CompareMode::exact) return compare_bytes(expected, actual, rules);
  if (rules.mode == CompareMode::kattis) return compare_as_kattis(expected, actual, rules);
  if (rules.mode == CompareMode::unordered_lines || rules.mode == CompareMode::unordered_tokens)
    return compare_unordered(expected, actual, rules);
  return (rules.mode == CompareMode::lines ? compare_lines : compare_tokens)(expected, actual, rules);
}

bool has_only_reals(std::string_view output) {
  bool has_real = false;
  for (std::string_view token; !(token = take_token(output)).empty();) {
    if (is_integer(token)) return false;
    has_real = has_real || (contains(token, ".") && to_real(token));
  }
  return has_real;
}

Position position_of(std::string_view part, std::string_view text) {
  const std::string_view before = text.substr(0, static_cast<std::size_t>(part.data() - text.data()));
  Position position{.line = 1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'))};
  for (std::string_view line = before.substr(before.rfind('\n') + 1); !take_token(line).empty();)
    ++position.token;
  return position;
}

std::string describe(const Difference& difference, std::string_view actual) {
  const Position at = position_of(difference.actual, actual);
  if (difference.in_any_order) {
    Words faults;
    if (!difference.expected.empty()) faults.push_back(quote(difference.expected) + " is missing");
    if (!difference.actual.empty())
      faults.push_back(fmt::format("{} on line {} is left over", quote(difference.actual), at.line));
    return "in any order, " + join(faults, ", and ");
  }
  return fmt::format("line {}, token {}: expected {}, got {}", at.line, at.token, quote(difference.expected),
                     quote(difference.actual));
}

}  // namespace stress
