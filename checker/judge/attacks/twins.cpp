#include "judge/attacks/twins.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "runtime/dice.hpp"

namespace stress {

Twins thue_morse_twins(std::size_t longest) {
  const std::size_t core = std::bit_floor(std::min(longest, kThueMorseLength));
  // An even base forgets all that lies 64 letters back.
  const std::size_t margin = (std::min(longest, kThueMorseLength) - core) / 2;
  Twins twins{format::Integers(core + 2 * margin), format::Integers(core + 2 * margin)};
  for (std::size_t i = 0; i < core; ++i) twins.at(std::popcount(i) % 2)[margin + i] = 1;
  return twins;
}

std::optional<Twins> birthday_twins(std::uint64_t base, std::uint64_t modulus) {
  constexpr int kMostTries = 1 << 18;
  const int length = std::max(16, static_cast<int>(std::bit_width(modulus)) - 2);
  const auto row_of = [&](std::uint64_t bits) {
    format::Integers row(length);
    for (int i = 0; i < length; ++i) row[length - 1 - i] = static_cast<std::int64_t>(bits >> i & 1);
    return row;
  };
  std::vector<std::uint64_t> powers{1};
  while (std::ssize(powers) < length)
    powers.push_back(static_cast<std::uint64_t>(__uint128_t{powers.back()} * base % modulus));
  std::unordered_map<std::uint64_t, std::uint64_t> seen;
  Dice dice(base);
  for (int tries = 0; tries < kMostTries; ++tries) {
    const std::uint64_t bits = dice.word() >> (64 - length);
    std::uint64_t sum = 0;
    for (std::uint64_t rest = bits; rest != 0; rest &= rest - 1) sum += powers[std::countr_zero(rest)];
    const std::uint64_t earlier = seen.try_emplace(sum % modulus, bits).first->second;
    if (earlier != bits) return Twins{row_of(earlier), row_of(bits)};
  }
  return std::nullopt;
}

format::Integers place_twins(const Twins& twins, Placing placing, const format::Blank& blank) {
  const std::size_t room = placing == Placing::apart ? blank.count : blank.count / 2;
  if (twins[0].empty() || twins[0].size() > room || blank.high <= blank.low) return {};
  format::Integers row = twins.at(placing == Placing::apart ? blank.ordinal % 2 : 0);
  row.resize(blank.count);
  if (placing == Placing::joined) std::ranges::copy(twins[1], row.end() - static_cast<std::ptrdiff_t>(room));
  if (placing == Placing::mirrored) std::ranges::copy(twins[1], row.rbegin());
  for (std::int64_t& value : row) value += std::clamp<std::int64_t>(0, blank.low, blank.high - 1);
  return row;
}

Twins estranged(Twins twins) {
  if (twins[1].empty()) return twins;
  twins[1].front() ^= 1;
  twins[1].back() ^= 1;
  return twins;
}

}  // namespace stress
