#include "format/plan/plan.hpp"

#include "format/ranges/ranges.hpp"

namespace stress::format {
namespace {

constexpr std::int64_t kMostPairs = 30'000'000;

bool are_before(const std::vector<int>& variables, int last, const Tree& tree) {
  return std::all_of(variables.begin(), variables.end(), [&](int id) { return tree.is_before(id, last); });
}

// Whether the rule does no more than give this variable an end of its range, once the others are drawn.
bool only_bounds(const Rule& rule, int id, const Tree& tree) {
  const Expression& truth = rule.truth;
  if (!truth.is_comparison() || rule.has_sums || rule.has_subscripts ||
      tree.variables[id].kind == Variable::Kind::repeats)
    return false;
  for (const int side : {0, 1}) {
    const Expression& own = truth[side];
    const bool is_size =
        side == 0 && truth.op != Op::equal && own.op == Op::absolute && own[0].is_variable(id);
    if ((own.is_variable(id) || is_size) && are_before(variables_of(truth[1 - side]), id, tree)) return true;
  }
  return false;
}

void find_convex(Tree& tree) {
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    Variable& variable = tree.variables[id];
    const auto is_fixed_bound = [&](int check) {
      const Rule& rule = tree.rules[check];
      const auto is_fixed = [&](int other) {
        return other == id || tree.precedes(other, variable.context.scope);
      };
      return only_bounds(rule, id, tree) &&
             std::all_of(rule.variables.begin(), rule.variables.end(), is_fixed);
    };
    variable.is_convex = variable.kind == Variable::Kind::number && variable.decimals == 0 &&
                         variable.choices.empty() &&
                         std::all_of(variable.checks.begin(), variable.checks.end(), is_fixed_bound);
  }
}

// `k % 5 = 0`
void find_modulus(const Rule& rule, Tree& tree) {
  const Expression& truth = rule.truth;
  if (truth.op != Op::equal || rule.has_sums || rule.has_subscripts || truth[0].op != Op::remainder ||
      truth[0][0].op != Op::variable)
    return;
  const int id = truth[0][0].id;
  Variable& variable = tree.variables[id];
  if (rule.context.forms == variable.context.forms && are_before(variables_of(truth[0][1]), id, tree) &&
      are_before(variables_of(truth[1]), id, tree)) {
    variable.modulus = truth[0][1];
    variable.residue = truth[1];
    variable.modulus_source = rule.source;
  }
}

void find_followers(Tree& tree) {
  for (const Property& property : tree.properties) {
    int leader = tree.variables[property.members[0]].context.form;
    for (const int member : property.members) {
      if (tree.variables[member].kind == Variable::Kind::string) {
        leader = member;
        continue;
      }
      if (leader != kNone && !has(tree.variables[leader].followers, member))
        tree.variables[leader].followers.push_back(member);
      leader = member;
    }
  }
  // `s[x][y] = "."` needs an x whose row has room.
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    for (const Hook& hook : tree.variables[id].hooks) {
      visit(tree.rules[hook.rule].truth, [&](const Expression& part) {
        if (part.op != Op::element || part.operands.size() != 2 || part[1].id != id ||
            part[1].op == Op::index)
          return;
        const int row = part[0].id;
        if (part[0].op != part[1].op || tree.scope_of(row) != tree.scope_of(id) || !tree.is_before(row, id))
          return;
        if (!has(tree.variables[row].followers, id)) tree.variables[row].followers.push_back(id);
      });
    }
  }
}

// Whether any permutation, or any tree, will do.
bool is_unhindered(const Property& property, const Tree& tree) {
  const auto is_own = [&](int rule) {
    const Expression& truth = tree.rules[rule].truth;
    const auto is_member = [&](const Expression& side) {
      return side.op == Op::variable && has(property.members, side.id);
    };
    const auto bounds = [&](int member) {
      return tree.rules[rule].context.scope == property.scope && only_bounds(tree.rules[rule], member, tree);
    };
    if (std::all_of(property.members.begin(), property.members.end(),
                    [&](int id) { return has(tree.rules[rule].variables, id); }) &&
        property.is_tree) {
      return truth.op >= Op::less && truth.op <= Op::unequal && truth.op != Op::equal &&
             is_member(truth[0]) && is_member(truth[1]);
    }
    const std::vector<int>& named = tree.rules[rule].variables;
    return std::any_of(property.members.begin(), property.members.end(), bounds) &&
           std::count_if(named.begin(), named.end(),
                         [&](int id) { return tree.scope_of(id) == property.scope; }) == 1;
  };
  const auto follows = [&](int other) {
    const Property& another = tree.properties[other];
    return another.members == property.members && another.scope == property.scope &&
           another.kind != Property::Kind::ordered && another.kind != Property::Kind::counted;
  };
  return std::all_of(property.members.begin(), property.members.end(), [&](int id) {
    const Variable& member = tree.variables[id];
    return member.hooks.empty() && member.choices.empty() &&
           std::all_of(member.watchers.begin(), member.watchers.end(), is_own) &&
           std::all_of(member.properties.begin(), member.properties.end(), follows);
  });
}

bool has_loose_layout(const Tree& tree) {
  return std::any_of(tree.variables.begin(), tree.variables.end(), [](const Variable& variable) {
    return variable.kind == Variable::Kind::form || variable.kind == Variable::Kind::repeats ||
           (variable.kind == Variable::Kind::length && variable.range.low == 0);
  });
}

}  // namespace

void plan_draws(Tree& tree) {
  find_followers(tree);
  find_convex(tree);
  Values values(tree);
  Ranges ranges(tree, values, kWorkOfPlanning);
  std::vector<bool> always_holds;
  tree.draws_need_check = has_loose_layout(tree);
  for (const Rule& rule : tree.rules) {
    find_modulus(rule, tree);
    always_holds.push_back(!rule.has_sums && !rule.has_subscripts && ranges.bound(rule.truth).low > 0);
    const auto is_bounded = [&](int id) { return only_bounds(rule, id, tree); };
    const bool is_safe = std::any_of(rule.variables.begin(), rule.variables.end(), is_bounded) &&
                         !uses(rule.truth, {Op::multiply, Op::divide, Op::remainder, Op::power, Op::gcd});
    tree.draws_need_check = tree.draws_need_check || !(rule.is_implied || is_safe);
  }
  const auto is_idle = [&](int rule) { return always_holds[rule]; };
  for (Scope& scope : tree.scopes) std::erase_if(scope.entry_rules, is_idle);
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    Variable& variable = tree.variables[id];
    std::erase_if(variable.watchers, is_idle);
    std::erase_if(variable.consequences,
                  [&](int rule) { return is_idle(rule) || only_bounds(tree.rules[rule], id, tree); });
    variable.is_free = variable.consequences.empty() && variable.hooks.empty() &&
                       variable.properties.empty() && variable.followers.empty() && variable.direction == 0 &&
                       !variable.modulus;
    for (int later = 0; later < std::ssize(tree.variables) && !variable.consequences.empty(); ++later) {
      const bool is_inside = tree.encloses(variable.context.scope, tree.scope_of(later));
      if (tree.variables[later].is_length && is_inside && tree.is_before(id, later))
        variable.later_lengths.push_back(later);
    }
    if (variable.kind == Variable::Kind::character) {
      variable.is_free =
          variable.is_free && variable.checks.empty() && variable.terms.empty() && !variable.is_remembered;
    }
  }
  for (Property& property : tree.properties) {
    property.is_drawn_whole = (property.is_tree || property.is_permutation) && is_unhindered(property, tree);
  }
}

bool is_quadratic(const Rule& rule, const Tree& tree) {
  Values values(tree);
  Ranges ranges(tree, values, kWorkOfPlanning);
  Number positions = 1;
  bool is_nested = true;
  for (std::size_t at = 0; at < rule.indexes.size(); ++at) {
    const int scope = rule.indexes[at].scope;
    positions = positions * ranges.bound(tree.scopes[scope].count).high.to_word();
    is_nested = is_nested && (at == 0 || (tree.encloses(rule.indexes[at - 1].scope, scope) &&
                                          rule.indexes[at - 1].scope != scope));
  }
  return !is_nested && positions > kMostPairs;
}

}  // namespace stress::format
