#pragma once

#include <unordered_set>

#include "judge/judge.hpp"
#include "search/enumeration.hpp"
#include "search/result.hpp"

namespace stress {

// Every input that the generators can print, smallest first, with an honest account of what was left out.
class ExhaustiveInputs {
 public:
  explicit ExhaustiveInputs(Judge& judge) : judge_(judge), walks_(judge.cast().recipes.size()) {}

  [[nodiscard]] bool finished() const;

  // Runs the generator once. Returns its input if that is new, and belongs among the sizes now being tried.
  std::optional<Case> step();

  // For an input that some program other than a solution could not take.
  void note_unjudged() { ++unjudged_; }

  [[nodiscard]] Coverage coverage() const;

 private:
  struct Walk {
    Enumeration tapes;
    bool finished = false;
  };

  bool depends_only_on_tape(const Script& script, std::string_view input);

  Judge& judge_;
  std::vector<Walk> walks_;  // one for each recipe
  std::unordered_set<std::uint64_t> seen_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t steps_ = 0;
  std::uint64_t last_gain_ = 0;  // the step that gave the last new input
  std::uint64_t inputs_ = 0;
  std::uint64_t unjudged_ = 0;
  std::size_t length_reached_ = 0;
  bool met_loop_ = false;
  bool met_hidden_chance_ = false;
};

}  // namespace stress
