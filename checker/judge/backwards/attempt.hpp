#pragma once

#include <tuple>

#include "judge/programs/runners.hpp"
#include "runtime/backwards/exchange.hpp"
#include "runtime/dice.hpp"

namespace stress::backwards {

// All that decides an attempt, besides the tape.
struct Recipe {
  Request request;
  std::vector<Rule> rules;
  std::vector<Step> pins;
  std::span<const Step> sentinel;

  Rule& rule_for(const Site& site);  // added if there is none
};

// One run of the validator.
struct Attempt {
  Reply reply;
  std::string text;
  std::vector<Step> steps;
  std::vector<Site> sites;

  [[nodiscard]] bool is_valid() const { return reply.ending == Reply::Ending::accepted; }
  [[nodiscard]] bool is_too_long() const { return reply.ending == Reply::Ending::too_long; }
  [[nodiscard]] bool is_too_slow() const { return reply.ending == Reply::Ending::too_slow; }
  [[nodiscard]] const Site* find(std::uint64_t site) const;

  // How far it came.
  [[nodiscard]] auto progress() const { return std::tuple(reply.check_lines, reply.checks, reply.steps); }
};

// Runs the validator for one worker, and keeps count of the work in a way that does not depend on the
// machine.
class Attempts {
 public:
  Attempts(ProgramInRole& program, Runners& runners, std::uint64_t allowance)
      : program_(program), runners_(runners), allowance_(allowance) {}

  Attempt backwards(const Recipe& recipe);
  Attempt forwards(std::string_view input, bool as_ranks = false);

  [[nodiscard]] bool are_spent() const { return spent_ >= allowance_ || hang_; }
  [[nodiscard]] const Outcome& hang() const { return hang_; }

 private:
  Attempt run(const Recipe& recipe, std::string bytes);

  ProgramInRole& program_;
  Runners& runners_;
  std::uint64_t allowance_;  // in steps
  std::uint64_t spent_ = 0;
  Outcome hang_;
};

}  // namespace stress::backwards
