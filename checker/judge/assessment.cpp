#include "judge/assessment.hpp"

#include "judge/compare.hpp"
#include "judge/explain.hpp"
#include "judge/protocols.hpp"

namespace stress {
namespace {

using enum Ruling::Kind;

constexpr int kTestlibFail = 3;  // also for an output that beats the expected one

struct Opinion {
  Run run;
  Ruling ruling;
};

CaseFiles files_for(Stage& stage, const Actor& reader) {
  for (os::MemoryFile* file : {&stage.input, &stage.actual, &stage.expected}) file->trim();
  return {stage.input.path(), stage.actual.path(), stage.expected.path(),
          stage.runner(reader).wiring().folder};
}

Opinion ask_checker(Stage& stage) {
  const Actor& checker = *stage.cast.checker;
  const Settings& settings = stage.cast.settings();
  const CaseFiles files = files_for(stage, checker);
  const auto read = [&](Run run) {
    Ruling ruling = read_ruling(settings.checker_protocol, run, stage.remarks.text(), files.feedback);
    return Opinion{std::move(run), std::move(ruling)};
  };
  Opinion opinion = read(stage.run(checker, checker_arguments(settings, files)));
  if (opinion.ruling.kind == accepted || opinion.run.fresh) return opinion;
  return read(stage.run(checker, checker_arguments(settings, files),
                        Trust::fresh));  // only stderr tells a crash from a no
}

// What the checker says with the text of `from` in place of that of `to`.
Opinion ask_checker_with(Stage& stage, const os::MemoryFile& from, os::MemoryFile& to) {
  const std::string kept(to.text());
  to.assign(from.text());
  Opinion opinion = ask_checker(stage);
  to.assign(kept);
  return opinion;
}

Outcome blame_referee(Stage& stage, Actor& referee, Opinion opinion, const std::string& message) {
  opinion.run.errors = opinion.ruling.remark;
  return stage.failed(referee, opinion.run, message);
}

Outcome broke(Stage& stage, Actor& referee, const Opinion& opinion) {
  const CheckerProtocol protocol = stage.cast.settings().checker_protocol;
  std::string message = explain(opinion.run, referee, stage.cast.role_of(referee));
  if (ends_in_exception(opinion.run)) {
    message = referee.program.source.string() + " crashed with an uncaught exception, which is no verdict";
  } else if (opinion.run.ending == Ending::exited) {
    message += protocol == CheckerProtocol::testlib && opinion.run.code == kTestlibFail
                   ? ", testlib's FAIL: it or the reference is wrong"
                   : fmt::format(", which is no verdict in the {} protocol", name_of(protocol));
  }
  return blame_referee(stage, referee, opinion, message);
}

Outcome wrong(Stage& stage, Actor& author, const Run& run, std::string_view why) {
  const Run finished{.usage = run.usage, .errors = run.errors};
  const std::string reason(trim(why).empty() ? "the answer was rejected" : trim(why));
  if (stage.cast.role_of(author) == Blame::solution) return stage.failed(author, finished, reason);
  return stage.failed(
      author, finished,
      fmt::format("{}, the reference, is wrong on this input: {}", author.program.source.string(), reason));
}

// A checker that is read by the wrong protocol may seem to accept everything.
void probe_checker(Stage& stage) {
  stage.checker_probed = true;
  if (ask_checker_with(stage, os::MemoryFile(), stage.actual).ruling.kind != accepted) return;
  stage.cast.warnings().add(stage.cast.checker->program.source.string() +
                            " accepts even an empty output; check it, and --checker-protocol");
}

// A home-made checker may print its verdict and exit with 0 all the same.
void warn_if_it_says_no(const Stage& stage) {
  std::string_view printed = stage.remarks.text();
  const std::string word = lowercase(take_token(printed).substr(0, 16));
  if (word != "wa" && !word.starts_with("wrong") && !word.starts_with("incorrect")) return;
  stage.cast.warnings().add(
      fmt::format("{} printed '{}' but its exit code accepts the answer; only the exit code counts",
                  stage.cast.checker->program.source.string(), word));
}

Outcome check(Stage& stage, Actor& author, const Run& run, bool has_expected) {
  Actor& checker = *stage.cast.checker;
  const std::string name = checker.program.source.string();
  const Opinion opinion = ask_checker(stage);
  if (opinion.ruling.kind == accepted) {
    warn_if_it_says_no(stage);
    if (!stage.checker_probed && !trim(stage.actual.text()).empty()) probe_checker(stage);
    return {};
  }
  if (!has_expected && ask_checker_with(stage, stage.actual, stage.expected).ruling.kind == accepted) {
    return blame_referee(stage, checker, opinion,
                         name + " reads the answer file, but there is no reference; pass --brute FILE");
  }
  if (opinion.ruling.kind == broken) return broke(stage, checker, opinion);
  if (has_expected) {
    const Opinion control = ask_checker_with(stage, stage.expected, stage.actual);
    const bool earns_points = control.ruling.kind == rejected && control.ruling.points > 0;
    if (earns_points && opinion.ruling.points >= control.ruling.points) {
      stage.cast.warnings().add(
          name + " gives the reference only points, so a solution passes with at least as many");
      return {};
    }
    if (control.ruling.kind != accepted && !earns_points) {
      return blame_referee(stage, checker, control,
                           name + " rejects the expected answer itself; it or the reference is wrong");
    }
  }
  return wrong(stage, author, run, opinion.ruling.remark);
}

}  // namespace

Outcome assess_output(Stage& stage, Actor& author, const Run& run, bool has_expected) {
  if (stage.cast.checker != nullptr) return check(stage, author, run, has_expected);
  // An interactor may leave the whole verdict to a checker, and then every solution would pass.
  if (stage.cast.interactor != nullptr && !stage.actual.text().empty()) {
    stage.cast.warnings().add(stage.cast.interactor->program.source.string() +
                              " wrote an output file that nothing judged; pass --checker FILE");
  }
  if (!has_expected || stage.cast.interactor != nullptr) return {};
  const auto difference =
      compare(stage.expected.text(), stage.actual.text(), stage.cast.settings().comparison);
  return difference ? wrong(stage, author, run, describe(*difference, stage.actual.text())) : Outcome();
}

Outcome assess_conversation(Stage& stage, Actor& speaker, Dialogue& dialogue) {
  Actor& interactor = *stage.cast.interactor;
  const Settings& settings = stage.cast.settings();
  const auto protocol = settings.checker_protocol == CheckerProtocol::kattis ? CheckerProtocol::kattis
                                                                             : CheckerProtocol::testlib;
  stage.actual.clear();
  const CaseFiles files = files_for(stage, interactor);
  dialogue = stage.converse(speaker, interactor_arguments(settings, files), accepting_code(protocol));
  stage.actual.written(stage.actual.size_on_disk());
  // The interactor is told nothing of a solution's failure, so whatever it objects to came before that.
  if (dialogue.interactor) {
    const Opinion opinion{*dialogue.interactor,
                          read_ruling(protocol, *dialogue.interactor, "", files.feedback)};
    if (opinion.ruling.kind == broken) return broke(stage, interactor, opinion);
    if (opinion.ruling.kind == rejected)
      return wrong(stage, speaker, dialogue.solution.value_or(Run()), opinion.ruling.remark);
  }
  const Run& run = dialogue.solution.value();
  if (run.succeeded()) return {};
  return stage.failed(
      speaker, run,
      !dialogue.deadlocked
          ? ""
          : speaker.program.source.string() +
                " and the interactor each waited for the other; flush the output after every line");
}

}  // namespace stress
