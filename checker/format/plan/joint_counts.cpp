#include "format/plan/joint_counts.hpp"

#include <map>

#include "format/notation/rules.hpp"

namespace stress::format {
namespace {

// The characters or numbers that a term counts, as codes.
std::optional<std::string> counted_by(const Expression& term) {
  if (term.op == Op::among) return term.number.string();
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
      uses(truth[1 - own], {Op::sum}) || rule.context.form != kNone) {
    return std::nullopt;
  }
  const Expression& term = tree.sums[truth[own].id].term;
  const auto codes = counted_by(term);
  if (!codes) return std::nullopt;
  return Demand{*codes, truth[1 - own], truth[own].id, rule.source, truth.op == Op::equal};
}

}  // namespace

// Where a surplus of one kind could hide the lack of others, the demands are also joined without each of
// them.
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
                           tree.sums[group[0].sum].context,
                           key.second});
      add_implied_rule(combine(Op::at_most, least, total), group.back().source, {key.second}, tree);
    }
  }
}

}  // namespace stress::format
