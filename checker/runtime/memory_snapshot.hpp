#pragma once

#include <cstddef>
#include <cstdint>

namespace stress::runtime {

// The process's writable memory at one moment, and the way back to it. It must live in a zeroed, shared
// mapping, which it does not cover, and so must the stack of its caller.
class MemorySnapshot {
 public:
  // False if the program is too large to be worth it.
  bool take();

  // Memory becomes resident only through page faults, so without one nothing new needs to be looked for.
  void restore(bool faulted);

 private:
  static constexpr std::size_t kPage = 4096;
  static constexpr std::size_t kMostRanges = 32;
  static constexpr std::size_t kMostSaved = 512;
  static constexpr std::size_t kMostTouched = 2048;

  struct Range {
    std::uintptr_t begin;
    std::uintptr_t end;
  };

  bool add_mapping(Range range, bool from_file);
  void save(std::uintptr_t page);
  bool was_only_read(std::uintptr_t page);
  void find_touched_pages();
  void drop_touched_pages();

  template <class Visit>
  void for_each_resident_page(Range range, Visit visit);

  std::uintptr_t break_;
  Range gaps_[kMostRanges];  // unmapped at the start: later mappings, and heap and stack growth, fall here
  std::size_t gap_count_;
  Range anonymous_[kMostRanges];
  std::size_t anonymous_count_;
  std::uintptr_t saved_[kMostSaved];  // pages that had content, ascending
  std::size_t saved_count_;
  std::uintptr_t touched_[kMostTouched];  // pages that were zero and may have been written
  std::size_t touched_count_;
  std::size_t seen_count_;      // those, and the pages that were only read
  std::uint64_t entries_[128];  // a stretch of /proc/self/pagemap
  std::size_t first_entry_;
  std::size_t entry_count_;
  unsigned growth_streak_;
  unsigned runs_;
  alignas(kPage) unsigned char scratch_[16 * kPage];
  unsigned char copies_[kMostSaved][kPage];
};

}  // namespace stress::runtime
