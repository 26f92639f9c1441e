#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/draw.hpp"

// All that the shrinkers know of the world. Either call may throw, when time is up or the user interrupts;
// the shrinkers let that pass, so whoever wants the best result so far keeps what `improved` reports.
namespace stress::shrink {

using Values = std::vector<std::uint64_t>;

// A generator and a failure.
class TapeSubject {
 public:
  struct Printed {
    std::span<const Draw> draws;  // what the generator read
    std::string_view text;
  };

  virtual ~TapeSubject() = default;

  // Runs the generator on these values. One that is above its draw's max is lowered to it, and a bounded
  // number of draws past the end are zero. Nothing if the generator fails or needs more. The result is valid
  // until the next call.
  virtual std::optional<Printed> generate(std::span<const std::uint64_t> values) = 0;

  // Whether the text last generated is valid and fails in the same way. This is the costly call: a "yes" can
  // take a whole time limit.
  virtual bool still_fails() = 0;

  // How many of these tapes, from the first, are of no use: the generator fails, `is_wanted` refuses what it
  // prints, or that does not fail. A subject that is quicker in batches overrides this.
  using IsWanted = std::function<bool(std::size_t index, const Printed&)>;
  virtual std::size_t rule_out(std::span<const Values> tapes, const IsWanted& is_wanted) {
    for (std::size_t index = 0; index < tapes.size(); ++index) {
      const auto printed = generate(tapes[index]);
      if (printed && is_wanted(index, *printed) && still_fails()) return index;
    }
    return tapes.size();
  }

  // The best so far, which is the one last generated.
  virtual void improved(const Printed& best) = 0;
};

// A validator and a failure.
class TextSubject {
 public:
  virtual ~TextSubject() = default;

  // Whether the text is valid and fails in the same way.
  virtual bool still_fails(std::string_view text) = 0;
  virtual void improved(std::string_view best) = 0;
};

// Each returns when it can find nothing simpler. The start is known to fail.
void shrink_tape(const TapeSubject::Printed& start, TapeSubject& subject);
void shrink_text(std::string_view start, TextSubject& subject);

}  // namespace stress::shrink
