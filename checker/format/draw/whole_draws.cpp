#include "format/draw/whole_draws.hpp"

namespace stress::format {
namespace {

constexpr std::uint64_t kMostRanked = std::uint64_t{1} << 22;

}  // namespace

void WholeDraws::plan(const Scope& scope, std::size_t count) {
  for (const int id : scope.properties) {
    for (const int member : tree_.properties[id].members) planned_[member].offsets.clear();
  }
  for (const int id : scope.properties) {
    const Property& property = tree_.properties[id];
    if (property.is_drawn_whole && !is_planned(id)) plan_whole(property, count);
  }
  for (const int id : scope.properties) {
    if (tree_.properties[id].is_graph() && !is_planned(id)) plan_graph(id, count);
  }
}

void WholeDraws::plan_whole(const Property& property, std::size_t count) {
  const Interval all{*values_.evaluate(property.first), *values_.evaluate(property.last)};
  const int u = property.members[0];
  const int v = property.members.back();
  const auto covers = [&](int member, int side) {
    return ranges_.of(member).holds(all.low + (side > 0 ? 1 : 0)) &&
           ranges_.of(member).holds(all.high - (side < 0 ? 1 : 0));
  };
  if (!all.low.is_word() || !all.high.is_word() ||
      (all.high - all.low).to_unsigned() != (property.is_tree ? count : count - 1) ||
      !covers(u, -property.direction) || !covers(v, property.direction)) {
    return;
  }
  planned_[u].origin = planned_[v].origin = all.low.word();
  if (!property.is_tree) {
    planned_[u].offsets = picker_.permutation(u, proposer_.permutation(property, all.low, count));
    return;
  }
  const SpanningTree tree =
      picker_.tree(u, proposer_.tree(property, all.low, count + 1), property.direction == 0);
  Order& firsts = planned_[u].offsets = Order(count);
  Order& seconds = planned_[v].offsets = Order(count);
  for (std::size_t line = 0; line < count; ++line) {
    auto [first, second] = tree.on_line(line);
    if (property.direction != 0 && (first < second) != (property.direction > 0)) std::swap(first, second);
    firsts[line] = first;
    seconds[line] = second;
  }
}

void WholeDraws::plan_graph(int id, std::size_t count) {
  const Property& property = tree_.properties[id];
  const Interval& vertices = value_search_.tracker(id).vertices();
  const std::uint64_t size = (vertices.high - vertices.low + 1).to_unsigned();
  Order ranks;
  if (property.kind == Property::Kind::acyclic && property.direction == 0 && size <= kMostRanked) {
    ranges_.spend(static_cast<std::int64_t>(size));
    ranks = inverse(picker_.permutation(property.members[0],
                                        proposer_.topological_order(property, vertices.low, size, count)));
  }
  proposer_.begin_graph(property, vertices, ranks);
  value_search_.rank_vertices(id, std::move(ranks));
}

}  // namespace stress::format
