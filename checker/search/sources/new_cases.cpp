#include "search/sources/new_cases.hpp"

#include "judge/inputs/multitest.hpp"
#include "search/sources/enumerated_cases.hpp"
#include "search/sources/full_size_cases.hpp"
#include "search/sources/guided_cases.hpp"
#include "search/sources/inherited_cases.hpp"
#include "search/sources/listed_cases.hpp"
#include "search/sources/notable_cases.hpp"
#include "search/sources/seeded_cases.hpp"

namespace stress {
namespace {

constexpr std::uint64_t kDefaultCases = 10'000;
constexpr Duration kLongestWaitForFullSize = std::chrono::seconds(20);
constexpr Duration kFullSizeTime = std::chrono::seconds(4);
constexpr int kNotableShare = 6;  // so many seeded cases for each of numbers that matter

// A pass must have judged something, and says so if that proves little.
void account_for(Search& search, const Pool::Count& count, Seed fallback) {
  const Programs& programs = search.programs();
  search.result().dropped += count.dropped;
  search.result().answers_judged = programs.judges_answers();
  search.result().compared_tests = programs.referee_record().compared_tests;
  if (search.is_over()) return;
  if (count.judged.cases() == 0) {
    ListedCases plain = listed({{Case::of({fallback.number})}});
    if (search.judge(plain).dropped > 0 && programs.requirement != nullptr) {
      throw UsageError("none of {} passed --require; correct it, or add a sample that does, to be mutated",
                       format_count(count.dropped, "input"));
    }
  }
  if (const auto advice = advice_on_double_count(programs)) programs.warnings().add(*advice);
  const bool compares_outputs = programs.judges_answers() && programs.interactor == nullptr;
  for (const std::string& weakness :
       count.judged.weaknesses(compares_outputs, programs.generators.front()->dimensions().empty()))
    programs.warnings().add(weakness);
}

// Full-size inputs come after the others, but a long search does not put them off to its end.
const Pool::Count& grow(Search& search, CaseSource& cases, const SeededCases& seeded, const Budget& budget) {
  const auto start = Clock::now();
  const Duration excused = search.spent_on_failures();
  const auto time_left = [&] { return *budget.time - since(start) + search.spent_on_failures() - excused; };
  Budget early{std::min(budget.cases.value_or(kDefaultCases), kDefaultCases)};
  if (budget.time) early.time = std::min(*budget.time * 2 / 3, kLongestWaitForFullSize);
  Pool::Count& count = search.judge(cases, early);
  if (count.judged.cases() == 0) return count;

  const Duration spare = since(start) / 4;
  if (const std::uint64_t share = count.judged.cases() / kNotableShare; share > 0 && !search.is_over()) {
    NotableCases notable(search.programs(), *seeded.growth(), seeded.first());
    search.judge_besides(notable,
                         {share, budget.time ? std::min(spare, time_left() / kNotableShare) : spare});
  }
  if (search.is_over()) return count;

  FullSizeCases full_size(search.programs(), search.standing(), *seeded.growth(), seeded.first());
  search.judge_besides(full_size, {std::nullopt, budget.time ? time_left() : kFullSizeTime,
                                   full_size.fewest(), "full-size input"});
  if (full_size.is_on_the_ladder() && !search.is_over())
    search.programs().warnings().add("--duration ended before any full-size input was judged; raise it");
  // Where the full size is small, it deserves more than one input of each shape.
  if (const Duration more = budget.time ? std::min(time_left(), spare) : spare; full_size.is_cheap(more)) {
    full_size.plan_more();
    search.judge_besides(full_size, {.time = more, .noun = "full-size input"});
  }
  search.result().reach.timings = full_size.timings();

  Budget rest;
  if (budget.cases) rest.cases = *budget.cases - count.judged.cases();
  if (budget.time) rest.time = time_left();
  return count.gave_up || (rest.time && *rest.time <= Duration()) ? count : search.judge(cases, rest, &count);
}

Words small_inputs_passed(const Search& search) {
  Words inputs;
  for (const VariedPasses::Pass& pass : search.varied_passes().all()) {
    if (pass.subject.input->size() <= 4 * kKilobyte) inputs.push_back(*pass.subject.input);
  }
  return inputs;
}

}  // namespace

Budget budget_of(const Settings& settings) {
  const bool is_set = settings.iterations || settings.duration || settings.exhaustive;
  return {is_set ? settings.iterations : kDefaultCases, settings.duration};
}

void judge_generated(Search& search, Seed first, const Budget& budget, Tracing* tracing) {
  if (search.is_over()) return;
  const Programs& programs = search.programs();
  SeededCases cases(programs, first, programs.settings().seed.has_value());
  search.result().seed = cases.first();
  std::optional<GuidedCases> guided;
  if (tracing != nullptr && programs.settings().guides())
    guided.emplace(cases, *tracing, budget, small_inputs_passed(search));
  CaseSource& drawn = guided ? static_cast<CaseSource&>(*guided) : cases;
  InheritedCases inherited(drawn, first.number, small_inputs_passed(search));
  CaseSource& source = programs.requirement != nullptr ? inherited : drawn;
  const Pool::Count& count =
      programs.growing_generator() ? grow(search, source, cases, budget) : search.judge(source, budget);
  if (guided) search.result().guided = guided->mutants();
  search.result().dropped += cases.skipped();
  if (!search.is_over() && !cases.excused_crash().empty()) programs.warnings().add(cases.excused_crash());
  account_for(search, count, cases.first());
}

void judge_exhaustively(Search& search, Seed fallback, const Budget& budget) {
  EnumeratedCases cases(search.programs());
  const auto conclude = [&] {
    search.result().exhaustion =
        search.is_over() ? Exhaustion{false, "not covered: it stopped at a failure"} : cases.exhaustion();
  };
  try {
    account_for(search, search.judge(cases, budget), fallback);
  } catch (const Cancelled&) {
    conclude();
    throw;
  }
  conclude();
}

}  // namespace stress
