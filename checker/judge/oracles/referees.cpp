#include "judge/oracles/referees.hpp"

#include "judge/compare/protocols.hpp"
#include "judge/compare/referee_record.hpp"
#include "judge/diagnose/explain.hpp"

namespace stress {
namespace {

using enum Ruling::Kind;

constexpr int kTestlibFail = 3;  // also for an output that beats the expected one

struct Opinion {
  Run run;
  Ruling ruling;

  [[nodiscard]] bool gives_points() const { return ruling.kind == rejected && ruling.points > 0; }
};

CasePaths paths_for(Runners& runners, ProgramInRole& reader) {
  for (os::MemoryFile* file : {&runners.input, &runners.actual, &runners.expected}) file->flush();
  return {runners.input.path(), runners.actual.path(), runners.expected.path(),
          runners.of(reader).wiring().folder};
}

Opinion ask_checker(Runners& runners) {
  ProgramInRole& checker = *runners.programs.checker;
  const Settings& settings = runners.programs.settings();
  const CasePaths paths = paths_for(runners, checker);
  const Words arguments = checker_arguments(settings.checker_protocol, paths,
                                            settings.checker_arguments_for(runners.stored_case()));
  const auto read = [&](Run run) {
    Ruling ruling = read_ruling(settings.checker_protocol, run, runners.remarks.text(), paths.feedback);
    return Opinion{std::move(run), std::move(ruling)};
  };
  Opinion opinion = read(runners.run(checker, arguments));
  if (opinion.ruling.kind == accepted || opinion.run.fresh) return opinion;
  return read(runners.run(checker, arguments, Trust::fresh));
}

// What the checker says with `text` in place of that of `to`.
Opinion ask_checker_with(Runners& runners, std::string_view text, os::MemoryFile& to) {
  const std::string kept(to.text());
  to.assign(text);
  Opinion opinion = ask_checker(runners);
  to.assign(kept);
  return opinion;
}

Finding blame_referee(ProgramInRole& referee, Opinion opinion, const std::string& message) {
  opinion.run.errors = opinion.ruling.remark;
  return blame(referee, opinion.run, message);
}

Finding broke(ProgramInRole& referee, const Opinion& opinion, CheckerProtocol protocol) {
  std::string message = explain(opinion.run, referee);
  if (ends_in_exception(opinion.run)) {
    message = referee.file() + " crashed with an uncaught exception, which is no verdict";
  } else if (opinion.run.ending == Ending::exited) {
    const bool knows_fail = protocol == CheckerProtocol::testlib || protocol == CheckerProtocol::assertions;
    message += knows_fail && opinion.run.code == kTestlibFail
                   ? ", testlib's FAIL: it or the reference is wrong"
                   : fmt::format(", which is no verdict in the {} protocol", name_of(protocol));
  }
  return blame_referee(referee, opinion, message);
}

// For a referee that broke on a solution's output alone.
Finding offering_assert(Finding finding, const Opinion& opinion, CheckerProtocol protocol) {
  if (protocol == CheckerProtocol::testlib && failed_assertion(opinion.run))
    finding.message += "; if a failed assertion means a wrong answer, pass --checker-protocol assert";
  return finding;
}

// A finding that no solution's output had a part in.
Finding before_solutions(Finding finding) {
  finding.step = Step::reference;
  return finding;
}

std::size_t count_tokens(std::string_view text) {
  std::size_t count = 0;
  while (!take_token(text).empty()) ++count;
  return count;
}

bool has_token(std::string_view text, std::string_view wanted) {
  for (std::string_view token; !(token = take_token(text)).empty();) {
    if (token == wanted) return true;
  }
  return false;
}

bool objects_to(Runners& runners, std::string_view output, bool may_crash) {
  const Opinion opinion = ask_checker_with(runners, output, runners.actual);
  const bool hung = opinion.run.ending == Ending::out_of_time;  // once is enough
  return opinion.ruling.kind == rejected || hung || (opinion.ruling.kind == broken && may_crash);
}

// Shows the checker wrong outputs, until it has objected to some. To crash on what cannot be parsed is no
// sign that it would object to a wrong answer.
void probe_checker(Runners& runners, const Answer& answer) {
  RefereeRecord& record = runners.programs.referee_record();
  if (record.refused_empty && record.objected) return;
  const std::string_view expected = answer.kind == Answer::Kind::output ? runners.expected.text() : "";
  const std::size_t printed = count_tokens(runners.actual.text());
  if (printed < std::max<std::size_t>(count_tokens(expected), 1)) record.passed_less = true;
  const std::string right(printed > 0 ? runners.actual.text() : expected);
  if (trim(right).empty()) return;
  record.probed = true;
  if (!record.refused_empty) {
    const Ruling::Kind on_empty = ask_checker_with(runners, "", runners.actual).ruling.kind;
    if (on_empty != accepted) record.refused_empty = true;
    if (on_empty == rejected) record.objected = true;
  }
  for (const std::string& output : record.objected ? Words() : spoilt_forms(right)) {
    if (!record.objected && objects_to(runners, output, true)) record.objected = true;
  }
  if (!record.objected && objects_to(runners, "?\n", false)) record.objected = true;
}

// A verdict that is printed, in a protocol in which only the exit code counts.
std::optional<std::string> printed_refusal(Runners& runners, const Run& run, const Answer& answer) {
  if (runners.programs.settings().checker_protocol == CheckerProtocol::cms) return std::nullopt;
  const auto said = [&](const Run& by) {
    const auto word = refusal_in(runners.remarks.text());
    return word ? word : refusal_in(by.errors);
  };
  const auto score = [&] { return to_number<double>(trim(runners.remarks.text())); };
  auto word = said(run);
  const bool has_control = answer.kind == Answer::Kind::output;
  const bool is_score = !word && has_control && score() >= 0 && score() < 1;
  if (is_score) word = trim(runners.remarks.text());
  // It may only be quoting the output, or say the same of every one.
  if (!word || has_token(runners.actual.text(), *word)) return std::nullopt;
  if (!has_control) return word;
  const Opinion control = ask_checker_with(runners, runners.expected.text(), runners.actual);
  return (is_score ? score() == 1 : !said(control.run)) ? word : std::nullopt;
}

Outcome examine_acceptance(Runners& runners, const Run& run, const Opinion& opinion, const Answer& answer) {
  if (const auto word = printed_refusal(runners, opinion.run, answer)) {
    ProgramInRole& checker = *runners.programs.checker;
    Finding finding = blame(checker, opinion.run,
                            fmt::format("{} printed '{}', but its exit code accepts the output; {}",
                                        checker.file(), *word, how_to_reject(runners.programs.settings())));
    finding.fresh = run.fresh;
    return finding;
  }
  // After an interactor that gives the verdict, a checker may have nothing left to do.
  if (runners.programs.interactor == nullptr) probe_checker(runners, answer);
  return {};
}

void warn_of_points(const Runners& runners, const ProgramInRole& referee) {
  runners.programs.warnings().add(
      referee.file() + " gives the reference only points, so a solution passes with at least as many");
}

Outcome check(Runners& runners, ProgramInRole& author, const Run& run, const Answer& answer) {
  ProgramInRole& checker = *runners.programs.checker;
  const CheckerProtocol protocol = runners.programs.settings().checker_protocol;
  const Opinion opinion = ask_checker(runners);
  if (opinion.ruling.kind == accepted) return examine_acceptance(runners, run, opinion, answer);
  if (answer.kind == Answer::Kind::none &&
      ask_checker_with(runners, runners.actual.text(), runners.expected).ruling.kind == accepted) {
    return blame_referee(
        checker, opinion,
        checker.file() + " reads the answer file, but there is no reference; pass --brute FILE");
  }
  if (answer.kind == Answer::Kind::output) {
    const Opinion control = ask_checker_with(runners, runners.expected.text(), runners.actual);
    if (control.ruling.kind == broken) return before_solutions(broke(checker, control, protocol));
    if (control.ruling.kind == rejected && !control.gives_points()) {
      return before_solutions(blame_referee(
          checker, control,
          checker.file() + " rejects the expected answer itself; it or the reference is wrong"));
    }
    if (control.gives_points() && opinion.ruling.points >= control.ruling.points) {
      warn_of_points(runners, checker);
      return {};
    }
  }
  if (opinion.ruling.kind == rejected) return wrong(author, run, opinion.ruling.remark);
  Finding finding = offering_assert(broke(checker, opinion, protocol), opinion, protocol);
  finding.fresh = run.fresh;  // a warm engine may have printed what it could not take
  return finding;
}

// An interactor that scores never says that a score is full: the reference sets the mark.
bool earns_enough(const Runners& runners, const ProgramInRole& speaker, double points, Answer& answer) {
  const ProgramInRole& interactor = *runners.programs.interactor;
  if (speaker.role == Role::brute) {
    answer.points = points;
    warn_of_points(runners, interactor);
  } else if (runners.programs.brute == nullptr) {
    runners.programs.referee_record().gave_points = true;
    return true;
  }
  return answer.points && points >= *answer.points;
}

// Stricter than for a checker: a right interactor may well log a wrong guess.
bool ends_with_refusal(std::string_view errors) {
  errors = trim(errors);
  const std::string line = lowercase(errors.substr(errors.rfind('\n') + 1));
  return line == "wa" || line.starts_with("wa ") || line.starts_with("wa:") ||
         line.starts_with("wrong answer");
}

bool has_spoken(const Dialogue& dialogue) {
  return dialogue.transcript.starts_with('>') || contains(dialogue.transcript, "\n>");
}

}  // namespace

Outcome Referees::assess(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const {
  if (runners.programs.checker != nullptr) return check(runners, author, run, answer);
  if (!trim(runners.actual.text()).empty()) runners.programs.referee_record().wrote_output = true;
  return {};
}

Outcome assess_conversation(Runners& runners, ProgramInRole& speaker, Dialogue& dialogue, Answer& answer) {
  ProgramInRole& interactor = *runners.programs.interactor;
  const Settings& settings = runners.programs.settings();
  const auto protocol = settings.checker_protocol == CheckerProtocol::cms ? CheckerProtocol::testlib
                                                                          : settings.checker_protocol;
  const CasePaths paths = paths_for(runners, interactor);
  dialogue = runners.converse(
      speaker, interactor_arguments(protocol, paths, settings.checker_arguments_for(runners.stored_case())),
      [&](const Run& run) {
        const Opinion opinion{run, read_ruling(protocol, run, "", paths.feedback)};
        return opinion.ruling.kind == accepted || opinion.gives_points();
      });
  runners.actual.written(runners.actual.size_on_disk());
  // The interactor is told nothing of a solution's failure, so whatever it objects to came before that.
  if (dialogue.interactor) {
    const Opinion opinion{*dialogue.interactor,
                          read_ruling(protocol, *dialogue.interactor, "", paths.feedback)};
    if (opinion.ruling.kind == broken) {
      const Finding finding = broke(interactor, opinion, protocol);
      return has_spoken(dialogue) || dialogue.solution ? offering_assert(finding, opinion, protocol)
                                                       : before_solutions(finding);
    }
    if (opinion.ruling.kind == accepted && ends_with_refusal(opinion.run.errors)) {
      return blame(interactor, opinion.run,
                   fmt::format("{} says that the answer is wrong, but its exit code accepts it; exit with {}",
                               interactor.file(), protocol == CheckerProtocol::kattis ? 43 : 1));
    }
    if (opinion.ruling.kind == rejected &&
        !(opinion.gives_points() && earns_enough(runners, speaker, opinion.ruling.points, answer)))
      return wrong(speaker, dialogue.solution.value_or(Run{.fresh = dialogue.fresh}), opinion.ruling.remark);
  }
  const Run& run = dialogue.solution.value();
  if (run.succeeded()) return {};
  return blame(speaker, run,
               !dialogue.deadlocked
                   ? ""
                   : speaker.file() +
                         " and the interactor each waited for the other; flush the output after every line");
}

}  // namespace stress
