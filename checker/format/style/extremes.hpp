#pragma once

#include "format/format.hpp"
#include "format/style/pictures.hpp"
#include "format/style/text_habits.hpp"
#include "format/style/value_habits.hpp"

namespace stress::format {

// How lengths share what a sum or a product allows.
enum class Sharing : std::uint8_t { square, first_long, first_short, many, lopsided };

struct Extreme {
  Habit habit;
  TextHabit text_habit;
  Shape shape;
  Sharing sharing;
  bool is_relabelled;
  std::optional<Habit> lone_habit;  // of the values that are in no list, if they differ
  Picture picture = Picture::none;
};

// The inputs of the greatest lengths, the most telling first.
constexpr Extreme kExtremes[kExtremeShapes] = {
    {Habit::free, TextHabit::uniform, Shape::random, Sharing::square, true},
    {Habit::highest, TextHabit::last, Shape::path, Sharing::square, false},
    {Habit::simplest, TextHabit::first, Shape::star, Sharing::square, false},
    {Habit::alternating, TextHabit::periodic, Shape::caterpillar, Sharing::square, true, Habit::highest,
     Picture::checkerboard},
    {Habit::chain, TextHabit::first, Shape::path, Sharing::square, false, Habit::free, Picture::snake},
    {Habit::lowest, TextHabit::first, Shape::broom, Sharing::square, false, Habit::highest},
    {Habit::free, TextHabit::uniform, Shape::random, Sharing::many, true},
    {Habit::equal, TextHabit::last, Shape::binary, Sharing::first_short, false, Habit::free},
    {Habit::highest, TextHabit::last, Shape::star, Sharing::first_long, false, Habit::lowest},
    {Habit::ascending, TextHabit::sorted, Shape::path, Sharing::first_long, true},
    {Habit::descending, TextHabit::reversed, Shape::caterpillar, Sharing::first_short, false},
    {Habit::chain_back, TextHabit::first, Shape::deep, Sharing::square, false, Habit::lowest,
     Picture::spiral},
    {Habit::widest, TextHabit::periodic, Shape::binary, Sharing::square, false},
    {Habit::lowest, TextHabit::first, Shape::path, Sharing::square, true},
    {Habit::equal, TextHabit::runs, Shape::caterpillar, Sharing::square, false},
    {Habit::constant, TextHabit::rare, Shape::star, Sharing::square, true},
    {Habit::bounds, TextHabit::few_letters, Shape::broom, Sharing::square, false},
    {Habit::free, TextHabit::uniform, Shape::deep, Sharing::first_long, true},
    {Habit::free, TextHabit::few_letters, Shape::caterpillar, Sharing::first_short, true},
    {Habit::highest, TextHabit::first, Shape::path, Sharing::many, false},
    {Habit::narrow, TextHabit::palindrome, Shape::binary, Sharing::square, true},
    {Habit::powers, TextHabit::runs, Shape::deep, Sharing::square, false},
    {Habit::near_bounds, TextHabit::copy, Shape::broom, Sharing::lopsided, true},
    {Habit::simplest, TextHabit::first, Shape::star, Sharing::many, false},
    {Habit::magnitude, TextHabit::rare, Shape::random, Sharing::square, false},
};

}  // namespace stress::format
