#include "format/style/aimed_values.hpp"

namespace stress::format {
namespace {

constexpr std::int64_t kQueriesOnTwins = 1000;

bool fits_words(const Interval& window) { return window.low.is_word() && window.high.is_word(); }

}  // namespace

AimedValues::AimedValues(const Tree& tree, const Style& style)
    : tree_(tree),
      attack_(style.aim.attack.get()),
      constants_(style.aim.constants.get()),
      is_extreme_(style.extreme.has_value()),
      has_strings_(attack_ != nullptr &&
                   std::ranges::count(tree.variables, Variable::Kind::string, &Variable::kind) > 0),
      dice_(~style.seed),
      seed_(dice_.word()) {}

bool AimedValues::measures_a_string(int id) const {
  const auto is_of_string = [&](int other) { return tree_.variables[other].kind == Variable::Kind::length; };
  return is_of_string(id) || std::ranges::any_of(tree_.rules, [&](const Rule& rule) {
           return !rule.has_sums && has(rule.variables, id) &&
                  std::ranges::any_of(rule.variables, is_of_string);
         });
}

bool AimedValues::counts_strings(int id) const {
  return std::ranges::any_of(tree_.variables, [&](const Variable& string) {
    return string.kind == Variable::Kind::string &&
           std::ranges::any_of(tree_.path(0, string.context.scope),
                               [&](int scope) { return has(variables_of(tree_.scopes[scope].count), id); });
  });
}

std::optional<Number> AimedValues::length(int id) const {
  if (attack_ == nullptr || attack_->length == 0) return std::nullopt;
  const Number whole = Number::from_unsigned(attack_->length);
  if (has_strings_) return measures_a_string(id) ? whole : counts_strings(id) ? 2 : kQueriesOnTwins;
  const bool counts_lists = std::ranges::any_of(tree_.scopes, [&](const Scope& scope) {
    return !scope.children.empty() && has(variables_of(scope.count), id);
  });
  return counts_lists ? 2 : whole;
}

Integers AimedValues::fill(const Interval& window, std::size_t count) {
  if (!fits_words(window)) return {};
  Integers values = attack_->fill({window.low.word(), window.high.word(), count, filled_});
  if (!values.empty()) ++filled_;
  return values;
}

// Some variables of a small input are left alone, so that these numbers meet others too.
const Integers& AimedValues::notable(int id, const Interval& window) {
  const auto [known, is_new] = notable_.try_emplace(id);
  if (is_new && fits_words(window) && (is_extreme_ || !dice_.one_in(4))) {
    const std::uint64_t seed = dice_.one_in(4) ? dice_.word() : seed_;
    known->second = numbers_that_matter(window.low.word(), window.high.word(), *constants_, seed);
  }
  return known->second;
}

std::optional<Number> AimedValues::number(int id, const Interval& window, const Values& values) {
  if (constants_ != nullptr) {
    const Integers& numbers = notable(id, window);
    if (numbers.empty() || (!is_extreme_ && seed_ % 2 == 0 && dice_.one_in(3))) return std::nullopt;
    return dice_.pick(numbers);
  }
  if (attack_ == nullptr) return std::nullopt;
  const Variable& variable = tree_.variables[id];
  if (is_for_strings()) {
    if (!variable.follows_lengths) return std::nullopt;
    // A query may ask about just the two halves.
    const auto half = static_cast<std::int64_t>(attack_->length / 2);
    return variable.range.low + dice_.pick<std::int64_t>({0, half - 1, half, 2 * half - 1});
  }
  const Values::Loop& loop = values.loop(variable.context.scope);
  if (loop.count < 2) return std::nullopt;
  Column& column = columns_[id];
  if (const std::size_t list = loop.turns - loop.turn; column.list != list) {
    // Only some of the lines have this form.
    const std::int64_t count = variable.context.form == kNone ? loop.count : loop.count / 4;
    column = {list, fill(window, count)};
  }
  if (column.values.empty()) return std::nullopt;
  return column.values[std::min(column.used++, column.values.size() - 1)];
}

Integers AimedValues::words(int id, const Interval& window, std::size_t turns) {
  if (constants_ == nullptr) return attack_ == nullptr || is_for_strings() ? Integers() : fill(window, turns);
  const Integers& numbers = notable(id, window);
  Integers drawn(numbers.empty() ? 0 : turns);
  for (std::int64_t& word : drawn) word = dice_.pick(numbers);
  return drawn;
}

std::string AimedValues::text(std::string_view alphabet, std::size_t length) {
  std::string letters;
  if (!is_for_strings()) return letters;
  for (const std::int64_t place : fill({0, std::ssize(alphabet) - 1}, length)) letters += alphabet[place];
  return letters;
}

}  // namespace stress::format
