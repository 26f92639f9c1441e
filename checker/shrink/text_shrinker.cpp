#include <algorithm>
#include <cstdlib>
#include <set>
#include <unordered_set>
#include <utility>

#include "shrink/subject.hpp"
#include "shrink/text_bulk.hpp"
#include "shrink/text_cuts.hpp"

namespace stress::shrink {
namespace text {
namespace {

// A line with more words is data, though its first word may still count the others.
constexpr Number kWidestHeader = 6;

// What trying numbers one by one may cost in all.
constexpr Number kSmallNumberTries = 256;

class Shrinker {
 public:
  Shrinker(std::string_view start, TextSubject& subject)
      : subject_(subject), best_(start), document_(parse(start)) {}

  // Cheap, large steps come first; after any success the coarse ones get another turn.
  void run() {
    for (Number pieces = 2;;) {
      const std::string before = best_;
      drop_pieces(pieces);
      if (best_ != before) {
        pieces = std::max<Number>(2, pieces / 2);
      } else if (pieces < std::ssize(best_)) {
        pieces *= 2;
      } else {
        renumber();
        lower_equal_values();
        lower_each_value();
        simplify_characters();
        sort_words();
        if (best_ == before) try_small_numbers();
        if (best_ == before) return;
      }
    }
  }

 private:
  // Keeps a candidate that is shorter, or as long and earlier in byte order, so shrinking always ends.
  bool attempt(Document candidate) {
    std::string text = render(std::exchange(candidate, {}));
    if (text.size() != best_.size() ? text.size() > best_.size() : text >= best_) return false;
    if (!tried_.insert(std::hash<std::string>{}(text)).second || !subject_.still_fails(text)) return false;
    best_ = std::move(text);
    document_.clear();
    document_ = parse(best_);
    subject_.improved(best_);
    return true;
  }

  [[nodiscard]] Number lines() const { return std::ssize(document_); }

  // Splits each list into pieces and drops the first that can go. Success outdates the cuts.
  bool drop_a_piece(const std::vector<Cut>& cuts, Number pieces) {
    for (const Cut& cut : cuts) {
      const Number length = (cut.items + pieces - 1) / pieces;
      for (Number to = cut.items; to > 0; to -= length) {
        if (attempt(cut.without(std::max<Number>(0, to - length), to))) return true;
      }
    }
    return false;
  }

  // Counts come early, so the lines searched grow with the pieces: a long input is not searched in vain.
  void drop_pieces(Number pieces) {
    for (Number line = 0; line < std::min(lines(), pieces / 2); ++line) {
      const Number width = document_[line].width();
      for (Number word = 0; word < (width <= kWidestHeader ? width : 1); ++word) {
        if (drop_a_piece(counted_cuts(document_, {line, word}), pieces)) return;
      }
    }
    if (drop_a_piece({cut_of_lines(document_)}, pieces)) return;
    for (Number line = 0; line < std::min(lines(), pieces / 2); ++line) {
      if (drop_a_piece(cuts_within_line(document_, line), pieces)) return;
    }
  }

  [[nodiscard]] std::set<Number> values_from(Number first) const {
    std::set<Number> values;
    map_numbers(document_, first, [&](Number value) { return *values.insert(value).first; });
    return values;
  }

  // 40 7 19 -> 3 1 2 keeps every comparison. Trading neighbouring labels then keeps every equality.
  void renumber() {
    for (const Number first : {0, 1}) {
      const std::set<Number> values = values_from(first);
      const std::vector<Number> sorted(values.begin(), values.end());
      for (const Number base : {0, 1}) {
        attempt(map_numbers(document_, first, [&](Number v) {
          return std::ranges::lower_bound(sorted, v) - sorted.begin() + base;
        }));
      }
    }
    for (const Number a : values_from(1)) {
      Document traded = map_numbers(document_, 1, [&](Number v) {
        return v == a ? a - 1 : v == a - 1 ? a : v;
      });
      if (attempt(traded)) continue;
      for (Number i = 1; i < lines(); ++i) {
        if (traded[i].width() == 2) std::ranges::sort(traded[i].words);  // an edge may be simpler reversed
      }
      attempt(traded);
    }
  }

  // Searches toward 0 for the least value that `with` can put in place of this one.
  template <class With>
  void lower(Number value, With with) {
    if (value < 0 && attempt(with(-value))) value = -value;
    const Number sign = value < 0 ? -1 : 1;
    Number high = std::abs(value);
    Number low = 0;
    for (; low < std::min<Number>(high, 4); ++low) {
      if (attempt(with(sign * low))) return;
    }
    while (low < high) {
      const Number middle = low + (high - low) / 2;
      if (attempt(with(sign * middle))) {
        high = middle;
      } else if (middle > low && attempt(with(sign * (middle - 1)))) {  // parity may matter
        high = middle - 1;
      } else {
        low = middle + 1;
      }
    }
  }

  // 9 9 -> 1 1, when the failure needs a repeat. The first line may hold the same number as a count.
  void lower_equal_values() {
    for (const Number first : {0, 1}) {
      for (const Number value : values_from(first)) {
        lower(value, [&, start = document_](Number lowered) {
          return map_numbers(start, first, [&](Number v) { return v == value ? lowered : v; });
        });
      }
    }
  }

  [[nodiscard]] Document with_word(TokenPosition place, std::string word) const {
    Document result = document_;
    result[place.line].words[place.word] = std::move(word);
    return result;
  }

  template <class Visit>
  void for_each_word(Visit visit) {
    for (Number line = 0; line < lines(); ++line) {
      for (Number word = 0; word < document_[line].width(); ++word) visit(TokenPosition{line, word});
    }
  }

  void lower_each_value() {
    for_each_word([&](TokenPosition place) {
      if (const auto value = document_[place.line].number(place.word)) {
        lower(*value, [&](Number lowered) { return with_word(place, std::to_string(lowered)); });
      }
    });
  }

  // 14 -> 6, when nothing between them fails. Every number gets a value before any gets the next.
  void try_small_numbers() {
    Number tries = 0;
    for (Number small = 0; small < kSmallNumberTries && tries < kSmallNumberTries; ++small) {
      for_each_word([&](TokenPosition place) {
        const Number value = document_[place.line].number(place.word).value_or(0);
        if (std::abs(value) <= small || ++tries > kSmallNumberTries) return;
        const Number lowered = value < 0 ? -small : small;
        if (!attempt(with_word(place, std::to_string(lowered))))
          attempt(map_numbers(document_, place.line, [&](Number v) { return v == value ? lowered : v; }));
      });
    }
  }

  // zqz -> aqa -> aba: each character everywhere at once, then one place at a time.
  void simplify_characters() {
    for (const char from : std::set<char>(best_.begin(), best_.end())) {
      for (const char to : simpler_than(from)) {
        std::string text = best_;
        std::ranges::replace(text, from, to);
        if (attempt(parse(text))) break;
      }
    }
    for (std::size_t i = 0; i < best_.size(); ++i) {
      for (const char to : simpler_than(best_[i])) {
        std::string text = best_;
        text[i] = to;
        if (attempt(parse(text))) break;
      }
    }
  }

  static std::string simpler_than(char c) {
    for (const std::string_view family : {"az", "AZ", "09"}) {
      if (c < family[0] || c > family[1]) continue;
      std::string simpler;
      for (char to = family[0]; to < c && simpler.size() < 3; ++to) simpler += to;
      return simpler;
    }
    return "";
  }

  // 3 1 2 -> 1 2 3, by trading neighbours.
  void sort_words() {
    for_each_word([&](TokenPosition place) {
      if (place.word == 0) return;
      Document candidate = document_;
      auto& words = candidate[place.line].words;
      std::swap(words[place.word - 1], words[place.word]);
      attempt(std::move(candidate));
    });
  }

  TextSubject& subject_;
  std::string best_;
  Document document_;
  std::unordered_set<std::size_t> tried_;
};

}  // namespace
}  // namespace text

void shrink_text(std::string_view start, TextSubject& subject) {
  const std::optional<std::string> shorter = text::drop_bulk(start, subject);
  if (shorter) start = *shorter;
  if (text::fits_a_document(start)) text::Shrinker(start, subject).run();
}

}  // namespace stress::shrink
