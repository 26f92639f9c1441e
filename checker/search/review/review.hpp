#pragma once

#include "search/review/tracing.hpp"
#include "search/search.hpp"

namespace stress {

// What a pass goes through before it is reported. A varied sample of its cases runs on second builds, to
// find undefined behaviour, lines that never ran, and how far a testlib validator's variables went. Make it
// before the search, beside which those are built.
class Review {
 public:
  struct Wanted {
    bool undefined_behaviour = false;
    bool lines = false;
    bool variables = false;
    bool every_branch = false;  // the whole sample is traced, however short the search was
  };

  Review(Search& search, const Budget& budget, const Wanted& wanted);

  // Null if there is none.
  Tracing* tracing() { return tracing_ ? &*tracing_ : nullptr; }

  void conclude();

 private:
  using Sample = std::vector<VariedPasses::Pass>;

  void look_for_undefined_behaviour(const Sample& sample, LateBuild& build);
  void trace(const Sample& sample);
  void measure_variables(const Sample& sample);
  [[nodiscard]] Budget share(std::string_view noun) const;

  Search& search_;
  bool traces_all_;
  Clock::time_point start_ = Clock::now();
  std::optional<Tracing> tracing_;
  std::deque<LateBuild> sanitized_;
  std::optional<LateBuild> measuring_validator_;
};

}  // namespace stress
