#include "format/draw/value_search.hpp"

namespace stress::format {
namespace {

// In each direction; enough to cross nearly every gap between primes.
constexpr int kMostProbes = 256;
constexpr std::size_t kMostExpected = std::size_t{1} << 20;

}  // namespace

ValueSearch::ValueSearch(const Tree& tree, Values& values, Ranges& ranges)
    : tree_(tree),
      values_(values),
      ranges_(ranges),
      trackers_(trackers_of(tree, values)),
      ranks_(tree.properties.size()),
      memories_(tree.variables.size()),
      entry_ranges_(tree.variables.size()),
      is_on_trial_(tree.variables.size()) {}

void ValueSearch::enter(int id) {
  const Scope& scope = tree_.scopes[id];
  for (const int variable : scope.variables) {
    if (tree_.variables[variable].stride > 0) entry_ranges_[variable] = ranges_.of(variable);
  }
  for (const int property : scope.properties) {
    trackers_[property].start(std::min<std::size_t>(values_.loop(id).count, kMostExpected));
    for (const int member : tree_.properties[property].members) memories_[member] = {};
  }
}

std::optional<Domain> ValueSearch::domain_of(int id) {
  const Variable& variable = tree_.variables[id];
  is_property_to_blame_ = false;
  if (variable.choices.empty() && !ranges_.prepare(id)) return std::nullopt;
  Domain domain{ranges_.of(id)};
  Interval& range = domain.range;
  for (const int property : variable.properties) {
    const std::optional<Number>& previous = trackers_[property].previous();
    const Number gap = tree_.properties[property].is_strict ? 1 : 0;
    if (previous && tree_.properties[property].direction > 0)
      range.low = std::max(range.low, *previous + gap);
    if (previous && tree_.properties[property].direction < 0)
      range.high = std::min(range.high, *previous - gap);
  }
  if (const auto modulus = variable.modulus ? values_.evaluate(*variable.modulus) : std::nullopt;
      modulus > Number(0)) {
    domain.step = *modulus;
  }
  if (variable.stride > 0 && variable.context.form == kNone) {
    const Number turns = values_.loop(variable.context.scope).remaining();
    const Number room = turns * std::max(domain.step, Number(variable.stride));
    if (variable.direction > 0) range.high = std::min(range.high, entry_ranges_[id].high - room);
    if (variable.direction < 0) range.low = std::max(range.low, entry_ranges_[id].low + room);
  }
  if (domain.step > 1) {
    const Number residue = values_.evaluate(variable.residue).value_or(0);
    range = {range.low + (residue - range.low) % domain.step,
             range.high - (range.high - residue) % domain.step};
    if (range.is_empty()) ranges_.blame(variable.modulus_source);
  }
  return range.is_empty() ? std::nullopt : std::optional(std::move(domain));
}

std::optional<Number> ValueSearch::seek(int variable, const Domain& domain, const Number& start) {
  if (!tree_.variables[variable].choices.empty()) return seek_choice(variable, domain.range, start);
  if (admits(variable, start)) return start;
  for (const int id : tree_.variables[variable].properties) {
    const auto repeat =
        trackers_[id].needed_repeat(start, values_.loop(tree_.properties[id].scope).remaining());
    if (repeat && domain.range.holds(*repeat) && admits(variable, *repeat)) return repeat;
  }
  const int outward = start.sign() < 0 ? -1 : 1;
  if (auto found = scan(variable, domain, start + domain.step * outward, outward)) return found;
  if (auto found = scan(variable, domain, start - domain.step * outward, -outward)) return found;
  // What has few solutions mostly has them at an end, as a divisor does.
  if (auto found = scan(variable, domain, domain.range.low, 1)) return found;
  return scan(variable, domain, domain.range.high, -1);
}

std::optional<Number> ValueSearch::seek_choice(int variable, const Interval& range, const Number& start) {
  const std::vector<std::int64_t>& choices = tree_.variables[variable].choices;
  const std::size_t first = std::find(choices.begin(), choices.end(), start.word()) - choices.begin();
  for (std::size_t step = 0; step < choices.size(); ++step) {
    const std::int64_t choice = choices[(first + step) % choices.size()];
    if (range.holds(choice) && admits(variable, choice)) return choice;
  }
  return std::nullopt;
}

std::optional<Number> ValueSearch::scan(int variable, const Domain& domain, Number value, int direction) {
  const Interval& range = domain.range;
  const Number step = domain.step * direction;
  for (int probe = 0; probe < kMostProbes; ++probe) {
    value = skip_blocked(variable, domain, value, direction);
    if (!range.holds(value)) break;
    if (try_value(variable, value)) return value;
    value = value + step;
    // Leaps, ever further, over what the rules refute as a whole.
    for (Number leap = step; probe > 0 && range.holds(value); leap = leap * 2) {
      const Number end = range.nearest(value + leap);
      if (!refutes(variable, hull(Interval::only(value), Interval::only(end)))) break;
      value = end + step;
    }
  }
  return std::nullopt;
}

Number ValueSearch::skip_blocked(int variable, const Domain& domain, const Number& start, int direction) {
  if (tree_.variables[variable].properties.empty()) return start;
  Table& shortcuts = memories_[variable].shortcuts;
  const std::uint64_t base_key = mix(blocking_key(variable) + mix(domain.step.key() * direction));
  std::vector<std::uint64_t> passed;
  Number value = start;
  while (domain.range.holds(value) && is_blocked(variable, value)) {
    ranges_.spend(1);
    const std::int64_t shortcut = shortcuts.get(passed.emplace_back(base_key + value.key()));
    value = shortcut == Table::kAbsent ? value + domain.step * direction : Number(shortcut);
  }
  for (const std::uint64_t key : passed) {
    if (value.is_word()) shortcuts.put(key, value.word());
  }
  return value;
}

bool ValueSearch::refutes(int variable, const Interval& range) {
  const std::size_t mark = ranges_.mark();
  const bool is_possible = ranges_.suppose(variable, range);
  ranges_.undo(mark);
  return !is_possible;
}

bool ValueSearch::admits(int variable, const Number& value) {
  if (tree_.variables[variable].kind == Variable::Kind::character && value == ' ') {
    const Values::Loop& loop = values_.loop(tree_.scope_of(variable));
    if (loop.turn == 1 || loop.remaining() == 0) return false;
  }
  return !is_blocked(variable, value) && try_value(variable, value);
}

bool ValueSearch::try_value(int id, const Number& value) {
  const Variable& variable = tree_.variables[id];
  const std::size_t mark = ranges_.mark();
  values_.propose(id, value);
  bool is_allowed = ranges_.suppose(id, Interval::only(value));
  if (!is_allowed) is_property_to_blame_ = false;
  if (is_allowed && !variable.followers.empty()) {
    is_on_trial_[id] = 1;
    is_allowed = std::all_of(variable.followers.begin(), variable.followers.end(), [&](int follower) {
      const Context& context = tree_.variables[follower].context;
      const bool is_absent = context.form != kNone && !context.is_in(values_.current(context.form));
      const bool is_at_hand = context.scope == variable.context.scope && is_on_trial_[follower] == 0 &&
                              !values_.is_known(follower);
      return is_absent || !is_at_hand || has_value(follower);
    });
    is_on_trial_[id] = 0;
    if (!is_allowed && !variable.properties.empty())
      memories_[id].dead_ends.put(blocking_key(id) + value.key(), 0);
  }
  if (!is_allowed) ranges_.undo(mark);
  return is_allowed;
}

bool ValueSearch::has_value(int variable) {
  const std::size_t mark = ranges_.mark();
  const auto domain = domain_of(variable);
  const bool is_listed = !tree_.variables[variable].choices.empty();
  const bool has_one = domain && ((!is_listed && admits(variable, domain->range.high)) ||
                                  seek(variable, *domain, domain->range.low));
  ranges_.undo(mark);
  return has_one;
}

bool ValueSearch::is_blocked(int variable, const Number& value) {
  const std::vector<int>& properties = tree_.variables[variable].properties;
  if (properties.empty()) return false;
  values_.propose(variable, value);
  for (const int id : properties) {
    if (!completes(variable, tree_.properties[id]) || allows(id)) continue;
    culprit_ = tree_.properties[id].source;
    is_property_to_blame_ = true;
    return true;
  }
  const Table& dead_ends = memories_[variable].dead_ends;
  return dead_ends.size() > 0 && dead_ends.has(blocking_key(variable) + value.key());
}

bool ValueSearch::completes(int variable, const Property& property) const {
  return std::all_of(property.members.begin(), property.members.end(), [&](int member) {
    return member == variable || values_.is_known(member) || is_on_trial_[member] != 0;
  });
}

bool ValueSearch::must_join(int id) const {
  const Property& property = tree_.properties[id];
  if (property.kind != Property::Kind::connected) return property.kind == Property::Kind::forest;
  return trackers_[id].components() - 1 > values_.loop(property.scope).remaining();
}

bool ValueSearch::allows(int id) {
  const Property& property = tree_.properties[id];
  PropertyTracker& tracker = trackers_[id];
  if (property.kind == Property::Kind::connected) return !must_join(id) || tracker.joins();
  if (property.kind == Property::Kind::balanced && tracker.depth() > values_.loop(property.scope).remaining())
    return false;
  if (property.kind == Property::Kind::counted &&
      tracker.owed_after() > values_.loop(property.scope).remaining())
    return false;
  if (property.kind != Property::Kind::acyclic) return tracker.allows();
  const Number& first = values_.current(property.members[0]);
  const Number& second = values_.current(property.members[1]);
  if (property.direction != 0) return first != second;
  const Order& ranks = ranks_[id];
  const auto rank = [&](const Number& vertex) {
    return ranks[std::min((vertex - tracker.vertices().low).to_unsigned(), ranks.size() - 1)];
  };
  return ranks.empty() ? first < second : rank(first) < rank(second);
}

// A key for all that decides, beside the earlier turns, which of the variable's values are blocked.
std::uint64_t ValueSearch::blocking_key(int variable) {
  const std::vector<int>& properties = tree_.variables[variable].properties;
  const auto joining = std::find_if(properties.begin(), properties.end(), [&](int id) {
    return completes(variable, tree_.properties[id]) && must_join(id);
  });
  std::uint64_t base_key = 0;
  for (const int id : properties) {
    const Property& property = tree_.properties[id];
    // An edge between two components is neither a loop nor a repeat.
    const bool joins = joining != properties.end() && property.kind != Property::Kind::acyclic &&
                       property.members == tree_.properties[*joining].members;
    for (const int member : property.members) {
      if (member == variable || !(values_.is_known(member) || is_on_trial_[member] != 0)) continue;
      base_key = mix(mix(base_key + (joins ? 1 : 2)) +
                     (joins ? trackers_[*joining].component_of(member) : values_.current(member).key()));
    }
  }
  return base_key;
}

void ValueSearch::note(int variable) {
  for (const int id : tree_.variables[variable].properties) {
    if (completes(variable, tree_.properties[id])) trackers_[id].add();
  }
}

}  // namespace stress::format
