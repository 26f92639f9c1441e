#include <algorithm>

#include "statement/claims/account/accountant.hpp"
#include "statement/claims/translation/clause.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostConditions = 8;

}  // namespace

bool Accountant::read_condition() {
  const std::size_t start = at();
  const bool trails = follows_claim() ||
                      (!account_.entries.empty() && before().sense == Sense::comma && claim_end_ + 1 == at());
  Yield condition = state_.voice == Voice::story ? std::nullopt : scan_.attempt(take_scope);
  if (!condition && scan_.take({Sense::if_})) {
    condition = scan_.attempt([&](Scan& rest) { return take_premise(rest); });
    if (!condition) {
      doubt_condition(start, trails);
      return true;
    }
    if (state_.voice == Voice::naming) state_.voice = Voice::legend;
  }
  if (!condition) return false;
  if (is_range(*condition)) {
    ranges_.push_back(*condition);
  } else if (trails) {
    for (std::size_t i = state_.first_entry; i < account_.entries.size(); ++i)
      account_.entries[i].claim = under(*condition, account_.entries[i].claim);
  } else if (++conditions_ <= kMostConditions) {
    state_.condition = state_.voice == Voice::rule ? conjunction(state_.condition, *condition) : *condition;
  } else {
    leave_unread(start);
  }
  if (trails) claim_end_ = at();
  return true;
}

// What follows "if".
Yield Accountant::take_premise(Scan& scan) {
  Yield all;
  for (std::size_t i = 0; i < kMostConditions && (i == 0 || scan.take({Sense::and_})); ++i) {
    Yield fact = scan.attempt(take_typed_query);
    if (!fact) fact = take_fact(scan, referents_);
    if (!fact) return fact;
    // "If $t = 2$", where the layout has forms in place of t.
    if (gives_one_value(*fact) && fact->is(Term::Kind::chain) && !referents_.knows(fact->parts[0]) &&
        has(referents_.names.form_labels, fact->parts[2].text))
      fact = call_term("kind", {fact->parts[2]});
    all = all ? conjunction(*all, *fact) : fact;
  }
  return scan.peek().ends_phrase() || scan.sees({Sense::then, Sense::relation, Sense::number}) ? all
                                                                                               : std::nullopt;
}

// A condition that cannot be read takes back what it follows. Only a legend comes to no harm by that.
void Accountant::doubt_condition(std::size_t start, bool trails) {
  const bool was_legend = trails && gives_one_value(account_.entries.back().claim);
  if (trails && was_legend) account_.entries.pop_back();
  if (state_.voice == Voice::rule || (trails && !was_legend)) return leave_unread(start);
  state_.voice = Voice::legend;
  state_.condition = name_term("true");
}

bool Accountant::is_range(const Term& relation) const {
  if (relation.calls("and"))
    return std::ranges::all_of(relation.parts, [&](const Term& part) { return is_range(part); });
  if (!relation.is(Term::Kind::chain)) return false;
  const Terms links = links_of(relation);
  return std::ranges::all_of(links,
                             [&](const Term& link) { return is_about_indices(referents_.names, link); });
}

}  // namespace stress::statement
