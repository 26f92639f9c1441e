#include "shrink/layout.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "shrink/shuffle.hpp"

namespace stress::shrink {
namespace {

using Column = std::vector<std::size_t>;
using Columns = std::map<std::tuple<std::uint32_t, Draw::Kind, std::size_t>, Column>;

// The positions after a count, by site, up to where the same count is drawn again. Each shuffle is apart.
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
    if (alike(*draw, *first) && draw->opens_element == first->opens_element) {
      if (layout.elements > draws[layout.count].value) break;
      ++layout.elements;
    }
    layout.owner[draw - draws.begin()] = static_cast<std::ptrdiff_t>(layout.elements) - 1;
  }
}

// A draw names an element if its bound grows along its column (a parent among the earlier vertices) or
// follows the count (an index).
void find_referents(const Draws& draws, const Column& column, const Draw& first_when_lowered,
                    Layout& layout) {
  const Draw& first = draws[column.front()];
  const bool grows = draws[column.back()].max > first.max;
  if (first.kind == Draw::Kind::swap || (!grows && first_when_lowered.max + 1 != first.max)) return;
  for (const std::size_t at : column) {
    const std::ptrdiff_t limit = grows ? layout.owner[at] : static_cast<std::ptrdiff_t>(layout.elements);
    const std::uint64_t back = draws[at].max - draws[at].value;
    if (limit > 0 && back < static_cast<std::uint64_t>(limit)) {
      layout.referent[at] = limit - 1 - static_cast<std::ptrdiff_t>(back);
    }
  }
}

// Sees which columns shorten, and by how much, when the count is one lower. Columns line up at their ends,
// as a tree's first vertex has no parent.
void find_columns(Trials& trials, bool same_arrays, Layout& layout) {
  const Draws& draws = trials.draws();
  const auto lowered = trials.preview(trials.with(layout.count, draws[layout.count].value - 1));
  if (!lowered) return;
  const Columns before = columns_after(draws, layout.count);
  Columns after = columns_after(lowered->draws, layout.count);
  const auto width_of = [&](const Columns::value_type& entry) {
    return entry.second.size() - std::min(entry.second.size(), after[entry.first].size());
  };
  for (const auto& entry : before) {
    const std::size_t width = width_of(entry);
    if (width > (same_arrays ? 1 : 0))
      layout.elements = std::max(layout.elements, entry.second.size() / width);
  }
  if (layout.elements == 0) return;
  for (const auto& entry : before) {
    const Column& column = entry.second;
    const std::size_t width = width_of(entry);
    for (std::size_t i = 0; width > 0 && i < column.size(); ++i) {
      const std::size_t back = same_arrays ? i % (column.size() / width) : i / width;
      if (back >= layout.elements) continue;
      layout.owner[column[column.size() - 1 - i]] = static_cast<std::ptrdiff_t>(layout.elements - 1 - back);
    }
    const Column& shorter = after[entry.first];
    if (!shorter.empty()) find_referents(draws, column, lowered->draws[shorter.front()], layout);
  }
}

}  // namespace

Layout guess_layout(Trials& trials, std::size_t count, Guess guess) {
  const std::vector<std::ptrdiff_t> none(trials.size(), Layout::kNone);
  Layout layout{.count = count, .owner = none, .referent = none};
  if (guess == Guess::records) {
    find_records(trials.draws(), layout);
  } else {
    find_columns(trials, guess == Guess::same_arrays, layout);
  }
  return layout;
}

Values drop_elements(const Draws& draws, const Layout& layout, const std::vector<bool>& dropped,
                     bool renumber) {
  std::vector<std::size_t> dropped_up_to(dropped.size());
  std::size_t total = 0;
  for (std::size_t i = 0; i < dropped.size(); ++i) dropped_up_to[i] = total += dropped[i] ? 1 : 0;

  Values values;
  values.reserve(draws.size());
  for (std::size_t at = 0; at < draws.size(); ++at) {
    const std::ptrdiff_t owner = layout.owner[at];
    if (const std::size_t steps = renumber && owner != Layout::kNone ? shuffle_length(draws, at) : 0) {
      const Values rest = shuffle_without(std::span(draws).subspan(at, steps), dropped);
      values.insert(values.end(), rest.begin(), rest.end());
      at += steps - 1;
    } else if (owner == Layout::kNone || !dropped[owner]) {
      std::uint64_t less = at == layout.count ? total : 0;
      if (renumber && layout.referent[at] != Layout::kNone) less = dropped_up_to[layout.referent[at]];
      values.push_back(draws[at].value - std::min(less, draws[at].value));
    }
  }
  return values;
}

}  // namespace stress::shrink
