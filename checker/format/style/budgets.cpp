#include "format/style/budgets.hpp"

#include <array>

namespace stress::format {

std::int64_t Budgets::turns_left(const Sum& sum) const {
  Number later = 0;
  for (const int level : sum.levels) {
    const Values::Loop& loop = values_.loop(level);
    if (loop.phase != Values::Loop::Phase::running) break;
    later = later * loop.count + loop.remaining();
  }
  return (later + 1).to_word();
}

Number Budgets::share_of(int sum, const Number& limit) {
  const std::int64_t turns = turns_left(tree_.sums[sum]);
  return (limit - values_.total(sum).value + static_cast<std::int64_t>(dice_.below(turns))) / turns;
}

Number Budgets::greatest(int variable, Interval range, const std::function<bool(const Number&)>& is_fine) {
  for (Number middle = range.high; range.low < range.high;
       middle = range.high - (range.high - range.low) / 2) {
    const std::size_t mark = ranges_.mark();
    const bool is_allowed = ranges_.suppose(variable, {middle, range.high}) && is_fine(middle);
    ranges_.undo(mark);
    range = is_allowed ? Interval{middle, range.high} : Interval{range.low, middle - 1};
  }
  return range.low;
}

Number Budgets::share_length(int variable, const Interval& range, Number proposal, int shares) {
  for (const int id : tree_.variables[variable].sums) {
    const Sum& sum = tree_.sums[id];
    if (!sum.most || turns_left(sum) <= shares) continue;
    const Number allowance = share_of(id, ranges_.bound(*sum.most).high) * shares;
    const bool is_term = sum.term.is_variable(variable);
    const Number most = is_term ? allowance : greatest(variable, {range.low, proposal}, [&](const Number&) {
      return ranges_.pending(id).low <= allowance;
    });
    if (most >= proposal) continue;
    proposal = range.nearest(most);
    if (shares > 1)
      proposal = proposal - static_cast<std::int64_t>(dice_.up_to((proposal - range.low).to_word()));
  }
  return proposal;
}

Number Budgets::fewest_large(int variable, const Interval& range) {
  Number most = range.high;
  for (const int id : tree_.variables[variable].sums) {
    const Sum& sum = tree_.sums[id];
    const bool sums_lengths = std::any_of(sum.variables.begin(), sum.variables.end(),
                                          [&](int v) { return tree_.variables[v].is_length; });
    if (!sum.most || (!sums_lengths && sum.term.op != Op::constant)) continue;
    for (std::size_t level = 0; level < sum.levels.size() - (sums_lengths ? 0 : 1); ++level) {
      if (!has(variables_of(tree_.scopes[sum.levels[level]].count), variable)) continue;
      most =
          std::min(most, ranges_.bound(*sum.most).high / std::max(ranges_.unit(sum, level).high, Number(1)));
    }
  }
  return range.nearest(most);
}

Number Budgets::squarest(int variable, const Interval& range) {
  const int competitor = tree_.variables[variable].competitor;
  const Number longest = ranges_.of(competitor).high;
  return greatest(variable, range, [&](const Number& length) {
    return ranges_.of(competitor).high >= std::min(length, longest);
  });
}

Interval Budgets::keeping_short(int variable, const Interval& range,
                                const std::function<std::uint64_t(int)>& reach_of) {
  if (range.low < 0 || !range.high.is_word()) return range;
  std::vector<std::pair<int, Number>> longest;
  for (const int length : tree_.variables[variable].later_lengths) {
    longest.emplace_back(length, ranges_.of(length).low + Number::from_unsigned(reach_of(length)));
  }
  const auto are_short = [&](const Number& /*value*/) {
    return std::all_of(longest.begin(), longest.end(),
                       [&](const auto& limit) { return ranges_.of(limit.first).low <= limit.second; });
  };
  return {range.low, greatest(variable, range, are_short)};
}

Interval Budgets::share_window(int variable, const Interval& range, Interval window) {
  for (const int id : tree_.variables[variable].terms) {
    const Sum& sum = tree_.sums[id];
    if (!sum.term.is_variable(variable)) continue;
    if (const Number need = sum.least ? share_of(id, ranges_.bound(*sum.least).low) : window.low;
        need * 2 > window.low + window.high) {
      window.high = range.nearest(std::max(window.high, need > window.high ? need * 2 - window.low : need));
      window.low = window.nearest(need * 2 - window.high);
    }
    if (sum.most) window.high = window.nearest(share_of(id, ranges_.bound(*sum.most).high) * 2 - window.low);
  }
  return window;
}

Number Budgets::share_choice(int id, const Number& proposal) {
  struct Want {
    const Expression* term;
    Number value;  // that it compares with
    int truth;
  };
  const Variable& variable = tree_.variables[id];
  std::vector<Want> wanted;
  for (const int counted : variable.terms) {
    const Sum& sum = tree_.sums[counted];
    const Expression& term = sum.term;
    if ((term.op != Op::among && term.op != Op::equal) || !term[0].is_variable(id)) continue;
    const auto value = term.op == Op::among ? Number(0) : values_.evaluate(term[1]);
    if (!value) continue;
    const Number roll =
        values_.total(counted).value + static_cast<std::int64_t>(dice_.below(turns_left(sum)));
    if (sum.least && roll < ranges_.bound(*sum.least).low) wanted.push_back({&term, *value, 1});
    if (sum.most && roll >= ranges_.bound(*sum.most).high) wanted.push_back({&term, *value, 0});
  }
  const auto is_wanted = [&](const Number& choice) {
    return std::all_of(wanted.begin(), wanted.end(), [&](const Want& want) {
      return calculate(*want.term, choice, want.value) == want.truth;
    });
  };
  if (is_wanted(proposal)) return proposal;
  if (variable.choices.empty()) {
    const auto is_due = [](const Want& want) { return want.truth == 1 && want.term->op == Op::equal; };
    const auto due = std::ranges::find_if(wanted, is_due);
    return due != wanted.end()                  ? due->value
           : ranges_.of(id).holds(proposal + 1) ? proposal + 1
                                                : proposal - 1;
  }
  for (std::size_t step = 0, first = dice_.below(variable.choices.size()); step < variable.choices.size();
       ++step) {
    const std::int64_t choice = variable.choices[(first + step) % variable.choices.size()];
    if (is_wanted(choice)) return choice;
  }
  return proposal;
}

void Budgets::share_characters(int id, std::string& text) {
  struct Quota {
    std::int64_t total;
    std::int64_t least;
    std::int64_t most;
    std::int64_t turns;
    std::array<bool, UINT8_MAX + 1> counts{};
    std::int64_t roll = 0;
  };
  const std::vector<std::int64_t>& alphabet = tree_.variables[id].choices;
  std::vector<Quota> quotas;
  for (const int counted : tree_.variables[id].terms) {
    const Sum& sum = tree_.sums[counted];
    const Expression& term = sum.term;
    if ((term.op != Op::among && term.op != Op::equal) || !term[0].is_variable(id)) continue;
    const auto value = term.op == Op::among ? Number(0) : values_.evaluate(term[1]);
    if (!value) continue;
    quotas.push_back({values_.total(counted).value.to_word(),
                      sum.least ? ranges_.bound(*sum.least).low.to_word() : 0,
                      sum.most ? ranges_.bound(*sum.most).high.to_word() : INT64_MAX, turns_left(sum)});
    for (const std::int64_t code : alphabet) quotas.back().counts[code] = calculate(term, code, *value) == 1;
  }
  const auto is_wanted = [&](std::int64_t code) {
    for (const Quota& quota : quotas) {
      if (quota.counts[code] ? quota.roll >= quota.most : quota.roll < quota.least) return false;
    }
    return true;
  };
  for (std::size_t at = 0; at < text.size() && !quotas.empty(); ++at) {
    for (Quota& quota : quotas)
      quota.roll = quota.total + static_cast<std::int64_t>(dice_.below(--quota.turns));
    std::int64_t code = static_cast<unsigned char>(text[at]);
    if (!is_wanted(code)) {
      const auto first = alphabet.begin() + static_cast<std::ptrdiff_t>(dice_.below(alphabet.size()));
      auto other = std::find_if(first, alphabet.end(), is_wanted);
      if (other == alphabet.end()) other = std::find_if(alphabet.begin(), alphabet.end(), is_wanted);
      if (other != alphabet.end()) code = *other;
    }
    text[at] = static_cast<char>(code);
    for (Quota& quota : quotas) quota.total += quota.counts[code] ? 1 : 0;
  }
}

}  // namespace stress::format
