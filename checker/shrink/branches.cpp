#include <algorithm>
#include <random>
#include <set>

#include "shrink/passes.hpp"

namespace stress::shrink {
namespace {

constexpr std::size_t kOpeningDraws = 4;  // a generator chooses its style among these
constexpr std::uint64_t kMostBranches = 16;
constexpr std::size_t kTriesPerBranch = 100;
constexpr std::size_t kFreshDraws = 64;

// Whether a tape that starts so runs other code than the best does, and can be shorter.
bool is_promising_branch(Trials& trials, const Values& start) {
  std::set<std::uint32_t> sites;
  for (const Draw& draw : trials.draws()) sites.insert(draw.site);
  const auto least = trials.preview(start);
  return least && least->draws.size() < trials.size() &&
         std::ranges::any_of(least->draws, [&](const Draw& draw) { return !sites.contains(draw.site); });
}

// Looks for any failure among small cases of the branch, and shrinks that.
bool explore_branch(Trials& trials, const Values& start) {
  std::mt19937_64 random(start.back());
  for (std::size_t tries = 0; tries < kTriesPerBranch; ++tries) {
    Values values = start;
    const std::uint64_t range = 3 + tries % 4;
    std::generate_n(std::back_inserter(values), kFreshDraws, [&] { return random() % range; });
    if (std::optional<Trials> detour = trials.detour(values)) {
      simplify(*detour);
      return trials.attempt(detour->values());
    }
  }
  return false;
}

}  // namespace

void try_other_branches(Trials& trials) {
  for (std::size_t at = 0; at < std::min(kOpeningDraws, trials.size()); ++at) {
    const Draw draw = trials.draws()[at];
    if (draw.kind != Draw::Kind::bounded || draw.max >= kMostBranches) continue;
    Values start = trials.values();
    start.resize(at + 1);
    for (start[at] = 0; start[at] <= draw.max; ++start[at]) {
      if (start[at] != draw.value && is_promising_branch(trials, start) && explore_branch(trials, start))
        return;
    }
  }
}

}  // namespace stress::shrink
