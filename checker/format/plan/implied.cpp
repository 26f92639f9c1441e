#include "format/plan/implied.hpp"

#include "format/notation/rules.hpp"
#include "format/notation/stated.hpp"
#include "format/plan/joint_counts.hpp"

namespace stress::format {
namespace {

Expression pairs_of(const Expression& size, std::int64_t gap) {
  const Expression twice = combine(Op::multiply, plus(size, -gap), plus(size, 1 - gap));
  return combine(Op::divide, twice, constant(2));
}

bool states_difference(int a, int b, const Tree& tree) {
  return std::any_of(tree.rules.begin(), tree.rules.end(), [&](const Rule& rule) {
    const Expression& truth = rule.truth;
    return truth.op == Op::unequal && ((truth[0].is_variable(a) && truth[1].is_variable(b)) ||
                                       (truth[0].is_variable(b) && truth[1].is_variable(a)));
  });
}

std::optional<Expression> room_of_tuples(const Property& property, const Tree& tree) {
  std::vector<Expression> rooms;
  for (const int member : property.members) {
    const auto room = room_of(member, property.scope, tree);
    if (!room) return std::nullopt;
    rooms.push_back(*room);
  }
  if (rooms.size() == 2 && rooms[0] == rooms[1]) {
    const int a = property.members[0];
    const int b = property.members[1];
    const bool start_together =
        stated_bound(a, -1, property.scope, tree) == stated_bound(b, -1, property.scope, tree);
    const auto gap = stated_gap(a, b, tree) ? stated_gap(a, b, tree) : stated_gap(b, a, tree);
    if (gap && (*gap == 1 || start_together)) return pairs_of(rooms[0], 0);
    if (start_together && states_difference(a, b, tree)) rooms[1] = plus(rooms[1], -1);
  }
  Expression product = constant(1);
  for (const Expression& room : rooms) product = combine(Op::multiply, room, product);
  return product;
}

// The most turns that a property has room for.
std::optional<Expression> capacity_of(const Property& property, const Tree& tree) {
  switch (property.kind) {
    case Property::Kind::distinct:
      return room_of_tuples(property, tree);
    case Property::Kind::counted: {
      const auto room = room_of(property.members[0], property.scope, tree);
      return room && property.most ? std::optional(combine(Op::multiply, *room, *property.most))
                                   : std::nullopt;
    }
    case Property::Kind::ordered:
      return property.is_strict ? room_of(property.members[0], property.scope, tree) : std::nullopt;
    case Property::Kind::simple:
      return pairs_of(size_between(property.first, property.last), 1);
    case Property::Kind::forest:
      return plus(size_between(property.first, property.last), -1);
    case Property::Kind::acyclic:
      return combine(Op::multiply, plus(size_between(property.first, property.last), -1),
                     constant(INT32_MAX));
    default:
      return std::nullopt;
  }
}

void imply_length(const Property& property, Tree& tree) {
  const Context context = tree.scopes[property.scope].context;
  const auto turns = turns_of(property, tree);
  if (!turns || context_of(property.members, tree)->forms != context.forms) return;
  const auto imply = [&](Op op, const Expression& a, const Expression& b) {
    if (plus(a, 0) != plus(b, 0)) add_implied_rule(combine(op, a, b), property.source, context, tree);
  };
  if (const auto capacity = capacity_of(property, tree); capacity && plus(*capacity, 0) != plus(*turns, 0)) {
    imply(Op::at_most, *turns, combine(Op::maximum, *capacity, constant(0)));
  }
  // A bound may also come from a value that is read later.
  const Variable& member = tree.variables[property.members[0]];
  const bool has_no_repeats =
      property.is_strict || (property.kind == Property::Kind::distinct && property.members.size() == 1);
  if (has_no_repeats && member.range.is_finite())
    imply(Op::at_most, *turns, constant(member.range.high - member.range.low + 1));
  if (property.kind == Property::Kind::connected || property.is_tree) {
    imply(Op::at_most, plus(size_between(property.first, property.last), -1), *turns);
  }
  if (property.range_size != constant(0))
    imply(Op::at_most, combine(Op::multiply, property.range_size, property.least), *turns);
  if (property.least == property.most)
    imply(Op::equal, combine(Op::remainder, *turns, combine(Op::maximum, property.least, constant(1))),
          constant(0));
  const std::vector<std::int64_t>& letters = member.choices;
  const auto is_bracket = [](std::int64_t code) { return has(std::string_view("()[]{}<>"), code); };
  if (property.kind == Property::Kind::balanced && std::all_of(letters.begin(), letters.end(), is_bracket)) {
    imply(Op::equal, combine(Op::remainder, *turns, constant(2)), constant(0));
  }
}

// `a[i] < a[i+1]` is an order, and so is `r[i] < l[i+1]` where l <= r.
void find_order(const Rule rule, Tree& tree) {
  const Expression& truth = rule.truth;
  if ((truth.op != Op::less && truth.op != Op::at_most) || rule.is_existential || rule.indexes.size() != 1)
    return;
  const auto is_neighbour = [](const Expression& e) {
    return e.op == Op::element && e.operands.size() == 1 && offset_of(e[0]);
  };
  if (!is_neighbour(truth[0]) || !is_neighbour(truth[1])) return;
  const std::int64_t step = *offset_of(truth[1][0]) - *offset_of(truth[0][0]);
  const int lesser = truth[0].id;
  const int greater = truth[1].id;
  const auto inner = lesser == greater ? 0 : stated_gap(greater, lesser, tree);
  const int scope = tree.scope_of(lesser);
  if (std::abs(step) != 1 || !inner || std::min(*offset_of(truth[0][0]), *offset_of(truth[1][0])) > 0 ||
      tree.scope_of(greater) != scope || context_of({lesser, greater}, tree)->form != kNone) {
    return;
  }
  const int gap = truth.op == Op::less ? 1 : 0;
  for (const int id : {lesser, greater}) {
    tree.variables[id].direction = static_cast<int>(step);
    tree.variables[id].stride = gap + *inner;
  }
  const auto first = stated_bound(greater, -1, scope, tree);
  const auto last = stated_bound(lesser, 1, scope, tree);
  if (!first || !last) return;
  const Expression needed = combine(Op::multiply, tree.scopes[scope].count, constant(gap + *inner));
  const Expression room = combine(Op::maximum, plus(size_between(*first, *last), gap - 1), constant(0));
  add_implied_rule(combine(Op::at_most, needed, room), rule.source, tree.scopes[scope].context, tree);
}

// No turn may start with the line that ends the repetition.
void avoid_sentinels(const Node& node, Tree& tree) {
  for (const Node& child : node.children) avoid_sentinels(child, tree);
  if (node.kind != Node::Kind::repetition) return;
  const Words sentinel = tree.scopes[node.id].sentinel;
  const Node& line = *std::ranges::find_if_not(node.children, &Node::is_blank);
  if (sentinel.empty() || line.kind != Node::Kind::line || line.children.size() != sentinel.size()) return;
  std::optional<Expression> differs;
  for (std::size_t at = 0; at < sentinel.size(); ++at) {
    const Node& value = line.children[at];
    const auto number = Number::read(sentinel[at]);
    if (value.kind != Node::Kind::value || !number || tree.variables[value.id].kind != Variable::Kind::number)
      return;
    const Expression one = combine(Op::unequal, reference(value.id), constant(*number));
    differs = differs ? combine(Op::either, *differs, one) : one;
  }
  add_implied_rule(*differs, kNone, {node.id}, tree);
}

}  // namespace

void add_implied_rules(Tree& tree) {
  for (std::size_t rule = 0, stated = tree.rules.size(); rule < stated; ++rule)
    find_order(tree.rules[rule], tree);
  for (const Property& property : tree.properties) {
    imply_length(property, tree);
    if (property.kind != Property::Kind::ordered) continue;
    tree.variables[property.members[0]].direction = property.direction;
    tree.variables[property.members[0]].stride = property.is_strict ? 1 : 0;
  }
  imply_joint_counts(tree);
  avoid_sentinels(tree.layout, tree);
}

}  // namespace stress::format
