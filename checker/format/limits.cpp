#include "format/limits.hpp"

#include <fmt/core.h>

#include <numeric>

#include "format/plan.hpp"
#include "format/ranges.hpp"
#include "format/rules.hpp"
#include "format/tokens.hpp"

namespace stress::format {
namespace {

constexpr std::int64_t kWorkOfLimits = 10'000'000;
constexpr std::int64_t kDefaultRepeats = 1000;
constexpr std::int64_t kMostCases = 32;
constexpr std::size_t kMostQuoted = 8;

std::vector<int> narrowing_rules(const Tree& tree) {
  std::vector<int> rules;
  for (int id = 0; id < std::ssize(tree.rules); ++id) {
    if (!tree.rules[id].has_subscripts || tree.rules[id].elements) rules.push_back(id);
  }
  return rules;
}

// The ranges inside the scope of a variable with few values, taken value by value: `if form = 1: x <= 5`.
void split_cases(int id, Tree& tree, Ranges& ranges) {
  const Interval cases = ranges.of(id);
  if (!cases.is_finite() || cases.high - cases.low >= kMostCases) return;
  std::vector<std::optional<Interval>> hulls(tree.variables.size());
  for (Number value = cases.low; value <= cases.high; value = value + 1) {
    const std::vector<std::int64_t>& choices = tree.variables[id].choices;
    const std::size_t mark = ranges.mark();
    if ((choices.empty() || has(choices, value.word())) && ranges.suppose(id, Interval::only(value))) {
      for (int other = 0; other < std::ssize(hulls); ++other) {
        const Place& place = tree.variables[other].place;
        if (!tree.encloses(tree.scope_of(id), place.scope) || (place.form == id && !place.is_in(value)))
          continue;
        if ((place.forms & ~tree.variables[id].place.forms) != 0) continue;
        hulls[other] = hull(hulls[other].value_or(ranges.of(other)), ranges.of(other));
      }
    }
    ranges.undo(mark);
  }
  for (std::size_t other = 0; other < hulls.size(); ++other) {
    if (hulls[other]) tree.variables[other].range = meet(tree.variables[other].range, *hulls[other]);
  }
}

// Leaves out each constraint in turn, and keeps it out if the rest still cannot hold.
std::vector<int> conflicting_sources(Tree& tree) {
  std::vector<int> needed;
  std::vector<Rule> rules = tree.rules;
  for (int source = 0; source < std::ssize(tree.constraints); ++source) {
    tree.rules = rules;
    if (std::erase_if(tree.rules, [&](const Rule& rule) { return rule.source == source; }) == 0) continue;
    link(tree);
    Values values(tree);
    try {
      if (!Ranges(tree, values, kWorkOfLimits / std::ssize(tree.constraints)).apply(narrowing_rules(tree))) {
        rules = tree.rules;
        continue;
      }
    } catch (const Exhausted&) {  // so it stays
    }
    needed.push_back(source);
    if (needed.size() > kMostQuoted) break;
  }
  return needed;
}

void reset_ranges(Tree& tree) {
  for (Variable& variable : tree.variables) {
    const auto [low, high] = std::minmax_element(variable.choices.begin(), variable.choices.end());
    variable.range = variable.choices.empty() ? Interval::all() : Interval{*low, *high};
  }
}

void narrow_ranges(Tree& tree) {
  link(tree);
  Values values(tree);
  Ranges ranges(tree, values, kWorkOfLimits);
  if (!ranges.apply(narrowing_rules(tree))) {
    reset_ranges(tree);
    std::vector<int> sources = conflicting_sources(tree);
    if (sources.empty() && ranges.culprit() != kNone) sources.push_back(ranges.culprit());
    throw contradiction(sources, "no input satisfies", tree);
  }
  for (int id = 0; id < std::ssize(tree.variables); ++id) tree.variables[id].range = ranges.of(id);
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    const std::vector<int>& rules = tree.variables[id].watchers;
    if (std::any_of(rules.begin(), rules.end(),
                    [&](int rule) { return tree.rules[rule].truth.op == Op::either; })) {
      split_cases(id, tree, ranges);
    }
  }
}

// How many bytes a value takes at most, with the space after it.
Expression width_of(const Variable& variable, const Tree& tree) {
  constexpr std::size_t kWidestCounted = 1000;
  if (variable.kind == Variable::Kind::string)
    return combine(Op::add, reference(variable.length), constant(1));
  const int id = static_cast<int>(&variable - tree.variables.data());
  std::size_t width =
      std::max(tree.text_of(id, variable.range.low).size(), tree.text_of(id, variable.range.high).size());
  for (const std::int64_t choice : variable.choices) width = std::max(width, tree.text_of(id, choice).size());
  return constant(static_cast<std::int64_t>(std::min(width, kWidestCounted)) + 1);
}

// For each scope, the bytes that one turn prints itself.
void add_widths(const Node& parent, int scope, const Tree& tree, std::vector<Expression>& widths) {
  for (const Node& node : parent.children) {
    Expression width = constant(node.kind == Node::Kind::line ? 1 : 0);
    if (node.kind == Node::Kind::literal) width = constant(std::ssize(node.literal) + 1);
    if (node.kind == Node::Kind::value) width = width_of(tree.variables[node.id], tree);
    if (width.op == Op::constant || tree.variables[node.id].place.form == kNone) {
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

void find_limits(Tree& tree) {
  const auto add_defaults =
      [&](const std::function<std::optional<Expression>(const Variable&, Expression)>& rule_of) {
        for (int id = 0; id < std::ssize(tree.variables); ++id) {
          const Variable& variable = tree.variables[id];
          if (auto truth = rule_of(variable, reference(id)))
            add_implied_rule(std::move(*truth), kNone, variable.place, tree);
        }
        narrow_ranges(tree);
      };
  reset_ranges(tree);
  add_defaults([&](const Variable& variable, const Expression& name) -> std::optional<Expression> {
    if (variable.kind != Variable::Kind::counter) return std::nullopt;
    return combine(Op::both, combine(Op::at_most, constant(1), name),
                   combine(Op::at_most, name, tree.scopes[variable.place.scope].count));
  });
  add_defaults([](const Variable& variable, const Expression& name) {
    const bool is_size = variable.kind == Variable::Kind::length || variable.kind == Variable::Kind::repeats;
    return is_size && variable.range.low < 0 ? std::optional(combine(Op::at_most, constant(1), name))
                                             : std::nullopt;
  });
  add_defaults([](const Variable& variable, const Expression& name) {
    const bool is_open = variable.kind == Variable::Kind::repeats && variable.range.high.is_infinite();
    return is_open ? std::optional(combine(Op::at_most, name,
                                           constant(std::max(variable.range.low, Number(kDefaultRepeats)))))
                   : std::nullopt;
  });
}

void limit_size(Tree& tree) {
  constexpr auto kRoom = static_cast<std::int64_t>(kMostInputBytes) / 8 * 7;
  std::vector<Expression> widths(tree.scopes.size());
  add_widths(tree.layout, 0, tree, widths);
  Values values(tree);
  Ranges ranges(tree, values, kWorkOfLimits);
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
          {widths[scope], {scope, tree.scopes[scope].place.form, tree.scopes[scope].place.forms}});
    add_implied_rule(combine(Op::at_most, scope == 0 ? widths[scope] : total, constant(share)), kNone, {},
                     tree);
  }
  if (tree.rules.size() > stated) narrow_ranges(tree);
}

NotationError contradiction(const std::vector<int>& sources, std::string_view finding, const Tree& tree) {
  if (sources.empty()) return {0, 0, "no input of at most 64 MB was found; lower the lengths"};
  Words cited;
  for (const int source : sources) {
    if (cited.size() < kMostQuoted) cited.push_back(cite(tree.constraints[source].text));
  }
  const Source& last = tree.constraints[sources.back()];
  return {last.line, last.column,
          fmt::format(
              "{} {}{}", finding, join(cited, " and "),
              sources.size() > 1 ? " together; correct or remove one of them" : "; correct or remove it")};
}

}  // namespace stress::format
