#include "judge/backwards/aiming.hpp"

namespace stress::backwards {
namespace {

std::int64_t simplest_at(const Site& site) {
  return std::max(site.bounds.lower, std::min<std::int64_t>(0, site.bounds.upper));
}

bool has_letters(std::span<const Site> sites) {
  return std::ranges::count(sites, Site::Kind::letter, &Site::kind) > 0;
}

}  // namespace

void aim_at_size(Recipe& recipe, std::span<const Site> sites, const format::Aim& aim) {
  const std::size_t twin_length = aim.attack ? aim.attack->length : 0;
  const bool has_lengths = std::ranges::any_of(recipe.rules, &Rule::is_length);
  for (std::size_t i = 0; i < sites.size(); ++i) {
    Rule& rule = recipe.rules[i];
    if (has_lengths ? !rule.is_length : !sites[i].has_size()) continue;
    std::uint64_t longest = aim.longest;
    if (twin_length > 0) {
      const bool is_model = std::ranges::any_of(recipe.rules, [&](const Rule& other) {
        return other.habit == Habit::same_as && other.model == rule.site;
      });
      longest = !has_letters(sites) || is_model || sites[i].kind == Site::Kind::length ? twin_length : 2;
    }
    const auto least = static_cast<std::uint64_t>(std::max<std::int64_t>(simplest_at(sites[i]), 0));
    if (longest < UINT64_MAX) rule.reach = std::min(rule.reach, longest - std::min(longest, least));
  }
}

void aim_at_numbers(Recipe& recipe, std::span<const Site> sites, const format::Aim& aim, Dice& dice) {
  if (!aim.constants) return;
  const std::uint64_t seed = dice.word();
  for (std::size_t i = 0; i < sites.size(); ++i) {
    const Site& site = sites[i];
    Rule& rule = recipe.rules[i];
    if (site.kind != Site::Kind::integer || rule.is_length || rule.habit == Habit::same_as) continue;
    const auto within_reach = [&](int side) {
      const __int128_t end = simplest_at(site) + side * __int128_t{rule.reach};
      return static_cast<std::int64_t>(
          std::max<__int128_t>(site.bounds.lower, std::min<__int128_t>(end, site.bounds.upper)));
    };
    for (const std::int64_t number :
         format::numbers_that_matter(within_reach(-1), within_reach(1), *aim.constants, seed)) {
      rule.habit = Habit::borrowed;
      recipe.pins.push_back({number, site.id});
    }
  }
}

void pin_attack(Recipe& recipe, const Attempt& earlier, const format::Attack& attack) {
  const Site::Kind kind =
      attack.length > 0 && has_letters(earlier.sites) ? Site::Kind::letter : Site::Kind::integer;
  std::size_t ordinal = 0;
  for (const Site& site : earlier.sites) {
    if (site.kind != kind || site.steps < 2 || recipe.rule_for(site).is_length) continue;
    const std::size_t count =
        attack.length > 0 ? std::min<std::size_t>(attack.length, site.steps) : site.steps;
    for (std::size_t filled = 0; filled < site.steps; filled += count) {
      for (const std::int64_t value : attack.fill({site.bounds.lower, site.bounds.upper, count, ordinal++}))
        recipe.pins.push_back({value, site.id});
    }
  }
}

}  // namespace stress::backwards
