#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "runtime/dice.hpp"

namespace stress::format {

// A flat hash table of words, several times quicker than the standard one.
class Table {
 public:
  static constexpr std::int64_t kAbsent = INT64_MIN;

  void clear(std::size_t expected = 0) {
    std::size_t slots = kFewestSlots;
    while (slots < 2 * expected) slots *= 2;
    slots_.assign(slots, {});
    size_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::int64_t get(std::uint64_t key) const { return slots_[slot_of(key)].value; }
  [[nodiscard]] bool has(std::uint64_t key) const { return get(key) != kAbsent; }

  void put(std::uint64_t key, std::int64_t value) {
    Slot& slot = slots_[slot_of(key)];
    size_ += slot.value == kAbsent ? 1 : 0;
    slot = {key, value};
    if (2 * size_ <= slots_.size()) return;
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.value != kAbsent) slots_[slot_of(old.key)] = old;
    }
  }

 private:
  static constexpr std::size_t kFewestSlots = 8;

  struct Slot {
    std::uint64_t key = 0;
    std::int64_t value = kAbsent;
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = mix(key) & mask;
    while (slots_[at].value != kAbsent && slots_[at].key != key) at = (at + 1) & mask;
    return at;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(kFewestSlots);
  std::size_t size_ = 0;
};

}  // namespace stress::format
