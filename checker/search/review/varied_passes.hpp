#pragma once

#include <map>

#include "judge/judgement.hpp"
#include "runtime/dice.hpp"

namespace stress {

// A sample of the cases that passed, in bounded memory, in which rare kinds weigh as much as common ones. A
// kind is an origin, a magnitude of size and a kind of answer.
class VariedPasses {
 public:
  struct Pass {
    Case subject;
    bool was_compared = false;
    Duration elapsed{};
  };

  void note(const Judgement& judgement, bool was_compared);

  // The most varied first, so that any start of it is a sample too.
  [[nodiscard]] std::vector<Pass> all() const;

  // A full-size pass of each extreme shape, the most telling first. They are to be drawn again.
  [[nodiscard]] std::vector<Pass> corners() const;

 private:
  struct Kind {
    std::uint64_t seen = 0;
    std::vector<Pass> kept;
  };

  // The first numbers of an input are mostly its sizes.
  struct Extreme {
    std::int64_t value = 0;
    std::optional<Pass> pass;
  };

  std::map<std::tuple<int, Origin, std::uint64_t>, Kind> kinds_;
  std::array<Extreme, 6> extremes_;
  std::map<unsigned, Pass> corners_;
  Dice dice_{0};
};

}  // namespace stress
