#include "search/new_cases.hpp"

#include "search/enumerated_cases.hpp"
#include "search/listed_cases.hpp"
#include "search/seeded_cases.hpp"

namespace stress {
namespace {

constexpr std::uint64_t kDefaultCases = 10'000;

// A pass must have judged something, and says so if that proves little.
void account_for(Search& search, const Pool::Count& count, Seed fallback) {
  const Programs& programs = search.programs();
  search.result().dropped += count.dropped;
  search.result().answers_judged = programs.judges_answers();
  if (search.is_over()) return;
  if (count.judged.cases() == 0) {
    ListedCases plain = listed({{Case::of({fallback.number})}});
    search.judge(plain);
  }
  const bool compares_outputs = programs.judges_answers() && programs.interactor == nullptr;
  for (const std::string& weakness : count.judged.weaknesses(compares_outputs))
    programs.warnings().add(weakness);
}

}  // namespace

Budget budget_of(const Settings& settings) {
  const bool is_set = settings.iterations || settings.duration || settings.exhaustive;
  return {is_set ? settings.iterations : kDefaultCases, settings.duration};
}

void judge_generated(Search& search, Seed first, const Budget& budget) {
  if (search.is_over()) return;
  search.result().seed = first;
  SeededCases cases(first, search.programs().settings().steer);
  account_for(search, search.judge(cases, budget), first);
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
