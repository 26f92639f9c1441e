#include "judge/inputs/requirement.hpp"

#include "judge/diagnose/explain.hpp"
#include "judge/programs/expressions.hpp"

namespace stress {

Outcome Requirement::check(Judgement& judgement, Runners& runners) const {
  Case& subject = judgement.subject;
  const bool fits = judgement.validated || !format_.check(runners.input.text()).violation;
  if (!fits && subject.made_up) return refusal(subject, "the statement");
  const Run run = runners.run(program_);
  judgement.validated = fits && run.succeeded();
  if (run.succeeded()) return {};
  Finding finding = blame(program_, run);
  if (run.ending != Ending::exited || finding.blame == Blame::system) return finding;
  const std::string why(trim(runners.remarks.text()));
  finding.blame = Blame::usage;
  if (run.code == kCannotEvaluate || subject.origin == Origin::stored) {
    finding.message = run.code == kCannotEvaluate
                          ? fmt::format("{} {}", kRequireFlag, why)
                          : fmt::format("{}\n{}", refusal(subject, kRequireFlag).message, why);
    if (fits && subject.origin != Origin::replayed) subject.validity = Validity::given;
  } else {
    finding.message = fmt::format("{} rejects this input: {}", kRequireFlag, why);
    subject.validity = Validity::doubtful;
  }
  return finding;
}

}  // namespace stress
