#include "search/sources/guided_cases.hpp"

#include "search/sources/mutations.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostDrawsMutated = 1000;  // later ones follow the seed
constexpr std::uint64_t kPatienceForAFeature = 40;
constexpr int kShareWithNews = 4;  // one part of the time in this many
constexpr int kShareWithoutNews = 10;
constexpr int kSlowInCases = 30;

}  // namespace

GuidedCases::GuidedCases(SeededCases& seeded, Tracing& tracing, const Budget& budget, Words stored)
    : seeded_(seeded),
      tracing_(tracing),
      cases_before_waiting_(budget.cases ? *budget.cases - *budget.cases / 4 : UINT64_MAX),
      stored_(std::move(stored)),
      dice_(seeded.first().number),
      corpus_(dice_.word()) {}

bool GuidedCases::is_our_turn() {
  if (seeded_.growth() && seeded_.growth()->runs_are_scarce()) return false;  // mutation needs thousands
  has_begun_ = has_begun_ || seeded_cases_ >= cases_before_waiting_ ||
               (since(start_) > LateBuild::kUsualDelay && tracing_.is_ready());
  return has_begun_ && credit_ > Duration();
}

std::optional<Task> GuidedCases::next(Judge& judge) {
  if (!is_our_turn()) return seeded_.next(judge);
  if (!stored_.empty() || !rare_.empty()) return study(judge);
  if (corpus_.size() > 0 && !dice_.one_in(since_news_ < corpus_.size() / 8 ? 2 : 6)) {
    if (auto task = mutant()) return task;
  }
  auto task = seeded_.next(judge);
  if (task) watch(*task);
  return task;
}

// Judges a case again, to learn its draws.
std::optional<Task> GuidedCases::study(Judge& judge) {
  std::optional<Script> script;
  if (rare_.empty()) {
    script = judge.script_of(stored_.back());
    stored_.pop_back();
  } else {
    script = std::move(rare_.back());
    rare_.pop_back();
  }
  return script ? std::optional(task_for(std::move(*script))) : std::nullopt;
}

std::optional<Task> GuidedCases::mutant() {
  Trial trial{corpus_.pick()};
  Corpus::Entry& entry = corpus_[trial.entry];
  const Specimen& parent = *entry.specimen;
  ++entry.wear;
  if (parent.draws.empty()) return std::nullopt;
  std::vector<Draw> draws = parent.draws;
  mutate(draws, {entry.feature.miss, corpus_[dice_.below(corpus_.size())].specimen->draws}, dice_);
  if (std::ranges::equal(draws, parent.draws, {}, &Draw::value, &Draw::value)) return std::nullopt;

  std::map<std::uint32_t, std::uint64_t> highest;
  for (const Draw& draw : parent.draws) highest[draw.site] = std::max(highest[draw.site], draw.value);
  Script script = parent.script;
  for (const Draw& draw : draws) {
    script.values.push_back(draw.value);
    if (draw.value <= highest[draw.site]) continue;
    const auto ceiling = ceilings_.find(draw.site);
    if (ceiling != ceilings_.end() && draw.value > ceiling->second) return std::nullopt;
    if (draw.value / 4 > highest[draw.site]) trial.raised.push_back(draw);
  }
  script.plan = {};
  Task task = task_for(std::move(script));
  trials_[task.tag] = std::move(trial);
  ++mutants_;
  return task;
}

Task GuidedCases::task_for(Script script) {
  const auto& growth = seeded_.growth();
  Task task{{.origin = Origin::steered,
             .validity = Validity::doubtful,
             .script = std::move(script),
             .generated_by = "guided"},
            {.hurried = true, .reference_time = growth ? growth->patience() : std::nullopt}};
  task.tag = ++tags_;
  watch(task);
  return task;
}

void GuidedCases::watch(Task& task) {
  task.subject.script->plan.recording = true;
  task.options.keeps_draws = kMostDrawsMutated;
  task.options.traced = tracing_.builds();
}

void GuidedCases::hear(const Task& task, const Judgement& judgement, Triage fate) {
  if (task.tag == 0) seeded_.hear(task, judgement, fate);
  if (task.options.keeps_draws == 0) {
    ++seeded_cases_;
    seeded_time_ += judgement.elapsed;
    const bool has_news = since_news_ <= kPatienceForAFeature * corpus_.size();
    credit_ += judgement.elapsed / ((has_news ? kShareWithNews : kShareWithoutNews) - 1);
    if (judgement.passed() && corpus_.count_answer(judgement)) rare_.push_back(*task.subject.script);
    return;
  }
  credit_ -= judgement.elapsed;
  if (const auto trial = trials_.extract(task.tag)) learn_cost(trial.mapped(), judgement);
  ++since_news_;
  if (!judgement.passed()) return;
  tracing_.note(judgement);
  if (corpus_.offer(judgement)) since_news_ = 0;
  if (since_news_ == kPatienceForAFeature * corpus_.size()) credit_ = {};
}

void GuidedCases::learn_cost(const Trial& trial, const Judgement& judgement) {
  const Duration usual = seeded_time_ / std::max<std::uint64_t>(seeded_cases_, 1) + Duration(1);
  const auto cost = static_cast<std::uint64_t>(judgement.elapsed / usual);
  corpus_[trial.entry].wear += cost;
  if (cost < kSlowInCases || judgement.reference_time < usual * kSlowInCases / 2) return;
  for (const Draw& draw : trial.raised) ceilings_[draw.site] = draw.value / 2;
}

}  // namespace stress
