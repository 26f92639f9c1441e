#include "format/implied.hpp"

#include <map>

#include "format/rules.hpp"

namespace stress::format {
namespace {

constexpr int kLongestChain = 3;
constexpr std::size_t kMostStatedBounds = 4;

Expression plus(Expression a, std::int64_t b) {
  if (a.op == Op::add && a[1].op == Op::constant) return combine(Op::add, a[0], constant(a[1].number + b));
  if (a.op == Op::subtract && a[1].op == Op::constant)
    return combine(Op::add, a[0], constant(b - a[1].number));
  return combine(Op::add, std::move(a), constant(b));
}

// The e and c of `e + c`.
std::pair<Expression, Number> stem_of(const Expression& bound) {
  const Expression sum = plus(bound, 0);
  if (sum.op == Op::add && sum[1].op == Op::constant) return {sum[0], sum[1].number};
  return {sum, 0};
}

Expression size_between(const Expression& first, const Expression& last) {
  if (first.op == Op::constant && first.number.is_word()) return plus(plus(last, 1), -first.number.word());
  return plus(combine(Op::subtract, last, first), 1);
}

bool is_known_before(const Expression& expression, int scope, const Tree& tree) {
  const std::vector<int> variables = variables_of(expression);
  return !uses(expression, {Op::sum, Op::element, Op::index}) &&
         std::all_of(variables.begin(), variables.end(), [&](int id) { return tree.precedes(id, scope); });
}

void collect_bounds(int variable, int side, int scope, const Tree& tree, std::vector<int>& chain,
                    std::int64_t gap, std::vector<Expression>& bounds) {
  chain.push_back(variable);
  std::vector<int> followed;
  for (const Rule& rule : tree.rules) {
    const Expression& truth = rule.truth;
    if (!truth.is_comparison() || rule.is_implied || rule.place.forms != tree.variables[variable].place.forms)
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

// How many values a variable can take along a repetition.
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
  const Place place = tree.scopes[property.scope].place;
  const auto turns = turns_of(property, tree);
  if (!turns || place_of(property.members, tree)->forms != place.forms) return;
  const auto imply = [&](Op op, const Expression& a, const Expression& b) {
    if (plus(a, 0) != plus(b, 0)) add_implied_rule(combine(op, a, b), property.source, place, tree);
  };
  if (const auto capacity = capacity_of(property, tree); capacity && plus(*capacity, 0) != plus(*turns, 0)) {
    imply(Op::at_most, *turns, combine(Op::maximum, *capacity, constant(0)));
  }
  if (property.kind == Property::Kind::connected || property.is_tree) {
    imply(Op::at_most, plus(size_between(property.first, property.last), -1), *turns);
  }
  const std::vector<std::int64_t>& letters = tree.variables[property.members[0]].choices;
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
      tree.scope_of(greater) != scope || place_of({lesser, greater}, tree)->form != kNone) {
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
  add_implied_rule(combine(Op::at_most, needed, room), rule.source, tree.scopes[scope].place, tree);
}

// The characters or numbers that a term counts, as codes.
std::optional<std::string> counted_by(const Expression& term) {
  if (term.op == Op::among) return term.number.digits();
  const bool is_code = term.op == Op::equal && term[0].op == Op::variable && term[1].op == Op::constant &&
                       Interval{0, INT8_MAX}.holds(term[1].number);
  return is_code ? std::optional(std::string(1, static_cast<char>(term[1].number.word()))) : std::nullopt;
}

// That so many values are among these.
struct Demand {
  std::string codes;
  Expression least;
  int sum;
  int source;
  bool is_exact;
};

std::optional<Demand> demand_of(const Rule& rule, const Tree& tree) {
  const Expression& truth = rule.truth;
  const std::size_t own = truth.op == Op::equal && truth[0].op == Op::sum ? 0 : 1;
  if ((truth.op != Op::at_most && truth.op != Op::equal) || truth[own].op != Op::sum ||
      uses(truth[1 - own], {Op::sum}) || rule.place.form != kNone) {
    return std::nullopt;
  }
  const Expression& term = tree.sums[truth[own].id].term;
  const auto codes = counted_by(term);
  if (!codes) return std::nullopt;
  const std::vector<std::int64_t>& choices = tree.variables[term[0].id].choices;
  const bool are_codes =
      std::all_of(choices.begin(), choices.end(), [](std::int64_t c) { return c >= 0 && c <= INT8_MAX; });
  if (choices.empty() || !are_codes) return std::nullopt;
  return Demand{*codes, truth[1 - own], truth[own].id, rule.source, truth.op == Op::equal};
}

// A grid with one S and one G needs two cells for them. Where a surplus of one kind could hide the lack of
// others, the demands are also joined without each of them.
void imply_joint_counts(Tree& tree) {
  constexpr std::size_t kMostDemands = 8;
  std::map<std::pair<int, int>, std::vector<Demand>> groups;  // by variable and base
  for (const Rule& rule : tree.rules) {
    const auto demand = demand_of(rule, tree);
    if (!demand) continue;
    std::vector<Demand>& group = groups[{tree.sums[demand->sum].term[0].id, tree.sums[demand->sum].base}];
    const auto overlaps = [&](const Demand& other) {
      return other.codes.find_first_of(demand->codes) != std::string::npos;
    };
    if (group.size() < kMostDemands && std::none_of(group.begin(), group.end(), overlaps))
      group.push_back(*demand);
  }
  for (const auto& [key, group] : groups) {
    for (std::size_t without = 0; without <= group.size(); ++without) {
      if (group.size() < 2 || (without < group.size() && (group.size() == 2 || group[without].is_exact)))
        continue;
      std::string codes;
      Expression least;
      for (std::size_t at = 0; at < group.size(); ++at) {
        if (at == without) continue;
        codes += group[at].codes;
        least = combine(Op::add, group[at].least, least);
      }
      const Expression total{.op = Op::sum, .id = static_cast<int>(tree.sums.size())};
      tree.sums.push_back({{Op::among, kNone, Number::from_string(codes), {reference(key.first)}},
                           tree.sums[group[0].sum].place,
                           key.second});
      add_implied_rule(combine(Op::at_most, least, total), group.back().source, {key.second}, tree);
    }
  }
}

// No turn may start with the line that ends the repetition.
void avoid_sentinels(const Node& node, Tree& tree) {
  for (const Node& child : node.children) avoid_sentinels(child, tree);
  if (node.kind != Node::Kind::repetition) return;
  const Words sentinel = tree.scopes[node.id].sentinel;
  const Node& line = node.children[0];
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
