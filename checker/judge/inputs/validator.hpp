#pragma once

#include "judge/programs/runners.hpp"

namespace stress {

// Accepts or refuses the text in `runners.input`. All workers share one.
class Validator {
 public:
  virtual ~Validator() = default;

  // A refusal blames whoever supplied the case: its generator, or the user. An acceptance adds what it has
  // learnt to the judgement.
  virtual Outcome check(Judgement& judgement, Runners& runners) const = 0;

  // Says what `check` will run (see Engine::enqueue).
  virtual void enqueue(const Case& /*subject*/, Runners& /*runners*/) const {}
};

// The user's validator.
class ValidatorProgram final : public Validator {
 public:
  explicit ValidatorProgram(ProgramInRole& program) : program_(program) {}

  Outcome check(Judgement& judgement, Runners& runners) const override;
  void enqueue(const Case& subject, Runners& runners) const override;

 private:
  ProgramInRole& program_;
};

// That the validator in the file `name` rejects the case.
Finding refusal(const Case& subject, const std::string& name);

}  // namespace stress
