#include "statement/claims/voice.hpp"

#include <algorithm>

#include "statement/claims/rules/subjects.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestNoun = 4;  // in lexemes

// "$a_i$ is the height", "they are the heights".
bool defines(const Lexemes& words) {
  const bool is_of_last = words.size() > 1 && words[0].sense == Sense::pronoun && words[1].sense == Sense::is;
  return (is_of_last || std::ranges::count(words, Sense::value, &Lexeme::sense) > 0) &&
         std::ranges::adjacent_find(words, [](const Lexeme& verb, const Lexeme& next) {
           return verb.is({Sense::is, Sense::equal, Sense::colon, Sense::dash}) &&
                  (next.is_definite ||
                   next.is({Sense::amount, Sense::length, Sense::ordinal, Sense::coordinate}));
         }) != words.end();
}

// "the heights of the towers", which a line break has cut from its values.
bool is_gloss(const Sentence& sentence, const Lexemes& words) {
  return !words.empty() && words[0].is_definite && sentence.text[0] == lowercase(sentence.text[0]) &&
         std::ranges::none_of(words, [](const Lexeme& word) {
           return word.is({Sense::is, Sense::have, Sense::exists});
         });
}

// "The last one is the tallest" has the form of a definition, but no name to define.
bool singles_out(const Lexemes& words) {
  const auto verb = std::ranges::find(words, Sense::is, &Lexeme::sense);
  if (verb == words.end() || verb + 1 == words.end() || !verb[1].is_definite) return false;
  return std::ranges::count(words, Sense::value, &Lexeme::sense) == 0 &&
         std::all_of(verb + 2, words.end(), [](const Lexeme& word) { return word.ends_phrase(); });
}

// "A tree is a connected graph", "a list with no zeros is called good".
bool is_definition(const Lexemes& words) {
  const auto pause = std::ranges::find_if(words, [](const Lexeme& word) {
    return word.ends_phrase() || word.is({Sense::definition, Sense::giving, Sense::and_});
  });
  if (pause != words.end() && pause->sense == Sense::definition && !words[0].is_definite) return true;
  const auto verb = std::ranges::find_if(words, [](const Lexeme& word) {
    return word.is({Sense::is, Sense::have, Sense::made_of, Sense::layout});
  });
  return verb != words.end() && verb->sense == Sense::is && !words[0].is_definite &&
         verb + 1 != words.end() && verb[1].is_indefinite &&
         (words[0].is_indefinite || words[0].is_quality());
}

// "All towers are tall", "the array is a zigzag".
bool asserts(Scan scan, const Referents& referents) {
  const bool is_universal = scan.sees({Sense::all});
  const bool is_whole = scan.sees({Sense::list, Sense::string, Sense::grid, Sense::graph});
  if (!is_universal && !is_whole && !scan.sees({Sense::value})) return false;
  if (scan.sees({Sense::value}) && referents.variable_in(scan.peek().term) == nullptr) return false;
  if (scan.next(); is_universal) {
    while (scan.peek().is_noun() || scan.sees({Sense::unknown, Sense::of, Sense::in, Sense::value}))
      scan.next();
  }
  if (!scan.take({Sense::is}) || scan.peek().is_definite) return false;
  if (!is_universal) return scan.sees({Sense::unknown}) && scan.peek(1).ends_phrase();
  return !scan.sees({Sense::number, Sense::layout, Sense::numbering, Sense::meaning, Sense::directed,
                     Sense::undirected, Sense::permission});
}

// "Two different operations", where no value of the input has to do with operations.
bool is_of_something_else(Scan scan, const Referents& referents) {
  const Lexeme& quality = scan.next();
  if (quality.sense == Sense::permutation && quality.is_definite) return true;  // it was presented before
  if (!scan.sees({Sense::unknown, Sense::query, Sense::reach, Sense::latin})) return false;
  if (!referents.by_gloss(quality).empty()) return false;
  for (std::size_t i = 0; scan.peek(i).is({Sense::unknown, Sense::query, Sense::reach}); ++i) {
    if (i == kLongestNoun || !referents.by_gloss(scan.peek(i)).empty()) return false;
  }
  return std::ranges::none_of(scan.rest(), [&](const Lexeme& word) {
    const Variable* variable = word.sense == Sense::value ? referents.variable_in(word.term) : nullptr;
    return variable != nullptr && (is_repeated(*variable) || variable->is_text);
  });
}

}  // namespace

bool is_aside(const Lexemes& lexemes) {
  return std::ranges::count(lexemes, Sense::aside, &Lexeme::sense) > 0;
}

std::optional<Term> form_shown(const Lexemes& lexemes, const Names& names) {
  if (lexemes.empty() || !lexemes[0].is({Sense::literal, Sense::value, Sense::unknown})) return std::nullopt;
  std::string_view line = lexemes[0].word;
  const std::string label(take_token(line));
  const auto is_label = [&](const std::string& other) { return lowercase(other) == lowercase(label); };
  const auto found = std::ranges::find_if(names.form_labels, is_label);
  return found == names.form_labels.end() ? std::nullopt
                                          : std::optional(Term{Term::Kind::literal, *found, {}});
}

Voice voice_of(const Sentence& sentence, const Lexemes& lexemes, bool has_mention,
               const Referents& referents) {
  const auto says = [&](Senses senses) {
    return std::ranges::any_of(lexemes, [&](const Lexeme& word) { return word.is(senses); });
  };
  if (has_mention) return Voice::naming;
  if (is_aside(lexemes) || sentence.section >= Document::Section::output) return Voice::silent;
  if (sentence.section == Document::Section::constraints) return Voice::rule;
  if (form_shown(lexemes, referents.names)) return Voice::legend;
  if (sentence.section == Document::Section::story)
    return sentence.depth == 0 && !is_definition(lexemes) ? Voice::story : Voice::silent;
  if (says({Sense::if_, Sense::otherwise})) return Voice::legend;
  const bool describes =
      defines(lexemes) || (sentence.depth == 0 && is_gloss(sentence, lexemes)) ||
      (!lexemes.empty() && lexemes.back().sense == Sense::colon && lexemes[0].sense == Sense::for_) ||
      says({Sense::line, Sense::layout, Sense::meaning, Sense::numbering, Sense::tests, Sense::test_case,
            Sense::permission, Sense::giving, Sense::joins, Sense::task, Sense::definition, Sense::undirected,
            Sense::directed, Sense::ordinal, Sense::query, Sense::restatement, Sense::chronological});
  return describes && !singles_out(lexemes) ? Voice::naming : Voice::rule;
}

bool may_restrict(const Scan& scan, Voice voice, bool starts_phrase, const Referents& referents) {
  const Lexeme& word = scan.peek();
  const Lexeme& next = scan.peek(1);
  if (voice == Voice::silent) return false;
  if (voice == Voice::rule) {
    return !word.ends_phrase() && !(word.sense == Sense::or_ && next.sense == Sense::colon) &&
           !word.is({Sense::and_,   Sense::is,         Sense::number,    Sense::all,         Sense::each,
                     Sense::input,  Sense::in,         Sense::of,        Sense::that,        Sense::then,
                     Sense::where,  Sense::inclusive,  Sense::such_that, Sense::coordinate,  Sense::layout,
                     Sense::giving, Sense::undirected, Sense::graph,     Sense::restatement, Sense::other});
  }
  if (word.sense == Sense::no_two) return true;
  // Queries come in the order in which they happen, but moments would have to be sorted.
  if (word.sense == Sense::chronological) return referents.has_moments();
  if (word.sense == Sense::not_ && next.sense == Sense::layout) return false;
  if (voice == Voice::story) {
    if (word.is_quality() && is_of_something_else(scan, referents)) return false;
    if (word.is({Sense::even, Sense::odd})) return next.is({Sense::number, Sense::amount, Sense::length});
    return word.is_quality() && !word.is_within(Sense::positive, Sense::non_empty) &&
           !word.is_within(Sense::tree, Sense::cycles) &&
           !word.is({Sense::repeats, Sense::divisor, Sense::multiple, Sense::binary, Sense::leading_zeros});
  }
  // A number that is called $|A|$ is a size, which its bounds would take for an absolute value.
  if (word.sense == Sense::value && word.term.calls("abs")) {
    const Variable* variable = referents.variable_in(word.term.parts[0]);
    return variable != nullptr && !variable->is_text;
  }
  // With no list, "the length of the permutation" is about the answer.
  if (word.is_within(Sense::increasing, Sense::permutation) && referents.all(is_repeated).empty() &&
      referents.all(is_string).empty())
    return false;
  // "The positive charge" and "the forbidden cell" only name a value.
  if (word.is({Sense::positive, Sense::negative, Sense::forbidden}) && word.is_definite) return false;
  if (voice == Voice::legend && word.sense == Sense::garbled && word.word.ends_with(" =")) return false;
  if (word.sense == Sense::such_that && next.sense == Sense::relation) return false;
  if (word.sense == Sense::connected) return next.is({Sense::unknown, Sense::graph});
  if (word.is_quality() || word.is({Sense::garbled, Sense::forbidden, Sense::except, Sense::such_that}))
    return true;
  if (word.is_comparison() && word.sense != Sense::equal)
    return voice != Voice::legend || constant_of(next.term).has_value();
  if (word.sense == Sense::exactly) return !scan.peek(2).is({Sense::line, Sense::number, Sense::tests});
  // "The first $k$ letters".
  if (word.sense == Sense::ordinal && next.sense == Sense::value)
    return scan.peek(2).is({Sense::letter, Sense::latin, Sense::lower, Sense::upper});
  if (starts_phrase && asserts(scan, referents)) return true;
  if (word.is_stressed && word.is({Sense::is, Sense::have, Sense::exists, Sense::unknown, Sense::made_of}))
    return !next.is({Sense::value, Sense::number, Sense::line, Sense::exactly}) && voice != Voice::legend;
  return voice == Voice::naming && (word.is({Sense::not_, Sense::once, Sense::twice}) ||
                                    (word.sense == Sense::same && !next.is({Sense::line, Sense::layout})));
}

}  // namespace stress::statement
