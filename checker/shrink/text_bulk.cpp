#include "shrink/text_bulk.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "shrink/text_document.hpp"

namespace stress::shrink::text {
namespace {

constexpr std::size_t kLightDocument = 16 << 20;
constexpr std::size_t kHeaviestDocument = 200 << 20;
constexpr Number kHeaderLines = 3;
constexpr Number kHeaderWords = 6;
constexpr Number kMostPieces = 8;
constexpr std::size_t kMostRows = 8;
constexpr std::string_view kBulkBlanks = " \t\r\n";

// Calls visit(offset) at the start of each word, for as long as it returns true.
template <class Visit>
void for_each_word(std::string_view text, Visit visit) {
  bool after_blank = true;
  for (const char& c : text) {
    const bool blank = c == ' ' || c == '\n' || c == '\t' || c == '\r';
    if (after_blank && !blank && !visit(static_cast<std::size_t>(&c - text.data()))) return;
    after_blank = blank;
  }
}

bool outweighs(std::string_view text, std::size_t limit) {
  std::size_t weight = 0;
  for_each_word(text, [&](std::size_t) { return (weight += sizeof(std::string)) <= limit; });
  return weight > limit || weight + sizeof(Line) * std::ranges::count(text, '\n') > limit;
}

Number count_words(std::string_view text) {
  Number words = 0;
  for_each_word(text, [&](std::size_t) { return ++words > 0; });
  return words;
}

Number count_lines(std::string_view text) {
  return std::ranges::count(text, '\n') + (text.empty() || text.back() == '\n' ? 0 : 1);
}

std::string_view skip_lines(std::string_view text, Number lines) {
  const char* at = text.data();
  const char* const end = at + text.size();
  while (lines > 0 && at != end) lines -= *at++ == '\n' ? 1 : 0;
  return {at, end};
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBulkBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBulkBlanks) + 1);
}

std::string_view first_line(std::string_view text) { return trimmed(text.substr(0, text.find('\n'))); }

std::optional<Number> value_of(std::string_view word) {
  Number value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

// A list that begins where `text` does.
struct List {
  enum class Of { characters, words, lines };

  std::string_view text;
  Of of = Of::lines;
  Number lines_each = 1;

  [[nodiscard]] std::size_t start_of(Number item) const {
    if (of == Of::characters) return item;
    if (of == Of::lines) return text.size() - skip_lines(text, item * lines_each).size();
    std::size_t start = text.size();
    for_each_word(text, [&](std::size_t at) {
      if (item == 0) start = at;
      return item-- > 0;
    });
    return start;
  }

  // The last words take the space before them along, so that none is left at the end of the line.
  [[nodiscard]] std::string_view piece(Number from, Number to) const {
    std::size_t begin = start_of(from);
    const std::size_t end = start_of(to);
    if (of == Of::words && end == text.size()) begin = trimmed(text.substr(0, begin)).size();
    return text.substr(begin, end - begin);
  }
};

// Lists of one length, in the order of the text, and the word before them that counts them, if any.
struct Guess {
  Number items = 0;
  std::vector<List> lists;
  std::string_view count = {};
};

std::string without(std::string_view text, const Guess& guess, Number from, Number to) {
  std::string result;
  result.reserve(text.size());
  const char* done = text.data();
  const auto replace = [&](std::string_view part, std::string_view by) {
    result.append(done, part.data() - done).append(by);
    done = part.data() + part.size();
  };
  if (!guess.count.empty()) replace(guess.count, std::to_string(*value_of(guess.count) - (to - from)));
  for (const List& list : guess.lists) replace(list.piece(from, to), "");
  result.append(done, text.data() + text.size() - done);
  return result;
}

// `rest` is all that follows the count.
void add_counted(std::vector<Guess>& guesses, std::string_view count, Number n, std::string_view rest) {
  std::vector<List> rows;
  std::string_view ahead = rest;
  for (std::size_t i = 0; i < kMostRows && !ahead.empty(); ++i, ahead = skip_lines(ahead, 1)) {
    const std::string_view line = first_line(ahead);
    const Number words = std::ssize(line) < n ? 0 : count_words(line);
    if (words == n) rows.push_back({line, List::Of::words});
    if (words == 1 && std::ssize(line) == n) rows.push_back({line, List::Of::characters});
  }
  if (!rows.empty()) guesses.push_back({n, rows, count});
  if (rows.size() > 1) guesses.push_back({n, {rows.front()}, count});

  const std::string_view below = skip_lines(rest, 1);
  const Number lines = count_lines(below);
  for (const Number items : {n, n - 1}) {  // a tree has an edge fewer than it has vertices
    for (Number gap = 0; gap < kHeaderLines && gap + items <= lines; ++gap) {
      const std::string_view list = skip_lines(below, gap);
      guesses.push_back({items, {{list}}, count});
    }
  }
  if (lines > n && lines % n == 0) guesses.push_back({n, {{below, List::Of::lines, lines / n}}, count});
  if (lines - n >= kHeaderLines) guesses.push_back({n, {{skip_lines(below, lines - n)}}, count});
}

std::vector<Guess> guesses_about(std::string_view text) {
  std::vector<Guess> guesses;
  std::vector<Guess> uncounted = {{count_lines(text), {{text}}}};
  for (Number i = 0; i < kHeaderLines; ++i) {
    const std::string_view line = first_line(skip_lines(text, i));
    const Number words = count_words(line);
    Number counts = words <= kHeaderWords ? words : 1;
    for_each_word(line, [&](std::size_t at) {
      const std::string_view word = line.substr(at, line.find_first_of(kBulkBlanks, at) - at);
      if (const Number n = value_of(word).value_or(0); n > 1)
        add_counted(guesses, word, n, {word.data() + word.size(), text.data() + text.size()});
      return --counts > 0;
    });
    if (line.size() < text.size() / kMostPieces) continue;
    uncounted.push_back(words > 1 ? Guess{words, {{line, List::Of::words}}}
                                  : Guess{std::ssize(line), {{line, List::Of::characters}}});
  }
  guesses.insert(guesses.end(), uncounted.begin(), uncounted.end());
  return guesses;
}

std::optional<std::string> drop_a_piece(std::string_view text, TextSubject& subject) {
  const std::vector<Guess> guesses = guesses_about(text);
  for (Number pieces = 2; pieces <= kMostPieces; pieces *= 2) {
    for (const Guess& guess : guesses) {
      const Number length = (guess.items + pieces - 1) / pieces;
      for (Number to = guess.items; to > 0; to -= length) {
        std::string candidate = without(text, guess, std::max<Number>(0, to - length), to);
        const bool is_worth_a_run = candidate.size() < text.size() - text.size() / (2 * kMostPieces);
        if (is_worth_a_run && subject.still_fails(candidate)) return candidate;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> drop_bulk(std::string_view start, TextSubject& subject) {
  std::optional<std::string> best;
  for (std::string_view text = start; outweighs(text, kLightDocument); text = *best) {
    std::optional<std::string> shorter = drop_a_piece(text, subject);
    if (!shorter) break;
    best = std::move(shorter);
    subject.improved(*best);
  }
  return best;
}

bool fits_a_document(std::string_view text) { return !outweighs(text, kHeaviestDocument); }

}  // namespace stress::shrink::text
