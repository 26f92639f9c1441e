#include "judge/backwards/attempt.hpp"

#include "judge/compare/protocols.hpp"
#include "judge/diagnose/explain.hpp"

namespace stress::backwards {
namespace {

constexpr std::uint64_t kCostOfRun = 100;  // in steps
constexpr std::uint64_t kCostOfCrash = 20'000;
constexpr std::uint64_t kBlocksInAStep = 300;

}  // namespace

Rule& Recipe::rule_for(const Site& site) {
  const auto found = std::ranges::find(rules, site.id, &Rule::site);
  if (found != rules.end()) return *found;
  return rules.emplace_back(Rule{.reach = site.has_size() ? request.usual_reach : UINT64_MAX,
                                 .site = site.id,
                                 .is_length = site.kind == Site::Kind::length});
}

const Site* Attempt::find(std::uint64_t site) const {
  const auto found = std::ranges::find(sites, site, &Site::id);
  return found == sites.end() ? nullptr : &*found;
}

Attempt Attempts::backwards(const Recipe& recipe) {
  Attempt attempt = run(recipe, {});
  if (!attempt.is_valid() || attempt.reply.looked_ahead == 0) return attempt;
  const bool reads_back = forwards(attempt.text).is_valid();
  if (recipe.request.uses_tape) run(recipe, {});  // every run starts the tape afresh
  if (!reads_back) attempt.reply.ending = Reply::Ending::rejected;
  return attempt;
}

Attempt Attempts::forwards(std::string_view input, bool as_ranks) {
  return run({.request = {.most_steps = Tape::kCapacity / 8, .forwards = true, .ranks = as_ranks}},
             std::string(input));
}

Attempt Attempts::run(const Recipe& recipe, std::string bytes) {
  Request request = recipe.request;
  request.rules = recipe.rules.size();
  request.pins = recipe.pins.size() + recipe.sentinel.size();
  request.sentinel = recipe.sentinel.size();
  put<Step>(bytes, recipe.pins);
  put<Step>(bytes, recipe.sentinel);
  put<Rule>(bytes, recipe.rules);
  put<Request>(bytes, {&request, 1});
  runners_.generator_input.assign(bytes);
  const Run ran = runners_.run(program_, runners_.programs.settings().validator_arguments_for({}));
  if (ran.ending == Ending::out_of_time) hang_ = blame(program_, ran);

  std::string_view answer = runners_.input.text();
  const auto replies = take_last<Reply>(answer, 1);
  if (replies.empty() || replies.front().mark != Reply::kMark) {
    spent_ += kCostOfCrash;
    return {};
  }
  Attempt attempt{.reply = replies.front()};
  attempt.sites = take_last<Site>(answer, attempt.reply.sites);
  attempt.steps = take_last<Step>(answer, attempt.reply.traced);
  attempt.text = answer.substr(answer.size() - std::min<std::size_t>(answer.size(), attempt.reply.text));
  if (read_validation(ran) != Ruling::Kind::accepted) attempt.reply.ending = Reply::Ending::rejected;
  spent_ += kCostOfRun + std::max(attempt.reply.steps, attempt.reply.blocks / kBlocksInAStep);
  return attempt;
}

}  // namespace stress::backwards
