#include "search/search.hpp"

#include "judge/compare/referee_record.hpp"
#include "judge/confirm.hpp"
#include "judge/doubts.hpp"
#include "os/background_job.hpp"
#include "search/sources/listed_cases.hpp"

namespace stress {

Search::Search(const Programs& programs, FailureHandler& handler, SolutionList solutions)
    : programs_(programs), handler_(handler), pool_(programs), standing_(solutions.begin(), solutions.end()) {
  for (const ProgramInRole* solution : standing_) result_.solutions.push_back({solution->name});
  if (const auto growing = programs.growing_generator()) {
    for (const format::Dimension& dimension : programs.generators[*growing]->dimensions())
      result_.reach.variables.push_back({dimension});
  }
}

Result Search::conduct(const std::function<void()>& steps) {
  const auto start = Clock::now();
  deadline_ = {};
  try {
    steps();
    ListedCases heaviest = listed(heaviest_.take(standing()));
    judge_besides(heaviest);
    refuse_empty_pass();
  } catch (const Cancelled&) {
    result_.interrupted = true;
  }
  result_.elapsed += since(start) - spent_on_failures_;
  summarize();
  return std::move(result_);
}

void Search::refuse_empty_pass() {
  std::optional<Failure> fault = is_over() ? std::nullopt : blank_.fault();
  if (!fault && has_found_nothing()) fault = find_idle_referee(programs_);
  if (fault) pool_.alone([&](Judge& judge) { record(std::move(*fault), judge); });
}

Pool::Count& Search::judge(CaseSource& source, const Budget& budget, Pool::Count* earlier) {
  Pool::Count& count = earlier != nullptr ? *earlier : counts_.emplace_back();
  pool_.drain(source, deadline_.bound(budget), *this, count);
  if (count.gave_up) {
    programs_.warnings().add(fmt::format("the search ended early, as {} in a row were dropped",
                                         format_count(Pool::most_dropped_in_a_row(programs_), "case")));
  }
  return count;
}

void Search::judge_past_failures(CaseSource& source, const Onlooker& look) {
  onlooker_ = look;
  standing_ = programs_.solutions;
  undecided_.clear();
  judge(source);
  onlooker_ = nullptr;
  retire_failed();
}

void Search::judge_besides(CaseSource& source, const Budget& budget) {
  Pool::Count uncounted;
  const Budget bounded = deadline_.bound(budget);
  pool_.drain(source, bounded, *this, uncounted);
  const bool had_no_time = bounded.last_call && uncounted.judged.cases() + uncounted.dropped == 0;
  if (had_no_time && budget.fewest_cases > 0 && !source.finished() && !is_over())
    programs_.warnings().add(fmt::format("--duration ended before any {} was judged; raise it", budget.noun));
}

void Search::on_pass(const Task& task, const Judgement& judgement) {
  const bool was_compared = !judgement.ran_alone && (programs_.judges_answers() || judgement.subject.answer);
  heaviest_.note(judgement);
  blank_.note(judgement, was_compared);
  result_.reach.note(judgement, was_compared);
  if (task.only == nullptr || judgement.generated) varied_.note(judgement, was_compared);
}

Judgement Search::judge_alone(const Case& subject, ProgramInRole* solution, JudgingOptions options) {
  options.trust = Trust::fresh;
  Judgement judgement;
  pool_.alone([&](Judge& judge) {
    judgement = judge.judge(subject, {&solution, solution != nullptr ? 1U : 0U}, options);
    Duration excused{};
    if (triage(judgement) == Triage::suspect) settle({subject, options, solution}, judgement, judge, excused);
  });
  return judgement;
}

std::vector<std::pair<format::Dimension, format::Extent>> Search::measure(ProgramInRole& validator,
                                                                          std::string_view input) {
  std::vector<std::pair<format::Dimension, format::Extent>> extents;
  pool_.alone([&](Judge& judge) { extents = judge.measure(validator, input); });
  return extents;
}

void Search::judge_once(const Case& subject, const std::function<void(const Judgement&)>& look, bool compares,
                        int tries) {
  constexpr Duration kQuickPass = std::chrono::milliseconds(200);
  result_.seed = subject.seed;
  Tally& judged = counts_.emplace_back().judged;
  pool_.alone([&](Judge& judge) {
    while (!is_over()) {
      Judgement judgement = judge.judge(subject, standing(),
                                        {.trust = Trust::fresh, .compares = compares, .keeps_outputs = true});
      if (judgement.passed() && judgement.elapsed < kQuickPass && --tries > 0) continue;
      if (judged.cases() == 0) judged.add(CaseSummary(judgement));
      look(judgement);
      if (judgement.passed()) break;
      const ProgramInRole* const judged_last = judgement.solution();
      record(judge.failure_of(std::move(judgement)), judge);
      std::erase(standing_, judged_last);
    }
  });
}

SolutionList Search::standing() const { return result_.fault ? SolutionList() : standing_; }

// A case stops at its first failure, so the solutions after that one still have to be judged on it.
Triage Search::settle(const Task& task, Judgement suspect, Judge& judge, Duration& excused) {
  ProgramInRole* const only = task.only;
  std::vector pending = only == nullptr ? standing_ : std::vector{only->original ? only->original : only};
  if (!pending.empty() && !has(standing_, pending.front())) return Triage::pass;
  const JudgingOptions fresh{.trust = Trust::fresh, .compares = !suspect.ran_alone};
  // A second build only measures: the verdict is the first's.
  Judgement judgement = only != nullptr && only->original != nullptr
                            ? judge.judge(suspect.subject, pending, fresh)
                            : std::move(suspect);
  Triage fate = Triage::pass;
  while (triage(judgement) == Triage::suspect) {
    const auto start = Clock::now() - judgement.elapsed;
    const std::vector accused = judgement.solution() != nullptr ? std::vector{judgement.solution()} : pending;
    Confirmation confirmation = confirm(judge, std::move(judgement), accused);
    if (triage(confirmation.judgement) == Triage::drop) return Triage::drop;
    ProgramInRole* const last = confirmation.judgement.solution();
    const bool failed = confirmation.kind == Confirmation::Kind::failed;
    if (!pending.empty()) {
      pending.erase(pending.begin(),
                    std::ranges::find(pending, failed && last != nullptr ? last : accused.back()) + 1);
    }
    const std::optional<Case> subject =
        pending.empty() ? std::nullopt : std::optional(confirmation.judgement.subject);
    if (confirmation.kind != Confirmation::Kind::cleared) {
      Failure failure = judge.failure_of(std::move(confirmation.judgement));
      failure.flaky = confirmation.flaky;
      if (failed && onlooker_ && failure.is_counterexample()) onlooker_(task, failure);
      failed ? record(std::move(failure), judge) : handler_.keep_disagreement(std::move(failure));
    }
    if (failed) {
      fate = Triage::suspect;
      excused += since(start);  // one solution's failure must not use up the others' budget
      deadline_.postpone(since(start));
    }
    if (!subject || is_over()) return fate;
    judgement = judge.judge(*subject, pending, fresh);
  }
  return fate == Triage::pass ? triage(judgement) : fate;
}

void Search::record(Failure failure, Judge& judge) {
  const auto certainty = [&](const Failure& of) {
    return std::pair(is_conclusive(of.doubts, programs_), of.doubts.empty());
  };
  if (failure.is_counterexample()) {
    const std::optional<Failure>& known = result_of(failure.solution).failure;
    if (known && certainty(failure) <= certainty(*known)) return;
  }
  const auto start = Clock::now();
  const os::BackgroundJob::Hold hold;  // builds for the rest of the search would only slow the shrinking
  handler_.handle(failure, judge);
  spent_on_failures_ += since(start);
  if (!failure.is_counterexample()) {
    result_.fault = std::move(failure);
    return;
  }
  SolutionResult& solution = result_of(failure.solution);
  if (!result_.first_failed ||
      (failure.doubts.empty() && result_.solutions[*result_.first_failed].verdict == Verdict::undecided))
    result_.first_failed = &solution - result_.solutions.data();
  solution.verdict = failure.reported();
  solution.failure = std::move(failure);
  if (!onlooker_) retire_failed();
}

SolutionResult& Search::result_of(const std::string& solution) {
  return *std::ranges::find(result_.solutions, solution, &SolutionResult::name);
}

void Search::retire_failed() {
  const auto failure_of = [&](const ProgramInRole* solution) -> auto& {
    return result_of(solution->name).failure;
  };
  std::erase_if(standing_, [&](const ProgramInRole* solution) {
    return failure_of(solution) && is_conclusive(failure_of(solution)->doubts, programs_);
  });
  undecided_ = standing_;
  std::erase_if(undecided_, [&](const ProgramInRole* solution) { return !failure_of(solution); });
}

void Search::summarize() {
  result_.cases = result_.distinct = 0;
  result_.engines.clear();
  for (const Pool::Count& count : counts_) {
    result_.cases += count.judged.cases();
    result_.distinct += count.judged.distinct();
  }
  for (SolutionResult& solution : result_.solutions) {
    if (!solution.failure && result_.interrupted) solution.verdict = Verdict::interrupted;
    if (!solution.failure && result_.fault) solution.verdict = Verdict::error;
  }
  result_.drawing = pool_.time_spent_drawing();
  std::set<Role> roles;
  for (const ProgramInRole& each : programs_.all()) {
    std::string role(name_of(blame_on(each.role)));
    if (!roles.insert(each.role).second) role += " " + each.name;
    result_.engines.push_back(
        {role, each.program.source, std::string(name_of(each.engine())), pool_.time_spent_on(each)});
  }
}

}  // namespace stress
