#include "judge/oracles/oracle.hpp"

#include "judge/diagnose/explain.hpp"

namespace stress {

Finding wrong(ProgramInRole& author, const Run& run, std::string_view why, Finding::Evidence evidence) {
  std::string reason(trim(why).empty() ? "the answer was rejected" : trim(why));
  if (author.role != Role::solution)
    reason = fmt::format("{}, the reference, is wrong on this input: {}", author.file(), reason);
  Finding finding = blame(author, {.usage = run.usage, .errors = run.errors, .fresh = run.fresh}, reason);
  finding.evidence = evidence;
  return finding;
}

}  // namespace stress
