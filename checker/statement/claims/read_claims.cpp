#include "statement/claims/read_claims.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "statement/claims/account/account.hpp"
#include "statement/claims/proximity.hpp"
#include "statement/claims/translation/translation.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestSentence = 400;  // in lexemes
constexpr std::size_t kFewestWordsOfLanguage = 5;

// Whether a sentence is in another language than English: it has another script, or hardly a word of the
// text is known.
std::vector<bool> find_foreign(const Sentences& sentences, const std::vector<Lexemes>& lexemes) {
  std::vector<bool> is_foreign;
  std::vector<bool> has_words;
  std::size_t all_words = 0;
  std::size_t all_unknown = 0;
  for (std::size_t i = 0; i < sentences.size(); ++i) {
    const Tokens& tokens = sentences[i].tokens;
    const auto words = std::ranges::count(tokens, Token::Kind::word, &Token::kind);
    std::ptrdiff_t unknown = 0;
    for (const Lexeme& lexeme : lexemes[i])
      unknown += lexeme.sense == Sense::unknown && tokens[lexeme.begin].kind == Token::Kind::word;
    const auto strange = std::ranges::count_if(tokens, [](const Token& token) {
      return token.kind == Token::Kind::word && !is_ascii(token.text[0]);
    });
    all_words += words;
    all_unknown += unknown;
    has_words.push_back(unknown > 0 || strange > 0);
    is_foreign.push_back(strange * 2 > words);
  }
  return all_words >= kFewestWordsOfLanguage && all_unknown * 4 > all_words * 3 ? has_words : is_foreign;
}

bool gives_characters(const Term& claim) {
  if (claim.calls("occurrences")) return false;
  return claim.calls("made") ||
         (claim.is(Term::Kind::chain) && claim.parts[1].text == "in" &&
          !claim.parts[0].is(Term::Kind::set)) ||
         std::ranges::any_of(claim.parts, gives_characters);
}

// In "the letters U and R", a capital that names no value stands for itself.
void find_bare_letters(Lexemes& words, const Names& names) {
  bool expects = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    Lexeme& word = words[i];
    const std::string& text = word.term.text;
    const bool is_letter = word.sense == Sense::value && word.term.is_bare_name() && text.size() == 1 &&
                           text != lowercase(text) &&
                           std::ranges::count(names.variables, text, &Variable::symbol) == 0;
    const Scan rest{std::span(words).subspan(i + 1)};
    const bool is_explained = rest.sees({Sense::meaning, Sense::dash}) ||
                              (rest.sees({Sense::open}) && rest.peek(2).is({Sense::close}));
    if (is_letter && (expects || is_explained))
      word.sense = Sense::literal, word.term.kind = Term::Kind::literal, word.word = text;
    expects = word.is({Sense::character, Sense::letter, Sense::literal}) ||
              (expects && word.is({Sense::comma, Sense::and_, Sense::or_, Sense::is, Sense::colon}));
  }
}

class ClaimReader {
 public:
  ClaimReader(const Sentences& sentences, const std::vector<Lexemes>& lexemes, Names& names)
      : sentences_(sentences),
        lexemes_(lexemes),
        referents_(names, lexemes),
        graph_(find_graph(sentences, lexemes, referents_)) {
    if (graph_.lists.size() != 1) return;
    referents_.edges = {{names.is_directed ? Term::Kind::tuple : Term::Kind::set,
                         "",
                         {element_term(*graph_.lists[0].from), element_term(*graph_.lists[0].to)}}};
  }

  Claims read() && {
    const std::vector<bool> is_foreign = find_foreign(sentences_, lexemes_);
    ProximityReader proximity(sentences_, lexemes_, referents_, graph_);
    // The story comes last, so that it only adds to what the other sections say.
    std::vector<std::size_t> order(sentences_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(),
                          [&](std::size_t i) { return sentences_[i].section != Document::Section::story; });
    for (const std::size_t i : order) {
      const bool is_before_output = sentences_[i].section < Document::Section::output;
      bool is_whole = lexemes_[i].size() <= kLongestSentence;
      try {
        if (is_whole && !is_foreign[i]) is_whole = read_sentence(i, lexemes_[i]);
        if (is_whole && is_foreign[i] && is_before_output) is_whole = read_foreign(i, proximity);
      } catch (const Unreadable&) {
        is_whole = false;
      }
      claims_.has_foreign_prose |= !is_whole && is_foreign[i];
      if (!is_whole) claims_.unread.push_back({i, 0, sentences_[i].tokens.size()});
    }
    read_legends();
    read_single_characters();
    for (const Term& length : referents_.by_gloss({Sense::length}))
      referents_.variable_in(length)->is_length = true;
    read_unspoken_edges();
    return std::move(claims_);
  }

 private:
  // The numbers of a story are as often those of a game.
  bool read_foreign(std::size_t index, ProximityReader& proximity) {
    const bool has_relations_read = read_sentence(index, relations_in(lexemes_[index]));
    if (sentences_[index].section == Document::Section::story) return false;
    const Account account = proximity.read(index);
    bool is_whole = has_relations_read && account.unread.empty();
    for (const Account::Entry& entry : account.entries) is_whole &= add(entry.claim, entry.passage);
    return is_whole;
  }

  // Whether all of it is accounted for.
  bool read_sentence(std::size_t index, const Lexemes& lexemes) {
    const Sentence& sentence = sentences_[index];
    const bool has_mention = std::ranges::any_of(referents_.groups(), [&](const Referents::Group& group) {
      return group.mention && group.mention->sentence == index;
    });
    Account start;
    start.voice = voice_of(sentence, lexemes, has_mention, referents_);
    std::erase_if(lead_ins_, [&](const auto& lead_in) {
      return sentences_[lead_in.first].depth >= sentence.depth ||
             sentences_[lead_in.first].section != sentence.section;
    });
    if (!lead_ins_.empty()) {
      const Account& lead_in = lead_ins_.back().second;
      start.condition = lead_in.condition;
      if (lead_in.voice != Voice::naming && !has_mention && !is_aside(lexemes_[index]) &&
          !(lead_in.voice == Voice::story && sentence.section != Document::Section::story))
        start.voice =
            lead_in.voice == Voice::story && start.voice == Voice::legend ? start.voice : lead_in.voice;
    }
    Account account = account_for(index, sentence.section, lexemes, start, referents_, graph_);
    bool is_whole = std::ranges::all_of(account.unread, [&](const Passage& passage) {
      return start.voice == Voice::story && holds_of_every_list(lexemes, passage);
    });
    for (const auto& [claim, passage, is_tentative] : account.entries) {
      const bool is_said =
          start.voice == Voice::story && gives_characters(claim) && any_part(claim, [&](const Term& part) {
            return part.is(Term::Kind::name) && spelled_.contains(part.text);
          });
      is_whole &= is_said || add(claim, passage, is_tentative);
    }
    if (index + 1 < sentences_.size() && sentences_[index + 1].depth > sentence.depth)
      lead_ins_.emplace_back(index, std::move(account));
    return is_whole;
  }

  // Then it does not matter which list the story means by this word.
  [[nodiscard]] bool holds_of_every_list(const Lexemes& words, const Passage& passage) const {
    static const std::map<Sense, std::string> kProperties{{Sense::distinct, "distinct"},
                                                          {Sense::permutation, "a permutation"},
                                                          {Sense::increasing, "increasing"},
                                                          {Sense::non_decreasing, "sorted"}};
    const Scan scan{std::span(std::ranges::find(words, passage.begin, &Lexeme::begin), words.end())};
    const auto property = kProperties.find(scan.peek().sense);
    if (property == kProperties.end() ||
        !(scan.peek(1).ends_phrase() || scan.peek(1).is({Sense::list, Sense::number})))
      return false;
    return std::ranges::all_of(referents_.names.variables, [&](const Variable& list) {
      return !list.is_text && (!is_repeated(list) || lines_.contains(list.name + " is " + property->second));
    });
  }

  bool add(const Term& claim, const Passage& passage, bool is_tentative = false) {
    Translation translation = translate_claim(referents_.names, claim);
    // Another sentence may say the same of a namesake, so only what this one repeats is left out.
    std::erase_if(translation.lines, [&](const std::string& line) {
      lines_.insert(line);
      return !said_.emplace(passage.sentence, line).second;
    });
    if (!translation.lines.empty()) claims_.read.push_back({translation.lines, passage, is_tentative});
    for (const Variable& variable : referents_.names.variables) {
      const auto is_named = [&](const Term& part) {
        return part.is(Term::Kind::name) && part.text == variable.symbol;
      };
      if (translation.why.empty() && gives_characters(claim) && any_part(claim, is_named))
        spelled_.insert(variable.symbol);
    }
    return translation.why.empty();
  }

  // Where nothing gives the alphabet of the only string, it has the characters that the text explains, as in
  // "`#` is a wall and `.` is free".
  void read_legends() {
    const Terms strings = referents_.all(is_string);
    if (strings.size() != 1 || spelled_.contains(strings[0].text)) return;
    for (const auto section : {Document::Section::input, Document::Section::story}) {
      Term alphabet{Term::Kind::set, "", {}};
      std::optional<Passage> first;
      for (std::size_t i = 0; i < sentences_.size(); ++i) {
        for (const Lexeme& word : sentences_[i].section == section ? lexemes_[i] : Lexemes{}) {
          if (word.sense != Sense::literal || word.term.text.size() != 1 || has(alphabet.parts, word.term))
            continue;
          alphabet.parts.push_back(word.term);
          if (!first) first = Passage{i, 0, sentences_[i].tokens.size()};
        }
      }
      if (alphabet.parts.size() > 1 && add(call_term("made", {strings[0], alphabet}), *first)) return;
    }
  }

  void read_single_characters() {
    for (const Variable& variable : referents_.names.variables) {
      const auto gives_alphabet = [&](const std::string& line) {
        return line.starts_with(variable.name + " is a string of");
      };
      if (variable.length == number_term(1) && std::ranges::any_of(lines_, gives_alphabet))
        claims_.read.push_back({{"|" + variable.name + "| = 1"}, variable.mention.value_or(Passage{}), true});
    }
  }

  // Edges that are one fewer than the vertices all but always form a tree, however the story puts it. Ends
  // that have no bounds of their own are the vertices.
  void read_unspoken_edges() {
    for (const Graph::Edges& edges : graph_.lists) {
      const Passage passage = edges.from->mention.value_or(Passage{});
      const std::string line = edges.from->name + " " + edges.to->name + " is a tree";
      if (edges.is_one_short && !lines_.contains(line)) claims_.read.push_back({{line}, passage});
      const auto bounds_ends = [&](const std::string& said) {
        return contains(said, "<") &&
               (contains(said, " " + edges.from->name + " ") || contains(said, " " + edges.from->name + ","));
      };
      if (edges.vertices && std::ranges::none_of(lines_, bounds_ends)) {
        claims_.read.push_back({{"1 <= " + edges.from->name + ", " + edges.to->name +
                                 " <= " + notation_of(*edges.vertices, Rounding::none)},
                                passage});
      }
    }
  }

  const Sentences& sentences_;
  const std::vector<Lexemes>& lexemes_;
  Referents referents_;
  Graph graph_;
  std::vector<std::pair<std::size_t, Account>> lead_ins_;  // the sentences that the open lists follow
  std::set<std::string> lines_;
  std::set<std::pair<std::size_t, std::string>> said_;  // by each sentence
  std::set<std::string> spelled_;                       // the symbols that a claim gives an alphabet
  Claims claims_;
};

}  // namespace

Claims read_claims(const Sentences& sentences, Names& names) {
  std::vector<Lexemes> lexemes;
  for (const Sentence& sentence : sentences) {
    lexemes.push_back(lexemes_of(sentence));
    if (std::ranges::any_of(names.variables, is_string)) find_bare_letters(lexemes.back(), names);
  }
  // A claim refers to a value by its symbol, so one without gets a symbol that no formula has.
  for (Variable& variable : names.variables) {
    if (variable.symbol.empty()) variable.symbol = "#" + variable.name;
  }
  Claims claims;
  try {
    ClaimReader(sentences, lexemes, names).read();  // a sentence may rest on what a later one says
    claims = ClaimReader(sentences, lexemes, names).read();
  } catch (const Unreadable&) {
    for (std::size_t i = 0; i < sentences.size(); ++i)
      claims.unread.push_back({i, 0, sentences[i].tokens.size()});
  }
  for (Variable& variable : names.variables) {
    if (variable.symbol.starts_with('#')) variable.symbol.clear();
  }
  return claims;
}

}  // namespace stress::statement
