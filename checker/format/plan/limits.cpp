#include "format/plan/limits.hpp"

#include <fmt/core.h>

#include "format/notation/rules.hpp"
#include "format/notation/tokens.hpp"
#include "format/plan/plan.hpp"
#include "format/ranges/ranges.hpp"

namespace stress::format {
namespace {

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
        const Context& context = tree.variables[other].context;
        if (!tree.encloses(tree.scope_of(id), context.scope) || (context.form == id && !context.is_in(value)))
          continue;
        if ((context.forms & ~tree.variables[id].context.forms) != 0) continue;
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
      if (!Ranges(tree, values, kWorkOfPlanning / std::ssize(tree.constraints))
               .apply(narrowing_rules(tree))) {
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

// The rules that a property implies have these bounds built in.
void add_bounds_of_members(std::vector<int>& sources, const std::vector<Rule>& rules, const Tree& tree) {
  for (const Property& property : tree.properties) {
    for (const Rule& rule : rules) {
      const auto is_bounded = [&](int member) { return has(rule.variables, member); };
      if (has(sources, property.source) && !rule.is_implied && !has(sources, rule.source) &&
          std::any_of(property.members.begin(), property.members.end(), is_bounded)) {
        sources.push_back(rule.source);
      }
    }
  }
  std::sort(sources.begin(), sources.end());
}

void reset_ranges(Tree& tree) {
  for (Variable& variable : tree.variables) {
    const auto [low, high] = std::minmax_element(variable.choices.begin(), variable.choices.end());
    variable.range = variable.choices.empty() ? Interval::all() : Interval{*low, *high};
  }
}

}  // namespace

void narrow_limits(Tree& tree) {
  link(tree);
  Values values(tree);
  Ranges ranges(tree, values, kWorkOfPlanning);
  if (!ranges.apply(narrowing_rules(tree))) {
    const std::vector<Rule> rules = tree.rules;
    reset_ranges(tree);
    std::vector<int> sources = conflicting_sources(tree);
    add_bounds_of_members(sources, rules, tree);
    if (sources.empty() && ranges.culprit() != kNone) sources.push_back(ranges.culprit());
    throw contradiction(sources, "no input satisfies", tree);
  }
  for (int id = 0; id < std::ssize(tree.variables); ++id) tree.variables[id].range = ranges.of(id);
  ranges.ignore_sums();
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    const std::vector<int>& rules = tree.variables[id].watchers;
    if (std::any_of(rules.begin(), rules.end(),
                    [&](int rule) { return tree.rules[rule].truth.op == Op::either; })) {
      split_cases(id, tree, ranges);
    }
  }
}

void find_limits(Tree& tree) {
  const auto add_defaults =
      [&](const std::function<std::optional<Expression>(const Variable&, Expression)>& rule_of) {
        for (int id = 0; id < std::ssize(tree.variables); ++id) {
          const Variable& variable = tree.variables[id];
          if (auto truth = rule_of(variable, reference(id)))
            add_implied_rule(std::move(*truth), kNone, variable.context, tree);
        }
        narrow_limits(tree);
      };
  reset_ranges(tree);
  add_defaults([&](const Variable& variable, const Expression& name) -> std::optional<Expression> {
    if (variable.kind != Variable::Kind::counter) return std::nullopt;
    return combine(Op::both, combine(Op::at_most, constant(1), name),
                   combine(Op::at_most, name, tree.scopes[variable.context.scope].count));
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
