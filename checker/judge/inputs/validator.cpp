#include "judge/inputs/validator.hpp"

#include "judge/compare/protocols.hpp"
#include "judge/diagnose/explain.hpp"

namespace stress {

Outcome ValidatorProgram::check(Judgement& judgement, Runners& runners) const {
  Case& subject = judgement.subject;
  const Run run = runners.run(program_, runners.programs.settings().validator_arguments_for(subject.file));
  const Ruling::Kind ruling = read_validation(run);
  judgement.validated =
      ruling == Ruling::Kind::accepted && (judgement.validated || program_.unchecked.empty());
  if (ruling == Ruling::Kind::accepted) return {};
  Finding broke = blame(program_, run);
  if (ruling == Ruling::Kind::broken || broke.blame == Blame::system) return broke;
  Finding finding = refusal(subject, program_.file());
  if (runners.programs.input_source == InputSource::validator && finding.blame == Blame::generator) {
    finding.message = fmt::format("{} rejects an input that it accepted when run backwards", program_.file());
    // Our stand-in for testlib is at fault, and nothing that the user could correct.
    if (subject.validity == Validity::drawn) {
      subject.validity = Validity::doubtful;
      runners.programs.warnings().add(finding.message + "; such inputs were dropped");
    }
  } else if (subject.validity == Validity::drawn) {
    finding.message =
        fmt::format("{} rejects an input that the statement allows; correct one of them", program_.file());
  }
  finding.culprit = &program_;
  finding.errors = run.errors + abridge(runners.remarks.text(), 4096);
  finding.fresh = run.fresh;
  return finding;
}

void ValidatorProgram::enqueue(const Case& subject, Runners& runners) const {
  runners.enqueue(program_, runners.programs.settings().validator_arguments_for(subject.file));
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
