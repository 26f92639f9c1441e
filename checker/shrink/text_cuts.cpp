#include "shrink/text_cuts.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace stress::shrink::text {
namespace {

constexpr Number kReach = 4;  // how many lines or lists may lie between a count and what it counts

// A list within a line: the words from `start` on, or the characters of the word there.
struct Row {
  TokenPosition start;
  bool of_characters = false;
};

// A list of groups of lines: item i starts at line bounds[i], and ends where the next one starts.
using Bounds = std::vector<Number>;

// Everything that one count is taken to count.
struct Lists {
  std::vector<Row> rows;
  Bounds bounds;
};

template <class Items>
void erase(Items& items, Number from, Number to) {
  items.erase(items.begin() + std::min(from, std::ssize(items)),
              items.begin() + std::min(to, std::ssize(items)));
}

void erase(Document& document, const Row& row, Number from, Number to) {
  auto& words = document[row.start.line].words;
  if (row.start.word >= std::ssize(words)) return;  // the cut of another row has taken it
  if (row.of_characters) return erase(words[row.start.word], from, to);
  erase(words, row.start.word + from, row.start.word + to);
}

std::vector<Row> rows_of_length(const Document& document, TokenPosition count, Number n) {
  std::vector<Row> rows;
  for (Number i = count.line; i < std::ssize(document); ++i) {
    const Line& line = document[i];
    const Number first = i == count.line ? count.word + 1 : 0;
    if (line.width() - first == n) {
      rows.push_back({{i, first}});
    } else if (line.width() - first <= 2) {
      for (Number word = first; word < line.width(); ++word) {
        if (std::ssize(line.words[word]) == n) rows.push_back({{i, word}, true});
      }
    }
  }
  return rows;
}

// n groups of lines from `first` on, whose lengths length_at(line) tells; none if they do not fit.
template <class LengthAt>
Bounds groups(const Document& document, Number first, Number n, LengthAt length_at) {
  Bounds bounds = {first};
  while (std::ssize(bounds) <= n) {
    const Number room = std::ssize(document) - bounds.back();
    const Number length = room > 0 ? length_at(document[bounds.back()]) : 0;
    if (length < 1 || length > room) return {};
    bounds.push_back(bounds.back() + length);
  }
  return bounds;
}

// The ways to read the lines after `header` as n items: single lines, or tests that run to the end.
std::set<Bounds> groupings(const Document& document, Number header, Number n) {
  const Number end = std::ssize(document);
  std::set<Bounds> found;
  const auto one = [](const Line&) { return Number{1}; };
  for (Number gap = 1; gap < kReach; ++gap) found.insert(groups(document, header + gap, n, one));
  if (end - n > header) found.insert(groups(document, end - n, n, one));

  const auto add_tests = [&](auto length_at) {
    const Bounds bounds = groups(document, header + 1, n, length_at);
    if (!bounds.empty() && bounds.back() == end) found.insert(bounds);
  };
  add_tests([&](const Line&) { return (end - header - 1) / n; });
  for (Number extra = 0; extra < kReach; ++extra) {
    for (Number word = 0; word < kReach; ++word) {
      add_tests([&](const Line& line) { return std::min(line.number(word).value_or(-end), end) + extra; });
    }
  }
  found.erase(Bounds{});
  return found;
}

// Closes the gaps that a cut leaves in a permutation.
void rank(Line& line, Number first, Number base) {
  std::vector<Number> values;
  for (Number word = first; word < line.width(); ++word) values.push_back(line.number(word).value_or(0));
  std::vector<Number> sorted = values;
  std::ranges::sort(sorted);
  for (const Number value : values) {
    line.words[first++] = std::to_string(std::ranges::lower_bound(sorted, value) - sorted.begin() + base);
  }
}

// What is done about values that the lowered count no longer allows.
enum class Repair { none, rank_from_one, rank_from_zero, clamp };

Document shorten(Document document, TokenPosition count, const Lists& lists, Repair repair, Number from,
                 Number to) {
  const Number n = *document[count.line].number(count.word);
  const Number left = n - (to - from);
  for (const Row& row : lists.rows) {
    erase(document, row, from, to);
    if (row.of_characters || repair == Repair::none || repair == Repair::clamp) continue;
    rank(document[row.start.line], row.start.word, repair == Repair::rank_from_one ? 1 : 0);
  }
  document[count.line].words[count.word] = std::to_string(left);
  if (!lists.bounds.empty()) erase(document, lists.bounds[from], lists.bounds[to]);
  if (repair != Repair::clamp) return document;
  return map_numbers(std::move(document), count.line,
                     [&](Number v) { return v <= n ? std::min(v, left) : v; });
}

// m lines of edges between the vertices base..base+n-1.
struct Graph {
  TokenPosition count;
  Number n, first, m, base;
  std::optional<Number> edge_count;  // the word of the header that holds m; a tree has none
};

std::optional<Number> lowest_label(const Document& document, Number first, Number m, Number n) {
  if (m < 1 || m > std::ssize(document) - first) return std::nullopt;
  Number base = 1;
  Number highest = 0;
  for (Number i = first; i < first + m; ++i) {
    for (const Number word : {0, 1}) {
      base = std::min(base, document[i].number(word).value_or(-1));
      highest = std::max(highest, document[i].number(word).value_or(0));
    }
  }
  return base >= 0 && highest - base < n ? std::optional(base) : std::nullopt;
}

// Merges the ends of some edges and renumbers what is left, so a tree stays a tree and a graph connected.
Document contract(const Document& document, const Graph& graph, Number from, Number to) {
  const auto end_of = [&](Number edge, Number word) {
    return *document[graph.first + edge].number(word) - graph.base;
  };
  std::vector<Number> leader(graph.n);
  std::iota(leader.begin(), leader.end(), 0);
  const auto find = [&](Number v) {
    while (leader[v] != v) v = leader[v] = leader[leader[v]];
    return v;
  };
  for (Number edge = from; edge < to; ++edge) {
    const Number u = find(end_of(edge, 0));
    const Number v = find(end_of(edge, 1));
    leader[std::max(u, v)] = std::min(u, v);
  }
  std::vector<Number> label(graph.n);
  Number left = 0;
  for (Number v = 0; v < graph.n; ++v) label[v] = find(v) == v ? graph.base + left++ : label[find(v)];

  Document result;
  std::set<std::pair<Number, Number>> edges;
  for (Number i = 0; i < std::ssize(document); ++i) {
    Line line = document[i];
    if (const Number edge = i - graph.first; edge >= 0 && edge < graph.m) {
      const Number u = label[end_of(edge, 0)];
      const Number v = label[end_of(edge, 1)];
      if (u == v || !edges.insert(std::minmax(u, v)).second) continue;
      line.words[0] = std::to_string(u);
      line.words[1] = std::to_string(v);
    } else if (i > graph.count.line && i <= graph.first + graph.m && line.width() == graph.n) {
      line.words.clear();  // a value for each vertex
      for (Number v = 0; v < graph.n; ++v) {
        if (leader[v] == v) line.words.push_back(document[i].words[v]);
      }
    }
    result.push_back(std::move(line));
  }
  auto& header = result[graph.count.line].words;
  header[graph.count.word] = std::to_string(left);
  if (graph.edge_count) header[*graph.edge_count] = std::to_string(edges.size());
  return result;
}

void add_contractions(std::vector<Cut>& cuts, const Document& document, TokenPosition count, Number n) {
  const auto add = [&](Number m, std::optional<Number> edge_count) {
    for (Number first = count.line + 1; first < count.line + kReach; ++first) {
      const auto base = lowest_label(document, first, m, n);
      if (!base || n > 2 * m) continue;
      const Graph graph{count, n, first, m, *base, edge_count};
      cuts.push_back(
          {m, [&document, graph](Number from, Number to) { return contract(document, graph, from, to); }});
    }
  };
  add(n - 1, std::nullopt);
  if (const auto m = document[count.line].number(count.word + 1)) add(*m, count.word + 1);
}

}  // namespace

std::vector<Cut> counted_cuts(const Document& document, TokenPosition count) {
  const Number n = document[count.line].number(count.word).value_or(0);
  if (n < 1) return {};
  std::vector<Cut> cuts;
  const auto add = [&](Number items, const Lists& lists) {
    for (const Repair repair : {Repair::none, Repair::rank_from_one, Repair::rank_from_zero, Repair::clamp}) {
      if (lists.rows.empty() && repair != Repair::none && repair != Repair::clamp) continue;
      cuts.push_back({items, [&document, count, lists, repair](Number from, Number to) {
                        return shorten(document, count, lists, repair, from, to);
                      }});
    }
  };

  const std::vector<Row> rows = rows_of_length(document, count, n);
  if (!rows.empty()) add(n, {rows, {}});
  // Other rows may have the same length by chance.
  for (Number i = 0; std::ssize(rows) > 1 && i < std::min(std::ssize(rows), kReach); ++i) {
    add(n, {{rows[i]}, {}});
    if (i > 0) add(n, {{rows.begin(), rows.begin() + i + 1}, {}});
  }
  for (const Bounds& bounds : groupings(document, count.line, n)) {
    add(n, {{}, bounds});
    if (!rows.empty()) add(n, {rows, bounds});  // a square matrix
  }
  add_contractions(cuts, document, count, n);
  // A list of parents, or of the gaps between n things.
  if (std::vector<Row> shorter = rows_of_length(document, count, n - 1); n > 1 && !shorter.empty()) {
    add(n - 1, {{shorter.front()}, {}});
    shorter.insert(shorter.end(), rows.begin(), rows.end());
    add(n - 1, {shorter, {}});
  }
  return cuts;
}

std::vector<Cut> cuts_within_line(const Document& document, Number line) {
  std::vector<Cut> cuts;
  const auto add = [&](Number items, Row row) {
    cuts.push_back({items, [&document, row](Number from, Number to) {
                      Document result = document;
                      erase(result, row, from, to);
                      return result;
                    }});
  };
  add(document[line].width(), {{line, 0}});
  for (Number word = 0; word < std::min(document[line].width(), kReach); ++word) {
    add(std::ssize(document[line].words[word]), {{line, word}, true});
  }
  return cuts;
}

Cut cut_of_lines(const Document& document) {
  return {std::ssize(document), [&document](Number from, Number to) {
            Document result = document;
            erase(result, from, to);
            return result;
          }};
}

}  // namespace stress::shrink::text
