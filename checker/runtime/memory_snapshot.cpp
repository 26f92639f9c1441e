#include "runtime/memory_snapshot.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include "runtime/copy_bytes.hpp"
#include "runtime/mappings.hpp"
#include "runtime/system_call.hpp"

namespace stress::runtime {
namespace {

// Zeroing this many pages a run is cheap; past it, a page that may never be used again is better dropped.
constexpr std::size_t kFewPages = 128;
constexpr unsigned kRunsBetweenDrops = 256;
constexpr long kPageMapFd = 113;  // among the server's own

void zero_bytes(std::uintptr_t to, std::size_t size) {
  asm volatile("rep stosb" : "+D"(to), "+c"(size) : "a"(0) : "memory");
}

}  // namespace

template <class Visit>
void MemorySnapshot::for_each_resident_page(Range range, Visit visit) {
  while (range.begin < range.end) {
    const std::size_t left = (range.end - range.begin) / kPage;
    const std::size_t pages = left < sizeof scratch_ ? left : sizeof scratch_;
    if (sys(SYS_mincore, range.begin, pages * kPage, scratch_) < 0) exit_process(1);
    for (std::size_t page = 0; page < pages; ++page) {
      std::uint64_t next_eight = 1;
      if (page % 8 == 0 && page + 8 <= pages) __builtin_memcpy(&next_eight, scratch_ + page, 8);
      if (next_eight == 0) {
        page += 7;
      } else if ((scratch_[page] & 1) != 0) {
        visit(range.begin + page * kPage);
      }
    }
    range.begin += pages * kPage;
  }
}

bool MemorySnapshot::take() {
  const long page_map = sys(SYS_openat, AT_FDCWD, "/proc/self/pagemap", O_RDONLY);
  sys(SYS_dup2, page_map, kPageMapFd);
  sys(SYS_close, page_map);
  break_ = sys(SYS_brk, 0);
  std::uintptr_t mapped_to = 0;
  return for_each_mapping<2 * kPage>([&](const Mapping& mapping) {
    if (gap_count_ == kMostRanges) return false;
    if (mapped_to != 0 && mapped_to < mapping.begin) gaps_[gap_count_++] = {mapped_to, mapping.begin};
    mapped_to = mapping.end;
    return !mapping.is_writable || add_mapping({mapping.begin, mapping.end}, mapping.is_from_file);
  });
}

bool MemorySnapshot::add_mapping(Range range, bool from_file) {
  if (from_file) {
    for (std::uintptr_t page = range.begin; page < range.end; page += kPage) save(page);
  } else if (anonymous_count_ < kMostRanges) {
    anonymous_[anonymous_count_++] = range;
    for_each_resident_page(range, [&](std::uintptr_t page) { save(page); });
  }
  return saved_count_ < kMostSaved && anonymous_count_ < kMostRanges;
}

void MemorySnapshot::save(std::uintptr_t page) {
  if (saved_count_ == kMostSaved) return;
  copy_bytes(reinterpret_cast<std::uintptr_t>(copies_[saved_count_]), page, kPage);
  saved_[saved_count_++] = page;
}

void MemorySnapshot::restore(bool faulted) {
  sys(SYS_brk, break_);
  const std::size_t seen_before = seen_count_;
  if (faulted) {
    for (std::size_t i = 0; i < gap_count_; ++i)
      sys(SYS_munmap, gaps_[i].begin, gaps_[i].end - gaps_[i].begin);
    find_touched_pages();
  }
  growth_streak_ = seen_count_ > seen_before ? growth_streak_ + 1 : 0;
  const bool may_be_stale = growth_streak_ > 2 || ++runs_ % kRunsBetweenDrops == 0;
  if (touched_count_ == kMostTouched || (seen_count_ > kFewPages && may_be_stale)) drop_touched_pages();
  for (std::size_t i = 0; i < touched_count_; ++i) zero_bytes(touched_[i], kPage);
  for (std::size_t i = 0; i < saved_count_; ++i) {
    copy_bytes(saved_[i], reinterpret_cast<std::uintptr_t>(copies_[i]), kPage);
  }
}

// Such a page is the kernel's one page of zeros, and stays so until a write faults. The destructors of a
// large array of vectors read thousands.
bool MemorySnapshot::was_only_read(std::uintptr_t page) {
  constexpr std::uint64_t kPresent = 1ULL << 63;
  constexpr std::uint64_t kExclusive = 1ULL << 56;
  const std::size_t number = page / kPage;
  if (number - first_entry_ >= entry_count_) {
    const long size = sys(SYS_pread64, kPageMapFd, entries_, sizeof entries_, number * sizeof *entries_);
    first_entry_ = number;
    entry_count_ = size > 0 ? size / sizeof *entries_ : 0;
  }
  return entry_count_ > 0 && (entries_[number - first_entry_] & (kPresent | kExclusive)) == kPresent;
}

void MemorySnapshot::find_touched_pages() {
  touched_count_ = seen_count_ = entry_count_ = 0;
  std::size_t saved = 0;
  for (std::size_t i = 0; i < anonymous_count_; ++i) {
    for_each_resident_page(anonymous_[i], [&](std::uintptr_t page) {
      while (saved < saved_count_ && saved_[saved] < page) ++saved;
      const bool is_saved = saved < saved_count_ && saved_[saved] == page;
      if (is_saved || touched_count_ == kMostTouched) return;
      if (++seen_count_ <= kFewPages / 2 || !was_only_read(page)) touched_[touched_count_++] = page;
    });
  }
}

void MemorySnapshot::drop_touched_pages() {
  for (std::size_t i = 0; i < anonymous_count_; ++i) {
    sys(SYS_madvise, anonymous_[i].begin, anonymous_[i].end - anonymous_[i].begin, MADV_DONTNEED);
  }
  touched_count_ = seen_count_ = 0;
  growth_streak_ = 0;
}

}  // namespace stress::runtime
