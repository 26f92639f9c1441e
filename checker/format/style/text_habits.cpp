#include "format/style/text_habits.hpp"

#include <algorithm>

namespace stress::format {
namespace {

std::string letters_of(std::string_view alphabet, std::size_t count, Dice& dice) {
  if (dice.one_in(2)) return std::string(alphabet.substr(0, count));
  std::string letters(1, alphabet.back());
  while (letters.size() < count) {
    const std::size_t at = dice.up_to(letters.size());
    letters.insert(at, 1, dice.pick(alphabet));
  }
  return letters;
}

std::string edited(std::string_view earlier, std::string_view letters, std::size_t length, Dice& dice) {
  const std::size_t start =
      earlier.size() > length && dice.one_in(2) ? dice.up_to(earlier.size() - length) : 0;
  std::string text(earlier.substr(start));
  if (dice.one_in(8)) std::reverse(text.begin(), text.end());
  while (text.size() < length)
    text += dice.one_in(2) ? earlier : letters.substr(dice.below(letters.size()), 1);
  text.resize(length);
  for (std::uint64_t edits = dice.up_to(2); edits > 0; --edits) {
    const std::size_t at = dice.below(length);
    const std::size_t other = dice.below(length);
    const std::uint64_t kind = dice.below(3);
    if (kind == 0) text[at] = dice.pick(letters);
    if (kind == 1) std::swap(text[at], text[other]);
    if (kind == 2) text.erase(at, 1).insert(other, 1, dice.pick(letters));
  }
  return text;
}

}  // namespace

TextHabit pick_text_habit(Dice& dice) {
  constexpr TextHabit kMenu[] = {
      TextHabit::uniform,     TextHabit::uniform,     TextHabit::uniform,     TextHabit::uniform,
      TextHabit::uniform,     TextHabit::first,       TextHabit::few_letters, TextHabit::few_letters,
      TextHabit::few_letters, TextHabit::few_letters, TextHabit::rare,        TextHabit::rare,
      TextHabit::rare,        TextHabit::runs,        TextHabit::periodic,    TextHabit::palindrome,
      TextHabit::sorted,      TextHabit::copy,        TextHabit::copy,        TextHabit::copy};
  return dice.pick(kMenu);
}

std::string text_with(TextHabit text_habit, std::uint64_t habit_seed, std::string_view alphabet,
                      std::size_t length, std::string_view earlier, Dice& dice) {
  if (length == 0 || text_habit == TextHabit::first) return std::string(length, alphabet.front());
  if (text_habit == TextHabit::last) return std::string(length, alphabet.back());
  Dice details(habit_seed);
  const bool has_all =
      text_habit == TextHabit::uniform || (text_habit != TextHabit::few_letters && details.one_in(2));
  const std::string letters =
      has_all ? std::string(alphabet)
              : letters_of(alphabet, details.one_in(8) ? 1 : 2 + details.below(2), details);
  if (text_habit == TextHabit::copy && !earlier.empty()) return edited(earlier, letters, length, dice);
  std::string text(length, details.pick(letters));
  const std::uint64_t rarities[] = {2, 3, 5, 10, std::max<std::uint64_t>(length / 2, 2)};
  const std::uint64_t rarity = details.pick(rarities);
  const std::size_t period =
      1 + dice.up_to(std::min<std::size_t>(length / 2, details.one_in(2) ? 3 : length));
  for (std::size_t at = 0; at < length; ++at) {
    if (text_habit == TextHabit::periodic && at >= period) {
      text[at] = text[at - period];
    } else if (text_habit == TextHabit::palindrome && 2 * at >= length) {
      text[at] = text[length - 1 - at];
    } else if (text_habit == TextHabit::runs && at > 0 && !dice.one_in(rarity)) {
      text[at] = text[at - 1];
    } else if (text_habit != TextHabit::rare || dice.one_in(rarity)) {
      text[at] = dice.pick(letters);
    }
  }
  if (text_habit == TextHabit::sorted || text_habit == TextHabit::reversed)
    std::sort(text.begin(), text.end());
  if (text_habit == TextHabit::reversed) std::reverse(text.begin(), text.end());
  const bool is_flawed =
      (text_habit == TextHabit::periodic || text_habit == TextHabit::palindrome) && dice.one_in(3);
  if (const std::size_t at = dice.below(length); is_flawed) text[at] = dice.pick(letters);
  return text;
}

}  // namespace stress::format
