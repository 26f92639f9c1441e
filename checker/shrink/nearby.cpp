#include <algorithm>
#include <random>

#include "shrink/passes.hpp"

namespace stress::shrink {
namespace {

constexpr std::size_t kTinyTape = 64;
constexpr std::size_t kTriesPerDraw = 80;
constexpr std::size_t kMostTries = 1200;
constexpr std::size_t kRefilledTape = 24;
constexpr std::size_t kMostRefills = 100;
constexpr std::uint64_t kHighestRefill = 2;

class Mutator {
 public:
  Mutator(const Draws& draws, std::vector<std::size_t> counts) : draws_(draws), counts_(std::move(counts)) {}

  // Lowers one draw, mostly a count, and redraws some or all of the others.
  Values next() {
    const bool pick_count = !counts_.empty() && below(4) > 0;
    const std::size_t lowered = pick_count ? counts_[below(counts_.size())] : below(draws_.size());
    const std::size_t first = below(2) == 0 ? lowered : 0;
    const std::uint64_t rarity = std::uint64_t{1} << below(3);
    const std::uint64_t range = 2 + below(3);
    Values values;
    for (std::size_t at = 0; at < draws_.size(); ++at) {
      const Draw& draw = draws_[at];
      if (draw.kind == Draw::Kind::seed) {
        values.push_back(draw.value);
      } else if (at == lowered && draw.value > 0) {
        values.push_back(below(2) == 0 ? draw.value - 1 : below(draw.value));
      } else {
        const bool counts = std::binary_search(counts_.begin(), counts_.end(), at);
        const bool change = at >= first && below(counts ? 2 * rarity : rarity) == 0;
        values.push_back(change ? redraw(draw, range) : draw.value);
      }
    }
    return values;
  }

 private:
  // A draw may land on another site, whose max we cannot know, so most values are simply small.
  std::uint64_t redraw(const Draw& draw, std::uint64_t range) {
    switch (below(16)) {
      case 0:
        return draw.max;
      case 1:
        return draw.value + 1;
      case 2:
        return draws_[below(draws_.size())].value;
      default:
        return below(range);
    }
  }

  // Not a standard distribution: those differ between libraries.
  std::uint64_t below(std::uint64_t bound) { return random_() % bound; }

  const Draws& draws_;
  std::vector<std::size_t> counts_;
  std::mt19937_64 random_;
};

// Turns an odometer over the draws after `count`, through the few lowest values of each.
bool refill_after(Trials& trials, std::size_t count) {
  Values values(trials.values().begin(), trials.values().begin() + static_cast<std::ptrdiff_t>(count) + 1);
  --values.back();
  for (std::size_t tries = 0; tries < kMostRefills; ++tries) {
    const auto printed = trials.preview(values);
    if (!printed) return false;
    const Draws draws(printed->draws.begin(), printed->draws.end());
    const bool is_shorter = draws.size() < trials.size();
    if (is_shorter && trials.attempt(values)) return true;
    // If the last turn made the tape too long, so would the next.
    std::size_t end = is_shorter ? draws.size() : std::min(draws.size(), values.size() - 1);
    while (end > count + 1 && draws[end - 1].value >= std::min(draws[end - 1].max, kHighestRefill)) --end;
    if (end <= count + 1) return false;
    values.clear();
    for (std::size_t at = 0; at < end; ++at) values.push_back(draws[at].value);
    ++values.back();
  }
  return false;
}

}  // namespace

void refill_shorter_lists(Trials& trials) {
  for (std::size_t at = 0; at < trials.size() && trials.size() <= kRefilledTape; ++at) {
    if (trials.can_lower(at) && trials.steers(at) && refill_after(trials, at)) return;
  }
}

void search_nearby(Trials& trials) {
  if (trials.size() > kTinyTape) return;
  std::vector<std::size_t> counts;
  for (std::size_t at = 0; at < trials.size(); ++at) {
    if (trials.steers(at)) counts.push_back(at);
  }
  Mutator mutator(trials.draws(), counts);
  std::vector<Values> candidates(std::min(kMostTries, kTriesPerDraw * trials.size()));
  for (Values& values : candidates) values = mutator.next();
  trials.attempt_any(std::move(candidates));
}

}  // namespace stress::shrink
