#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stress::backwards {

// One of testlib's patterns: a run of letters, and then any one of the patterns that may follow. As in
// testlib, a run takes all that it can, a group can only come last, and a space counts only after a
// backslash.
struct Pattern {
  static constexpr std::int64_t kUnbounded = 1'000'000;

  // A token holds no blank, and a line no line end. Of a negated class, only printable ASCII is kept.
  Pattern(std::string_view text, bool is_token);

  // The length of the run at the start of `text`.
  [[nodiscard]] std::int64_t run_in(std::string_view text) const;
  // Which of `next` matches all of `rest`.
  [[nodiscard]] std::optional<std::int64_t> branch_for(std::string_view rest) const;
  [[nodiscard]] bool matches(std::string_view text) const;

  std::string letters;  // the simplest first
  std::int64_t fewest = 0;
  std::int64_t most = 0;
  std::vector<Pattern> next;

 private:
  void read_letters(std::string_view& text);
  void read_count(std::string_view& text);
};

// Printable ASCII, the simplest first.
std::string printable_letters();

}  // namespace stress::backwards
