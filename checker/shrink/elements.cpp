#include <algorithm>

#include "shrink/layout.hpp"
#include "shrink/passes.hpp"
#include "shrink/sites.hpp"

namespace stress::shrink {
namespace {

// Into how many parts to split a long list, in the hope that one alone still fails.
constexpr std::size_t kParts = 8;

// The first draws, among which a generator mostly has its sizes.
constexpr std::size_t kHeader = 8;

// Keeps only the first few elements.
void truncate(Trials& trials, std::size_t count) {
  for (const std::uint64_t value : {0, 1, 2, 4, 16, 256, 4096, 65536}) {
    if (value > trials.values()[count] / 2 || trials.attempt(trials.with(count, value))) return;
  }
}

// Deletes the elements of one count, by one guess at where they lie.
class Cutter {
 public:
  Cutter(Trials& trials, std::size_t count, Guess guess, Responses& responses)
      : trials_(trials), count_(count), guess_(guess), responses_(responses) {
    look();
  }

  // Tries no finer than the given number of pieces.
  void cut(std::size_t pieces) {
    while (layout_.elements > kParts * kParts && keep_one_part()) {
    }
    for (std::size_t length = (layout_.elements + 1) / 2; length > 0 && layout_.elements / length <= pieces;
         length = length == 1 ? 0 : (std::min(length, layout_.elements) + 1) / 2) {
      for (std::size_t end = layout_.elements; end > 0;) {
        const std::size_t start = end - std::min(end, length);
        drop(marks(start, end, true));
        end = std::min(start, layout_.elements);
      }
    }
  }

 private:
  void look() {
    layout_ = trials_.can_lower(count_) ? guess_layout(trials_, count_, guess_, responses_) : Layout{};
  }

  [[nodiscard]] std::vector<bool> marks(std::size_t start, std::size_t end, bool inside) const {
    std::vector<bool> dropped(layout_.elements, !inside);
    for (std::size_t i = start; i < end; ++i) dropped[i] = inside;
    return dropped;
  }

  bool keep_one_part() {
    const std::size_t elements = layout_.elements;
    for (std::size_t part = 0; part < kParts; ++part) {
      if (drop(marks(elements * part / kParts, elements * (part + 1) / kParts, false))) return true;
    }
    return false;
  }

  bool drop(const std::vector<bool>& dropped) {
    for (const bool renumber : {true, false}) {
      if (trials_.attempt(drop_elements(trials_.draws(), layout_, dropped, renumber))) {
        look();
        return true;
      }
    }
    return false;
  }

  Trials& trials_;
  std::size_t count_;
  Guess guess_;
  Responses& responses_;
  Layout layout_;
};

// Whether a draw from `first` to `last` seems to be another element of the same list.
bool recurs(const Draws& draws, std::size_t at, std::size_t first, std::size_t last) {
  for (std::size_t i = first; i <= last && i < draws.size(); ++i) {
    if (i != at && draws[i].site == draws[at].site && follows_on(draws[i], draws[at])) return true;
  }
  return false;
}

// Testing a draw costs a run, so a long tape gets it only for those that look like the head of a list.
bool may_count(const Trials& trials, std::size_t at) {
  constexpr std::size_t kShortTape = 128;
  constexpr std::size_t kLongestRecord = 4;
  const Draws& draws = trials.draws();
  if (draws[at].kind == Draw::Kind::count || at == 0 || draws.size() <= kShortTape) return true;
  if (at < kHeader) return !trials.is_long() || !recurs(draws, at, kHeader, kHeader + kLongestRecord);
  return !recurs(draws, at, at - kLongestRecord, at + kLongestRecord);
}

bool is_count(Trials& trials, std::size_t at) {
  if (!may_count(trials, at)) return false;
  reduce_raw_draw(trials, at);
  return trials.steers(at);
}

void cut_every_list(Trials& trials, std::size_t pieces) {
  for (std::size_t at = 0; at + 1 < trials.size(); ++at) {
    if (!is_count(trials, at)) continue;
    truncate(trials, at);
    Responses responses;
    for (const Guess guess : {Guess::columns, Guess::records, Guess::same_arrays}) {
      Cutter(trials, at, guess, responses).cut(pieces);
    }
  }
}

}  // namespace

void delete_elements(Trials& trials) {
  // A long list that does not matter would slow down every cut of one that does.
  for (std::size_t at = 0; at < kHeader && trials.is_long(); ++at) {
    if (is_count(trials, at)) truncate(trials, at);
  }
  // Every list gets its coarse cuts before any gets its fine ones.
  for (const std::size_t pieces : {4, 32, 256}) cut_every_list(trials, pieces);
}

}  // namespace stress::shrink
