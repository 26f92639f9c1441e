#pragma once

#include "format/intent.hpp"
#include "format/picker.hpp"
#include "format/seeker.hpp"

namespace stress::format {

// The values of a permutation, or of one end of a tree's edges, once it has been drawn whole.
struct Planned {
  std::int64_t origin = 0;
  Order offsets;
};

// Draws what concerns a whole repetition, ahead of its turns: a permutation, a tree, or the order of the
// vertices that keeps a graph acyclic.
class Planner {
 public:
  Planner(const Tree& tree, const Values& values, Ranges& ranges, Seeker& seeker, Intent& intent,
          Picker& picker)
      : tree_(tree),
        values_(values),
        ranges_(ranges),
        seeker_(seeker),
        intent_(intent),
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
  Seeker& seeker_;
  Intent& intent_;
  Picker& picker_;
  std::vector<Planned> planned_;
};

}  // namespace stress::format
