#include "format/plan/dimensions.hpp"

namespace stress::format {
namespace {

constexpr std::int64_t kMostListedVertices = 2'000'000;

void mark_lengths(Tree& tree) {
  for (const Scope& scope : tree.scopes) {
    for (const int id : variables_of(scope.count)) tree.variables[id].is_length = true;
  }
  // A program mostly keeps something for each vertex, unless they are far too many.
  for (const Property& property : tree.properties) {
    for (const int id : variables_of(property.last)) {
      Variable& vertices = tree.variables[id];
      vertices.is_length = vertices.is_length || vertices.range.high <= kMostListedVertices;
    }
  }
  for (const Rule& rule : tree.rules) {
    const Expression& truth = rule.truth;
    for (std::size_t side = 0; truth.op == Op::equal && !rule.has_sums && !rule.has_subscripts && side < 2;
         ++side) {
      if (truth[side].op != Op::variable || !tree.variables[truth[side].id].is_length) continue;
      for (const int id : variables_of(truth[1 - side])) tree.variables[id].is_length = true;
    }
  }
}

void find_competitors(const std::vector<int>& variables, Tree& tree) {
  for (const int first : variables) {
    for (const int second : variables) {
      const bool are_lengths = tree.variables[first].is_length && tree.variables[second].is_length;
      if (are_lengths && tree.is_before(first, second)) tree.variables[first].competitor = second;
    }
  }
}

void relate_sides(const Expression& lesser, const Expression& greater, Tree& tree) {
  const std::vector<int> limits = variables_of(greater);
  for (const int low : variables_of(lesser)) {
    Variable& below = tree.variables[low];
    below.follows_lengths = below.follows_lengths || uses(greater, {Op::index});
    for (const int high : limits) {
      Variable& above = tree.variables[high];
      if (below.is_length && !above.is_length && !has(above.limited_lengths, low))
        above.limited_lengths.push_back(low);
      above.bounds_elements = above.bounds_elements ||
                              tree.scopes[below.context.scope].depth > tree.scopes[above.context.scope].depth;
      const bool is_size = above.is_length || above.follows_lengths || !above.limited_lengths.empty();
      below.follows_lengths = below.follows_lengths || is_size || above.kind == Variable::Kind::counter;
    }
  }
}

// How the comparisons tie lengths to one another, and values to lengths.
void relate_lengths(Tree& tree) {
  constexpr int kLinksFollowed = 4;
  for (const Sum& sum : tree.sums) find_competitors(sum.variables, tree);
  for (int round = 0; round < kLinksFollowed; ++round) {
    for (const Rule& rule : tree.rules) {
      visit(rule.truth, [&](const Expression& part) {
        if (!part.is_comparison()) return;
        if (round == 0) find_competitors(variables_of(part[0]), tree);
        relate_sides(part[0], part[1], tree);
      });
    }
  }
}

}  // namespace

void find_dimensions(Tree& tree) {
  mark_lengths(tree);
  relate_lengths(tree);
  for (Variable& variable : tree.variables) {
    const bool is_number =
        variable.kind == Variable::Kind::number && (variable.choices.empty() || variable.is_length);
    if (!is_number && variable.kind != Variable::Kind::length && variable.kind != Variable::Kind::repeats)
      continue;
    const Interval& range = variable.range;
    variable.dimension = static_cast<int>(tree.dimensions.size());
    tree.dimensions.push_back({variable.name, variable.is_length, range.low.text(variable.decimals),
                               range.high.text(variable.decimals), farthest(range, range.simplest())});
  }
}

}  // namespace stress::format
