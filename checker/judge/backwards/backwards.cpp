#include "judge/backwards/backwards.hpp"

#include "compile/includes.hpp"
#include "judge/backwards/aiming.hpp"
#include "judge/backwards/survey.hpp"
#include "judge/inputs/scale.hpp"

namespace stress::backwards {
namespace {

// In steps.
constexpr std::uint64_t kAllowance = 150'000;
constexpr std::uint64_t kFullSize = 1 << 21;
constexpr unsigned kFullSizeTries = 8;

constexpr Habit kOfValues[] = {
    Habit::free,     Habit::free, Habit::free,      Habit::free,       Habit::free,    Habit::free,
    Habit::free,     Habit::free, Habit::bounds,    Habit::bounds,     Habit::highest, Habit::narrow,
    Habit::constant, Habit::echo, Habit::ascending, Habit::descending, Habit::distinct};
constexpr Habit kOfShapes[] = {Habit::free,      Habit::highest, Habit::simplest, Habit::alternating,
                               Habit::ascending, Habit::lowest,  Habit::bounds,   Habit::descending,
                               Habit::distinct,  Habit::constant};

format::Dimension dimension_of(const Site& site, bool is_length) {
  const bool is_real = site.kind == Site::Kind::real;
  const std::string name = site.name;
  return {.name = site.kind == Site::Kind::length ? "|" + name + "|" : name,
          .is_length = is_length,
          .lower = is_real ? fmt::format("{}", site.bounds.real_lower) : std::to_string(site.bounds.lower),
          .upper = is_real ? fmt::format("{}", site.bounds.real_upper) : std::to_string(site.bounds.upper),
          .span = site.span};
}

format::Extent extent_of(const Site& site) {
  const Interval& values = site.values;
  if (site.kind == Site::Kind::real) return {true, values.real_lower, values.real_upper, site.distance};
  return {true, static_cast<long double>(values.lower), static_cast<long double>(values.upper),
          site.distance};
}

class BackwardsGenerator final : public Generator {
 public:
  BackwardsGenerator(ProgramInRole& program, Words arguments, Survey survey)
      : program_(program), arguments_(std::move(arguments)), survey_(std::move(survey)) {
    for (std::size_t i = 0; i < survey_.sites.size(); ++i) {
      if (!survey_.sites[i].has_size() || survey_.rules[i].habit == Habit::same_as) continue;
      dimensions_.push_back(dimension_of(survey_.sites[i], survey_.rules[i].is_length));
      measured_.push_back(i);
    }
    // Without any, nothing would know that its inputs are drawn by us.
    if (dimensions_.empty()) dimensions_.push_back({"inputs", true, "1", "1", 0});
  }

  Outcome print(std::uint32_t seed, Runners& runners, Words& /*command*/) const override {
    runners.tape.ignore_steered_seed();
    runners.tape.mark(seed);
    Attempts attempts(program_, runners,
                      kAllowance + (runners.tape.extreme() ? kFullSizeTries * kFullSize : 0));
    Dice dice(seed);
    const Attempt attempt = runners.tape.is_all_dictated() ? attempts.backwards(replaying(runners.tape))
                            : runners.tape.extreme()
                                ? at_full_size(*runners.tape.extreme(), runners.tape.aim(), attempts, dice)
                                : at_scale(scale_of(seed, dimensions_), runners.tape.aim(), attempts, dice,
                                           runners.tape.dictated());
    runners.input.assign(attempt.is_valid() ? attempt.text : "");
    runners.extents = extents_of(attempt);
    if (attempt.is_valid()) return {};
    return Finding{.blame = Blame::generator,
                   .message = fmt::format("these draws lead to no input that satisfies {}", program_.file())};
  }

  std::optional<std::vector<std::uint64_t>> tape_of(std::string_view input, Runners& runners) const override {
    const Attempt attempt = Attempts(program_, runners, 0).forwards(input, true);
    if (!attempt.is_valid()) return std::nullopt;
    std::vector<std::uint64_t> values;
    for (const Step& step : attempt.steps) values.push_back(static_cast<std::uint64_t>(step.value));
    return values;
  }

  void add_to(Digest& fingerprint) const override {
    fingerprint.add("backwards", program_.program.fingerprint).add("arguments", shell_join(arguments_));
    std::string examples;
    for (const std::vector<Step>& example : survey_.examples) put<Step>(examples, example);
    fingerprint.add("examples", examples);
  }

  [[nodiscard]] Path source() const override { return program_.program.source; }
  [[nodiscard]] std::span<const format::Dimension> dimensions() const override { return dimensions_; }
  [[nodiscard]] bool knows_every_rule() const override { return true; }

 private:
  [[nodiscard]] Recipe replaying(const CaseTape& tape) const {
    return {{.most_steps = std::min(tape.dictated() + 1, 2 * kFullSize), .uses_tape = true}, survey_.rules};
  }

  Recipe recipe_for(const Scale& scale, Dice& dice) const {
    Recipe recipe{{.seed = dice.word(), .most_steps = 64, .usual_reach = 3, .uses_tape = true},
                  survey_.rules};
    constexpr std::uint64_t kLetters[] = {1, 1, 2, 3, 25, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    const std::uint64_t letters = dice.pick(kLetters);
    for (std::size_t i = 0; i < recipe.rules.size(); ++i) {
      Rule& rule = recipe.rules[i];
      rule.reach = survey_.sites[i].kind == Site::Kind::letter ? letters : UINT64_MAX;
      if (rule.habit == Habit::same_as) continue;
      rule.habit = !rule.is_length ? dice.pick(kOfValues) : dice.one_in(2) ? Habit::highest : Habit::free;
    }
    for (std::size_t i = 0; i < measured_.size(); ++i) {
      Rule& rule = recipe.rules[measured_[i]];
      rule.reach = scale[i];
      if (!rule.is_length) continue;
      recipe.request.most_steps =
          std::min(kFullSize, recipe.request.most_steps * (std::min(scale[i], kFullSize) + 2));
      recipe.request.usual_reach =
          std::max(recipe.request.usual_reach, std::min<std::uint64_t>(scale[i], 20));
    }
    recipe.sentinel = survey_.sentinel;
    recipe.request.rounds = 1 + dice.below(dice.one_in(2) ? 2 : recipe.request.usual_reach);
    recipe.request.most_steps =
        recipe.request.most_steps * (survey_.sentinel.empty() ? 1 : 4) + 500 + 4 * survey_.most_steps;
    return recipe;
  }

  // Takes over the habits that have worked before.
  void apply_remedy(Recipe& recipe, Dice& dice, std::uint64_t least_reach) const {
    if (survey_.remedies.empty()) return;
    const std::size_t choices = survey_.sure_remedies > 0 ? survey_.sure_remedies : survey_.remedies.size();
    const std::vector<Rule>& remedy = survey_.remedies[dice.below(choices)];
    for (Rule& rule : recipe.rules) {
      const auto learnt = std::ranges::find(remedy, rule.site, &Rule::site);
      if (rule.is_length || learnt == remedy.end()) continue;
      rule.habit = learnt->habit;
      rule.scope = learnt->scope;
      const bool is_letter = survey_.sites[&rule - recipe.rules.data()].kind == Site::Kind::letter;
      rule.reach = is_letter ? learnt->reach : std::max(rule.reach, least_reach);
    }
  }

  // The seed's own habits; then those that are known to work, on ever shorter lists; then an example.
  Attempt at_scale(const Scale& scale, const format::Aim& aim, Attempts& attempts, Dice& dice,
                   std::uint64_t settled) const {
    Repair repair(attempts, dice, survey_.examples, settled);
    if (dice.below(8) < survey_.mutated_eighths) return repair.wander(recipe_for(scale, dice));
    for (unsigned round = 0; round < 3 && !attempts.are_spent(); ++round) {
      Recipe recipe = recipe_for(scale, dice);
      if (round == 0) aim_at_numbers(recipe, survey_.sites, aim, dice);
      if (round > 0) apply_remedy(recipe, dice, 2 * recipe.request.usual_reach);
      for (Rule& rule : recipe.rules) {
        if (rule.is_length && round == 2) rule.reach = std::min<std::uint64_t>(rule.reach, 1 + dice.below(4));
      }
      Attempt attempt = repair.climb(recipe, round == 0 ? 12 : 24);
      if (attempt.is_valid() || (settled > 0 && attempt.reply.steps <= settled)) return attempt;
    }
    if (attempts.hang()) return {};
    return repair.wander(recipe_for(scale, dice));
  }

  Recipe shaped(unsigned shape, std::uint64_t length, Dice& dice) const {
    Recipe recipe{{.seed = dice.word(), .most_steps = kFullSize, .usual_reach = 3, .uses_tape = true},
                  survey_.rules};
    recipe.sentinel = survey_.sentinel;
    recipe.request.rounds = 1 + shape % 3;
    for (Rule& rule : recipe.rules) {
      rule.reach = rule.is_length ? length : UINT64_MAX;
      if (rule.habit == Habit::same_as) continue;
      rule.habit = rule.is_length                 ? Habit::highest
                   : shape < std::size(kOfShapes) ? kOfShapes[shape]
                                                  : dice.pick(kOfShapes);
    }
    return recipe;
  }

  // Nothing this long can be repaired, so the shape is rehearsed on short lists, and lengths fall until it
  // fits.
  Attempt at_full_size(unsigned shape, const format::Aim& aim, Attempts& attempts, Dice& dice) const {
    Recipe recipe = shaped(shape, 12, dice);
    recipe.request.uses_tape = false;
    if (!attempts.backwards(recipe).is_valid()) apply_remedy(recipe, dice, 0);
    recipe.request.uses_tape = true;
    std::vector<Rule*> lengths;
    for (Rule& rule : recipe.rules) {
      if (rule.is_length && rule.habit != Habit::same_as) lengths.push_back(&rule);
    }
    for (Rule* rule : lengths) rule->reach = kFullSize;
    aim_at_size(recipe, survey_.sites, aim);
    aim_at_numbers(recipe, survey_.sites, aim, dice);
    Attempt attempt = attempts.backwards(recipe);
    const Rule* const yielding =
        lengths.size() > 1 ? lengths[shape % 2 == 0 ? 0 : dice.below(lengths.size())] : nullptr;
    for (unsigned tries = 1;
         tries < kFullSizeTries && !attempt.is_valid() && !lengths.empty() && !attempts.are_spent();
         ++tries) {
      for (Rule* rule : lengths) {
        const Site* const site = attempt.find(rule->site);
        if (tries == 1 && yielding != nullptr) {
          if (rule == yielding) rule->reach = 0;
        } else if (site != nullptr) {
          rule->reach = std::min(rule->reach, site->distance) / (tries < 3 ? 2 : 6);
        }
      }
      attempt = attempts.backwards(recipe);
    }
    if (!aim.attack || !attempt.is_valid()) return attempt;
    pin_attack(recipe, attempt, *aim.attack);
    return attempts.backwards(recipe);
  }

  [[nodiscard]] std::vector<format::Extent> extents_of(const Attempt& attempt) const {
    std::vector<format::Extent> extents(dimensions_.size());
    for (std::size_t i = 0; i < measured_.size(); ++i) {
      if (const Site* site = attempt.find(survey_.sites[measured_[i]].id)) extents[i] = extent_of(*site);
    }
    return extents;
  }

  ProgramInRole& program_;
  Words arguments_;
  Survey survey_;
  std::vector<format::Dimension> dimensions_;
  std::vector<std::size_t> measured_;  // the site of each dimension
};

// A copy under another name, as `stress import` makes of a package's second one, is known by its guard.
bool includes_testlib(const Path& source) {
  const std::string text = os::try_read_file(source).value_or("");
  return std::ranges::any_of(lines_of(text), [](std::string_view line) {
    return Path(included_by(line)).filename() == "testlib.h" || trim(line) == "#define _TESTLIB_H_";
  });
}

}  // namespace
}  // namespace stress::backwards

namespace stress {

bool may_run_backwards(const Path& validator, const Languages& languages) {
  const Language* const language = languages.of(validator);
  if (language == nullptr || language->name != "cpp") return false;
  return backwards::includes_testlib(validator) ||
         std::ranges::any_of(quoted_headers(validator), backwards::includes_testlib);
}

std::unique_ptr<Generator> backwards_generator(ProgramInRole& program, const Programs& programs,
                                               const std::vector<std::string>& samples) {
  return std::make_unique<backwards::BackwardsGenerator>(program,
                                                         programs.settings().validator_arguments_for({}),
                                                         backwards::survey(program, programs, samples));
}

std::vector<std::pair<format::Dimension, format::Extent>> measure_forwards(ProgramInRole& program,
                                                                           Runners& runners,
                                                                           std::string_view input) {
  using namespace backwards;
  const backwards::Attempt attempt = Attempts(program, runners, 0).forwards(input);
  std::vector<std::pair<format::Dimension, format::Extent>> variables;
  for (const Site& site : attempt.sites) {
    if (attempt.is_valid() && site.has_size())
      variables.emplace_back(dimension_of(site, site.kind == Site::Kind::length), extent_of(site));
  }
  return variables;
}

}  // namespace stress
