#pragma once

#include "judge/inputs/generator.hpp"
#include "judge/inputs/validator.hpp"

// A statement in the two roles that it can take. Both work inside the driver, with no process.
namespace stress {

class StatementGenerator final : public Generator {
 public:
  // If it `prefers_one_test`, few of its inputs have more.
  StatementGenerator(ProblemStatement statement, bool prefers_one_test);

  Outcome print(std::uint32_t seed, Runners& runners, Words& command) const override;
  std::optional<std::vector<std::uint64_t>> tape_of(std::string_view input, Runners& runners) const override;
  void add_to(Digest& fingerprint) const override;
  [[nodiscard]] Path source() const override { return statement_.file; }
  [[nodiscard]] std::span<const format::Dimension> dimensions() const override {
    return statement_.format.dimensions();
  }
  [[nodiscard]] bool draws_test_count_first() const override;
  [[nodiscard]] bool knows_every_rule() const override {
    return statement_.unread.empty() && !statement_.is_guess;
  }

 private:
  ProblemStatement statement_;
  std::optional<std::size_t> tests_;  // the dimension to hold back
};

class StatementValidator final : public Validator {
 public:
  explicit StatementValidator(ProblemStatement statement) : statement_(std::move(statement)) {}

  Outcome check(Judgement& judgement, Runners& runners) const override;

 private:
  ProblemStatement statement_;
};

}  // namespace stress
