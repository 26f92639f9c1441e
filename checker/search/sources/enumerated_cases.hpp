#pragma once

#include <unordered_set>

#include "search/result.hpp"
#include "search/sources/case_source.hpp"
#include "search/sources/enumeration.hpp"

namespace stress {

// Every input that the generators can print, smallest first, with an honest account of what was left out.
// Each tape follows from what the generator read of the last, so workers take turns to print, and judge at
// once.
class EnumeratedCases final : public CaseSource {
 public:
  explicit EnumeratedCases(const Programs& programs) : walks_(programs.generators.size()) {}

  [[nodiscard]] bool finished() const override;

  // Runs the generator once. Yields its input if that is new, and belongs among the sizes now being tried.
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

  [[nodiscard]] Exhaustion exhaustion() const;

 private:
  struct Walk {
    Enumeration tapes;
    bool finished = false;
  };

  bool depends_only_on_tape(Script script, std::string_view input, Judge& judge) const;

  std::vector<Walk> walks_;  // one for each generator
  std::unordered_set<std::uint64_t> seen_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t steps_ = 0;
  std::uint64_t last_gain_ = 0;  // the step that gave the last new input
  std::uint64_t inputs_ = 0;
  std::uint64_t heard_ = 0;
  std::uint64_t unjudged_ = 0;
  std::size_t length_reached_ = 0;
  bool met_loop_ = false;
  bool met_hidden_chance_ = false;
};

}  // namespace stress
