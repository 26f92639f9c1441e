#pragma once

#include "judge/backwards/attempt.hpp"

namespace stress::backwards {

// The steps of valid inputs.
using Examples = std::vector<std::vector<Step>>;

// Changes a recipe until the validator accepts what it gives.
class Repair {
 public:
  // The first `settled` steps are the tape's, and no change reaches them.
  Repair(Attempts& attempts, Dice& dice, const Examples& examples, std::uint64_t settled = 0)
      : attempts_(attempts), dice_(dice), examples_(examples), settled_(settled) {}

  // Keeps each change that comes no less far, and gives up after `patience` in a row that come no further.
  // The recipe ends up as that of the result; a valid result is the latest attempt.
  Attempt climb(Recipe& recipe, unsigned patience);

  // Makes a few changes to one of the examples, each of which leaves it valid.
  Attempt wander(Recipe recipe);

 private:
  using Change = void (Repair::*)(Recipe&, const Attempt&);

  Recipe changed(const Recipe& recipe, const Attempt& from, Change change);
  std::size_t late_step(const Attempt& attempt);
  void widen(Rule& rule, const Site& site, const Attempt& attempt);
  void give_habit(Recipe& recipe, const Site& site, Habit habit);

  void redraw_latest(Recipe& recipe, const Attempt& from);
  void redraw_one(Recipe& recipe, const Attempt& from);
  void nudge_one(Recipe& recipe, const Attempt& from);
  void copy_one(Recipe& recipe, const Attempt& from);
  void swap_two(Recipe& recipe, const Attempt& from);
  void swap_labels(Recipe& recipe, const Attempt& from);
  void resize_list(Recipe& recipe, const Attempt& from);
  void change_habit(Recipe& recipe, const Attempt& from);
  void change_habits(Recipe& recipe, const Attempt& from);
  void make_tree(Recipe& recipe, const Attempt& from);
  void match_length(Recipe& recipe, const Attempt& from);
  void end_early(Recipe& recipe, const Attempt& from);

  Attempts& attempts_;
  Dice& dice_;
  const Examples& examples_;
  std::uint64_t settled_;
};

}  // namespace stress::backwards
