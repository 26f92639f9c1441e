#include "format/notation/subscripts.hpp"

#include <map>

#include "format/notation/tokens.hpp"

namespace stress::format {
namespace {

bool is_as_long(int a, int b, const Tree& tree) {
  if (a == b || tree.scopes[a].depth != tree.scopes[b].depth) return a == b;
  const Expression& x = tree.scopes[a].count;
  const Expression& y = tree.scopes[b].count;
  return x == y && is_as_long(tree.parent(a), tree.parent(b), tree);
}

// The innermost scope in one turn of which the whole rule can be checked.
int home_of(const Expression& truth, const Tree& tree) {
  std::vector<int> scopes;
  std::vector<int> plain = ids_of(truth, {Op::variable});
  visit(truth, [&](const Expression& part) {
    if (part.op == Op::element) scopes.push_back(tree.ancestor(tree.scope_of(part.id), part.operands.size()));
  });
  const auto depth_of = [&](int variable) { return tree.scopes[tree.scope_of(variable)].depth; };
  std::stable_sort(plain.begin(), plain.end(), [&](int a, int b) { return depth_of(a) > depth_of(b); });
  int home = !scopes.empty() ? scopes[0] : plain.empty() ? 0 : tree.scope_of(plain[0]);
  for (const int scope : scopes) home = tree.common_scope(home, scope);
  for (const int variable : plain) {
    if (!tree.precedes(variable, home)) home = tree.common_scope(home, tree.scope_of(variable));
  }
  return home;
}

// Names without subscripts go side by side along repetitions that are equally long.
void add_subscripts(Rule& rule, int written, const Tree& tree) {
  std::vector<std::pair<int, int>> along;  // scopes and their indexes
  visit(rule.truth, [&](const Expression& part) {
    for (std::size_t level = 0; part.op == Op::element && level < part.operands.size(); ++level) {
      if (part[level].op == Op::index) along.emplace_back(scopes_of(part, tree)[level], part[level].id);
    }
  });
  int last_added = kNone;
  const auto index_along = [&](int scope) {
    auto found = std::find_if(along.begin(), along.end(),
                              [&](auto other) { return is_as_long(scope, other.first, tree); });
    if (found == along.end()) {
      if (last_added != kNone && !is_as_long(tree.parent(scope), last_added, tree)) {
        throw Unreadable{0,
                         "its names come from repetitions of different lengths; give them subscripts, as in "
                         "`a[i] < b[j]`"};
      }
      found = along.emplace(found, last_added = scope, written++);
    }
    return Expression{.op = Op::index, .id = found->second};
  };
  rewrite(rule.truth, [&](Expression& part) {
    if (part.op != Op::variable && part.op != Op::element) return;
    if (tree.encloses(tree.scope_of(part.id), rule.context.scope)) return;
    const int own = tree.ancestor(tree.scope_of(part.id), part.operands.size());
    auto at = part.operands.begin();
    for (const int scope : tree.path(rule.context.scope, own))
      at = part.operands.insert(at, index_along(scope)) + 1;
    part.op = Op::element;
  });
}

// Each index goes as far as the first subscript with it whose earlier subscripts are settled.
void find_ranges(Rule& rule, const Tree& tree) {
  std::vector<int> settled;
  const auto settle = [&](const Expression& part, bool is_plain) {
    for (std::size_t level = 0; part.op == Op::element && level < part.operands.size(); ++level) {
      if (uses(part[level], {Op::element}) || (is_plain && !offset_of(part[level]))) {
        const std::vector<int> inner = ids_of(part[level], {Op::index});
        if (!std::all_of(inner.begin(), inner.end(), [&](int id) { return has(settled, id); })) return;
      }
      for (const int id : ids_of(part[level], {Op::index})) {
        if (has(settled, id)) continue;
        settled.push_back(id);
        rule.indexes.push_back({id, part, level, scopes_of(part, tree)[level]});
      }
    }
  };
  for (const bool is_plain : {true, true, false, false}) {
    visit(rule.truth, [&](const Expression& part) { settle(part, is_plain); });
  }
  if (settled.size() != ids_of(rule.truth, {Op::index}).size()) {
    throw Unreadable{0, "each comparison with a subscript name needs it as a subscript too"};
  }
}

// The context of the elements, if the rule says the same of each element of each of its variables.
std::optional<Context> context_of_elements(const Rule& rule, const Tree& tree) {
  std::optional<Context> context;
  bool is_uniform = true;
  visit(rule.truth, [&](const Expression& part) {
    if (part.op != Op::element) return;
    const Context& own = tree.variables[part.id].context;
    if (!context || part.operands.size() == rule.indexes.size()) context = own;
    const std::vector<int> scopes = scopes_of(part, tree);
    is_uniform = is_uniform && own.form == kNone && scopes.size() <= rule.indexes.size();
    for (std::size_t level = 0; is_uniform && level < scopes.size(); ++level) {
      const Index& index = rule.indexes[level];
      is_uniform = part[level].op == Op::index && part[level].id == index.id &&
                   is_as_long(scopes[level], index.scope, tree);
    }
  });
  return is_uniform ? context : std::nullopt;
}

}  // namespace

void drop_plain_subscripts(Expression& expression, const Tree& tree) {
  std::map<int, int> scope_of_index;
  std::map<int, int> index_of_scope;
  bool is_plain = true;
  Expression plain = expression;
  rewrite(plain, [&](Expression& part) {
    if (part.op != Op::element) return;
    const std::vector<int> scopes = scopes_of(part, tree);
    for (std::size_t level = 0; level < scopes.size(); ++level) {
      is_plain = is_plain && part[level].op == Op::index &&
                 scope_of_index.emplace(part[level].id, scopes[level]).first->second == scopes[level] &&
                 index_of_scope.emplace(scopes[level], part[level].id).first->second == part[level].id;
    }
    part = reference(part.id);
  });
  for (const auto& [outer, unused] : index_of_scope) {
    for (const auto& [inner, unused_too] : index_of_scope) {
      is_plain = is_plain && (tree.encloses(outer, inner) || tree.encloses(inner, outer));
    }
  }
  for (const int variable : ids_of(expression, {Op::variable})) {
    for (const auto& [scope, unused] : index_of_scope) is_plain = is_plain && tree.precedes(variable, scope);
  }
  if (is_plain && !uses(plain, {Op::index})) expression = std::move(plain);
}

void bind_subscripts(Rule& rule, int indexes, bool spans_case, const Tree& tree) {
  const int home = home_of(rule.truth, tree);
  rule.context = {spans_case ? tree.case_of(home) : home};
  add_subscripts(rule, indexes, tree);
  find_ranges(rule, tree);
  rule.elements = context_of_elements(rule, tree);
}

std::vector<int> scopes_of(const Expression& element, const Tree& tree) {
  const int scope = tree.scope_of(element.id);
  return tree.path(tree.ancestor(scope, element.operands.size()), scope);
}

}  // namespace stress::format
