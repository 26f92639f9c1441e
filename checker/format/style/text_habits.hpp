#pragma once

#include <string>
#include <string_view>

#include "runtime/dice.hpp"

// The kinds of strings that catch bugs.
namespace stress::format {

enum class TextHabit : std::uint8_t {
  uniform,
  first,
  last,
  few_letters,
  rare,
  runs,
  periodic,
  palindrome,
  sorted,
  reversed,
  copy
};

TextHabit pick_text_habit(Dice& dice);

// The habit's seed fixes what all strings of a variable share. A copy is of `earlier`.
std::string text_with(TextHabit text_habit, std::uint64_t habit_seed, std::string_view alphabet,
                      std::size_t length, std::string_view earlier, Dice& dice);

}  // namespace stress::format
