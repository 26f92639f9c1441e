// Ranges: which rules to apply, and where.

#include "format/ranges/ranges.hpp"

#include <utility>

namespace stress::format {
namespace {

// Rules such as `a < b` and `b < a` would narrow for ever, one at a time.
constexpr std::size_t kNarrowingsPerVariable = 16;

}  // namespace

Ranges::Ranges(const Tree& tree, Values& values, std::int64_t work)
    : tree_(tree), values_(values), work_(work) {
  for (const Variable& variable : tree.variables) ranges_.push_back(variable.range);
  for (const Sum& sum : tree.sums) units_.emplace_back(sum.levels.size());
}

bool Ranges::restrict(int id, const Interval& range) {
  Interval narrower = meet(ranges_[id], range);
  if (narrower.is_empty()) return false;
  const Context& context = tree_.variables[id].context;
  const bool is_elsewhere = narrowable_.form != kNone &&
                            (context.form != narrowable_.form || (context.forms & ~narrowable_.forms) != 0);
  if (is_elsewhere || tree_.scopes[context.scope].depth < narrowable_.depth) return true;
  if (narrower.low != ranges_[id].low || narrower.high != ranges_[id].high) {
    trail_.emplace_back(id, std::exchange(ranges_[id], std::move(narrower)));
  }
  return true;
}

// What cannot hold in a context that need not occur only says that the context does not.
bool Ranges::within(const Context& context, const std::function<bool()>& narrowing) {
  const auto taken = is_taken(context);
  if (taken == false) return true;
  Narrowable narrowable = narrowable_;
  if (!taken) narrowable = {narrowable.depth, context.form, context.forms};
  int doubtful = kNone;
  for (int scope = context.scope;
       doubtful == kNone && values_.loop(scope).phase != Values::Loop::Phase::running;
       scope = tree_.parent(scope)) {
    if (count_of(scope).low == 0) doubtful = scope;
  }
  if (doubtful != kNone) narrowable.depth = std::max(narrowable.depth, tree_.scopes[doubtful].depth);
  const std::size_t start = mark();
  std::swap(narrowable, narrowable_);
  const bool holds = narrowing();
  narrowable_ = narrowable;
  if (holds || (taken && doubtful == kNone)) return holds;
  undo(start);
  return !taken || within(tree_.scopes[doubtful].context, [&] { return narrow_count(doubtful, {0, 0}); });
}

bool Ranges::revise(const Rule& rule) {
  if (rule.has_sums && ignores_sums_) return true;
  rule_ = &rule;
  spend(1);
  const std::size_t start = mark();
  try {
    if (within(rule.elements.value_or(rule.context), [&] { return assume(rule.truth); })) return true;
  } catch (const Undefined&) {
    narrowable_ = {};
    undo(start);
    return true;
  }
  if (rule.source != kNone) culprit_ = rule.source;
  return false;
}

bool Ranges::revise_hooks(int variable) {
  for (const Hook& hook : tree_.variables[variable].hooks) {
    const Rule& rule = tree_.rules[hook.rule];
    is_positioned_ = true;
    const bool holds = rule.is_existential ? may_hold_somewhere(rule, variable) : revise_hook(hook);
    is_positioned_ = false;
    std::fill(values_.indexes().begin(), values_.indexes().end(), 0);
    if (holds) continue;
    culprit_ = rule.source;
    return false;
  }
  return true;
}

// Only the variable's last value is its last chance.
bool Ranges::may_hold_somewhere(const Rule& rule, int variable) {
  for (int scope = tree_.scope_of(variable); scope != rule.context.scope; scope = tree_.parent(scope)) {
    if (values_.loop(scope).remaining() > 0) return true;
  }
  return !values_.at_all_positions(rule, [&] {
    is_missing_ = false;
    return bound(rule.truth).high == 0 || is_missing_;
  });
}

bool Ranges::revise_hook(const Hook& hook) {
  const Rule& rule = tree_.rules[hook.rule];
  std::vector<std::int64_t>& indexes = values_.indexes();
  bool exists = true;
  for (const auto& [index, scope, offset] : hook.bindings) {
    indexes[index] = values_.loop(scope).turn - offset;
    exists = exists && indexes[index] > 0;
  }
  return !exists || values_.at_all_positions(rule, [&] {
    is_missing_ = false;
    const Interval truth = bound(rule.truth);
    return is_missing_ || truth.low > 0 || assume(rule.truth);
  });
}

// Passes on the narrowings that the trail has from that point on.
bool Ranges::spread(std::size_t from) {
  const std::size_t end = mark() + kNarrowingsPerVariable * ranges_.size();
  for (std::size_t at = from; at < std::min(mark(), end); ++at) {
    const int narrowed = trail_[at].first;
    const auto is_open = [&](int other) {
      return other != narrowed && !values_.is_known(other) && !ranges_[other].is_point();
    };
    for (const int id : tree_.variables[narrowed].watchers) {
      const Rule& rule = tree_.rules[id];
      const bool may_tell = ranges_[narrowed].is_point() || rule.truth.op > Op::at_most || rule.has_sums ||
                            std::any_of(rule.variables.begin(), rule.variables.end(), is_open);
      if (may_tell && !revise(rule)) return false;
    }
  }
  return true;
}

bool Ranges::apply(std::span<const int> rules) {
  const std::size_t start = mark();
  return std::all_of(rules.begin(), rules.end(), [&](int rule) { return revise(tree_.rules[rule]); }) &&
         spread(start);
}

bool Ranges::suppose(int id, const Interval& range) {
  const Variable& variable = tree_.variables[id];
  if (!restrict(id, range)) return false;
  const std::size_t start = mark();
  return revise_hooks(id) &&
         std::all_of(variable.consequences.begin(), variable.consequences.end(),
                     [&](int rule) { return revise(tree_.rules[rule]); }) &&
         spread(start);
}

bool Ranges::prepare(int id) {
  const Variable& variable = tree_.variables[id];
  return revise_hooks(id) &&
         std::all_of(variable.consequences.begin(), variable.consequences.end(),
                     [&](int rule) { return !tree_.rules[rule].has_sums || revise(tree_.rules[rule]); });
}

bool Ranges::enter(int scope) {
  if (!apply(tree_.scopes[scope].entry_rules)) return false;
  for (std::size_t id = 0; id < tree_.sums.size(); ++id) {
    const Sum& sum = tree_.sums[id];
    for (std::size_t level = 0; level < sum.levels.size(); ++level) {
      if (sum.levels[level] == scope) units_[id][level] = unit(sum, level);
    }
  }
  return true;
}

}  // namespace stress::format
