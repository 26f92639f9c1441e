#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "shrink/subject.hpp"

namespace stress::shrink {

using Draws = std::vector<Draw>;

// The best tape so far, and the one cached "still fails?" behind every pass. A tape is simpler than another
// if it is shorter, or as long and lower at the first difference.
class Trials {
 public:
  Trials(const TapeSubject::Printed& start, TapeSubject& subject);

  // Whether a run of the generator is so costly that it is worth guessing what it would show.
  [[nodiscard]] bool is_long() const { return size() > 4096; }

  // These change with every improvement.
  [[nodiscard]] const Draws& draws() const { return draws_; }
  [[nodiscard]] const Values& values() const { return values_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t size() const { return draws_.size(); }
  [[nodiscard]] std::size_t improvements() const { return improvements_; }

  // Whether there is a draw at this position, and a lower value would be simpler.
  [[nodiscard]] bool can_lower(std::size_t at) const;
  [[nodiscard]] Values with(std::size_t at, std::uint64_t value) const;

  // Makes what the generator reads of these values the best tape, if that is simpler and still fails.
  bool attempt(const Values& values);

  // Attempts each in turn until one succeeds, in less time than separate calls take.
  bool attempt_any(std::vector<Values> candidates);

  // The same as `attempt`, but only if the text stays as it is, which needs no judging.
  bool attempt_same_text(const Values& values);

  // If these values fail, simpler or not: trials that start from them, and report no improvements.
  std::optional<Trials> detour(const Values& values);

  // Only generates. The result is valid until the next call.
  std::optional<TapeSubject::Printed> preview(const Values& values) { return subject_.generate(values); }

  // Whether lowering this draw changes which draws follow, as a count does. Only generates.
  bool steers(std::size_t at);

 private:
  // What a tape made the generator do.
  struct Run {
    std::uint64_t shape = 0;  // a hash of the sites; 0 if the generator failed
    bool settled = false;     // it cannot improve on the best
  };

  [[nodiscard]] bool is_settled(const Values& values) const;
  std::size_t rule_out(std::span<const Values> tapes);
  Run& remember(std::uint64_t key, const std::optional<TapeSubject::Printed>& printed);
  bool fails(std::string_view text);
  bool adopt(const TapeSubject::Printed& printed);
  void keep(Draws draws, std::string text);

  TapeSubject& subject_;
  Draws draws_;
  Values values_;
  std::string text_;
  std::uint64_t shape_ = 0;
  std::size_t improvements_ = 0;
  bool is_detour_ = false;
  std::unordered_map<std::uint64_t, Run> runs_;    // by tape
  std::unordered_map<std::uint64_t, bool> fails_;  // by text
};

// Whether two draws seem to play the same part, such as the lengths of two strings.
inline bool alike(const Draw& a, const Draw& b) {
  return a.site == b.site && a.kind == b.kind && a.max == b.max;
}

}  // namespace stress::shrink
