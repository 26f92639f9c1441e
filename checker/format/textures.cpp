#include "format/textures.hpp"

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

Texture pick_texture(Dice& dice) {
  constexpr Texture kMenu[] = {
      Texture::uniform,     Texture::uniform,     Texture::uniform,     Texture::uniform,
      Texture::uniform,     Texture::first,       Texture::few_letters, Texture::few_letters,
      Texture::few_letters, Texture::few_letters, Texture::rare,        Texture::rare,
      Texture::rare,        Texture::runs,        Texture::periodic,    Texture::palindrome,
      Texture::sorted,      Texture::copy,        Texture::copy,        Texture::copy};
  return dice.pick(kMenu);
}

std::string text_with(Texture texture, std::uint64_t gene, std::string_view alphabet, std::size_t length,
                      std::string_view earlier, Dice& dice) {
  if (length == 0 || texture == Texture::first) return std::string(length, alphabet.front());
  if (texture == Texture::last) return std::string(length, alphabet.back());
  Dice details(gene);
  const bool has_all = texture == Texture::uniform || (texture != Texture::few_letters && details.one_in(2));
  const std::string letters =
      has_all ? std::string(alphabet)
              : letters_of(alphabet, details.one_in(8) ? 1 : 2 + details.below(2), details);
  if (texture == Texture::copy && !earlier.empty()) return edited(earlier, letters, length, dice);
  std::string text(length, details.pick(letters));
  const std::uint64_t rarities[] = {2, 3, 5, 10, std::max<std::uint64_t>(length / 2, 2)};
  const std::uint64_t rarity = details.pick(rarities);
  const std::size_t period =
      1 + dice.up_to(std::min<std::size_t>(length / 2, details.one_in(2) ? 3 : length));
  for (std::size_t at = 0; at < length; ++at) {
    if (texture == Texture::periodic && at >= period) {
      text[at] = text[at - period];
    } else if (texture == Texture::palindrome && 2 * at >= length) {
      text[at] = text[length - 1 - at];
    } else if (texture == Texture::runs && at > 0 && !dice.one_in(rarity)) {
      text[at] = text[at - 1];
    } else if (texture != Texture::rare || dice.one_in(rarity)) {
      text[at] = dice.pick(letters);
    }
  }
  if (texture == Texture::sorted || texture == Texture::reversed) std::sort(text.begin(), text.end());
  if (texture == Texture::reversed) std::reverse(text.begin(), text.end());
  const bool is_flawed = (texture == Texture::periodic || texture == Texture::palindrome) && dice.one_in(3);
  if (const std::size_t at = dice.below(length); is_flawed) text[at] = dice.pick(letters);
  return text;
}

}  // namespace stress::format
