#pragma once

#include "judge/inputs/validator.hpp"

namespace stress {

// --require. It stands for the rules that the format lacks, so an input that satisfies both is valid. One
// that stress or a generator made is dropped if it does not.
class Requirement final : public Validator {
 public:
  Requirement(ProgramInRole& program, format::Format format)
      : program_(program), format_(std::move(format)) {}

  Outcome check(Judgement& judgement, Runners& runners) const override;
  void enqueue(const Case& /*subject*/, Runners& runners) const override { runners.enqueue(program_); }

 private:
  ProgramInRole& program_;
  format::Format format_;
};

}  // namespace stress
