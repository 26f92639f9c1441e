#include "format/model/values.hpp"

namespace stress::format {
namespace {

constexpr std::int64_t kNoWord = INT64_MIN;

}  // namespace

Values::Values(const Tree& tree)
    : tree_(tree), slots_(tree.variables.size()), loops_(tree.scopes.size()), totals_(tree.sums.size()) {
  for (const Rule& rule : tree.rules) {
    for (const Index& index : rule.indexes)
      indexes_.resize(std::max<std::size_t>(indexes_.size(), index.id + 1));
  }
  loops_[0] = {Loop::Phase::running, 1, 1, 1};
}

void Values::enter(int scope, std::int64_t count) {
  Loop& loop = loops_[scope];
  loop.phase = Loop::Phase::running;
  loop.count = count;
  loop.turn = 0;
  if (tree_.scopes[scope].is_remembered) loop.starts.resize(loops_[tree_.parent(scope)].turns, loop.turns);
}

void Values::begin_turn(int id) {
  const Scope& scope = tree_.scopes[id];
  ++loops_[id].turn;
  ++loops_[id].turns;
  if (!scope.terms.empty()) add_terms(scope.terms);
}

void Values::skip_turns(int id, std::int64_t turns) {
  loops_[id].turn += turns;
  loops_[id].turns += turns;
  for (const int sum : tree_.scopes[id].terms) {
    if (const auto term = evaluate(tree_.sums[sum].term))
      totals_[sum].value = totals_[sum].value + *term * turns;
  }
}

void Values::take_characters(int id, std::string_view text, int times) {
  if (text.empty()) return;
  const Variable& variable = tree_.variables[id];
  Loop& loop = loops_[variable.context.scope];
  Slot& slot = slots_[id];
  if (variable.is_remembered) {
    slot.words.resize(loop.turns, kNoWord);
    slot.words.insert(slot.words.end(), text.begin(), text.end());
  }
  loop.turn += std::ssize(text) * times;
  loop.turns += std::ssize(text) * times;
  if (variable.is_remembered) slot.words.resize(loop.turns);
  std::array<std::int64_t, UINT8_MAX + 1> counts{};
  for (const char c : text) ++counts[static_cast<unsigned char>(c)];
  slot.is_known = true;
  for (const std::int64_t code : variable.choices) {
    slot.value = code;
    for (const int sum : tree_.scopes[variable.context.scope].terms) {
      if (const auto term = counts[code] > 0 ? evaluate(tree_.sums[sum].term) : std::nullopt)
        totals_[sum].value = totals_[sum].value + *term * (counts[code] * times);
    }
  }
  slot.is_known = false;
}

void Values::end_turn(int id) {
  const Scope& scope = tree_.scopes[id];
  for (const int variable : scope.variables) slots_[variable].is_known = false;
  for (const int child : scope.children) loops_[child].phase = Loop::Phase::ahead;
  for (const int sum : scope.sums) totals_[sum] = {};
  for (const int sum : scope.terms) totals_[sum].has_term = false;
}

void Values::set(int id, const Number& value) {
  const Variable& variable = tree_.variables[id];
  Slot& slot = slots_[id];
  slot.value = value;
  slot.is_known = true;
  if (variable.is_remembered) {
    const std::size_t ordinal = loops_[variable.context.scope].turns - 1;
    slot.words.resize(ordinal, kNoWord);
    slot.words.push_back(value.is_word() ? value.word() : kNoWord);
    if (!value.is_word()) slot.others[ordinal] = value;
  }
  if (!variable.terms.empty()) add_terms(variable.terms);
}

void Values::add_terms(const std::vector<int>& sums) {
  for (const int id : sums) {
    const Sum& sum = tree_.sums[id];
    Total& total = totals_[id];
    const auto is_there = [&](int variable) { return is_known(variable); };
    if (total.has_term || !std::all_of(sum.variables.begin(), sum.variables.end(), is_there)) continue;
    total = {total.value + *evaluate(sum.term), true};
  }
}

std::optional<Number> Values::evaluate(const Expression& expression) const {
  bool is_missing = false;
  Number value = value_of(expression, is_missing);
  return is_missing ? std::nullopt : std::optional(std::move(value));
}

std::int64_t Values::count_of(int scope) const {
  return std::max<std::int64_t>(evaluate(tree_.scopes[scope].count).value_or(0).to_word(), 0);
}

Number Values::value_of(const Expression& expression, bool& is_missing) const {
  switch (expression.op) {
    case Op::constant:
      return expression.number;
    case Op::variable:
      is_missing = is_missing || !is_known(expression.id);
      return current(expression.id);
    case Op::index:
      is_missing = is_missing || indexes_[expression.id] == 0;
      return indexes_[expression.id];
    case Op::sum:
      return totals_[expression.id].value;
    case Op::element: {
      const auto ordinal = locate(expression);
      const auto value = ordinal ? recall(expression.id, *ordinal) : std::nullopt;
      is_missing = is_missing || !value;
      return value.value_or(0);
    }
    default: {
      Number a = value_of(expression[0], is_missing);
      if (is_missing || (expression.op == Op::either && a != 0)) return a;
      const Number b = expression.operands.size() > 1 ? value_of(expression[1], is_missing) : 0;
      return is_missing ? 0 : calculate(expression, a, b);
    }
  }
}

std::pair<std::size_t, std::size_t> Values::run_of(int scope, std::size_t parent_ordinal) const {
  const Loop& loop = loops_[scope];
  const auto start = [&](std::size_t at) { return at < loop.starts.size() ? loop.starts[at] : loop.turns; };
  return {start(parent_ordinal), start(parent_ordinal + 1)};
}

std::optional<std::size_t> Values::locate(int scope, std::span<const std::int64_t> positions) const {
  if (positions.empty()) return loops_[scope].turns - 1;
  const auto outer = locate(tree_.parent(scope), positions.first(positions.size() - 1));
  if (!outer) return std::nullopt;
  const auto [begin, end] = run_of(scope, *outer);
  const std::int64_t position = positions.back();
  if (position < 1 || static_cast<std::size_t>(position) > end - begin) return std::nullopt;
  return begin + position - 1;
}

std::optional<std::size_t> Values::locate(const Expression& element) const {
  return locate(element, element.operands.size());
}

std::optional<std::size_t> Values::locate(const Expression& element, std::size_t levels) const {
  Positions positions{};
  for (std::size_t level = 0; level < levels; ++level)
    positions[level] = evaluate(element[level]).value_or(0).to_word();
  const int scope = tree_.ancestor(tree_.scope_of(element.id), element.operands.size() - levels);
  return locate(scope, std::span(positions).first(levels));
}

std::optional<Number> Values::recall(int variable, std::size_t ordinal) const {
  const Slot& slot = slots_[variable];
  if (ordinal < slot.words.size() && slot.words[ordinal] != kNoWord) return slot.words[ordinal];
  const auto found = slot.others.find(ordinal);
  return found == slot.others.end() ? std::nullopt : std::optional(found->second);
}

std::int64_t Values::last_position(const Index& index) const {
  const auto outer = locate(index.element, index.level);
  if (!outer) return 0;
  const auto [begin, end] = run_of(index.scope, *outer);
  return static_cast<std::int64_t>(end - begin) - offset_of(index.element[index.level]).value_or(0);
}

bool Values::at_all_positions(const Rule& rule, const std::function<bool()>& test, std::size_t first) {
  if (first == rule.indexes.size()) return test();
  const Index& index = rule.indexes[first];
  std::int64_t& position = indexes_[index.id];
  if (position != 0) return at_all_positions(rule, test, first + 1);
  for (const std::int64_t last = last_position(index); ++position <= last;) {
    if (!at_all_positions(rule, test, first + 1)) return false;
  }
  position = 0;
  return true;
}

}  // namespace stress::format
