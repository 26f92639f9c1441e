#include <fmt/core.h>

#include <cmath>

#include "edit/rules/rules.hpp"
#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

// Names that are easily taken for one another.
constexpr std::string_view kKinOfNames[] = {"min max",
                                            "min_element max_element",
                                            "chmin chmax",
                                            "MIN_VALUE MAX_VALUE",
                                            "INT_MIN INT_MAX",
                                            "LLONG_MIN LLONG_MAX",
                                            "floor ceil round",
                                            "lower_bound upper_bound",
                                            "bisect_left bisect_right",
                                            "bisect bisect_left",
                                            "floor lower ceiling higher",
                                            "floorKey lowerKey ceilingKey higherKey",
                                            "any all",
                                            "true false",
                                            "True False",
                                            "first second",
                                            "front back",
                                            "first last",
                                            "begin rbegin",
                                            "push_back push_front",
                                            "pop_back pop_front",
                                            "append appendleft",
                                            "append extend",
                                            "pop popleft",
                                            "addFirst addLast",
                                            "pollFirst pollLast",
                                            "sort reverse",
                                            "sorted reversed",
                                            "find rfind",
                                            "indexOf lastIndexOf",
                                            "upper lower",
                                            "toupper tolower",
                                            "toUpperCase toLowerCase",
                                            "strip rstrip lstrip",
                                            "startswith endswith",
                                            "keys values",
                                            "print println",
                                            "next nextLine",
                                            "nextInt nextLong",
                                            "parseInt parseLong",
                                            "int float round",
                                            "list set sorted",
                                            "len sum max",
                                            "greater less",
                                            "gcd lcm",
                                            "abs fabs llabs",
                                            "sqrt sqrtl",
                                            "sqrt isqrt",
                                            "pow powl",
                                            "add discard remove",
                                            "__builtin_popcount __builtin_popcountll",
                                            "permutations combinations combinations_with_replacement"};

std::string spelled(double value, const Source& source) {
  if (value != std::floor(value)) return fmt::format("{:g}", value);
  const char* const suffix = std::abs(value) <= INT32_MAX || source.is_python() ? ""
                             : source.is_java()                                 ? "L"
                                                                                : "LL";
  return fmt::format("{:.0f}{}", value + 0.0, suffix);
}

std::optional<double> value_of(std::string_view literal) {
  std::string digits = lowercase(literal);
  std::erase_if(digits, [](char c) { return c == '_' || c == '\'' || c == 'l' || c == 'u'; });
  return to_number<double>(digits);
}

// What stands between a literal's quotes, but for white space and "\n" at its end.
std::string_view words_in(std::string_view literal) {
  const std::size_t quote = literal.find_first_of("\"'");
  std::string_view inner = literal.substr(quote + 1, literal.size() - quote - 2);
  while (inner.ends_with("\\n")) inner.remove_suffix(2);
  return inner;
}

bool is_plain_word(std::string_view word) {
  constexpr std::size_t kLongest = 40;
  return word.size() <= kLongest && std::ranges::all_of(word, [](char c) {
           return c >= ' ' && c <= '~' && !contains("\"'\\%{}", {&c, 1});
         });
}

}  // namespace

void change_number(const Spot& spot) {
  const auto value = spot.node->kind == Node::Kind::number ? value_of(spot.text()) : std::nullopt;
  if (!value) return;
  // In 10**9 and 1 << 30, it is the exponent that is meant.
  const bool is_base =
      spot.parent != nullptr && spot.parent->is_binary("** <<") && spot.node == &spot.parent->children[0];
  const auto offer = [&](double cost, double other) {
    if (is_base) cost += 3;
    if (other == 0 && spot.is(Spot::summand)) return;  // it is dropped instead
    const bool is_sound =
        other != *value && std::abs(other) < 9e18 && (other > 0 || spot.root->use != Expression::Use::size);
    if (is_sound)
      spot.offer_instead(cost,
                         {spelled(other, spot.source), 0, other < 0 ? Binding::prefix : Binding::operand});
  };
  const auto offer_all = [&](double cost, std::initializer_list<double> others) {
    for (const double other : others) offer(cost, other);
  };
  constexpr double kLarge = 20;  // from here on a number is likely a size, or stands for infinity
  if (*value != std::floor(*value)) {
    offer_all(2.5, {*value / 1e2, *value / 1e4, *value * 1e2});
    return offer(3, 0);
  }
  const bool is_size = spot.root->is_constant && spot.root->use == Expression::Use::size;
  if (spot.clues.line != 0 && (is_size || (spot.root->is_constant && *value >= kLarge))) {
    const double cost = spot.declares_for_clue() ? 0.5 : 1.5;
    if (*value >= kLarge) offer_all(cost, {*value + 5, *value * 2});
    offer_all(cost + 0.2, {*value * 10, *value * 100});
  }
  if (is_size) return;
  const bool is_exact = *value < 1e15;
  if (is_exact) offer_all(1.6, {*value + 1, *value - 1});
  offer_all(3, {0, 1, -1, 2});
  if (is_exact) offer_all(3.6, {*value + 2, *value - 2, *value + 3, -*value});
  offer_all(*value >= kLarge ? 2.6 : 4, {*value * 10, *value * 2});
  if (*value >= kLarge) offer_all(3.2, {*value * 1000, std::floor(*value / 10), std::floor(*value / 2)});
  if (is_exact && *value >= 5) offer_all(4, {*value + 5, *value + 10});
  if (spot.is(Spot::bound | Spot::summand) || (spot.parent != nullptr && spot.parent->is_binary("** <<"))) {
    if (*value >= 5 && *value < 64) offer_all(4.3, {18, 30, 40, 60});  // digits or bits
  }
  const bool may_be_infinity = *value >= 1e4 || (spot.is(Spot::whole) && *value <= 1);
  if (may_be_infinity) offer_all(3.3, {1e18, 2e9, -1e18, -2e9});
  if (*value >= 1e8) offer_all(2, {998244353, 1000000007});
  if (!spot.source.is_python() && std::ranges::all_of(spot.text(), is_digit) &&
      spot.is(Spot::whole | Spot::factor))
    spot.offer_instead(spot.clues.has_large_numbers ? 1.5 : 5,
                       {fmt::format("{}{}", spot.text(), spot.source.is_java() ? "L" : "LL")});
  for (const Piece& constant : spot.nearby.constants) spot.offer_instead(4.2, constant);
  for (const std::string& word : spot.clues.expected) {
    if (const auto expected = value_of(word); expected && spot.is(Spot::whole))
      offer(spot.is(Spot::output) ? 2.5 : 4.5, *expected);
  }
}

void change_text(const Spot& spot) {
  if (spot.node->kind != Node::Kind::text || spot.text().size() < 2) return;
  const std::string_view inner = words_in(spot.text());
  const auto offer = [&](double cost, std::string_view other) {
    if (!inner.empty()) spot.offer(cost, {{spot.source.span_of(inner), std::string(other)}});
  };
  const bool is_character = spot.text()[0] == '\'' && !spot.source.is_python();
  if (is_character || contains(inner, "%") || inner.empty()) {
    for (const Piece& other : spot.nearby.texts) {
      if (other.text[0] == spot.text()[0] && !contains(inner, "%")) spot.offer_instead(3, other);
    }
  }
  if (contains(inner, "%d"))
    offer(spot.clues.has_large_numbers ? 1.5 : 3.5, replace_all(inner, "%d", "%lld"));
  for (const char* ending : {" ", "\\n"}) {
    if (spot.is(Spot::output) && !is_character) offer(3.5, std::string(inner) + ending);
  }
  if (inner.empty() && spot.source.is_python()) spot.offer_instead(3, {"\" \""});
  if (inner.empty() || !is_plain_word(inner)) return;
  for (const char step : {1, -1}) {
    const std::string next(1, static_cast<char>(inner[0] + step));
    if (inner.size() == 1 && is_plain_word(next)) offer(3, next);
  }
  if (is_character) return;
  for (const Piece& other : spot.nearby.texts) {
    if (is_plain_word(words_in(other.text))) offer(2.8 + other.cost, words_in(other.text));
  }
  for (const Words* words : {&spot.clues.expected, &spot.clues.given}) {
    for (const std::string& word : *words) {
      const bool is_near = lowercase(word) == lowercase(inner) || !suggestion(inner, {word}).empty();
      if (is_plain_word(word)) offer(is_near && word.size() > 1 ? 1.5 : 3.2, word);
    }
  }
}

void change_variable(const Spot& spot) {
  const Node& node = *spot.node;
  if (node.kind != Node::Kind::name || spot.outline.variable(node.symbol, node.span.begin) == nullptr) return;
  for (const Piece& other : spot.nearby.variables_of(spot.type))
    spot.offer_instead(spot.is(Spot::target) || spot.type.ends_with("()") ? 3.3 : 2.4, other);
}

void change_function(const Spot& spot) {
  const Node& node = *spot.node;
  if (node.kind != Node::Kind::name && node.kind != Node::Kind::member) return;
  const Variable* const variable =
      node.kind == Node::Kind::name ? spot.outline.variable(node.symbol, node.span.begin) : nullptr;
  if (variable != nullptr && !variable->type.ends_with("()")) return;  // one called `min`
  for (const std::string_view kin : kKinOfNames) {
    if (!is_among(node.symbol, kin)) continue;
    for (const std::string_view other : split(kin, ' ')) {
      // C takes any name for a function, and only the linker objects.
      const bool is_known = spot.source.dialect() != Dialect::c ||
                            contains(spot.source[spot.source.whole()], fmt::format(" {}(", other)) ||
                            is_among(other, "floor ceil round abs fabs llabs sqrtl powl toupper tolower");
      if (is_known) spot.offer_symbol(2.2, other);
    }
  }
}

void print_more_digits(const Spot& spot) {
  const Node& node = *spot.node;
  const auto is_real = [](const std::string& word) { return contains(word, ".") && to_number<double>(word); };
  if (std::ranges::none_of(spot.clues.expected, is_real)) return;
  if (node.symbol == "cout" && spot.source.dialect() == Dialect::cpp)
    spot.offer(1.5, {{node.span, fmt::format("{} << std::fixed << std::setprecision(12)", spot.text())}});
  const std::string_view format = node.kind == Node::Kind::text ? spot.text() : "";
  const std::size_t begin = format.find('%');
  const std::size_t end = format.find_first_of("lLf", begin);
  if (end != std::string_view::npos)
    spot.offer(1.5, {{spot.source.span_of(format.substr(begin, end - begin)), "%.12"}});
}

}  // namespace stress::edit
