#include "judge/validator.hpp"

#include "judge/explain.hpp"
#include "judge/protocols.hpp"

namespace stress {

Outcome ValidatorProgram::check(const Case& subject, Runners& runners) const {
  const Run run = runners.run(program_, runners.programs.settings().validator_arguments_for(subject.file));
  const Ruling::Kind ruling = read_validation(run);
  if (ruling == Ruling::Kind::accepted) return {};
  Finding broke = blame(program_, run);
  if (ruling == Ruling::Kind::broken || broke.blame == Blame::system) return broke;
  Finding finding = refusal(subject, program_.file());
  finding.culprit = &program_;
  finding.errors = run.errors + abridge(runners.remarks.text(), 4096);
  finding.fresh = run.fresh;
  return finding;
}

Finding refusal(const Case& subject, const std::string& name) {
  if (subject.origin != Origin::stored && subject.origin != Origin::replayed) {
    return {.blame = Blame::generator,
            .message = fmt::format("the generator printed an input that {} rejects", name)};
  }
  return {.blame = Blame::usage,
          .message = fmt::format("{} rejects {}; correct one of them", name,
                                 subject.file.empty() ? "the input" : subject.file.string())};
}

}  // namespace stress
