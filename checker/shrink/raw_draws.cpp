#include <algorithm>
#include <charconv>
#include <string_view>

#include "shrink/passes.hpp"
#include "util/text.hpp"

namespace stress::shrink {
namespace {

// The residues to try one by one when the text gives no hint.
constexpr std::uint64_t kSmallResidues = 16;

// The integer that covers this position, or else the character there.
std::uint64_t token_at(std::string_view text, std::size_t at) {
  std::size_t start = at;
  while (start > 0 && is_digit(text[start - 1])) --start;
  if (start > 0 && text[start - 1] == '-') --start;
  std::int64_t number = 0;
  if (std::from_chars(text.data() + start, text.data() + text.size(), number).ec == std::errc{}) {
    return static_cast<std::uint64_t>(number);
  }
  return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
}

// If a draw is printed as `low + word % m`, this is its residue, given the text for a word of zero.
std::uint64_t first_difference(std::string_view text, std::string_view zeroed) {
  const auto at = static_cast<std::size_t>(
      std::mismatch(text.begin(), text.end(), zeroed.begin(), zeroed.end()).first - text.begin());
  return token_at(text, at) - token_at(zeroed, at);
}

}  // namespace

void reduce_raw_draw(Trials& trials, std::size_t at) {
  if (!trials.can_lower(at) || trials.draws()[at].kind != Draw::Kind::raw) return;
  const std::uint64_t word = trials.values()[at];
  if (word <= kSmallResidues) return;
  if (const auto zeroed = trials.preview(trials.with(at, 0))) {
    const std::uint64_t residue = first_difference(trials.text(), zeroed->text);
    if (residue == word) return;
    if (residue < word && trials.attempt_same_text(trials.with(at, residue))) return;
  }
  for (std::uint64_t residue = 1; residue <= kSmallResidues; ++residue) {
    if (trials.attempt_same_text(trials.with(at, residue))) return;
  }
}

void reduce_raw_draws(Trials& trials) {
  for (std::size_t at = 0; at < trials.size(); ++at) reduce_raw_draw(trials, at);
}

}  // namespace stress::shrink
