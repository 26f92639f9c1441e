#include "statement/claims/rules/graphs.hpp"

#include <algorithm>
#include <utility>

namespace stress::statement {
namespace {

constexpr std::size_t kLongestShapePhrase = 28;  // in lexemes
constexpr std::size_t kMostStrangeWords = 6;

bool has_sense(std::span<const Lexeme> words, Senses senses) {
  return std::ranges::any_of(words, [&](const Lexeme& word) { return word.is(senses); });
}

bool names_symbol(const Lexemes& words, const Variable& variable) {
  return std::ranges::any_of(words, [&](const Lexeme& word) {
    return any_part(word.term, [&](const Term& part) {
      return part.is(Term::Kind::name) && part.text == variable.symbol;
    });
  });
}

// The ends of an edge come first on its line, unless it is first said to join the last two values.
std::size_t first_end_in(const Referents::Group& group, const std::vector<Lexemes>& lexemes) {
  if (group.members.size() != 3) return 0;
  for (const Lexemes& words : lexemes) {
    if (has_sense(words, {Sense::edge, Sense::joins}) && names_symbol(words, *group.members[1]))
      return !names_symbol(words, *group.members[0]) && names_symbol(words, *group.members[2]) ? 1 : 0;
  }
  return 0;
}

// "p_i < i".
bool bounds_by_position(const Term& term) {
  return any_part(term, [](const Term& chain) {
    for (std::size_t i = 0; chain.is(Term::Kind::chain) && i + 2 < chain.parts.size(); i += 2) {
      const Term& left = chain.parts[i];
      if (left.is(Term::Kind::name) && left.parts.size() == 1 && chain.parts[i + 1].text[0] == '<' &&
          !constant_of(left.parts[0]) &&
          constant_of(minus(chain.parts[i + 2], left.parts[0])).value_or(1) <= 0)
        return true;
    }
    return false;
  });
}

// The n of "the cities are numbered from 1 to n".
Yield last_vertex_in(const Lexemes& words, const Referents& referents) {
  Scan scan(words);
  while (scan.left() > 0 && !scan.take({Sense::vertex})) scan.next();
  scan.skip({Sense::is, Sense::comma, Sense::that});
  if (!scan.take({Sense::numbering})) return std::nullopt;
  scan.skip({Sense::have, Sense::by, Sense::number, Sense::from});
  Terms numbers = scan.peek().term.is(Term::Kind::list) ? scan.peek().term.parts : Terms{scan.peek().term};
  if (scan.peek(1).sense == Sense::to) numbers.push_back(scan.peek(2).term);
  if (numbers[0] != number_term(1) || !numbers.back().is_bare_name() || !referents.knows(numbers.back()))
    return std::nullopt;
  return referents.names.in_notation(numbers.back());
}

std::optional<std::string> shape_of(Sense sense) {
  switch (sense) {
    case Sense::tree:
      return "a tree";
    case Sense::forest:
      return "a forest";
    case Sense::connected:
      return "connected";
    case Sense::simple:
      return "simple";
    case Sense::acyclic:
    case Sense::cycles:
      return "acyclic";
    case Sense::loops:
      return "loopless";
    case Sense::multi_edges:
      return "without repeats";
    default:
      return std::nullopt;
  }
}

// "No loops or multiple edges", "loops are forbidden".
std::optional<Words> take_flaws(Scan& scan) {
  const bool is_negated = scan.take({Sense::not_}) != nullptr;
  scan.skip({Sense::have, Sense::each, Sense::is, Sense::not_});
  Words shapes;
  for (Scan rest = scan; rest.sees({Sense::loops, Sense::multi_edges, Sense::cycles});) {
    shapes.push_back(*shape_of(rest.next().sense));
    scan = rest;
    rest.skip({Sense::comma, Sense::and_, Sense::or_, Sense::not_, Sense::each});
  }
  if (!is_negated) scan.take({Sense::is});
  if (shapes.empty() || (!is_negated && !scan.take({Sense::forbidden}))) return std::nullopt;
  if (scan.sees({Sense::in, Sense::between})) {
    scan.skip({Sense::in, Sense::between, Sense::graph, Sense::input, Sense::same, Sense::each, Sense::pair,
               Sense::of, Sense::vertex, Sense::pronoun});
  }
  return shapes;
}

}  // namespace

Yield Graph::claim(const std::string& shape, bool is_rule) const {
  Yield all;
  if (has_parents && shape != "loopless" && shape != "without repeats" && lists.empty())
    all = name_term("true");
  for (const Edges& edges : lists) {
    if (shape == "a tree" && !edges.is_one_short && !(is_rule && lists.size() == 1 && !has_parents)) continue;
    const Term one = call_term(
        "graph", {{Term::Kind::literal, shape, {}}, element_term(*edges.from), element_term(*edges.to)});
    all = all ? conjunction(*all, one) : one;
  }
  return all || !has_parents || shape != "a tree" ? all : name_term("true");
}

Graph find_graph(const Sentences& sentences, const std::vector<Lexemes>& lexemes,
                 const Referents& referents) {
  Graph graph;
  std::optional<bool> is_directed;
  Yield last_vertex;
  for (std::size_t i = 0; i < sentences.size(); ++i) {
    if (sentences[i].section >= Document::Section::output) continue;
    if (!last_vertex) last_vertex = last_vertex_in(lexemes[i], referents);
    for (const Lexeme& word : lexemes[i]) {
      // What is said first counts: a task may be to direct the edges of an undirected graph.
      if (!is_directed && word.is({Sense::directed, Sense::undirected}))
        is_directed = word.sense == Sense::directed;
      graph.is_spoken_of |= word.is({Sense::edge, Sense::vertex, Sense::parent, Sense::graph, Sense::joins});
      graph.has_parents |= sentences[i].section != Document::Section::story && bounds_by_position(word.term);
    }
  }
  referents.names.is_directed = is_directed.value_or(false);
  graph.is_spoken_of &= !referents.all(is_repeated).empty();

  std::optional<Graph::Edges> likely;
  for (const Referents::Group& group : referents.groups()) {
    const std::size_t first_end = first_end_in(group, lexemes);
    const Variable& from = *group.members[first_end];
    if (group.members.size() < 2 || !is_repeated(from) || from.is_text || !from.forms.empty()) continue;
    const Variable& to = *group.members[first_end + 1];
    const Term& size = referents.names.sizes[to.scope.back()];
    const bool is_one_short = size.calls("+");
    const Graph::Edges edges{&from, &to, is_one_short,
                             is_one_short ? plus(size, number_term(1)) : last_vertex};
    const Senses talk = {Sense::edge, Sense::joins, Sense::connected};
    bool is_edge = false;
    bool is_query = lowercase(size.text) == "q" && !graph.lists.empty();
    for (std::size_t i = 0; i < sentences.size(); ++i) {
      const bool introduces =
          group.mention && (i == group.mention->sentence || i + 1 == group.mention->sentence);
      if (introduces && i != group.mention->sentence && !has_sense(lexemes[i], {Sense::line})) continue;
      if (!introduces && (group.mention ? i != group.mention->sentence + 1 : false)) continue;
      if (!introduces && !(names_symbol(lexemes[i], from) && names_symbol(lexemes[i], to))) continue;
      const bool names_other = std::ranges::any_of(referents.groups(), [&](const Referents::Group& other) {
        return other.mention && other.mention->sentence == i && group.mention->sentence != i;
      });
      if (group.mention && names_other) continue;
      is_edge |= has_sense(lexemes[i], talk);
      is_query |= introduces && has_sense(lexemes[i], {Sense::query});
    }
    if (is_edge && !is_query) graph.lists.push_back(edges);
    if (!likely && !is_query && graph.is_spoken_of &&
        (is_one_short || lowercase(from.symbol) == "u" || lowercase(to.symbol) == "u"))
      likely = edges;
  }
  // The only pairs are the edges, if those are spoken of beside them.
  if (const Terms listed = referents.all(is_repeated);
      !likely && graph.is_spoken_of && !graph.has_parents && listed.size() == 2) {
    const Variable* from = referents.variable_in(listed[0]);
    const Variable* to = referents.variable_in(listed[1]);
    const std::size_t at = from->mention ? from->mention->sentence : lexemes.size();
    const auto has_edge = [&](std::size_t i) {
      return i < lexemes.size() && has_sense(lexemes[i], {Sense::edge});
    };
    if (from->scope == to->scope && from->forms.empty() && !from->is_text && !to->is_text &&
        (has_edge(at) || has_edge(at + 1)))
      likely = {from, to, false, last_vertex};
  }
  if (graph.lists.empty() && likely) graph.lists.push_back(*likely);
  return graph;
}

std::optional<Words> take_shapes(Scan& scan, const Referents& referents) {
  bool is_of_graph = false;
  for (std::size_t strange = 0, i = 0; i < kMostStrangeWords + 2; ++i) {
    const Lexeme& word = scan.peek();
    const bool is_name = word.sense == Sense::value && !constant_of(word.term) &&
                         (any_part(word.term, [](const Term& part) { return part.is(Term::Kind::tuple); }) ||
                          !referents.knows(word.term));
    const bool is_owner =
        is_of_graph && word.sense == Sense::vertex && word.is_definite && scan.peek(1).is({Sense::is});
    if (!is_name && !is_owner &&
        (word.sense == Sense::unknown
             ? ++strange > 2
             : !word.is({Sense::graph, Sense::edge, Sense::input, Sense::pronoun, Sense::is, Sense::meaning,
                         Sense::in, Sense::of, Sense::by, Sense::layout, Sense::undirected, Sense::directed,
                         Sense::exists, Sense::have, Sense::test_case})))
      break;
    is_of_graph |= is_name || word.is({Sense::graph, Sense::input, Sense::pronoun, Sense::edge});
    scan.next();
  }
  if (const auto flaws = scan.attempt(take_flaws)) return flaws;
  if (!scan.peek().is_within(Sense::tree, Sense::acyclic)) return std::nullopt;
  Words shapes;
  for (Scan rest = scan; rest.peek().is_within(Sense::tree, Sense::acyclic);) {
    is_of_graph |= !rest.sees({Sense::connected, Sense::simple});
    shapes.push_back(*shape_of(rest.next().sense));
    rest.skip({Sense::undirected, Sense::directed});
    const bool has_noun = rest.take({Sense::graph}) != nullptr;
    is_of_graph |= has_noun;
    // As in "a simple path" and "a connected component".
    if (!has_noun && shapes.back() != "a tree" && rest.sees({Sense::unknown, Sense::reach, Sense::cycles}))
      return std::nullopt;
    scan = rest;
    rest.skip({Sense::comma, Sense::and_, Sense::undirected, Sense::directed});
  }
  // "With $n$ vertices and $m$ edges".
  while (scan.attempt([](Scan& rest) {
    if (!rest.take({Sense::have, Sense::in, Sense::of, Sense::made_of, Sense::and_}) ||
        !rest.take({Sense::value}))
      return false;
    rest.take({Sense::directed, Sense::undirected});
    return rest.take({Sense::vertex, Sense::edge}) != nullptr;
  })) {
  }
  return is_of_graph && !shapes.empty() ? std::optional(shapes) : std::nullopt;
}

std::optional<Words> take_described_shape(Scan& scan) {
  const std::span<const Lexeme> all = scan.rest();
  const bool has_lead = scan.sees({Sense::for_, Sense::between, Sense::from});
  std::size_t size = 0;
  std::size_t strange = 0;
  for (bool has_paused = false; size < kLongestShapePhrase; ++size) {
    const Lexeme& word = scan.peek(size);
    if (word.sense == Sense::comma && has_lead && !std::exchange(has_paused, true)) continue;
    if (word.sense == Sense::and_ && scan.peek(size + 1).sense == Sense::itself) continue;
    if (word.ends_phrase() || word.is({Sense::and_, Sense::restatement})) break;
    strange += word.sense == Sense::unknown;
    const bool is_small =
        word.sense == Sense::value &&
        (constant_of(word.term) ? constant_of(word.term) <= 2 : !has_sense(all, {Sense::reach}));
    if (!is_small &&
        !word.is({Sense::unknown,    Sense::each,       Sense::all,     Sense::exists,  Sense::is,
                  Sense::have,       Sense::permission, Sense::reach,   Sense::joins,   Sense::connected,
                  Sense::edge,       Sense::vertex,     Sense::graph,   Sense::between, Sense::from,
                  Sense::to,         Sense::by,         Sense::in,      Sense::of,      Sense::for_,
                  Sense::that,       Sense::pair,       Sense::other,   Sense::pronoun, Sense::point,
                  Sense::distinct,   Sense::same,       Sense::itself,  Sense::not_,    Sense::no_two,
                  Sense::at_most,    Sense::at_least,   Sense::more,    Sense::exactly, Sense::once,
                  Sense::twice,      Sense::occur,      Sense::input,   Sense::layout,  Sense::simple,
                  Sense::undirected, Sense::list,       Sense::meaning, Sense::amount,  Sense::tree,
                  Sense::directed,   Sense::grid}))
      return std::nullopt;
  }
  const auto words = all.first(std::min(size, all.size()));
  const auto says = [&](Senses senses) { return has_sense(words, senses); };
  const auto says_before = [&](Sense first, const auto& test) {
    return std::ranges::adjacent_find(words, [&](auto& a, auto& b) { return a.sense == first && test(b); }) !=
           words.end();
  };
  const auto is_one = [](const Lexeme& word) {
    return word.sense == Sense::once || word.term == number_term(1);
  };
  const auto is_pair = [](const Lexeme& word) {
    return word.sense == Sense::pair || word.term == number_term(2);
  };
  const bool is_negated = says({Sense::not_, Sense::no_two});
  const bool is_of_pairs = std::ranges::any_of(words, is_pair) || says({Sense::no_two, Sense::between});
  const auto quantifiers = std::ranges::count_if(words, [](auto& word) {
    return word.is({Sense::each, Sense::all});
  });

  std::string shape;
  if (says({Sense::reach}) || says_before(Sense::list, [](auto& word) { return word.sense == Sense::of; })) {
    const bool is_general =
        quantifiers > 1 || (quantifiers == 1 && (is_of_pairs || says({Sense::other, Sense::from})));
    const bool is_unique =
        says({Sense::exactly}) ||
        says_before(Sense::distinct,
                    [](auto& word) {
                      return word.is({Sense::reach, Sense::simple});
                    }) ||
        std::ranges::any_of(words, [&](auto& word) { return word.is_stressed && is_one(word); });
    if (is_general && !is_negated && !says({Sense::at_most, Sense::more, Sense::same}))
      shape = is_unique ? "a tree" : "reachable";
  } else if (says({Sense::itself})) {
    if (is_negated && says({Sense::edge, Sense::joins})) shape = "loopless";
  } else if (is_of_pairs && says({Sense::edge, Sense::joins, Sense::pair}) &&
             (is_negated ? says_before(Sense::more, is_one) || says({Sense::twice}) ||
                               says_before(Sense::same,
                                           [&](auto& word) {
                                             return is_pair(word) || (word.sense == Sense::vertex &&
                                                                      says({Sense::joins, Sense::between}) &&
                                                                      !says({Sense::each}));
                                           })
                         : says_before(Sense::at_most, is_one))) {
    shape = "without repeats";
  } else if (!is_negated && words.size() > 1 && words[quantifiers == 1 ? 1 : 0].sense == Sense::edge &&
             says({Sense::joins, Sense::between}) && says_before(Sense::distinct, [](auto& word) {
               return word.is({Sense::vertex, Sense::unknown});
             })) {
    shape = "loopless";
  }
  if (shape.empty() || strange > kMostStrangeWords || size == kLongestShapePhrase) return std::nullopt;
  scan = Scan(all.subspan(words.size()));
  return Words{shape};
}

}  // namespace stress::statement
