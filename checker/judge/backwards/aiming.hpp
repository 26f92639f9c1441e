#pragma once

#include "judge/backwards/attempt.hpp"

// How a recipe follows an aim. Its rules are those of the `sites`, in their order.
namespace stress::backwards {

void aim_at_size(Recipe& recipe, std::span<const Site> sites, const format::Aim& aim);
void aim_at_numbers(Recipe& recipe, std::span<const Site> sites, const format::Aim& aim, Dice& dice);

// Fills the lists or strings that the recipe gave in an earlier attempt.
void pin_attack(Recipe& recipe, const Attempt& earlier, const format::Attack& attack);

}  // namespace stress::backwards
