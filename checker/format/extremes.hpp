#pragma once

#include "format/format.hpp"
#include "format/patterns.hpp"
#include "format/textures.hpp"

namespace stress::format {

// How lengths share what a sum or a product allows.
enum class Sharing : std::uint8_t { square, first_long, first_short, many, lopsided };

struct Extreme {
  Habit habit;
  Texture texture;
  Shape shape;
  Sharing sharing;
  bool is_relabelled;
};

// The inputs of the greatest lengths, the most telling first.
constexpr Extreme kExtremes[kExtremeShapes] = {
    {Habit::uniform, Texture::uniform, Shape::random, Sharing::square, true},
    {Habit::highest, Texture::last, Shape::path, Sharing::square, false},
    {Habit::lowest, Texture::first, Shape::star, Sharing::square, false},
    {Habit::ascending, Texture::sorted, Shape::path, Sharing::first_long, true},
    {Habit::descending, Texture::reversed, Shape::caterpillar, Sharing::first_short, false},
    {Habit::widest, Texture::periodic, Shape::binary, Sharing::square, false},
    {Habit::uniform, Texture::uniform, Shape::random, Sharing::many, true},
    {Habit::equal, Texture::rare, Shape::star, Sharing::square, true},
    {Habit::bounds, Texture::few_letters, Shape::broom, Sharing::square, false},
    {Habit::uniform, Texture::uniform, Shape::deep, Sharing::first_long, true},
    {Habit::uniform, Texture::few_letters, Shape::caterpillar, Sharing::first_short, true},
    {Habit::highest, Texture::first, Shape::path, Sharing::many, false},
    {Habit::narrow, Texture::palindrome, Shape::binary, Sharing::square, true},
    {Habit::powers, Texture::runs, Shape::deep, Sharing::square, false},
    {Habit::near_bounds, Texture::copy, Shape::broom, Sharing::lopsided, true},
    {Habit::magnitude, Texture::rare, Shape::random, Sharing::square, false},
};

}  // namespace stress::format
