#pragma once

#include "format/draw/picker.hpp"
#include "format/draw/proposer.hpp"
#include "format/draw/value_search.hpp"

namespace stress::format {

// The values of a permutation, or of one end of a tree's edges, once it has been drawn whole.
struct Planned {
  std::int64_t origin = 0;
  Order offsets;
};

// Draws what concerns a whole repetition, ahead of its turns: a permutation, a tree, or the order of the
// vertices that keeps a graph acyclic.
class WholeDraws {
 public:
  WholeDraws(const Tree& tree, const Values& values, Ranges& ranges, ValueSearch& value_search,
             Proposer& proposer, Picker& picker)
      : tree_(tree),
        values_(values),
        ranges_(ranges),
        value_search_(value_search),
        proposer_(proposer),
        picker_(picker),
        planned_(tree.variables.size()) {}

  // Of a repetition that has turns.
  void plan(const Scope& scope, std::size_t count);

  // For each variable; without offsets if it is to be drawn turn by turn.
  [[nodiscard]] const std::vector<Planned>& planned() const { return planned_; }
  [[nodiscard]] bool is_planned(int property) const {
    return !planned_[tree_.properties[property].members[0]].offsets.empty();
  }

 private:
  void plan_whole(const Property& property, std::size_t count);
  void plan_graph(int id, std::size_t count);

  const Tree& tree_;
  const Values& values_;
  Ranges& ranges_;
  ValueSearch& value_search_;
  Proposer& proposer_;
  Picker& picker_;
  std::vector<Planned> planned_;
};

}  // namespace stress::format
