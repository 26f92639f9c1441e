#include "why/repair.hpp"

#include <cmath>

#include "os/background_job.hpp"
#include "os/interrupt.hpp"
#include "why/retest.hpp"

namespace stress::why {
namespace {

using namespace std::chrono_literals;

constexpr double kDearestLikelyEdit = 5;  // a second edit is tried before any that costs more
constexpr double kDearestSecondEdit = 3.6;
constexpr double kDearestBuiltAlone = 7;
constexpr std::size_t kMostBuildsAtOnce = 4;
constexpr std::size_t kFirstBatch = 500;  // each is twice the one before
constexpr std::size_t kSmallestBatch = 24;
constexpr Duration kTimeOfBatch = 1500ms;
constexpr std::size_t kMostFixes = 3;
constexpr Duration kTimeForMoreFixes = 2s;
constexpr int kShareOfRefuting = 30;
constexpr Bytes kLargestRefutation = 256 * kKilobyte;  // that is kept as an example

}  // namespace

std::vector<unsigned> blamed_lines(const edit::Edit& edit, const edit::Source& source) {
  std::vector<unsigned> lines;
  for (const bool takes_new_statements : {false, true}) {
    for (const auto& [span, text] : lines.empty() ? edit.changes : edit::Changes()) {
      const std::string_view before = source[span];
      const auto same = static_cast<std::size_t>(std::ranges::mismatch(before, text).in1 - before.begin());
      if (span.is_empty() == takes_new_statements) lines.push_back(source.line_of(span.begin + same));
    }
  }
  return lines;
}

Repair::Repair(const Inquiry& inquiry, const Workshop& workshop, const edit::Source& source,
               Examples& examples, std::vector<std::size_t> panel, Explanation& found)
    : inquiry_(inquiry),
      workshop_(workshop),
      source_(source),
      examples_(examples),
      panel_(std::move(panel)),
      found_(found),
      batch_size_(source.dialect() == edit::Dialect::cpp || source.is_java() ? 2 * kFirstBatch
                                                                             : kFirstBatch) {}

void Repair::search(std::vector<edit::Edit> edits) {
  // A build costs as much as hundreds of edits do that share one.
  const double cost_of_build = source_.dialect() == edit::Dialect::c ? 0.25 : 0.4;
  double builds = 0;
  Queue queue;
  for (edit::Edit edit : edits) {
    if (os::interrupted()) throw Cancelled();
    const bool is_built_alone = !workshop_.can_switch(edit);
    if (is_built_alone) edit.cost += cost_of_build * builds++;
    if (!is_built_alone || edit.cost <= kDearestBuiltAlone) queue.push_back(std::move(edit));
  }
  std::ranges::stable_sort(queue, {}, &edit::Edit::cost);
  const std::size_t first =
      *std::ranges::find_if(panel_, [&](std::size_t place) { return examples_[place].fails; });
  Queue unlikely;
  work_through(std::move(queue), first, kDearestLikelyEdit, unlikely);
  found_.has_tried_likely_edits = true;
  if (!inquiry_.programs.judges_answers()) return;  // these were only for the lines
  add_second_edits(edits);
  work_through(std::move(unlikely), first, INFINITY, queue);
}

void Repair::work_through(Queue edits, std::size_t first, double dearest, Queue& rest) {
  while (found_.fixes.empty() && !edits.empty() && edits.front().cost <= dearest) {
    for (std::vector<EditedProgram>& built : build_next(edits, first)) {
      if (!built.empty() && found_.fixes.empty()) hold_trials(std::move(built), first);
    }
  }
  rest = std::move(edits);
}

// To the edit that mends the most and breaks nothing.
void Repair::add_second_edits(const std::vector<edit::Edit>& edits) {
  const auto promise = [](const Trial& trial) {
    const bool can_go_on = trial.broken == 0 && trial.first_unmended && trial.mended > 1;
    return can_go_on ? static_cast<double>(trial.mended) - 2 * trial.edited.edit.cost : -INFINITY;
  };
  const auto best = std::ranges::max_element(trials_, {}, promise);
  if (best == trials_.end() || std::isinf(promise(*best))) return;
  Queue pairs;
  for (const edit::Edit& second : edits) {
    auto pair = second.cost <= kDearestSecondEdit ? edit::both(best->edited.edit, second) : std::nullopt;
    if (pair && workshop_.can_switch(*pair)) pairs.push_back(std::move(*pair));
  }
  Queue untried;
  work_through(std::move(pairs), *best->first_unmended, best->edited.edit.cost + kDearestSecondEdit - 1,
               untried);
}

std::vector<std::vector<EditedProgram>> Repair::build_next(Queue& edits, std::size_t first) {
  const unsigned jobs = inquiry_.programs.settings().jobs;
  const auto affordable = static_cast<std::size_t>((source_.is_python() ? jobs : 3) * kTimeOfBatch /
                                                   (examples_[first].cpu + 1us));
  std::vector<std::vector<edit::Edit>> orders;
  while (!edits.empty() &&
         orders.size() < (source_.is_python() ? 1 : std::min<std::size_t>(jobs, kMostBuildsAtOnce))) {
    if (workshop_.can_switch(edits.front())) {
      orders.push_back(
          workshop_.take_batch(edits, std::min(batch_size_, std::max(affordable, kSmallestBatch))));
    } else {
      orders.push_back({edits.front()});
      edits.pop_front();
    }
  }
  batch_size_ = std::min(2 * batch_size_, 8 * kFirstBatch);
  inquiry_.listener.on_phase(fmt::format("building edits; {} tried", format_count(found_.edits)));
  std::vector<std::vector<EditedProgram>> built(orders.size());
  const auto build = [&](std::size_t i) {
    if (workshop_.can_switch(orders[i][0])) {
      built[i] = workshop_.build_batch(orders[i]);
    } else if (auto alone = workshop_.build_alone(orders[i][0])) {
      built[i] = {std::move(*alone)};
    }
  };
  for (const std::exception_ptr& error :
       os::in_parallel(orders.size(), orders.size(), build, [](const auto&) {})) {
    if (error) std::rethrow_exception(error);
  }
  return built;
}

void Repair::hold_trials(std::vector<EditedProgram> built, std::size_t first) {
  Trials trials(inquiry_, examples_, panel_, *built[0].program);
  const std::size_t known = trials_.size();
  for (Trial& trial : trials.hold(std::move(built), first, found_.edits)) trials_.push_back(std::move(trial));
  for (Trial& trial : std::span(trials_).subspan(known)) {
    if (trial.is_flawless() && wants_fix_at(trial.edited.edit)) put_to_the_test(trial, trials);
  }
}

bool Repair::wants_fix_at(const edit::Edit& edit) const {
  // Without a generator, cases that are too few for one edit are too few for all.
  const bool lacks_cases = inquiry_.programs.generators.empty() && !found_.obstacle.empty();
  if (found_.fixes.empty()) return inquiry_.programs.judges_answers() && !lacks_cases;
  const auto is_there = [&](const Fix& fix) { return fix.hunks[0].line == blamed_lines(edit, source_)[0]; };
  return found_.fixes.size() < kMostFixes && since(inquiry_.start) < kTimeForMoreFixes &&
         std::ranges::none_of(found_.fixes, is_there);
}

void Repair::put_to_the_test(Trial& trial, Trials& trials) {
  const auto refuted_by = [&](std::size_t place) {
    trial.is_refuted = true;
    ++(examples_[place].fails ? trial.unmended : trial.broken);
    if (examples_[place].fails) trial.first_unmended = place;
    if (!has(refuting_, place)) refuting_.push_back(place);
  };
  if (const auto place = trials.refute(trial.edited, refuting_, inquiry_.budget / kShareOfRefuting))
    return refuted_by(*place);
  trial.has_survived = true;
  const edit::Edit& edit = trial.edited.edit;
  const unsigned line = blamed_lines(edit, source_)[0];
  inquiry_.listener.on_phase(fmt::format("testing an edit of line {}", line));
  const std::optional<EditedProgram> alone = trial.edited.choice ? workshop_.build_alone(edit) : trial.edited;
  const Retest outcome = alone ? retest(inquiry_, *alone, examples_) : Retest();
  if (outcome.cases == 0) trial.is_refuted = !alone || outcome.counterexample;
  if (outcome.counterexample && outcome.counterexample->input().size() <= kLargestRefutation) {
    examples_.push_back(*outcome.counterexample);
    refuted_by(examples_.size() - 1);
  }
  if (outcome.cases == 0) {
    if (!trial.is_refuted && found_.fixes.empty() && found_.obstacle.empty())
      found_.obstacle = fmt::format(
          "an edit of line {} mends the failure, but too few cases could be run to test it", line);
    return;
  }
  found_.obstacle.clear();
  std::vector<edit::Hunk> hunks = source_.hunks_of(edit.changes);
  const auto blamed = std::ranges::find_if(hunks, [&](const edit::Hunk& hunk) {
    return hunk.line + std::ranges::count(hunk.before, '\n') >= line;
  });
  std::rotate(hunks.begin(), blamed, hunks.end());
  found_.fixes.push_back({found_.file, "", std::string(edit.name), std::move(hunks), outcome.cases,
                          outcome.caveat, since(inquiry_.start)});
}

}  // namespace stress::why
