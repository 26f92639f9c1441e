#include "search/review/heaviest_passes.hpp"

#include <set>

namespace stress {

void HeaviestPasses::note(const Judgement& judgement) {
  const auto rank = [&](Ranking& ranking, std::size_t kept, std::uint64_t weight) {
    if (ranking.size() == kept && weight <= ranking.begin()->first) return;
    ranking.emplace(weight, judgement.subject);
    if (ranking.size() > kept) ranking.erase(ranking.begin());
  };
  for (const Attempt& attempt : judgement.attempts) {
    if (attempt.fresh || attempt.solution->original != nullptr) continue;
    Rankings& rankings = rankings_[attempt.solution];
    rank(rankings.slowest, 2, static_cast<std::uint64_t>(attempt.usage.cpu.count()));
    rank(rankings.largest, 2, judgement.subject.input->size());
  }
}

std::vector<Task> HeaviestPasses::take(SolutionList standing) {
  std::vector<Task> tasks;
  for (ProgramInRole* solution : standing) {
    std::set<std::uint64_t> seen;
    for (Ranking* ranking : {&rankings_[solution].largest, &rankings_[solution].slowest}) {
      for (auto& [weight, subject] : *ranking) {
        if (seen.insert(hash(*subject.input)).second)
          tasks.push_back({std::move(subject), {.trust = Trust::fresh, .compares = false}, solution});
      }
    }
  }
  rankings_.clear();
  return tasks;
}

}  // namespace stress
