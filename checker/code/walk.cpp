#include "code/walk.hpp"

namespace stress::code {

Walk::Walk(const Tree& of, Listing& into, Words taken, Purpose purpose)
    : tree(of),
      out(into),
      variables(of, into, std::move(taken), purpose == Purpose::generator),
      formulas(variables),
      checks(variables, formulas, purpose) {}

void Walk::write(Hooks hooks) {
  hooks_ = std::move(hooks);
  block(tree.layout);
  if (variables.tests() == kNone && hooks_.after_test) hooks_.after_test();
}

void Walk::block(const Node& parent) {
  for (const Node& node : parent.children) {
    if (node.kind == Node::Kind::repetition) {
      repetition(node);
    } else if (node.kind == Node::Kind::gap) {
      out.open({"if ({} > 0)", "if {} > 0"}, variables.index(node.id));
      blank();
      out.close();
    } else if (node.kind == Node::Kind::forms) {
      variables.declare(variables.values_in(node));
      forms(node);
    } else {
      node.is_blank() ? blank() : line(node);
    }
  }
}

void Walk::repetition(const Node& node) {
  const int repeats = tree.scopes[node.id].repeats;
  const bool is_counted = variables.is_counted(node.id);
  const bool are_tests = node.id == variables.tests();
  if (are_tests && hooks_.before_tests) hooks_.before_tests();
  if (!is_counted) variables.assign(repeats, "0");
  prepare(node.id);
  repeat(node.id, [&] {
    begin_turn(node);
    if (!is_counted) variables.extend(node.id);
    block(node);
    if (are_tests && hooks_.after_test) hooks_.after_test();
    if (!is_counted) out.add({"{}++;", "{} += 1"}, variables.at(repeats));
  });
  if (!is_counted) settle(repeats);
  finish(node.id);
}

void Walk::repeat(int id, const std::function<void()>& turn) {
  const Scope& scope = tree.scopes[id];
  checks.repeat(id, [&] {
    if (variables.is_counted(id)) {
      out.open({"for (int {0} = 0; {0} < {1}; {0}++)", "for {0} in range({1})"}, variables.index(id),
               formulas.text(scope.count));
    } else {
      out.open({"while (true)", "while True"});
    }
    if (scope.counter != kNone) settle(scope.counter);
    turn();
    out.close();
  });
}

void Walk::settle(int id) {
  const Variable& variable = tree.variables[id];
  checks.learn(id);
  if (variable.kind == Variable::Kind::string) checks.learn(variable.length);
  checks.settle();
  if (variable.kind == Variable::Kind::string)
    repeat(tree.scope_of(variable.characters), [&] { settle(variable.characters); });
}

bool Walk::has_gaps_in_range(int id) const {
  const Variable& variable = tree.variables[id];
  if (variable.choices.empty()) return false;
  const auto [least, greatest] = std::ranges::minmax(variable.choices);
  return variable.kind == Variable::Kind::word || Number(greatest) - least >= std::ssize(variable.choices);
}

std::string Walk::choices(int id) const {
  Words literals;
  for (const std::int64_t code : tree.variables[id].choices) literals.push_back(variables.choice(id, code));
  return join(literals, ", ");
}

}  // namespace stress::code
