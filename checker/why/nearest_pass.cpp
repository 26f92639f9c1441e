#include "why/nearest_pass.hpp"

#include <cmath>
#include <numeric>

#include "format/check/check.hpp"

namespace stress::why {
namespace {

constexpr std::size_t kLongestVaried = 600;  // bytes
constexpr std::size_t kMostNeighbours = 300;
constexpr std::size_t kMostDifferencesTold = 2;
constexpr double kFarthestPass = 24;  // about as many tokens; beyond it, an input is just another

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::string_view token; !(token = take_token(text)).empty();) tokens.push_back(token);
  return tokens;
}

// From 1 for tokens that barely differ, to under 2.
double unlikeness(std::string_view a, std::string_view b) {
  if (a == b) return 0;
  const auto x = to_number<double>(a);
  const auto y = to_number<double>(b);
  double gap = std::abs(static_cast<double>(a.size()) - static_cast<double>(b.size()));
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) gap += a[i] != b[i] ? 1 : 0;
  if (x && y && std::isfinite(*x - *y) && a.size() != b.size()) gap = std::abs(*x - *y);
  if (x && y && std::isfinite(*x - *y)) gap = std::min(std::abs(*x - *y), 4 * gap);
  return 1 + gap / (gap + 10);
}

// Levenshtein's, over tokens; exact only if it is under `limit`.
double distance_between(std::span<const std::string_view> a, std::span<const std::string_view> b,
                        double limit) {
  constexpr double kCostOfToken = 1.2;
  std::vector<double> row(b.size() + 1);
  for (std::size_t j = 0; j <= b.size(); ++j) row[j] = kCostOfToken * static_cast<double>(j);
  for (const std::string_view token : a) {
    double diagonal = std::exchange(row[0], row[0] + kCostOfToken);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      if (diagonal < limit) diagonal += unlikeness(token, b[j - 1]);
      diagonal =
          std::exchange(row[j], std::min({diagonal, row[j] + kCostOfToken, row[j - 1] + kCostOfToken}));
    }
    if (std::ranges::min(row) >= limit) return limit;
  }
  return row.back();
}

std::string difference_between(std::string_view failing, std::string_view passing, const format::Tree& tree) {
  format::Record before(tree.variables.size());
  format::Record after = before;
  if (format::check_input(tree, failing, &before).checked.violation ||
      format::check_input(tree, passing, &after).checked.violation)
    return "";
  Words differences;
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    const format::Variable& variable = tree.variables[id];
    if (variable.kind > format::Variable::Kind::string) continue;
    if (before[id].size() != after[id].size()) return "";
    for (std::size_t i = 0; i < before[id].size(); ++i) {
      if (before[id][i] == after[id][i]) continue;
      differences.push_back(fmt::format("{}{} is {} instead of {}", variable.name,
                                        before[id].size() > 1 ? fmt::format("[{}]", i + 1) : "",
                                        tree.text_of(id, after[id][i]), tree.text_of(id, before[id][i])));
    }
  }
  return differences.size() <= kMostDifferencesTold ? join(differences, ", and ") : "";
}

}  // namespace

Words neighbours_of(std::string_view input) {
  Words neighbours;
  if (input.size() > kLongestVaried) return neighbours;
  const auto add = [&](std::string_view part, const std::string& other) {
    if (neighbours.size() < kMostNeighbours && other != part)
      neighbours.push_back(std::string(input).replace(part.data() - input.data(), part.size(), other));
  };
  const std::vector<std::string_view> tokens = tokens_of(input);
  for (const std::string_view token : tokens) {
    const auto number = to_number<std::int64_t>(token);
    if (!number || *number == INT64_MAX || *number == INT64_MIN) continue;
    for (const int step : {1, -1}) add(token, std::to_string(*number + step));
  }
  for (const std::string_view token : tokens) {
    const bool is_binary = token.size() > 1 && token.find_first_not_of("01") == std::string_view::npos;
    if (to_number<double>(token) && !is_binary) continue;
    std::set<char> letters(token.begin(), token.end());
    for (const int step : {1, -1}) letters.insert(static_cast<char>(token[0] + step));
    for (std::size_t at = 0; at < token.size(); ++at) {
      for (const char letter : letters) add(token.substr(at, 1), {letter});
    }
  }
  return neighbours;
}

std::optional<Explanation::NearestPass> nearest_pass(const Examples& examples,
                                                     const std::optional<format::Format>& format) {
  const std::string& failing = examples[0].input();
  if (failing.size() > 2 * kLongestVaried) return std::nullopt;
  const std::vector<std::string_view> tokens = tokens_of(failing);
  const Example* nearest = nullptr;
  double least = kFarthestPass;
  for (const Example& example : examples) {
    if (example.fails || example.input().size() > 4 * kLongestVaried) continue;
    const std::vector<std::string_view> others = tokens_of(example.input());
    if (static_cast<double>(std::abs(std::ssize(others) - std::ssize(tokens))) >= least) continue;
    if (const double distance = distance_between(tokens, others, least); distance < least) {
      least = distance;
      nearest = &example;
    }
  }
  if (nearest == nullptr) return std::nullopt;
  return {{nearest->input(), format ? difference_between(failing, nearest->input(), format->tree()) : ""}};
}

}  // namespace stress::why
