#include "format/notation/stated.hpp"

namespace stress::format {
namespace {

constexpr int kLongestChain = 3;
constexpr std::size_t kMostStatedBounds = 4;

// The e and c of `e + c`.
std::pair<Expression, Number> stem_of(const Expression& bound) {
  const Expression sum = plus(bound, 0);
  if (sum.op == Op::add && sum[1].op == Op::constant) return {sum[0], sum[1].number};
  return {sum, 0};
}

void collect_bounds(int variable, int side, int scope, const Tree& tree, std::vector<int>& chain,
                    std::int64_t gap, std::vector<Expression>& bounds) {
  chain.push_back(variable);
  std::vector<int> followed;
  for (const Rule& rule : tree.rules) {
    const Expression& truth = rule.truth;
    if (!truth.is_comparison() || rule.is_implied ||
        rule.context.forms != tree.variables[variable].context.forms)
      continue;
    for (const int own : {0, 1}) {
      if (!truth[own].is_variable(variable) || (truth.op != Op::equal && (own == 0) != (side > 0))) continue;
      const Expression& other = truth[1 - own];
      const std::int64_t total = gap + (truth.op == Op::less ? 1 : 0);
      if (bounds.size() >= kMostStatedBounds || followed.size() >= kMostStatedBounds) break;
      if (is_known_before(other, scope, tree)) {
        bounds.push_back(plus(other, -side * total));
      } else if (other.op == Op::variable && !has(chain, other.id) && std::ssize(chain) < kLongestChain) {
        followed.push_back(other.id);
        collect_bounds(other.id, side, scope, tree, chain, total, bounds);
      }
    }
  }
  chain.pop_back();
}

}  // namespace

bool is_known_before(const Expression& expression, int scope, const Tree& tree) {
  const std::vector<int> variables = variables_of(expression);
  return !uses(expression, {Op::sum, Op::element, Op::index}) &&
         std::all_of(variables.begin(), variables.end(), [&](int id) { return tree.precedes(id, scope); });
}

Expression plus(Expression a, std::int64_t b) {
  if (a.op == Op::add && a[1].op == Op::constant) return combine(Op::add, a[0], constant(a[1].number + b));
  if (a.op == Op::subtract && a[1].op == Op::constant)
    return combine(Op::add, a[0], constant(b - a[1].number));
  return combine(Op::add, std::move(a), constant(b));
}

std::optional<Expression> stated_bound(int variable, int side, int scope, const Tree& tree) {
  std::vector<int> chain;
  std::vector<Expression> bounds;
  collect_bounds(variable, side, scope, tree, chain, 0, bounds);
  if (bounds.empty()) return std::nullopt;
  Expression tightest = bounds[0];
  for (const Expression& bound : bounds) tightest = wider_bound(tightest, bound, -side);
  return tightest;
}

Expression wider_bound(const Expression& a, const Expression& b, int side) {
  const auto [a_stem, a_rest] = stem_of(a);
  const auto [b_stem, b_rest] = stem_of(b);
  if (a_stem == b_stem) return (a_rest < b_rest) == (side > 0) ? b : a;
  return combine(side > 0 ? Op::maximum : Op::minimum, a, b);
}

Expression size_between(const Expression& first, const Expression& last) {
  if (first.op == Op::constant && first.number.is_word()) return plus(plus(last, 1), -first.number.word());
  return plus(combine(Op::subtract, last, first), 1);
}

std::optional<Expression> room_of(int id, int scope, const Tree& tree) {
  const Variable& variable = tree.variables[id];
  if (!variable.choices.empty()) return constant(std::ssize(variable.choices));
  if (variable.kind == Variable::Kind::string) {
    constexpr std::int64_t kAmpleLength = 40;
    const auto longest = stated_bound(variable.length, 1, scope, tree);
    const std::int64_t letters = std::ssize(tree.variables[variable.characters].choices);
    if (!longest || letters == 1) return longest;
    const bool is_fixed = longest == stated_bound(variable.length, -1, scope, tree);
    const Expression length =
        combine(Op::maximum, constant(0), combine(Op::minimum, *longest, constant(kAmpleLength)));
    const Expression full = combine(Op::power, constant(letters), length);
    return is_fixed
               ? full
               : combine(Op::divide, combine(Op::multiply, full, constant(letters)), constant(letters - 1));
  }
  const auto first = stated_bound(id, -1, scope, tree);
  const auto last = stated_bound(id, 1, scope, tree);
  return first && last ? std::optional(size_between(*first, *last)) : std::nullopt;
}

std::optional<int> stated_gap(int a, int b, const Tree& tree) {
  std::optional<int> gap;
  for (const Rule& rule : tree.rules) {
    const Expression& truth = rule.truth;
    if ((truth.op == Op::less || truth.op == Op::at_most) && truth[0].is_variable(a) &&
        truth[1].is_variable(b)) {
      gap = std::max(gap.value_or(0), truth.op == Op::less ? 1 : 0);
    }
  }
  return gap;
}

std::optional<Expression> turns_of(const Property& property, const Tree& tree) {
  Expression turns = constant(1);
  for (const int scope : tree.path(tree.parent(property.scope), tree.scope_of(property.members[0]))) {
    const Expression& count = tree.scopes[scope].count;
    if (scope != property.scope && !is_known_before(count, property.scope, tree)) return std::nullopt;
    turns = combine(Op::multiply, count, turns);
  }
  return turns;
}

}  // namespace stress::format
