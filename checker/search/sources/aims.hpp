#pragma once

#include "judge/attacks/attacks.hpp"
#include "judge/programs/programs.hpp"

// What the texts of a problem's programs suggest drawing.
namespace stress {

// A large input to draw.
struct Corner {
  unsigned shape = 0;
  format::Aim aim;

  [[nodiscard]] bool has_twins() const { return aim.attack && aim.attack->length > 0; }
};

// Those of the solutions and the reference.
std::shared_ptr<const format::Integers> constants_of(const Programs& programs);

// Every extreme shape, with the attacks on these solutions and the numbers that matter; the most telling
// first.
std::vector<Corner> corners_for(const Programs& programs, SolutionList solutions);

}  // namespace stress
