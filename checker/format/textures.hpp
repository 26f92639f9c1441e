#pragma once

#include <string>
#include <string_view>

#include "format/dice.hpp"

// The kinds of strings that catch bugs.
namespace stress::format {

enum class Texture : std::uint8_t {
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

Texture pick_texture(Dice& dice);

// The gene fixes what all strings of a variable share. A copy is of `earlier`.
std::string text_with(Texture texture, std::uint64_t gene, std::string_view alphabet, std::size_t length,
                      std::string_view earlier, Dice& dice);

}  // namespace stress::format
