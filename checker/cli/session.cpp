#include "cli/session.hpp"

#include "cli/output.hpp"
#include "os/interrupt.hpp"
#include "report/inputs_text.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "report/why_text.hpp"

namespace stress {
namespace {

// One that lies beside a generator is not read until it could be of use. Empty if it is of none.
Path statement_to_offer(const Problem& problem) {
  if (problem.statement_file.empty()) return {};
  try {
    const ProblemStatement statement = read_statement(problem.statement_file);
    check_samples(statement);
    return statement.file;
  } catch (const UsageError&) {
    return {};
  }
}

}  // namespace

Session::Session(const Problem& problem, const Layer& flags, bool json, Warnings& warnings,
                 const Options& options)
    : problem_(problem),
      json_(json),
      options_(options),
      warnings_(warnings),
      programs_(announced(problem), warnings, options.needs,
                [this](const Words& files) { listener().on_building(files); }),
      handler_(problem, flags, options.handling, listener(), warnings),
      search_(programs_, handler_) {
  status_.clear();
  if (programs_.guess) listener().on_statement(*programs_.guess);
  inputs_ = {programs_.input_source, problem.statement ? problem.statement->unread : Words(),
             programs_.guess ? programs_.guess->format.notation() : ""};
  if (!inputs_.unread.empty() && options.needs.generators) {
    show(text::unread(inputs_.unread,
                      programs_.requirement != nullptr ? "--require stands for these"
                                                       : "or in doubt, so inputs may be invalid; one that "
                                                         "the reference or the validator fails on is dropped",
                      Style::of(os::kStdout)));
  }
}

Listener& Session::listener() {
  if (options_.events) return events_;
  return *this;
}

const Problem& Session::announced(const Problem& problem) {
  listener().on_files(problem);
  if (problem.statement) listener().on_statement(*problem.statement);
  if (options_.vet) options_.vet();
  return problem;
}

void Session::on_progress(const Progress& progress) {
  if (has_finished_) return status_.show({progress.cases, progress.elapsed, {.noun = "more case"}});
  if (!json_ && progress.elapsed > std::chrono::seconds(3) && std::exchange(options_.warns_early, false)) {
    status_.clear();
    print_warnings(warnings_.all());
  }
  status_.show(progress);
}

void Session::on_shrinking(const ShrinkProgress& progress) {
  status_.show(fmt::format("found a counterexample; shrinking it from {} to {} ({})",
                           format_size(progress.original_size), format_size(progress.size),
                           format_count(progress.attempts, "attempt")));
}

void Session::on_failure(const Failure& failure) {
  is_hushed_ = options_.shows && !options_.shows(failure);
  if (is_hushed_) return;
  show(text::failure(failure, programs_.settings().comparison_for(failure.on.file), Style::of(os::kStdout)));
  if (failure.on.made_up && !inputs_.guess.empty())
    show(text::guessed(inputs_.guess, "the input was made from this", Style::of(os::kStdout)));
}

void Session::on_diagnosis(const std::string& diagnosis) {
  if (!is_hushed_) show(text::diagnosis(diagnosis, Style::of(os::kStdout)));
}

int Session::finish(Result result, Summary summary) {
  has_finished_ = true;
  if (result.fault && result.headline() != &*result.fault)
    warnings_.add("the search stopped early: " + result.fault->message);
  result.warnings = warnings_.all();
  result.inputs = inputs_;
  result.inputs.are_the_generators = inputs_.source == InputSource::generator && !problem_.statement;
  if (result.inputs.are_the_generators && result.verdict() == Verdict::pass && summary == Summary::counts)
    result.inputs.unused_statement = statement_to_offer(problem_);
  if (!inputs_.guess.empty() && result.verdict() == Verdict::pass && summary == Summary::counts)
    show(text::guessed(inputs_.guess, "only inputs like these were tried", Style::of(os::kStdout)));
  if (summary == Summary::counts || result.interrupted) show(text::summary(result, Style::of(os::kStdout)));
  if (const Failure* failure = result.headline();
      options_.offers_why && failure != nullptr && failure->is_counterexample())
    show(text::offer_of_why(problem_.name, Style::of(os::kStdout)));
  if (options_.events) {
    events_.on_result(result);
  } else if (json_) {
    os::print(os::kStdout, json::result(result));
  } else {
    print_warnings(result.warnings);
  }
  const auto tell = [&](const std::string& text) { status_.show(text + "; Ctrl-C skips it"); };
  const Result stopped = catch_faults([&] {
    if (!os::interrupted()) programs_.do_chores(result.verdict() == Verdict::pass, tell);
  });
  status_.clear();
  if (stopped.fault) print_warnings({"stress could not precompile a header: " + stopped.fault->message});
  return exit_status(result.verdict());
}

void Session::show(const std::string& text) {
  status_.clear();
  if (!json_) os::print(os::kStdout, (std::exchange(has_shown_, true) ? "\n" : "") + text);
}

}  // namespace stress
