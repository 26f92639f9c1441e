#include "shrink/layout.hpp"

#include <algorithm>
#include <numeric>

#include "shrink/picks.hpp"
#include "shrink/shuffle.hpp"
#include "shrink/sites.hpp"

namespace stress::shrink {
namespace {

using Columns = std::map<ColumnKey, Column>;

// They reach up to where the same count is drawn again.
Columns columns_after(std::span<const Draw> draws, std::size_t count) {
  Columns columns;
  std::size_t shuffles = 0;
  for (std::size_t at = count + 1; at < draws.size();) {
    const Draw& draw = draws[at];
    if (alike(draw, draws[count]) && !alike(draw, draws[count + 1])) break;
    const std::size_t steps = shuffle_length(draws, at);
    Column& column = columns[{draw.site, draw.kind, steps > 0 ? ++shuffles : 0}];
    for (const std::size_t end = at + std::max<std::size_t>(steps, 1); at < end; ++at) column.push_back(at);
  }
  return columns;
}

void find_records(const Draws& draws, Layout& layout) {
  auto first = draws.begin() + static_cast<std::ptrdiff_t>(layout.count) + 1;
  const auto marked = std::find_if(first, draws.end(), [](const Draw& draw) { return draw.opens_element; });
  if (marked != draws.end()) first = marked;
  for (auto draw = first; draw != draws.end(); ++draw) {
    const bool may_be_alike =
        draw->site == kUnknownSite && draw->kind == first->kind && draw->max == first->max;
    if ((may_be_alike || alike(*draw, *first)) && draw->opens_element == first->opens_element) {
      if (layout.elements > draws[layout.count].value) break;
      ++layout.elements;
    }
    layout.owner[draw - draws.begin()] = static_cast<std::ptrdiff_t>(layout.elements) - 1;
  }
}

// A draw names an element if its bound grows along its column (a parent among the earlier vertices) or
// follows the count (an index).
void find_referents(const Draws& draws, const Column& column, bool bound_follows, Layout& layout) {
  const Draw& first = draws[column.front()];
  const bool grows = draws[column.back()].max > first.max;
  if (first.kind == Draw::Kind::swap || (!grows && !bound_follows)) return;
  for (const std::size_t at : column) {
    const std::ptrdiff_t limit = grows ? layout.owner[at] : static_cast<std::ptrdiff_t>(layout.elements);
    const std::uint64_t back = draws[at].max - draws[at].value;
    if (limit > 0 && back < static_cast<std::uint64_t>(limit)) {
      layout.referent[at] = limit - 1 - static_cast<std::ptrdiff_t>(back);
    }
  }
}

Responses lower_by_one(Trials& trials, std::size_t count, const Columns& before) {
  const auto printed = trials.preview(trials.with(count, trials.values()[count] - 1));
  if (!printed) return {};
  Draws lowered(printed->draws.begin(), printed->draws.end());
  continue_last_loop(lowered);
  Columns after = columns_after(lowered, count);
  Responses responses;
  for (const auto& [key, column] : before) {
    const Column& shorter = after[key];
    responses[key] = {
        column.size() - std::min(column.size(), shorter.size()),
        !shorter.empty() && lowered[shorter.front()].max + 1 == trials.draws()[column.front()].max};
  }
  return responses;
}

bool are_picks(const Draws& draws, const Column& column) {
  const auto breaks_off = [&](std::size_t a, std::size_t b) { return draws[a].max != draws[b].max + 1; };
  return column.size() > 1 && draws[column.front()].kind == Draw::Kind::bounded &&
         std::ranges::adjacent_find(column, breaks_off) == column.end();
}

// Sees which columns shorten, and by how much, when the count is one lower. Columns line up at their ends,
// as a tree's first vertex has no parent.
void find_columns(Trials& trials, bool same_arrays, Responses& responses, Layout& layout) {
  const Draws& draws = trials.draws();
  const Columns columns = columns_after(draws, layout.count);
  if (responses.empty() || !trials.is_long()) responses = lower_by_one(trials, layout.count, columns);
  for (const auto& [key, column] : columns) {
    const std::size_t width = responses[key].lost_draws;
    if (width > (same_arrays ? 1 : 0)) layout.elements = std::max(layout.elements, column.size() / width);
  }
  if (layout.elements == 0) return;
  for (const auto& [key, column] : columns) {
    const auto [width, bound_follows] = responses[key];
    for (std::size_t i = 0; width > 0 && width <= column.size() && i < column.size(); ++i) {
      const std::size_t back = same_arrays ? i % (column.size() / width) : i / width;
      if (back >= layout.elements) continue;
      layout.owner[column[column.size() - 1 - i]] = static_cast<std::ptrdiff_t>(layout.elements - 1 - back);
    }
    if (width < column.size()) find_referents(draws, column, bound_follows, layout);
    if (width == 1 && !same_arrays && are_picks(draws, column)) layout.picks.push_back(column);
  }
}

// Every draw's value, changed where need be so that it means the same without the dropped elements.
Values renumbered(const Draws& draws, const Layout& layout, const std::vector<bool>& dropped) {
  std::vector<std::size_t> dropped_up_to(dropped.size());
  std::inclusive_scan(dropped.begin(), dropped.end(), dropped_up_to.begin(), std::plus(), std::size_t{0});
  Values values(draws.size());
  for (std::size_t at = 0; at < draws.size(); ++at) {
    const std::uint64_t less = layout.referent[at] == Layout::kNone ? 0 : dropped_up_to[layout.referent[at]];
    values[at] = draws[at].value - std::min(less, draws[at].value);
  }
  for (const Column& column : layout.picks) {
    Values picks;
    std::vector<bool> gone;
    for (const std::size_t at : column) {
      picks.push_back(draws[at].value);
      gone.push_back(dropped[layout.owner[at]]);
    }
    const bool permutes = layout.referent[column.back()] != Layout::kNone && draws[column.back()].max <= 1;
    const Values kept = picks_without(picks, gone, permutes);
    for (std::size_t i = 0, next = 0; i < column.size(); ++i) {
      if (!gone[i]) values[column[i]] = kept[next++];
    }
  }
  return values;
}

}  // namespace

Layout guess_layout(Trials& trials, std::size_t count, Guess guess, Responses& responses) {
  const std::vector<std::ptrdiff_t> none(trials.size(), Layout::kNone);
  Layout layout{.count = count, .owner = none, .referent = none};
  if (guess == Guess::records) {
    find_records(trials.draws(), layout);
  } else {
    find_columns(trials, guess == Guess::same_arrays, responses, layout);
  }
  return layout;
}

Values drop_elements(const Draws& draws, const Layout& layout, const std::vector<bool>& dropped,
                     bool renumber) {
  const Values changed = renumber ? renumbered(draws, layout, dropped) : Values();
  Values values;
  values.reserve(draws.size());
  for (std::size_t at = 0; at < draws.size(); ++at) {
    const std::ptrdiff_t owner = layout.owner[at];
    if (const std::size_t steps = renumber && owner != Layout::kNone ? shuffle_length(draws, at) : 0) {
      const Values rest = shuffle_without(std::span(draws).subspan(at, steps), dropped);
      values.insert(values.end(), rest.begin(), rest.end());
      at += steps - 1;
    } else if (owner == Layout::kNone || !dropped[owner]) {
      values.push_back(renumber ? changed[at] : draws[at].value);
    }
  }
  values[layout.count] -= std::min<std::uint64_t>(std::ranges::count(dropped, true), values[layout.count]);
  return values;
}

}  // namespace stress::shrink
