#include <algorithm>
#include <functional>
#include <map>

#include "shrink/passes.hpp"

namespace stress::shrink {
namespace {

// How far apart the two draws of a pair may be.
constexpr std::size_t kReach = 8;

// What trying values one by one may cost in all, and the fewest that are worth trying for a draw.
constexpr std::size_t kSmallValueTries = 256;
constexpr std::size_t kFewestSmallValues = 8;

using Group = std::vector<std::size_t>;
using Accept = std::function<bool(std::uint64_t)>;

// Offers numbers below `high` until the least acceptable one seems found. Small ones come first, as they
// save the most, and a number that is already least costs only a few offers.
void descend(std::uint64_t high, const Accept& accept) {
  const std::uint64_t start = high;
  std::uint64_t low = 0;  // the numbers below it count as refused
  for (const std::uint64_t small : {0, 1, 2, 4, 16, 256, 65536}) {
    if (small >= high) break;
    if (accept(small)) {
      high = small;
    } else {
      low = small + 1;
    }
  }
  // Steps of two keep the parity, which often stands for a sign.
  std::uint64_t step = 1;
  if (high == start) {
    if (high <= low) return;
    if (high / 2 >= low && accept(high / 2)) {
      high /= 2;
    } else if (accept(high - 1)) {
      high -= 1;
    } else if (high - low >= 2 && accept(high - 2)) {
      high -= 2;
      step = 2;
    } else {
      return;
    }
  }
  for (std::uint64_t steps = (high - low) / step; steps > 0;) {
    const std::uint64_t stride = steps - steps / 2;
    if (accept(high - stride * step)) {
      high -= stride * step;
      steps -= stride;
    } else {
      steps = stride - 1;
    }
  }
}

// Lowers the draws at these positions to one value.
void lower_together(Trials& trials, const Group& group) {
  Values values = trials.values();
  descend(values[group.front()], [&](std::uint64_t value) {
    for (const std::size_t at : group) values[at] = value;
    return trials.attempt(values);
  });
}

// The sets of draws that can be lowered and have one value and one bound.
std::vector<Group> equal_draws(const Trials& trials) {
  std::map<std::pair<std::uint64_t, std::uint64_t>, Group> by_value;
  for (std::size_t at = 0; at < trials.size(); ++at) {
    if (trials.can_lower(at)) by_value[{trials.values()[at], trials.draws()[at].max}].push_back(at);
  }
  std::vector<Group> groups;
  for (auto& [key, group] : by_value) {
    if (group.size() > 1) groups.push_back(std::move(group));
  }
  return groups;
}

// Visits the nearby pairs of draws whose first can be lowered.
void for_each_pair(const Trials& trials, const std::function<void(std::size_t, std::size_t)>& visit) {
  for (std::size_t a = 0; a < trials.size(); ++a) {
    for (std::size_t b = a + 1; b <= a + kReach && b < trials.size() && trials.can_lower(a); ++b) {
      if (trials.draws()[b].kind != Draw::Kind::seed) visit(a, b);
    }
  }
}

// Finds the largest amount up to `most` that is accepted, unless even the least are refused.
void shift(std::uint64_t most, const Accept& accept) {
  if (most == 0 || accept(most)) return;
  if (!accept(1) && (most < 2 || !accept(2))) return;
  descend(most - 1, [&](std::uint64_t rest) { return accept(most - rest); });
}

}  // namespace

void zero_spans(Trials& trials) {
  for (std::size_t length = trials.size(); length >= 2; length /= 2) {
    for (std::size_t start = 0; start < trials.size(); start += length) {
      std::optional<Values> values;  // copied only if there is something to zero
      for (std::size_t at = start; at < start + length; ++at) {
        // The first draw mostly sizes all the rest.
        if (at == 0 || !trials.can_lower(at)) continue;
        if (!values) values = trials.values();
        (*values)[at] = 0;
      }
      if (values) trials.attempt(*values);
    }
  }
}

void lower_values(Trials& trials) {
  for (std::size_t at = 0; at < trials.size(); ++at) {
    if (trials.can_lower(at)) lower_together(trials, {at});
  }
}

void lower_equal_values(Trials& trials) {
  const std::size_t size = trials.size();
  for (const Group& group : equal_draws(trials)) {
    if (trials.size() != size) return;
    lower_together(trials, group);
  }
}

void try_small_values(Trials& trials) {
  std::vector<Group> groups = equal_draws(trials);
  for (std::size_t at = 0; at < trials.size(); ++at) {
    if (trials.can_lower(at)) groups.push_back({at});
  }
  if (groups.size() > kSmallValueTries / kFewestSmallValues) return;
  // Every group gets a value before any gets the next, so low ones leave their share to the others.
  std::size_t tries = 0;
  for (std::uint64_t value = 0; value < kSmallValueTries && tries < kSmallValueTries; ++value) {
    for (const Group& group : groups) {
      if (value >= trials.values()[group.front()]) continue;
      Values values = trials.values();
      for (const std::size_t at : group) values[at] = value;
      if (trials.attempt(values)) return;
      ++tries;
    }
  }
}

void lower_pairs(Trials& trials) {
  for_each_pair(trials, [&](std::size_t a, std::size_t b) {
    const Values start = trials.values();
    shift(std::min(start[a], start[b]), [&](std::uint64_t amount) {
      Values values = start;
      values[a] -= amount;
      values[b] -= amount;
      return trials.attempt(values);
    });
  });
}

void move_magnitude(Trials& trials) {
  for_each_pair(trials, [&](std::size_t a, std::size_t b) {
    const Values start = trials.values();
    shift(std::min(start[a], trials.draws()[b].max - start[b]), [&](std::uint64_t amount) {
      Values values = start;
      values[a] -= amount;
      values[b] += amount;
      return trials.attempt(values);
    });
  });
}

void sort_values(Trials& trials) {
  for_each_pair(trials, [&](std::size_t a, std::size_t b) {
    if (trials.values()[a] <= trials.values()[b] || !alike(trials.draws()[a], trials.draws()[b])) return;
    Values swapped = trials.values();
    std::swap(swapped[a], swapped[b]);
    // Rotating takes along what lies between, as the contents of a list must follow its length.
    Values rotated = trials.values();
    std::rotate(&rotated[a], &rotated[b], &rotated[b] + 1);
    if (!trials.attempt(swapped)) trials.attempt(rotated);
  });
}

}  // namespace stress::shrink
