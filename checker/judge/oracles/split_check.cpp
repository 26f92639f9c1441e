#include "judge/oracles/split_check.hpp"

#include "judge/compare/compare.hpp"
#include "judge/compare/numbered_tests.hpp"
#include "judge/diagnose/explain.hpp"
#include "judge/programs/expressions.hpp"

namespace stress {
namespace {

// Each test costs three runs, so of a drawn input only the first are checked. A stored one is checked whole.
constexpr std::size_t kMostDrawnTests = 100;

// From `rest`, as many lines with tokens as `like` has.
std::string_view take_lines_like(std::string_view like, std::string_view& rest) {
  const std::string_view all = rest;
  for (const std::string_view line : lines_of(like)) {
    if (trim(line).empty()) continue;
    take_token(rest);
    rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
  }
  return all.substr(0, all.size() - rest.size());
}

Finding in_test(Finding finding, std::size_t place, std::string_view how) {
  finding.message = fmt::format("in test {}, {}: {}", place + 1, how, finding.message);
  return finding;
}

}  // namespace

Outcome SplitCheck::assess_one(Runners& runners, ProgramInRole& author, const Run& run,
                               Answer& answer) const {
  Outcome outcome = checker_.assess(runners, author, run, answer);
  if (outcome && outcome->blame == Blame::checker && outcome->errors.starts_with("cannot be evaluated"))
    outcome->message = fmt::format("{} {}", kCheckFlag, trim(std::exchange(outcome->errors, "")));
  return outcome;
}

Outcome SplitCheck::assess(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const {
  if (!format_ || !format_->has_tests()) return assess_one(runners, author, run, answer);
  const std::size_t most = runners.stored_case().empty() ? kMostDrawnTests : runners.input.text().size();
  const Words tests = format_->tests_in(runners.input.text(), most + 1);
  if (tests.size() == 1) return assess_one(runners, author, run, answer);
  const bool is_as_expected =
      answer.kind == Answer::Kind::output && !compare(runners.expected.text(), runners.actual.text(), {});
  if (is_as_expected || author.role != Role::solution) return {};
  if (tests.empty()) {
    const auto violation = format_->check(runners.input.text()).violation;
    return Finding{.step = Step::reference,
                   .blame = Blame::usage,
                   .message = fmt::format(
                       "--check speaks of one test, and this input cannot be split into its tests: {}",
                       violation ? fmt::format("at its line {}, {}", violation->line, violation->cause)
                                 : "the statement does not allow one alone")};
  }
  const std::string input(runners.input.text());
  const std::string expected(runners.expected.text());
  const std::string together(runners.actual.text());
  Outcome outcome = assess_several(runners, author, run, tests, most, together);
  runners.input.assign(input);
  runners.expected.assign(expected);
  runners.actual.assign(together);
  return outcome;
}

// While the tests print together what they print alone, it is certain where each one's output starts. The
// last one's then also has a certain end.
Outcome SplitCheck::assess_several(Runners& runners, ProgramInRole& solution, const Run& run,
                                   const Words& tests, std::size_t most, std::string_view together) const {
  ProgramInRole* const brute = runners.programs.brute;
  Outcome uncertain;
  bool start_is_certain = true;
  for (std::size_t i = 0; i < std::min(tests.size(), most); ++i) {
    runners.input.assign(tests[i]);
    runners.expected.clear();
    if (const Run reference = brute != nullptr ? runners.run(*brute) : Run();
        brute != nullptr && !reference.succeeded()) {
      Finding finding = in_test(blame(*brute, reference), i, "run alone");
      finding.step = Step::reference;
      return finding;
    }
    Answer answer{brute != nullptr ? Answer::Kind::output : Answer::Kind::none};
    const Run alone = runners.run(solution);
    const std::string printed = renumbered(runners.actual.text(), together, i + 1);
    if (Outcome outcome =
            alone.succeeded() ? assess_one(runners, solution, alone, answer) : blame(solution, alone))
      return in_test(std::move(*outcome), i, "run alone");

    const bool is_last = i + 1 == tests.size();
    runners.expected.assign(renumbered(runners.expected.text(), together, i + 1));
    const std::string_view part = is_last ? together : take_lines_like(printed, together);
    if (uncertain || !compare(printed, part, {})) continue;
    runners.actual.assign(part);
    if (Outcome outcome = assess_one(runners, solution, run, answer)) {
      uncertain = in_test(std::move(*outcome), i, "which passes alone");
      if (is_last && start_is_certain) return uncertain;
      uncertain->evidence = Finding::Evidence::split;
    }
    start_is_certain = false;
  }
  return uncertain;
}

}  // namespace stress
