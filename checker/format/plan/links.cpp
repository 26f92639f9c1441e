#include "format/notation/subscripts.hpp"
#include "format/plan/plan.hpp"

namespace stress::format {
namespace {

void insert_once(std::vector<int>& ids, int id) {
  if (!has(ids, id)) ids.push_back(id);
}

void link_sum(int id, Tree& tree) {
  Sum& sum = tree.sums[id];
  sum.levels = tree.path(sum.base, sum.context.scope);
  sum.variables = variables_of(sum.term);
  tree.scopes[sum.base].sums.push_back(id);
  tree.scopes[sum.context.scope].terms.push_back(id);
  for (const int variable : sum.variables) {
    if (tree.scope_of(variable) == sum.context.scope) tree.variables[variable].terms.push_back(id);
    insert_once(tree.variables[variable].sums, id);
  }
  for (const int level : sum.levels) {
    for (const int variable : variables_of(tree.scopes[level].count))
      insert_once(tree.variables[variable].sums, id);
  }
}

// Notes the limits of a sum that stands alone on its side.
void note_sum_limits(const Expression& truth, Tree& tree) {
  for (std::size_t side = 0; truth.is_comparison() && side < 2; ++side) {
    if (truth[side].op != Op::sum || uses(truth[1 - side], {Op::sum})) continue;
    Sum& sum = tree.sums[truth[side].id];
    if (truth.op == Op::equal || side == 0) sum.most = truth[1 - side];
    if (truth.op == Op::equal || side == 1) sum.least = truth[1 - side];
  }
}

void link_subscripts(int id, Tree& tree) {
  const Rule& rule = tree.rules[id];
  visit(rule.truth, [&](const Expression& part) {
    if (part.op != Op::element && part.op != Op::variable) return;
    Variable& variable = tree.variables[part.id];
    Hook hook{id};
    const std::vector<int> scopes = scopes_of(part, tree);
    for (std::size_t level = 0; level < scopes.size(); ++level) {
      variable.is_remembered = tree.scopes[scopes[level]].is_remembered = true;
      if (const auto offset = offset_of(part[level]); offset && !rule.is_existential) {
        hook.bindings.push_back({ids_of(part[level], {Op::index})[0], scopes[level], *offset});
      }
    }
    // Only what may be the last of the rule's values to be drawn has anything to learn from it.
    const auto comes_later = [&](int other) {
      const bool shares_loop =
          tree.common_scope(variable.context.scope, tree.scope_of(other)) != rule.context.scope;
      return !shares_loop && tree.variables[other].position > variable.position &&
             tree.variables[other].kind != Variable::Kind::repeats;
    };
    const bool scans_each_turn =
        !scopes.empty() && hook.bindings.empty() && !rule.indexes.empty() && !rule.is_existential;
    if (scans_each_turn || variable.kind == Variable::Kind::repeats || has(variable.hooks, hook) ||
        !tree.encloses(rule.context.scope, variable.context.scope) ||
        std::any_of(rule.variables.begin(), rule.variables.end(), comes_later)) {
      return;
    }
    variable.hooks.push_back(hook);
  });
}

void link_check(int id, Tree& tree) {
  const Rule& rule = tree.rules[id];
  if (rule.has_subscripts || rule.has_sums || rule.variables.empty()) {
    tree.scopes[rule.context.scope].closing_rules.push_back(id);
    return;
  }
  const int last = *std::max_element(rule.variables.begin(), rule.variables.end(),
                                     [&](int a, int b) { return tree.is_before(a, b); });
  // Forms may have their names in different orders.
  for (const int variable : rule.variables) {
    if (variable == last || tree.variables[variable].context.form != kNone)
      tree.variables[variable].checks.push_back(id);
  }
}

void link_rule(int id, Tree& tree) {
  Rule& rule = tree.rules[id];
  rule.variables = variables_of(rule.truth);
  rule.has_subscripts = uses(rule.truth, {Op::element});
  rule.has_sums = uses(rule.truth, {Op::sum});
  note_sum_limits(rule.truth, tree);
  if (!rule.is_implied) link_check(id, tree);
  if (rule.has_subscripts) link_subscripts(id, tree);
  if (rule.has_subscripts && (!rule.elements || rule.truth.op == Op::unequal)) return;

  const Context& context = rule.elements ? *rule.elements : rule.context;
  std::vector<int> concerned = rule.variables;
  if (context.form != kNone) insert_once(concerned, context.form);
  for (const Index& index : rule.indexes) {
    for (const int variable : variables_of(tree.scopes[index.scope].count)) insert_once(concerned, variable);
  }
  for (const int sum : ids_of(rule.truth, {Op::sum})) {
    for (int variable = 0; variable < std::ssize(tree.variables); ++variable) {
      if (has(tree.variables[variable].sums, sum) || variable == tree.sums[sum].context.form)
        insert_once(concerned, variable);
    }
  }
  for (const int variable : concerned) {
    tree.variables[variable].watchers.push_back(id);
    tree.variables[variable].consequences.push_back(id);
  }
  tree.scopes[context.scope].entry_rules.push_back(id);
  if (context.scope == 0 || rule.has_subscripts) return;
  // A count decides whether the rule applies at all.
  for (const int variable : variables_of(tree.scopes[context.scope].count)) {
    if (!has(concerned, variable)) tree.variables[variable].consequences.push_back(id);
  }
}

}  // namespace

void link(Tree& tree) {
  for (Scope& scope : tree.scopes) {
    scope.variables = scope.children = scope.entry_rules = scope.closing_rules = scope.sums = scope.terms =
        scope.properties = {};
  }
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    Variable& variable = tree.variables[id];
    variable.checks = variable.watchers = variable.consequences = variable.terms = variable.sums =
        variable.properties = {};
    variable.hooks.clear();
    tree.scopes[variable.context.scope].variables.push_back(id);
  }
  for (int id = 1; id < std::ssize(tree.scopes); ++id) tree.scopes[tree.parent(id)].children.push_back(id);
  for (int id = 0; id < std::ssize(tree.sums); ++id) {
    if (tree.sums[id].base != tree.sums[id].context.scope) link_sum(id, tree);
  }
  for (int id = 0; id < std::ssize(tree.rules); ++id) link_rule(id, tree);
  for (int id = 0; id < std::ssize(tree.properties); ++id) {
    tree.scopes[tree.properties[id].scope].properties.push_back(id);
    for (const int member : tree.properties[id].members) tree.variables[member].properties.push_back(id);
  }
}

}  // namespace stress::format
