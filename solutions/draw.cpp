// Idea: keep the hand as one bit per value, so nothing needs sorting. The answer to a play is the next set
// bit: either in the same 64-bit word, or in the next word that still holds a card. Disjoint sets find that
// word, as every empty word is joined to its right neighbour.
//
// Complexity: O(M + N / 64 + K log N) time and O(N / 64) memory. At full size nearly all of the time goes to
// reading 30 MB of digits, hence the custom reader.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <vector>

namespace {

// Reads stdin in blocks, and converts all the digits of a number at once.
class Reader {
 public:
  // The next number, which must have at most seven digits; 0 at the end of the input.
  std::size_t next() {
    for (;; ++position_) {
      if (position_ + kWidth > size_ && !refill()) {
        return 0;
      }
      if (buffer_[position_] >= '0') {
        break;
      }
    }
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &buffer_[position_], kWidth);
    // Bit 4 is set in every digit and in no white space, so its first absence ends the number.
    const auto digits = static_cast<unsigned>(std::countr_zero(~bytes & 0x1010101010101010U)) / 8;
    position_ += digits + 1;
    // Shift out what follows the number, then merge neighbours into groups of two, four and eight digits.
    bytes = (bytes << (64 - 8 * digits)) & 0x0F0F0F0F0F0F0F0FU;
    bytes = (bytes * 10 + (bytes >> 8)) & 0x00FF00FF00FF00FFU;
    bytes = (bytes * 100 + (bytes >> 16)) & 0x0000FFFF0000FFFFU;
    return (bytes * 10'000 + (bytes >> 32)) & 0xFFFFFFFFU;
  }

 private:
  static constexpr std::size_t kWidth = sizeof(std::uint64_t);
  static constexpr std::size_t kBlock = 1 << 16;

  // Moves the unread bytes to the front and reads more behind them. False once nothing is left.
  bool refill() {
    const std::size_t kept = position_ < size_ ? size_ - position_ : 0;
    std::memmove(buffer_.data(), &buffer_[position_], kept);
    position_ = 0;
    size_ = kept + std::fread(&buffer_[kept], 1, kBlock - kept, stdin);
    buffer_[size_] = '\n';  // The last number may lack a line break.
    return size_ > 0;
  }

  std::array<char, kBlock + kWidth> buffer_{};
  std::size_t position_ = 0;
  std::size_t size_ = 0;
};

// A set of cards in 1..n. Add every card before taking any.
class Hand {
 public:
  explicit Hand(std::size_t n) : words_(n / 64 + 1), next_(words_.size()) {
    std::iota(next_.begin(), next_.end(), std::size_t{0});
  }

  void add(std::size_t card) { words_[card / 64] |= std::uint64_t{1} << (card % 64); }

  // Removes and returns the smallest card that is at least `least`. There must be one.
  std::size_t take(std::size_t least) {
    std::size_t word = least / 64;
    std::uint64_t candidates = words_[word] & (~std::uint64_t{0} << (least % 64));
    if (candidates == 0) {
      word = first_occupied(word + 1);
      candidates = words_[word];
    }
    const auto bit = static_cast<std::size_t>(std::countr_zero(candidates));
    words_[word] ^= std::uint64_t{1} << bit;
    return word * 64 + bit;
  }

 private:
  // The first word from `word` on that holds a card: a find with path halving, which joins an empty word to
  // its neighbour when it first meets it.
  std::size_t first_occupied(std::size_t word) {
    while (words_[word] == 0) {
      next_[word] = next_[word] == word ? word + 1 : next_[next_[word]];
      word = next_[word];
    }
    return word;
  }

  std::vector<std::uint64_t> words_;
  std::vector<std::size_t> next_;  // Every word in [w, next_[w]) is empty.
};

}  // namespace

int main() {
  Reader input;
  const std::size_t n = input.next();
  const std::size_t m = input.next();
  const std::size_t k = input.next();
  Hand hand(n);
  for (std::size_t i = 0; i < m; ++i) {
    hand.add(input.next());
  }
  for (std::size_t i = 0; i < k; ++i) {
    std::printf("%zu\n", hand.take(input.next() + 1));
  }
}
