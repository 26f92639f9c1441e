#include "judge/backwards/survey.hpp"

#include <map>
#include <set>

namespace stress::backwards {
namespace {

constexpr std::uint64_t kSurveyAllowance = 3'000'000;
constexpr std::size_t kEnoughExamples = 10;
constexpr unsigned kMostProbes = 48;
constexpr std::size_t kLongestExample = 20'000;
constexpr std::size_t kMostRaised = 8;  // examples on which a number is tried as a length
constexpr std::uint64_t kLongList = 24;
constexpr std::uint64_t kUnlimitedSteps = 200'000;

class Surveyor {
 public:
  Surveyor(ProgramInRole& program, const Programs& programs)
      : program_(program),
        runners_(programs, {}, [] { return false; }),
        attempts_(program, runners_, kSurveyAllowance) {
    runners_.tape.start({});
    runners_.tape.mark(0);
  }

  Survey survey(const std::vector<std::string>& samples) {
    for (const std::string& sample : samples)
      keep(attempts_.forwards(sample.ends_with('\n') ? sample : sample + '\n'));
    find_lengths();
    for (unsigned round = 0;
         round < kMostProbes && survey_.remedies.size() < kEnoughExamples && !attempts_.are_spent();
         ++round) {
      probe(round);
      find_lengths();
    }
    if (valid_.empty()) refuse();
    find_matched_lengths();
    rank_remedies();
    survey_.mutated_eighths = share_to_mutate();
    find_bounds();
    return std::move(survey_);
  }

 private:
  Rule& rule_of(std::uint64_t site) { return *std::ranges::find(survey_.rules, site, &Rule::site); }

  void note_sites(const Attempt& attempt) {
    for (const Site& site : attempt.sites) {
      const auto known = std::ranges::find(survey_.sites, site.id, &Site::id);
      if (known == survey_.sites.end()) {
        survey_.sites.push_back(site);
        survey_.rules.push_back({.site = site.id, .is_length = site.kind == Site::Kind::length});
        continue;
      }
      known->bounds.include(site.bounds);
      known->span = std::max(known->span, site.span);
    }
  }

  void keep(Attempt attempt) {
    if (!attempt.is_valid() || attempt.steps.size() < attempt.reply.steps) return;
    note_sites(attempt);
    if (!valid_.empty() && attempt.steps.size() > kLongestExample) return;
    survey_.most_steps = std::max(survey_.most_steps, attempt.reply.steps);
    survey_.examples.push_back(attempt.steps);
    valid_.push_back(std::move(attempt));
    survey_.sentinel = find_sentinel();
  }

  // From the last step of the earliest site that repeats, all examples are alike.
  [[nodiscard]] std::vector<Step> find_sentinel() const {
    const Attempt& longest =
        *std::ranges::max_element(valid_, {}, [](const Attempt& one) { return one.steps.size(); });
    const auto repeated =
        std::ranges::find_if(longest.sites, [](const Site& site) { return site.steps > 1; });
    if (repeated == longest.sites.end()) return {};
    const auto last =
        std::ranges::find(longest.steps.rbegin(), longest.steps.rend(), repeated->id, &Step::site);
    const std::vector<Step> tail(last.base() - 1, longest.steps.end());
    const auto ends_so = [&](const std::vector<Step>& example) {
      return example.size() >= tail.size() && std::equal(tail.rbegin(), tail.rend(), example.rbegin());
    };
    return std::ranges::all_of(survey_.examples, ends_so) ? tail : std::vector<Step>();
  }

  void end_after(Recipe& recipe, std::uint64_t rounds) const {
    recipe.sentinel = survey_.sentinel;
    recipe.request.rounds = rounds;
  }

  // The known sites, all with one reach if they are lengths and another if not.
  Recipe plain(std::uint64_t length, std::uint64_t value) {
    Recipe recipe{{.seed = dice_.word(), .most_steps = 2000 + 2 * survey_.most_steps, .usual_reach = length},
                  survey_.rules};
    for (std::size_t i = 0; i < recipe.rules.size(); ++i)
      recipe.rules[i].reach = recipe.rules[i].is_length     ? length
                              : survey_.sites[i].has_size() ? value
                                                            : UINT64_MAX;
    return recipe;
  }

  void probe(unsigned round) {
    constexpr std::uint64_t kLengths[] = {3, 5, 8, 2, 6, 4, 12, 1};
    constexpr std::uint64_t kValues[] = {6, 30, 10, 100, 3};
    Recipe recipe = plain(kLengths[round % std::size(kLengths)], kValues[round % std::size(kValues)]);
    if (valid_.size() > 1 && round % 2 == 0) end_after(recipe, 1 + round % 3);
    if (valid_.empty() && round % 4 == 3) recipe.request.most_steps = kUnlimitedSteps;
    Attempt attempt = Repair(attempts_, dice_, survey_.examples).climb(recipe, 80);
    if (attempt.progress() >= furthest_.progress()) furthest_ = attempt;
    if (attempt.is_valid()) survey_.remedies.push_back(recipe.rules);
    keep(std::move(attempt));
  }

  // A number is a length if raising it, and nothing else, makes the validator read more somewhere.
  bool lengthens(const Attempt& example, std::size_t at) {
    Recipe recipe = plain(3, 100);
    recipe.pins = example.steps;
    recipe.pins[at].value = std::min(recipe.pins[at].value, INT64_MAX - 8) + 8;
    const Attempt raised = attempts_.backwards(recipe);
    const Site* const itself = raised.find(example.steps[at].site);
    // Where its own site is met more often, it was a sentinel.
    if (itself == nullptr || itself->steps > example.find(itself->id)->steps) return false;
    const std::uint64_t margin = itself->steps == 1 ? 1 : 2;  // the type of a query adds a value too
    return std::ranges::any_of(raised.sites, [&](const Site& site) {
      const Site* const before = example.find(site.id);
      return site.steps >= (before != nullptr ? before->steps : 0) + margin;
    });
  }

  void find_lengths() {
    for (; examined_ < valid_.size() && !attempts_.hang(); ++examined_) {
      const Attempt& example = valid_[examined_];
      for (const Site& site : example.sites) {
        if (site.kind != Site::Kind::integer || rule_of(site.id).is_length || site.span <= 2 ||
            ++raised_[site.id] > kMostRaised)
          continue;
        const std::size_t first =
            std::ranges::find(example.steps, site.id, &Step::site) - example.steps.begin();
        rule_of(site.id).is_length = lengthens(example, first);
      }
    }
  }

  // Whether a string was always as long as this number, over several values.
  [[nodiscard]] bool always_equal(const Site& length, const Site& number) const {
    std::set<std::int64_t> values;
    for (const std::vector<Step>& example : survey_.examples) {
      std::optional<std::int64_t> latest;
      for (const Step& step : example) {
        if (step.site == number.id) latest = step.value;
        if (step.site != length.id) continue;
        if (latest != step.value) return false;
        values.insert(step.value);
      }
    }
    return values.size() > 1;
  }

  void find_matched_lengths() {
    for (const Site& length : survey_.sites) {
      for (const Site& number : survey_.sites) {
        if (length.kind != Site::Kind::length || number.kind != Site::Kind::integer ||
            !always_equal(length, number))
          continue;
        rule_of(length.id).habit = Habit::same_as;
        rule_of(length.id).model = number.id;
        rule_of(number.id).is_length = true;
      }
    }
  }

  Attempt on_long_lists(const std::vector<Rule>& remedy) {
    Recipe recipe = plain(kLongList, 1000);
    recipe.request.most_steps = kUnlimitedSteps / 10;
    end_after(recipe, 1);
    for (Rule& rule : recipe.rules) {
      const auto learnt = std::ranges::find(remedy, rule.site, &Rule::site);
      if (rule.is_length && rule.habit == Habit::free) rule.habit = Habit::highest;
      if (rule.is_length || learnt == remedy.end()) continue;
      rule.habit = learnt->habit;
      rule.scope = learnt->scope;
    }
    return attempts_.backwards(recipe);
  }

  void rank_remedies() {
    auto& remedies = survey_.remedies;
    const auto unsure = std::stable_partition(remedies.begin(), remedies.end(), [&](const auto& remedy) {
      return on_long_lists(remedy).is_valid();
    });
    survey_.sure_remedies = unsure - remedies.begin();
  }

  // Without a habit that is sure and varied, repair tends to end in the same few trivial inputs, or in none.
  unsigned share_to_mutate() {
    const auto is_varied = [&](const std::vector<Rule>& remedy) {
      const Attempt one = on_long_lists(remedy);
      const Attempt other = on_long_lists(remedy);
      return one.is_valid() && other.is_valid() && one.text != other.text;
    };
    if (std::ranges::any_of(std::span(survey_.remedies).first(survey_.sure_remedies), is_varied)) return 0;
    const bool has_no_checks =
        std::ranges::all_of(valid_, [](const Attempt& one) { return one.reply.checks == 0; });
    if (has_no_checks && survey_.sure_remedies > 0) return 0;
    return survey_.remedies.size() < kEnoughExamples / 2 ? 7 : 3;
  }

  // A bound may depend on an earlier number, so each number in turn, and all before it, go as high as they
  // can.
  void find_bounds() {
    const Attempt& example =
        *std::ranges::max_element(valid_, {}, [](const Attempt& one) { return one.sites.size(); });
    Recipe recipe = plain(3, 100);
    recipe.request.most_steps = example.reply.steps + 50;
    recipe.pins = example.steps;
    for (const Site& site : example.sites) {
      if (site.kind != Site::Kind::integer || site.steps > 1 || attempts_.hang()) continue;
      const auto pin = std::ranges::find(recipe.pins, site.id, &Step::site);
      const std::int64_t before = std::exchange(pin->value, highest_of(site.id));
      const Attempt raised = attempts_.backwards(recipe);
      note_known_sites(raised);
      if (raised.sites.size() < example.sites.size()) pin->value = before;
    }
  }

  [[nodiscard]] std::int64_t highest_of(std::uint32_t site) const {
    return std::ranges::find(survey_.sites, site, &Site::id)->bounds.upper;
  }

  void note_known_sites(Attempt attempt) {
    std::erase_if(attempt.sites, [&](const Site& site) {
      return std::ranges::count(survey_.sites, site.id, &Site::id) == 0;
    });
    note_sites(attempt);
  }

  [[noreturn]] void refuse() const {
    if (attempts_.hang() || furthest_.is_too_slow())
      throw UsageError("its checks take too long on drawn values");
    if (furthest_.is_too_long())
      throw UsageError("it reads on and on, and no drawn value ends its input; add a sample");
    if (furthest_.sites.empty()) throw UsageError("it reads nothing through testlib's `inf`");
    if (furthest_.reply.ending == Reply::Ending::unfinished)
      throw UsageError("it ends without `inf.readEof()`");
    const std::string check = furthest_.reply.line == 0
                                  ? "its checks"
                                  : fmt::format("line {} of {}", furthest_.reply.line, program_.file());
    throw UsageError("no drawn input gets past {}; add a sample to start from", check);
  }

  ProgramInRole& program_;
  Runners runners_;
  Attempts attempts_;
  Dice dice_{0};
  Survey survey_;
  std::vector<Attempt> valid_;
  std::size_t examined_ = 0;
  std::map<std::uint32_t, std::size_t> raised_;
  Attempt furthest_;
};

}  // namespace

Survey survey(ProgramInRole& program, const Programs& programs, const std::vector<std::string>& samples) {
  return Surveyor(program, programs).survey(samples);
}

}  // namespace stress::backwards
