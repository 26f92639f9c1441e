#pragma once

#include "search/deadline.hpp"
#include "search/failure/failure_handler.hpp"
#include "search/result.hpp"
#include "search/review/blank_passes.hpp"
#include "search/review/heaviest_passes.hpp"
#include "search/review/varied_passes.hpp"

namespace stress {

// The one way of a case: source, pool, judge, triage, confirm, and then the failure handler. It goes on until
// every solution has failed, something else is at fault, or the cases run out.
class Search final : private Pool::Client {
 public:
  Search(const Programs& programs, FailureHandler& handler) : Search(programs, handler, programs.solutions) {}
  Search(const Programs& programs, FailureHandler& handler, SolutionList solutions);

  // Calls `steps`, which uses the functions below, and reports what they found even if interrupted. A search
  // goes on if it is given its `result` back, and conducted again.
  Result conduct(const std::function<void()>& steps);

  // From now until `steps` returns, all budgets that have a time together get this much.
  void end_within(std::optional<Duration> time) { deadline_ = {time, programs_.settings().time_limit}; }
  Deadline& deadline() { return deadline_; }

  // The count lasts as long as the search, and may go on from an earlier one.
  Pool::Count& judge(CaseSource& source, const Budget& budget = {}, Pool::Count* earlier = nullptr);

  // The same, for cases that are no part of the budget, and that the result does not count.
  void judge_besides(CaseSource& source, const Budget& budget = {});

  // As `judge`, but a solution that fails, or has failed, still gets these cases. `look` sees every
  // counterexample, and only each solution's first goes on to the handler.
  using Onlooker = std::function<void(const Task&, const Failure&)>;
  void judge_past_failures(CaseSource& source, const Onlooker& look);

  // Judges one solution, or none if it is null, in fresh processes and with nothing else running. The case
  // is not counted. A failure has gone the rest of its way by the time that the caller sees it.
  Judgement judge_alone(const Case& subject, ProgramInRole* solution, JudgingOptions options);

  // One case, in fresh processes and with nothing else running, so that it needs no confirming. `look` sees
  // each judgement, with its outputs. A quick pass is repeated up to `tries` times, in case it was luck.
  void judge_once(const Case& subject, const std::function<void(const Judgement&)>& look,
                  bool compares = true, int tries = 1);

  // The search then goes on after every solution has failed, for the reach of its cases.
  void outlast_solutions() { outlasts_solutions_ = true; }

  // As `Judge::measure`, which gives no verdict.
  std::vector<std::pair<format::Dimension, format::Extent>> measure(ProgramInRole& validator,
                                                                    std::string_view input);

  [[nodiscard]] const Programs& programs() const { return programs_; }
  [[nodiscard]] SolutionList standing() const override;  // the solutions that may yet fail
  [[nodiscard]] SolutionList undecided() const override { return undecided_; }
  [[nodiscard]] bool is_over() const override {
    return result_.fault || (standing_.empty() && !outlasts_solutions_);
  }
  [[nodiscard]] bool has_found_nothing() const { return !result_.first_failed && !result_.fault; }
  [[nodiscard]] Duration spent_on_failures() const { return spent_on_failures_; }
  [[nodiscard]] const VariedPasses& varied_passes() const { return varied_; }
  Result& result() { return result_; }

 private:
  void on_progress(const Progress& progress) override { handler_.listener().on_progress(progress); }
  void on_pass(const Task& /*task*/, const Judgement& judgement) override;
  Triage settle(const Task& task, Judgement suspect, Judge& judge, Duration& excused) override;
  void record(Failure failure, Judge& judge);
  SolutionResult& result_of(const std::string& solution);
  void refuse_empty_pass();
  void retire_failed();
  void summarize();

  const Programs& programs_;
  FailureHandler& handler_;
  Pool pool_;
  std::vector<ProgramInRole*> standing_;
  std::vector<ProgramInRole*> undecided_;  // those of them that stand only for want of a proof
  bool outlasts_solutions_ = false;
  Onlooker onlooker_;  // while there is one, failed solutions stay standing
  std::deque<Pool::Count> counts_;
  HeaviestPasses heaviest_;
  VariedPasses varied_;
  BlankPasses blank_{programs_};
  Duration spent_on_failures_{};  // shrinking and diagnosis, which are no part of the search
  Deadline deadline_;
  Result result_;
};

}  // namespace stress
