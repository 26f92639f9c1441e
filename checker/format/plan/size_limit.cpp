#include "format/plan/size_limit.hpp"

#include "format/notation/rules.hpp"
#include "format/plan/limits.hpp"
#include "format/plan/plan.hpp"
#include "format/ranges/ranges.hpp"

namespace stress::format {
namespace {

// How many bytes a value takes at most, with the space after it.
Expression width_of(const Variable& variable, const Tree& tree) {
  constexpr std::size_t kWidestCounted = 1000;
  if (variable.kind == Variable::Kind::string)
    return combine(Op::add, reference(variable.length), constant(1));
  const int id = static_cast<int>(&variable - tree.variables.data());
  const auto width_at = [&](const Number& end) {
    return end.length() > kWidestCounted ? kWidestCounted : tree.text_of(id, end).size();
  };
  std::size_t width = std::max(width_at(variable.range.low), width_at(variable.range.high));
  for (const std::int64_t choice : variable.choices) width = std::max(width, tree.text_of(id, choice).size());
  return constant(static_cast<std::int64_t>(std::min(width, kWidestCounted)) + 1);
}

// For each scope, the bytes that one turn prints itself.
void add_widths(const Node& parent, int scope, const Tree& tree, std::vector<Expression>& widths) {
  for (const Node& node : parent.children) {
    Expression width = constant(node.kind == Node::Kind::line || node.kind == Node::Kind::gap ? 1 : 0);
    if (node.kind == Node::Kind::literal) width = constant(std::ssize(node.literal) + 1);
    if (node.kind == Node::Kind::value) width = width_of(tree.variables[node.id], tree);
    if (width.op == Op::constant || tree.variables[node.id].context.form == kNone) {
      widths[scope] = combine(Op::add, std::move(widths[scope]), std::move(width));
    }
    add_widths(node, node.kind == Node::Kind::repetition ? node.id : scope, tree, widths);
  }
}

bool is_under_sum(const Expression& size, const Tree& tree) {
  const std::vector<int> variables = variables_of(size);
  return std::any_of(tree.sums.begin(), tree.sums.end(), [&](const Sum& sum) {
    return sum.base == 0 && sum.most &&
           std::find_first_of(variables.begin(), variables.end(), sum.variables.begin(),
                              sum.variables.end()) != variables.end();
  });
}

}  // namespace

void limit_size(Tree& tree) {
  constexpr auto kRoom = static_cast<std::int64_t>(kMostInputBytes) / 8 * 7;
  std::vector<Expression> widths(tree.scopes.size());
  add_widths(tree.layout, 0, tree, widths);
  Values values(tree);
  Ranges ranges(tree, values, kWorkOfPlanning);
  std::vector<std::pair<Interval, int>> sizes;
  for (int scope = 0; scope < std::ssize(widths); ++scope) {
    if (widths[scope] == constant(0) ||
        is_under_sum(combine(Op::add, widths[scope], tree.scopes[scope].count), tree))
      continue;
    Interval size = meet(ranges.bound(widths[scope]), {0, INT64_MAX});
    for (const int level : tree.path(0, scope)) {
      const Interval count = ranges.bound(tree.scopes[level].count);
      size = size * Interval{Interval{0, kRoom}.nearest(count.low), Interval{0, kRoom}.nearest(count.high)};
    }
    if (size.low > kRoom) throw NotationError(0, 0, "every input is larger than 64 MB; lower the lengths");
    sizes.emplace_back(size, scope);
  }
  // The smaller parts get all that they can use, and the others share the rest.
  std::stable_sort(sizes.begin(), sizes.end(),
                   [](const auto& a, const auto& b) { return a.first.high < b.first.high; });
  Number room = kRoom;
  const std::size_t stated = tree.rules.size();
  for (std::size_t at = 0; at < sizes.size(); ++at) {
    const auto& [size, scope] = sizes[at];
    const Number share = size.nearest(room / static_cast<std::int64_t>(sizes.size() - at));
    room = room - share;
    if (share == size.high) continue;
    const Expression total{.op = Op::sum, .id = static_cast<int>(tree.sums.size())};
    if (scope != 0)
      tree.sums.push_back(
          {widths[scope], {scope, tree.scopes[scope].context.form, tree.scopes[scope].context.forms}});
    add_implied_rule(combine(Op::at_most, scope == 0 ? widths[scope] : total, constant(share)), kNone, {},
                     tree);
  }
  if (tree.rules.size() > stated) narrow_limits(tree);
}

}  // namespace stress::format
