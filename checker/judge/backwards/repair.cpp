#include "judge/backwards/repair.hpp"

#include <bit>

namespace stress::backwards {
namespace {

constexpr Habit kStructures[] = {
    Habit::distinct,  Habit::distinct,   Habit::distinct,   Habit::increasing,     Habit::increasing,
    Habit::ascending, Habit::descending, Habit::decreasing, Habit::counting,       Habit::parent,
    Habit::constant,  Habit::lowest,     Habit::highest,    Habit::above_previous, Habit::below_previous,
    Habit::echo,      Habit::borrowed,   Habit::borrowed,   Habit::free,           Habit::free};
constexpr unsigned kMostWanderings = 60;
constexpr std::uint64_t kLongestMatched = 200;

// Without overflow, at either end.
std::int64_t plus(std::int64_t value, std::int64_t amount) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) + static_cast<std::uint64_t>(amount));
}

// Where the site of a step is next met; the end if never.
std::size_t next_round(const std::vector<Step>& steps, std::size_t at) {
  return std::ranges::find(steps.begin() + static_cast<std::ptrdiff_t>(at) + 1, steps.end(), steps[at].site,
                           &Step::site) -
         steps.begin();
}

}  // namespace

Attempt Repair::climb(Recipe& recipe, unsigned patience) {
  static constexpr Change kChanges[] = {
      &Repair::redraw_latest, &Repair::redraw_latest, &Repair::redraw_latest, &Repair::redraw_latest,
      &Repair::redraw_one,    &Repair::redraw_one,    &Repair::nudge_one,     &Repair::copy_one,
      &Repair::change_habit,  &Repair::change_habit,  &Repair::change_habit,  &Repair::change_habit,
      &Repair::change_habits, &Repair::make_tree,     &Repair::match_length,  &Repair::end_early};
  Attempt best = attempts_.backwards(recipe);
  for (unsigned fruitless = 0;
       !best.is_valid() && best.steps.size() > settled_ && fruitless < patience && !attempts_.are_spent();
       ++fruitless) {
    const bool must_end = best.is_too_long() && !dice_.one_in(4);
    Recipe other = changed(recipe, best, must_end ? &Repair::end_early : dice_.pick(kChanges));
    Attempt attempt = attempts_.backwards(other);
    const bool is_worse = attempt.is_too_long() ? attempt.reply.check_lines < best.reply.check_lines
                                                : attempt.progress() < best.progress();
    if (!attempt.is_valid() && is_worse) continue;
    if (attempt.progress() > best.progress() && !attempt.is_too_long()) fruitless /= 2;
    recipe = std::move(other);
    best = std::move(attempt);
  }
  return best;
}

Attempt Repair::wander(Recipe recipe) {
  static constexpr Change kChanges[] = {&Repair::redraw_one,  &Repair::redraw_one,  &Repair::nudge_one,
                                        &Repair::copy_one,    &Repair::swap_two,    &Repair::swap_two,
                                        &Repair::swap_labels, &Repair::resize_list, &Repair::resize_list};
  recipe.pins = dice_.pick(examples_);
  recipe.sentinel = {};
  Attempt best = attempts_.backwards(recipe);
  if (!best.is_valid() || best.steps.empty()) return best;
  std::uint64_t wanted = 1 + dice_.below(12);
  for (unsigned tries = 0; tries < kMostWanderings && wanted > 0 && !attempts_.are_spent(); ++tries) {
    Recipe other = changed(recipe, best, dice_.pick(kChanges));
    Attempt attempt = attempts_.backwards(other);
    if (!attempt.is_valid() || attempt.text == best.text) continue;
    recipe = std::move(other);
    best = std::move(attempt);
    --wanted;
  }
  return attempts_.backwards(recipe);
}

Recipe Repair::changed(const Recipe& recipe, const Attempt& from, Change change) {
  Recipe other{recipe.request, recipe.rules, from.steps, recipe.sentinel};
  other.request.seed = dice_.word();
  (this->*change)(other, from);
  return other;
}

// A failed check is most likely about what was read last.
std::size_t Repair::late_step(const Attempt& attempt) {
  const std::size_t count = attempt.steps.size();
  if (attempt.is_valid() || dice_.one_in(3)) return dice_.below(count);
  return count - 1 - dice_.below(std::min(count, std::size_t{1} << dice_.below(std::bit_width(count) + 1)));
}

// Lengths stay near the seed's scale.
void Repair::widen(Rule& rule, const Site& site, const Attempt& attempt) {
  if (rule.is_length) {
    if (rule.reach < 12 && dice_.one_in(3)) rule.reach += 1 + dice_.below(4);
  } else if (!site.has_size()) {
    if (dice_.one_in(2)) rule.reach = UINT64_MAX;
  } else if (dice_.one_in(3)) {
    rule.reach = std::max<std::uint64_t>(1, site.span >> dice_.below(std::bit_width(site.span | 1)));
  } else {
    rule.reach = std::max(rule.reach, 2 * attempt.steps.size());
  }
}

void Repair::give_habit(Recipe& recipe, const Site& site, Habit habit) {
  Rule& rule = recipe.rule_for(site);
  rule.habit = habit;
  constexpr Scope kScopes[] = {Scope::list, Scope::list, Scope::line, Scope::input};
  rule.scope = dice_.pick(kScopes);
  std::erase_if(recipe.pins, [&](const Step& pin) { return pin.site == site.id; });
  if (habit != Habit::borrowed || examples_.empty()) return;
  std::ranges::copy_if(dice_.pick(examples_), std::back_inserter(recipe.pins),
                       [&](const Step& step) { return step.site == site.id; });
}

void Repair::redraw_latest(Recipe& recipe, const Attempt& from) {
  const std::size_t count = from.steps.size();
  const std::size_t kept =
      dice_.one_in(2) ? count - std::min<std::size_t>(count, 1 + dice_.below(3)) : late_step(from);
  recipe.pins.resize(kept);
  for (const Site& site : from.sites) {
    const auto redrawn = std::span(from.steps).subspan(kept);
    if (dice_.one_in(2) || std::ranges::find(redrawn, site.id, &Step::site) == redrawn.end()) continue;
    Rule& rule = recipe.rule_for(site);
    rule.habit = rule.habit == Habit::same_as ? rule.habit : Habit::free;
    widen(rule, site, from);
  }
}

void Repair::redraw_one(Recipe& recipe, const Attempt& from) {
  Step& pin = recipe.pins[late_step(from)];
  const Site& site = *from.find(pin.site);
  Rule& rule = recipe.rule_for(site);
  pin.value = Step::kLoose;
  if (rule.habit != Habit::same_as) rule.habit = Habit::free;
  widen(rule, site, from);
}

void Repair::nudge_one(Recipe& recipe, const Attempt& from) {
  Step& pin = recipe.pins[late_step(from)];
  pin.value = dice_.one_in(4) ? pin.value / 2 : plus(pin.value, dice_.one_in(2) ? 1 : -1);
}

void Repair::copy_one(Recipe& recipe, const Attempt& from) {
  Step& pin = recipe.pins[late_step(from)];
  const std::int64_t value = from.steps[late_step(from)].value;
  pin.value = recipe.rule_for(*from.find(pin.site)).is_length ? std::min(value, plus(pin.value, 4)) : value;
}

// Two values of a site change places, or two records that start with them.
void Repair::swap_two(Recipe& recipe, const Attempt& from) {
  const std::size_t count = from.steps.size();
  const std::size_t first = late_step(from);
  const std::size_t next = next_round(from.steps, first);
  const std::uint64_t stop = dice_.one_in(2) ? 2 : 8;
  std::size_t second = next;
  while (second < count && !dice_.one_in(stop)) second = next_round(from.steps, second);
  const std::size_t width = dice_.one_in(2) ? 1 : next - first;
  for (std::size_t i = 0; i < width && second + i < count; ++i)
    std::swap(recipe.pins[first + i], recipe.pins[second + i]);
}

// Two vertices, names or letters change places throughout.
void Repair::swap_labels(Recipe& recipe, const Attempt& from) {
  const Step one = from.steps[late_step(from)];
  const std::int64_t other = dice_.one_in(2)
                                 ? from.steps[late_step(from)].value
                                 : plus(one.value, static_cast<std::int64_t>(dice_.below(11)) - 5);
  for (Step& pin : recipe.pins) {
    if (pin.value != one.value && pin.value != other) continue;
    const Site& site = *from.find(pin.site);
    if (site.kind != from.find(one.site)->kind || site.steps == 1 || recipe.rule_for(site).is_length)
      continue;
    pin.value = pin.value == other ? one.value : other;
  }
}

// Drops or repeats an element, and corrects a length before it.
void Repair::resize_list(Recipe& recipe, const Attempt& from) {
  const std::size_t start = late_step(from);
  const std::size_t next = next_round(from.steps, start);
  const auto element = std::span(from.steps).subspan(start, next == from.steps.size() ? 1 : next - start);
  const auto at = recipe.pins.begin() + static_cast<std::ptrdiff_t>(start);
  const bool grows = dice_.one_in(2);
  if (grows) {
    recipe.pins.insert(at, element.begin(), element.end());
  } else {
    recipe.pins.erase(at, at + std::ssize(element));
  }
  for (std::size_t i = start; i-- > 0;) {
    if (!recipe.rule_for(*from.find(from.steps[i].site)).is_length || dice_.one_in(4)) continue;
    recipe.pins[i].value = plus(recipe.pins[i].value, grows ? 1 : -1);
    return;
  }
}

void Repair::change_habit(Recipe& recipe, const Attempt& from) {
  const Site& site = *from.find(from.steps[late_step(from)].site);
  Rule& rule = recipe.rule_for(site);
  if (rule.is_length) {
    constexpr Habit kOfLengths[] = {Habit::free, Habit::lowest, Habit::constant, Habit::borrowed};
    return give_habit(recipe, site, dice_.pick(kOfLengths));
  }
  if (site.kind == Site::Kind::letter && dice_.one_in(3)) {
    // Where any letter will do, the validator's own code often wants one of the usual kinds.
    constexpr Habit kOfLetters[] = {Habit::digits, Habit::digits, Habit::capitals, Habit::free};
    rule.reach = 25;
    return give_habit(recipe, site, dice_.pick(kOfLetters));
  }
  widen(rule, site, from);
  give_habit(recipe, site, dice_.pick(kStructures));
}

// Every site from some step on gets one habit, or only a lower reach, which helps with sums.
void Repair::change_habits(Recipe& recipe, const Attempt& from) {
  const auto later = std::span(from.steps).subspan(late_step(from));
  const bool lowers = dice_.one_in(2);
  const Habit habit = dice_.pick(kStructures);
  for (const Site& site : from.sites) {
    Rule& rule = recipe.rule_for(site);
    if (rule.is_length || std::ranges::find(later, site.id, &Step::site) == later.end()) continue;
    if (lowers) {
      rule.reach =
          std::min(rule.reach, site.distance) >> (1 + dice_.below(std::bit_width(site.distance | 1)));
    } else {
      widen(rule, site, from);
    }
    give_habit(recipe, site, lowers ? Habit::free : habit);
  }
}

void Repair::make_tree(Recipe& recipe, const Attempt& from) {
  const std::size_t at = late_step(from);
  const Site& one = *from.find(from.steps[at].site);
  const Site& other = *from.find(from.steps[at - std::min<std::size_t>(at, 1)].site);
  if (one.id == other.id || recipe.rule_for(one).is_length || recipe.rule_for(other).is_length)
    return change_habit(recipe, from);
  const bool is_child_first = dice_.one_in(3);
  give_habit(recipe, one, is_child_first ? Habit::parent : Habit::child);
  give_habit(recipe, other, is_child_first ? Habit::child : Habit::parent);
  recipe.rule_for(one).scope = recipe.rule_for(other).scope = Scope::list;
}

// A string is to be as long as a number says.
void Repair::match_length(Recipe& recipe, const Attempt& from) {
  std::vector<const Site*> numbers;
  std::vector<const Site*> lengths;
  for (const Site& site : from.sites) {
    if (site.kind == Site::Kind::integer && site.distance <= kLongestMatched) numbers.push_back(&site);
    if (site.kind == Site::Kind::length && !numbers.empty()) lengths.push_back(&site);
  }
  if (lengths.empty()) return change_habit(recipe, from);
  const Site& length = *dice_.pick(lengths);
  give_habit(recipe, length, Habit::same_as);
  recipe.rule_for(length).model = dice_.pick(numbers)->id;
}

// A sentinel: the last steps of an example, or zeros, or the lowest values.
void Repair::end_early(Recipe& recipe, const Attempt& from) {
  const std::size_t count = from.steps.size();
  std::size_t cut =
      dice_.below(std::min<std::size_t>(count, 1 + from.sites.size() * (2 + recipe.request.usual_reach)));
  if (!from.is_too_long() && dice_.one_in(2)) cut = late_step(from);
  std::vector<Step> tail;
  if (!examples_.empty() && !dice_.one_in(4)) {
    const std::vector<Step>& example = dice_.pick(examples_);
    tail.assign(
        example.end() - std::min<std::ptrdiff_t>(std::ssize(example), 1 + static_cast<int>(dice_.below(6))),
        example.end());
    while (cut > 0 && !tail.empty() && from.steps[cut].site != tail.front().site) --cut;
  } else {
    const std::int64_t value = dice_.one_in(3) ? -1 : 0;
    for (const Site& site : from.sites) tail.insert(tail.end(), 4, {value, site.id});
  }
  recipe.pins.resize(cut);
  recipe.pins.insert(recipe.pins.end(), tail.begin(), tail.end());
}

}  // namespace stress::backwards
