#include "code/generator.hpp"

namespace stress::code {
namespace {

using format::Property;

constexpr int kMostDecimalsDrawn = 9;
constexpr std::size_t kOddsOfARareLetter = 12;

}  // namespace

void Generator::prepare(int scope) {
  if (const int repeats = tree.scopes[scope].repeats; repeats != kNone) draw(repeats);
  variables.allocate(scope, formulas.count(scope));
  if (scope == variables.tests()) return;
  for (const Property& property : tree.properties) {
    const auto is_open = [&](int id) { return tree.scope_of(id) == scope && can_fill(id); };
    if (property.is_graph() && std::ranges::all_of(property.members, is_open)) fill_graph(property);
  }
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    if (tree.scope_of(id) == scope && can_fill(id)) fill_list(id);
  }
}

void Generator::finish(int scope) {
  if (const Words& ending = tree.scopes[scope].sentinel; !ending.empty())
    out.add({"print_line(out, {});", "print({}, file=out)"}, literal(join(ending, " ")));
}

bool Generator::can_fill(int id) const {
  const Variable& variable = tree.variables[id];
  return variable.kind == Variable::Kind::number && variable.decimals == 0 && !has_gaps_in_range(id) &&
         variable.context.forms == tree.scopes[variable.context.scope].context.forms && !filled_.contains(id);
}

void Generator::fill_graph(const Property& graph) {
  std::set<Property::Kind> kinds;
  for (const Property& property : tree.properties) {
    if (property.members != graph.members || property.scope != graph.scope) continue;
    kinds.insert(property.kind);
    checks.assume(property);
  }
  using enum Property::Kind;
  const auto truth = [&](bool holds) {
    return out.say(holds ? Phrase{"true", "True"} : Phrase{"false", "False"});
  };
  const int u = graph.members[0];
  const int v = graph.members[1];
  out.add({"fill_graph({}, {}, {}, {}, /*spans=*/{}, /*simple=*/{});",
           "fill_graph({}, {}, {}, {}, spans={}, simple={})"},
          variables.at(u, 1), variables.at(v, 1), formulas.text(graph.first), formulas.text(graph.last),
          truth(kinds.contains(forest) || kinds.contains(connected)),
          truth(kinds.contains(simple) || kinds.contains(distinct)));
  for (const int id : graph.members) {
    filled_.insert(id);
    checks.assume(combine(Op::at_most, graph.first, format::reference(id)));
    checks.assume(combine(Op::at_most, format::reference(id), graph.last));
  }
  if (graph.direction == 0 && kinds.contains(acyclic)) return;
  const std::string& index = variables.index(graph.scope);
  const std::string a = variables.at(u);
  const std::string b = variables.at(v);
  out.open({"for (int {0} = 0; {0} < {1}; {0}++)", "for {0} in range({1})"}, index,
           formulas.count(graph.scope));
  out.open({"if ({})", "if {}"},
           graph.direction == 0 ? "pick(0, 1)" : a + (graph.direction > 0 ? " > " : " < ") + b);
  out.add({"swap({0}, {1});", "{0}, {1} = {1}, {0}"}, a, b);
  out.close();
  out.close();
}

void Generator::fill_list(int id) {
  const Variable& variable = tree.variables[id];
  const int scope = variable.context.scope;
  // Of `r[i] < l[i+1]`, sorting each list alone would make no sense.
  const auto is_ordered = [&](const Variable& other) {
    return other.context.scope == scope && other.direction != 0;
  };
  int direction = std::ranges::count_if(tree.variables, is_ordered) == 1 ? variable.direction : 0;
  bool is_distinct = direction != 0 && variable.stride > 0;
  for (const Property& property : tree.properties) {
    const bool is_order = property.kind == Property::Kind::ordered;
    if (property.members != std::vector{id} || property.scope != scope ||
        (!is_order && property.kind != Property::Kind::distinct))
      continue;
    if (is_order && direction == -property.direction) continue;
    if (is_order) direction = property.direction;
    is_distinct = is_distinct || !is_order || property.is_strict;
    checks.assume(property);
  }
  if (direction == 0 && !is_distinct) return;
  const std::string list = variables.at(id, 1);
  const auto [low, high] = checks.take_bounds(id);
  out.add(is_distinct ? Phrase{"fill_distinct({0}, {1}, {2});", "fill_distinct({0}, {1}, {2})"}
                      : Phrase{"for (auto& value : {0}) value = pick({1}, {2});",
                               "{0} = [pick({1}, {2}) for _ in {0}]"},
          list, formulas.text(low), formulas.text(high));
  if (direction > 0) out.add({"sort({0}.begin(), {0}.end());", "{0}.sort()"}, list);
  if (direction < 0) out.add({"sort({0}.rbegin(), {0}.rend());", "{0}.sort(reverse=True)"}, list);
  filled_.insert(id);
}

void Generator::line(const Node& node) {
  Words items;
  for (const Node& item : node.children) {
    if (item.kind == Node::Kind::value) draw(item.id);
    if (item.kind == Node::Kind::repetition) {
      prepare(item.id);
      repeat(item.id, [&] { draw(item.children[0].id); });
    }
    items.push_back(printed(item));
  }
  items.insert(out.is_cpp() ? items.begin() : items.end(), out.say({"out", "file=out"}));
  out.add({"print_line({});", "print({})"}, join(items, ", "));
}

void Generator::forms(const Node& node) {
  variables.assign(node.id, fmt::format("pick(1, {0}, {0})", node.children.size()));
  checks.take_forms(node, [&](std::size_t place) {
    out.open_branch(place, node.children.size(), fmt::format("{} == {}", variables.at(node.id), place + 1));
    checks.settle();
    line(node.children[place]);
    out.close();
  });
}

void Generator::draw(int id) {
  if (filled_.contains(id)) return settle(id);
  const Variable& variable = tree.variables[id];
  std::string value = drawn(id);
  checks.learn(id);
  if (variable.length != kNone) checks.learn(variable.length);
  Words conditions = checks.take_conditions();
  const std::string name = variables.at(id);
  if (variable.has_spaces)
    conditions.push_back(
        out.say({"({0}.empty() || ({0}[0] != ' ' && {0}.back() != ' '))", "{0} == {0}.strip()"}, name));
  if (const Words& ending = tree.scopes[variable.context.scope].sentinel;
      variable.length != kNone && !ending.empty())
    conditions.push_back(
        fmt::format("{} != {}", name, literal(variable.has_spaces ? join(ending, " ") : ending[0])));
  if (conditions.empty()) {
    variables.assign(id, value);
    return settle(id);
  }
  variables.declare({id});
  out.open({"for (int tries = 0;; need(++tries < 100))", "for tries in range(100)"});
  // What the conditions allow may lie far from 0.
  if (variable.kind == Variable::Kind::number && variable.decimals == 0 && !variable.is_length &&
      value.starts_with("pick("))
    value.insert(value.size() - 1, out.say({", REACH << (tries / 3)", ", REACH << (tries // 3)"}));
  variables.assign(id, value);
  out.add({"if ({}) break;", "if {}:\n    break"}, join(conditions, out.say({" && ", " and "})));
  out.close();
  out.add({"", "else:\n    assert False"});
  settle(id);
}

std::string Generator::drawn(int id) {
  const Variable& variable = tree.variables[id];
  if (variable.kind == Variable::Kind::string)
    return fmt::format("random_text({}, {})", literal(letters_of(variable.characters)),
                       pick(variable.length));
  if (has_gaps_in_range(id))
    return out.say({"one_of<{0}>({{{1}}})", "random.choice([{1}])"}, variables.type(id), choices(id));
  if (variable.decimals == 0) return pick(id);
  std::ignore = checks.take_bounds(id);
  const int decimals = std::min(variable.decimals, kMostDecimalsDrawn);
  const Number step = format::power(10, variable.decimals - decimals);
  const auto text = [&](const Number& scaled) {
    return formulas.text(format::constant(std::clamp<Number>(scaled, -INT64_MAX, INT64_MAX)));
  };
  return fmt::format("pick({}, {}, REACH * {}) / 1e{}", text(divide_up(variable.range.low, step)),
                     text(variable.range.high / step), text(format::power(10, decimals)), decimals);
}

// A rule must hold in every test at once, so there are few.
std::string Generator::pick(int id) {
  const auto [low, high] = checks.take_bounds(id);
  if (low == high && low.op == Op::constant) return formulas.text(low);
  const bool counts_tests =
      variables.tests() != kNone && tree.scopes[variables.tests()].count.is_variable(id);
  return fmt::format("pick({}, {}{})", formulas.text(low), formulas.text(high), counts_tests ? ", 2" : "");
}

// A letter that may occur only once or twice gets long odds.
std::string Generator::letters_of(int characters) const {
  std::string rare;
  for (const format::Rule& rule : tree.rules) {
    const Expression& truth = rule.truth;
    if (!truth.is_comparison() || truth[0].op != Op::sum || truth[1].op != Op::constant ||
        truth[1].number > 2)
      continue;
    const Expression& term = tree.sums[truth[0].id].term;
    if (term.op == Op::among && term[0].is_variable(characters)) rare += term.number.string();
  }
  std::string common;
  std::string letters;
  for (const std::int64_t code : tree.variables[characters].choices)
    (has(rare, static_cast<char>(code)) ? letters : common) += static_cast<char>(code);
  for (const std::size_t rares = letters.size();
       !common.empty() && letters.size() <= rares * kOddsOfARareLetter;)
    letters += common;
  return letters;
}

std::string Generator::printed(const Node& item) const {
  if (item.kind == Node::Kind::literal) return literal(item.literal);
  const bool is_list = item.kind == Node::Kind::repetition;
  const int id = is_list ? item.children[0].id : item.id;
  const std::string value = variables.at(id, is_list ? 1 : 0);
  const int decimals = std::min(tree.variables[id].decimals, kMostDecimalsDrawn);
  if (decimals == 0) return (is_list && !out.is_cpp() ? "*" : "") + value;
  return out.say(
      {"rounded({0}, {1})", is_list ? "*(f\"{{word:.{1}f}}\" for word in {0})" : "f\"{{{0}:.{1}f}}\""}, value,
      decimals);
}

}  // namespace stress::code
