#include "runtime/backwards/chooser.hpp"

#include <algorithm>
#include <utility>

#include "runtime/draw.hpp"
#include "runtime/include/stress/hooks.h"

namespace stress::backwards {
namespace {

constexpr std::uint32_t kTopBit = 1U << 31;  // keeps clear of the driver's own sites
constexpr std::int64_t kLongestLoop = 100'000;

Wide simplest(Range range) { return std::clamp<std::int64_t>(0, range.lower, range.upper); }
Wide magnitude(Wide value) { return value < 0 ? -value : value; }

// On the tape, values go by their distance from the simplest: 0, 1, -1, 2, and on along the longer side.
Wide both_sides(Range range) {
  return std::min(simplest(range) - range.lower, range.upper - simplest(range));
}

std::uint64_t rank_of(Wide value, Range range) {
  const Wide distance = magnitude(value - simplest(range));
  if (distance > both_sides(range)) return static_cast<std::uint64_t>(distance + both_sides(range));
  return static_cast<std::uint64_t>(2 * distance - (value > simplest(range) ? 1 : 0));
}

std::int64_t value_of(Wide rank, Range range) {
  const Wide sides = both_sides(range);
  const bool is_above = rank > 2 * sides ? range.upper - simplest(range) > sides : rank % 2 == 1;
  const Wide distance = rank > 2 * sides ? rank - sides : (rank + 1) / 2;
  return static_cast<std::int64_t>(simplest(range) + (is_above ? distance : -distance));
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// "a[12]" and "a_12" are elements of "a".
std::string variable_in(std::string_view name) {
  std::string variable;
  for (const char letter : name.substr(0, name.find('['))) {
    if (!is_digit(letter)) variable += letter;
  }
  while (variable.ends_with('_') || variable.ends_with(' ')) variable.pop_back();
  const bool is_like_x1 = name.size() == 2 && !is_digit(name[0]);
  return is_like_x1 ? std::string(name) : variable;
}

void note(Site& site, Range range, std::int64_t value) {
  const auto real = [&](std::int64_t count) { return static_cast<double>(count) / range.unit; };
  const auto far = [&](Wide to) {
    return static_cast<std::uint64_t>((magnitude(to - simplest(range)) + range.unit - 1) / range.unit);
  };
  site.bounds.include({range.lower, range.upper, real(range.lower), real(range.upper)});
  site.values.include({value, value, real(value), real(value)});
  site.span = std::max({site.span, far(range.lower), far(range.upper)});
  site.distance = std::max(site.distance, far(value));
}

}  // namespace

Chooser::Chooser(const Request& request, std::vector<Rule> rules, const std::vector<Step>& pins)
    : request_(request), rules_(std::move(rules)), dice_(request.seed) {
  sentinel_.assign(pins.end() - static_cast<std::ptrdiff_t>(request.sentinel), pins.end());
  for (const Step& pin : std::span(pins).first(pins.size() - request.sentinel))
    pins_[pin.site].push_back(pin.value);
}

Chooser::State& Chooser::state_at(const ReadSite& place, Site::Kind kind) {
  const std::string name = variable_in(place.name);
  std::uint64_t key = mix((std::uint64_t{place.part} * 8 + static_cast<unsigned>(kind)) << 32 | place.line);
  for (const char letter : name) {
    if (!is_digit(letter)) key = mix(key + static_cast<unsigned char>(letter));
  }
  const std::uint32_t id = static_cast<std::uint32_t>(key) | kTopBit;
  State*& state = by_id_[id];
  if (state != nullptr) return *state;
  state = &states_.emplace_back();
  state->site.id = id;
  state->site.kind = kind;
  const std::string shown = name.empty() ? "line " + std::to_string(place.line) : name;
  shown.copy(state->site.name, sizeof state->site.name - 1);
  const auto rule = std::ranges::find(rules_, id, &Rule::site);
  state->rule = rule != rules_.end()
                    ? *rule
                    : Rule{.reach = state->site.has_size() ? request_.usual_reach : UINT64_MAX,
                           .is_length = kind == Site::Kind::length};
  state->pins = std::move(pins_[id]);
  return *state;
}

Wide Chooser::between(Wide lower, Wide upper) {
  return upper <= lower ? lower : lower + dice_.up_to(static_cast<std::uint64_t>(upper - lower));
}

// A list starts when a length that came before its site is read again.
void Chooser::follow_lists(State& state) {
  if (state.rule.scope == Scope::input || state.rule.habit == Habit::free) return;
  std::uint64_t start = state.rule.scope == Scope::line ? line_start_ : 0;
  for (auto earlier = states_.begin(); &*earlier != &state; ++earlier) {
    if (earlier->rule.is_length) start = std::max(start, earlier->last_step);
  }
  if (start <= state.list) return;
  state.list = start;
  state.index = 0;
  if (!state.moved.empty()) state.moved = {};
}

Wide Chooser::next_distinct(State& state, Wide lower, Wide upper) {
  if (lower + state.index > upper) return lower + state.index;
  const auto at = [&](std::uint64_t i) { return state.moved.contains(i) ? state.moved[i] : i; };
  const auto picked = static_cast<std::uint64_t>(between(state.index, upper - lower));
  const std::uint64_t offset = at(picked);
  state.moved[picked] = at(state.index);
  return lower + offset;
}

// It may fall outside the range.
Wide Chooser::by_habit(State& state, Range range) {
  const Wide reach = Wide{state.rule.reach} * range.unit;
  const Wide lower = std::max<Wide>(range.lower, simplest(range) - reach);
  const Wide upper = std::min<Wide>(range.upper, simplest(range) + reach);
  const Wide index = state.index;
  const Wide last = state.last;
  const auto stride = [&](Wide room) {
    return between(0, 2 * room / std::max<Wide>(2, latest_length_ - index + 1));
  };
  switch (state.rule.habit) {
    case Habit::highest:
      return upper;
    case Habit::lowest:
      return lower;
    case Habit::simplest:
      return simplest(range);
    case Habit::alternating:
      if ((steps_ - line_start_ + lines_) % 2 == 0) return lower;
      return state.site.kind == Site::Kind::letter ? lower + 1 : upper;
    case Habit::bounds:
      return between(0, 1) == 0 ? std::min(upper, lower + between(0, 3) / 3)
                                : std::max(lower, upper - between(0, 3) / 3);
    case Habit::constant:
      return index == 0 ? between(lower, upper) : last;
    case Habit::narrow:
      return std::clamp(index == 0 ? between(lower, upper) : last + between(-1, 1), lower, upper);
    case Habit::echo:
      if (trace_.empty() || state.rule.is_length) break;
      return std::clamp(trace_[between(0, trace_.size() - 1)].value + between(-4, 4) / 4, lower, upper);
    case Habit::ascending:
      return index == 0 ? lower + stride(upper - lower) : last + stride(upper - last);
    case Habit::descending:
      return index == 0 ? upper - stride(upper - lower) : last - stride(last - lower);
    case Habit::increasing:
      return index == 0 ? lower + stride(upper - lower - latest_length_ + 1)
                        : last + 1 + stride(upper - last - (latest_length_ - index));
    case Habit::decreasing:
      return index == 0 ? upper - stride(upper - lower - latest_length_ + 1)
                        : last - 1 - stride(last - lower - (latest_length_ - index));
    case Habit::distinct:
      return next_distinct(state, lower, upper);
    case Habit::counting:
      return lower + index;
    case Habit::child:
      return range.lower + index + 1;
    case Habit::parent:
      return between(range.lower, std::min<Wide>(range.upper, range.lower + index));
    case Habit::above_previous:
      return between(Wide{previous_} + 1, upper);
    case Habit::below_previous:
      return between(lower, std::min(upper, Wide{previous_} - 1));
    case Habit::same_as:
      if (!by_id_.contains(state.rule.model)) return lower;
      return by_id_[state.rule.model]->last;
    case Habit::digits:
      return between(52, 61);
    case Habit::capitals:
      return between(26, 51);
    case Habit::borrowed:
      if (state.pins.empty()) break;
      return state.pins[between(0, state.pins.size() - 1)];
    default:
      break;
  }
  return between(lower, upper);
}

std::optional<std::int64_t> Chooser::sentinel_for(const State& state, Range range) {
  if (sentinel_at_ == sentinel_.size() || sentinel_[sentinel_at_].site != state.site.id) return std::nullopt;
  if (sentinel_at_ == 0 && state.site.steps < request_.rounds) return std::nullopt;
  return std::clamp(sentinel_[sentinel_at_++].value, range.lower, range.upper);
}

std::optional<std::int64_t> Chooser::pin_of(State& state, Range range) {
  if (state.rule.habit == Habit::borrowed || state.site.steps >= state.pins.size()) return std::nullopt;
  const std::int64_t pin = state.pins[state.site.steps];
  if (pin == Step::kLoose) return std::nullopt;
  return std::clamp(pin, range.lower, range.upper);
}

std::int64_t Chooser::settle(State& state, Range range, std::int64_t natural, bool is_count) {
  std::uint64_t rank = rank_of(natural, range);
  if (request_.uses_tape) {
    rank =
        __stress_draw_at(rank, static_cast<std::uint64_t>(Wide{range.upper} - range.lower),
                         static_cast<int>(is_count ? Draw::Kind::count : Draw::Kind::bounded), state.site.id);
  }
  const std::int64_t value = value_of(rank, range);
  if (request_.forwards || trace_.size() < Reply::kMostTraced)
    trace_.push_back({request_.ranks ? static_cast<std::int64_t>(rank) : value, state.site.id});
  state.last_step = ++steps_;
  ++state.index;
  return value;
}

std::int64_t Chooser::choose(const ReadSite& place, Site::Kind kind, Range range,
                             std::optional<std::int64_t> known) {
  State& state = state_at(place, kind);
  follow_lists(state);
  if (!known) known = sentinel_for(state, range);
  if (!known && state.rule.habit != Habit::same_as) known = pin_of(state, range);
  Wide natural = known ? *known : by_habit(state, range);
  if (state.rule.habit == Habit::same_as) natural = std::clamp<Wide>(natural, range.lower, range.upper);
  if (natural < range.lower || natural > range.upper) {
    const Habit habit = std::exchange(state.rule.habit, Habit::free);
    natural = by_habit(state, range);
    state.rule.habit = habit;
  }
  const std::int64_t value = settle(state, range, static_cast<std::int64_t>(natural), state.rule.is_length);
  note(state.site, range, value);
  ++state.site.steps;
  if (state.rule.is_length) latest_length_ = value;
  return previous_ = state.last = value;
}

// Its site counts the rounds of the loop, and `last` holds how many there should be.
bool Chooser::goes_on(const ReadSite& place, std::optional<bool> known) {
  State& state = state_at(place, Site::Kind::length);
  const auto rounds = static_cast<std::int64_t>(state.index);
  const auto reach = static_cast<std::int64_t>(std::min<std::uint64_t>(state.rule.reach, kLongestLoop));
  if (rounds == 0)
    state.last = state.rule.habit == Habit::highest ? reach : between(std::min<Wide>(1, reach), reach);
  const std::int64_t natural = known ? *known : pin_of(state, {0, 1}).value_or(rounds < state.last);
  const bool more = settle(state, {0, 1}, natural, false) == 1;
  note(state.site, {0, kLongestLoop}, rounds);
  ++state.site.steps;
  state.last_step = 0;  // a round is no new list
  if (!more) state.index = 0;
  return more;
}

void Chooser::report(std::string& bytes, Reply& reply) const {
  put<Step>(bytes, trace_);
  for (const State& state : states_) put<Site>(bytes, {&state.site, 1});
  reply.traced = trace_.size();
  reply.sites = states_.size();
  reply.steps = steps_;
}

}  // namespace stress::backwards
