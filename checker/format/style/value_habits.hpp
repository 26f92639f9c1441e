#pragma once

#include <span>

#include "format/model/interval.hpp"
#include "format/model/orders.hpp"
#include "runtime/dice.hpp"
#include "runtime/habit.hpp"

// The kinds of lists and trees that catch bugs. A `habit_seed` fixes a pattern's details for all of its
// values, and the dice decide each one.
namespace stress::format {

enum class Shape : std::uint8_t { random, path, star, caterpillar, binary, deep, broom };

Habit pick_habit(Dice& dice);
Shape pick_shape(Dice& dice);

// Where a value stands, and what came before it.
struct Surroundings {
  std::int64_t turn;
  std::int64_t count;
  std::span<const std::int64_t> recent;
  std::int64_t row = 1;  // the turn of the repetition around its own
};

Number number_with(Habit habit, std::uint64_t habit_seed, const Interval& window, const Surroundings& around,
                   Dice& dice);
std::int64_t word_with(Habit habit, std::uint64_t habit_seed, std::int64_t low, std::int64_t high,
                       const Surroundings& around, Dice& dice);
// The next of a list that rises (1) or falls (-1) through the window, and has so many more values.
Number step_with(Habit habit, const Interval& window, int direction, std::uint64_t remaining, Dice& dice);
std::size_t choice_with(Habit habit, std::uint64_t habit_seed, std::size_t choices,
                        const Surroundings& around, Dice& dice);
Order order_with(Habit habit, std::size_t size, Dice& dice);
Order parents_with(Shape shape, std::size_t vertices, Dice& dice);

}  // namespace stress::format
