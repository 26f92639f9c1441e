#include "search/search.hpp"

#include "os/cores.hpp"
#include "os/interrupt.hpp"
#include "search/exhaustive.hpp"
#include "store/stored_cases.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

constexpr std::uint64_t kDefaultCases = 10'000;

Budget budget_of(const Settings& settings) {
  return {
      settings.iterations || settings.duration || settings.exhaustive ? settings.iterations : kDefaultCases,
      settings.duration};
}

}  // namespace

Search::Search(const Cast& cast, Listener& listener)
    : cast_(cast),
      listener_(listener),
      first_seed_(cast.settings().seed.value_or(random_seed())),
      pool_(cast, first_seed_, budget_of(cast.settings())),
      standing_(cast.solutions) {
  for (const Actor* solution : standing_) result_.solutions.push_back({solution->name});
}

void Search::judge_stored(const std::vector<Path>& files) {
  for (const Path& file : files) {
    if (!is_over()) examine(read_stored_case(file), Trust::fast);
  }
}

std::size_t Search::replay(const std::vector<SavedFailure>& failures) {
  const std::uint64_t before = given_.cases();
  const std::string generator = cast_.generator_fingerprint();
  std::set<std::uint64_t> seen;
  for (const SavedFailure& saved : failures) {
    // People reuse file names for their next problem, whose programs cannot take the old inputs.
    const bool same_generator = !generator.empty() && saved.generator == generator;
    if (is_over() || !(same_generator || cast_.validator != nullptr)) continue;
    const Words* profile = saved.flags.find("profile");
    if (!same_generator && profile != nullptr && profile->back() != cast_.settings().profile) continue;
    const Case subject = saved.load();
    if (!seen.insert(hash(*subject.input)).second) continue;
    examine(subject, Trust::fast, [&](const Outcome& outcome) {
      return outcome.blame == Blame::usage || (!same_generator && outcome.blame != Blame::solution);
    });
  }
  return given_.cases() - before;
}

void Search::judge_generated() {
  if (!is_over()) result_.seed = first_seed_;
  while (!is_over()) {
    auto suspect = pool_.scan(standing_, [&](const Progress& progress) { listener_.on_progress(progress); });
    if (!suspect) break;
    const os::CorePin pin(pool_.lead_core());
    if (settle(*suspect)) {
      pool_.retry_suspect();
    } else {
      pool_.count_suspect();
    }
  }
  warn_if_weak(pool_.tally());
}

void Search::warn_if_weak(const Tally& tally) {
  if (is_over()) return;
  const bool compares_outputs = cast_.judges_answers() && cast_.interactor == nullptr;
  for (const std::string& weakness : tally.weaknesses(compares_outputs)) cast_.warnings().add(weakness);
}

void Search::judge_exhaustively() {
  const os::CorePin pin(pool_.lead_core());
  const Budget budget = budget_of(cast_.settings());
  const auto start = Clock::now();
  auto next_report = start;
  ExhaustiveInputs inputs(judge());
  const auto is_unfit = [&](const Outcome& outcome) {
    // An input that the validator rejects is no gap in the coverage.
    if (outcome.blame != Blame::solution && outcome.blame != Blame::generator) inputs.note_unjudged();
    return outcome.blame != Blame::solution;
  };
  std::uint64_t cases = 0;
  try {
    while (!is_over() && !inputs.finished() && cases < budget.cases.value_or(UINT64_MAX) &&
           since(start) < budget.time.value_or(Duration::max())) {
      if (os::interrupted()) throw Cancelled();
      if (const auto subject = inputs.step()) {
        const auto is_dropped = [&](const Outcome& outcome) {
          return subject->origin == Origin::steered && is_unfit(outcome);
        };
        ++(examine(*subject, Trust::fast, is_dropped) ? cases : result_.dropped);
      }
      if (Clock::now() < next_report) continue;
      next_report = Clock::now() + std::chrono::milliseconds(100);
      listener_.on_progress({cases, since(start), budget});
    }
  } catch (const Cancelled&) {
    result_.interrupted = true;
  }
  result_.coverage = is_over() ? Coverage{false, "not covered: it stopped at a failure"} : inputs.coverage();
  if (result_.interrupted && result_.coverage->complete)
    result_.coverage = {false, "not covered: interrupted at the last input"};
  warn_if_weak(given_);
  // With nothing judged, a plain case shows who is at fault.
  if (cases == 0 && !is_over() && !result_.interrupted) examine({.seed = first_seed_}, Trust::fast);
}

void Search::judge_once(const Case& subject) {
  result_.seed = subject.seed;
  examine(subject, Trust::fresh);
}

bool Search::examine(const Case& subject, Trust trust,
                     const std::function<bool(const Outcome&)>& is_irrelevant) {
  const os::CorePin pin(pool_.lead_core());
  for (bool again = true; again;) {
    const Outcome outcome = judge().judge(subject, standing_, trust);
    if (outcome.passed()) break;
    if (is_irrelevant && is_irrelevant(outcome)) return false;
    Suspect suspect{subject, outcome, judge().evidence(subject, outcome)};
    if (trust == Trust::fresh) record(suspect.evidence);
    again = trust == Trust::fresh ? !is_over() : settle(suspect);
  }
  given_.add(Glance(judge()));
  return true;
}

bool Search::settle(Suspect& suspect) {
  if (auto failure = confirm(judge(), suspect, standing_)) {
    if (failure->on.origin == Origin::steered && failure->blame != Blame::solution) return false;
    record(std::move(*failure));
    return !is_over();
  }
  if (suspect.evidence.flaky) listener_.on_disagreement(suspect.evidence);
  return false;
}

void Search::record(Failure failure) {
  const auto start = Clock::now();
  listener_.on_failure(failure, judge());
  spent_on_failures_ += since(start);
  if (failure.blame != Blame::solution) {
    result_.fault = std::move(failure);
    return;
  }
  std::erase_if(standing_, [&](const Actor* solution) { return solution->name == failure.solution; });
  std::size_t index = 0;
  while (result_.solutions[index].name != failure.solution) ++index;
  if (!result_.first_failed) result_.first_failed = index;
  result_.solutions[index].verdict = failure.verdict;
  result_.solutions[index].failure = std::move(failure);
}

Result Search::conduct(const std::function<void()>& steps) {
  const auto start = Clock::now();
  try {
    steps();
  } catch (const Cancelled&) {
    result_.interrupted = true;
  }
  result_.elapsed = since(start) - spent_on_failures_;
  summarize();
  return std::move(result_);
}

void Search::summarize() {
  result_.dropped += pool_.dropped();
  result_.answers_judged = cast_.judges_answers() || (pool_.tally().cases() == 0 && !result_.coverage);
  result_.cases = given_.cases() + pool_.tally().cases();
  result_.distinct = given_.distinct() + pool_.tally().distinct();
  for (SolutionResult& solution : result_.solutions) {
    if (!solution.failure && result_.interrupted) solution.verdict = Verdict::interrupted;
    if (!solution.failure && result_.fault) solution.verdict = Verdict::error;
  }
  std::set<Blame> roles;
  for (const Actor& actor : cast_.actors()) {
    std::string role(name_of(cast_.role_of(actor)));
    if (!roles.insert(cast_.role_of(actor)).second) role += " " + actor.name;
    result_.engines.push_back(
        {role, actor.program.source, std::string(name_of(actor.engine())), pool_.time_spent_on(actor)});
  }
}

}  // namespace stress
