#include "statement/story.hpp"

#include <algorithm>
#include <initializer_list>

#include "statement/matcher.hpp"
#include "statement/wording.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kShortestRuleOfPlay = 5;  // in words: "assume the following" leads to a list

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

bool has_word(std::string_view text, const std::string& word) {
  const std::string padded = " " + std::string(text) + " ";
  for (std::size_t at = 0; (at = padded.find(word, at + 1)) != std::string::npos;) {
    if (!is_alphanumeric(padded[at - 1]) && !is_alphanumeric(padded[at + word.size()])) return true;
  }
  return false;
}

// Whether one of the sentence's formulas has the variable, with a subscript if it has one.
bool names_variable(std::string_view sentence, const Variable& variable) {
  const std::vector<std::string_view> pieces = split(sentence, '$');
  for (std::size_t i = 1; i < pieces.size(); i += 2) {
    if (has_word(pieces[i], variable.symbol)) return true;
  }
  return false;
}

// "An even integer $n$", where the notation has none of the words that would say so.
bool has_unwritten_quality(std::string_view text, const Names& names, std::string_view notation) {
  Matcher sentence(text);
  for (std::size_t at = 0; at < sentence.tokens().size(); ++at) {
    const Phrase* phrase = longest(sentence, "qualified", at);
    if (phrase == nullptr) continue;
    const std::vector<std::string_view> fields = split(phrase->yield, ';');
    const auto is_named = [&](const Variable& variable) {
      return names_variable("$" + std::string(fields[0]) + "$", variable);
    };
    const auto is_written = [&](std::string_view words) {
      return std::ranges::any_of(lines_of(notation), [&](std::string_view line) {
        const auto is_subject = [&](const Variable& variable) {
          return is_named(variable) && has_word(line, variable.name);
        };
        return contains(line, words) &&
               (fields[0].empty() || std::ranges::any_of(names.variables, is_subject));
      });
    };
    if ((fields[0].empty() || std::ranges::any_of(names.variables, is_named)) &&
        std::none_of(fields.begin() + 1, fields.end(), is_written))
      return true;
    at = phrase->end - 1;
  }
  return false;
}

}  // namespace

std::vector<OldSentence> sentences_of(const Document& document) {
  std::vector<OldSentence> sentences;
  std::string lead_in;
  std::size_t lead_in_depth = 0;
  for (auto block = document.blocks.begin(); block != document.blocks.end(); ++block) {
    if (block->kind != Document::Block::Kind::text) continue;
    const bool is_story = block->section == Document::Section::story;
    if (block->depth <= lead_in_depth || (block->section != Document::Section::constraints && !is_story))
      lead_in.clear();
    const bool has_items = block + 1 != document.blocks.end() && block[1].depth > block->depth;
    for (const std::string& text : block->lines) {
      const bool is_constraint = block->section == Document::Section::constraints;
      if (is_constraint && !sentences.empty() && (text.starts_with('(') || text.starts_with("$(")) &&
          match("conditions", text)) {
        sentences.back().text += " " + text;
      } else if (has_items && &text == &block->lines.back() && lead_in.empty() &&
                 (is_constraint ? match("lead-in", text)
                  : is_story    ? match("list-of-givens", text)
                                : std::nullopt)) {
        lead_in = text + " ";
        lead_in_depth = block->depth;
      } else {
        sentences.push_back({lead_in + text, block->section, block->line});
      }
    }
  }
  return sentences;
}

void find_graph(const std::vector<OldSentence>& sentences, Names& names) {
  Words about_edges;
  std::optional<bool> is_directed;
  for (const OldSentence& sentence : sentences) {
    if (sentence.section == Document::Section::notes || sentence.section == Document::Section::output)
      continue;
    const std::string words = lowercase(sentence.text);
    // What is said first counts: a task may be to direct the edges of an undirected graph.
    if (!is_directed && contains_any(words, {"undirected", "bidirect", "both direction", "two-way"}))
      is_directed = false;
    if (!is_directed && contains_any(words, {"directed", "one-way", "unidirect", "digraph", " dag"}))
      is_directed = true;
    if (contains_any(words, {"edge", "road", "connect", "bridge", "join"}))
      about_edges.push_back(sentence.text);
  }
  names.is_directed = is_directed.value_or(false);
  for (std::size_t i = 1; i < names.variables.size() && !names.edge; ++i) {
    const Variable& from = names.variables[i - 1];
    const Variable& to = names.variables[i];
    if (!to.shares_line || to.scope.size() != 1 || from.scope != to.scope || !to.forms.empty()) continue;
    if (!to.places.empty() &&
        any_part(to.places.back().axis.last, [](const Term& part) { return lowercase(part.text) == "q"; }))
      continue;
    const auto names_both = [&](const std::string& text) {
      return names_variable(text, from) && names_variable(text, to);
    };
    if (lowercase(from.symbol + to.symbol) == "uv" || std::ranges::any_of(about_edges, names_both))
      names.edge = {from.name, to.name};
  }
}

std::vector<Words> forms_in_story(const Document& document) {
  std::vector<Words> forms;
  for (const Document::Block& block : document.blocks) {
    if (block.section != Document::Section::story && block.section != Document::Section::input) continue;
    if (block.kind != Document::Block::Kind::text || block.lines.empty()) continue;
    const auto form = match("form", block.lines[0]);
    if (!form) continue;
    const std::string line(trim(replace_all(*form, "`", " ")));
    if (line.empty() || std::ranges::find(forms, Words{line}) != forms.end()) continue;
    if (is_digit(line[0]) || contains("+-?!", line.substr(0, 1))) forms.push_back({line});
  }
  return forms;
}

bool may_restrict(const OldSentence& sentence, Names& names, std::string_view notation) {
  const std::string words = lowercase(sentence.text);
  if (contains_any(words, {"can be proved", "can be proven", "can be shown", "can prove", "can show"}))
    return false;
  if (contains(words, "guaranteed")) return true;
  if (contains_any(words, {"you may assume", "you can assume"})) {
    Matcher assumption(sentence.text);
    if (sentence.section != Document::Section::story) return true;
    Matcher assumed(sentence.text.substr(words.find(" assume") + std::string_view(" assume").size()));
    return !occurs(assumption, "rule-of-play") &&
           (assumed.tokens().size() < kShortestRuleOfPlay || hides_restriction(assumed) ||
            occurs(assumed, "worldly-promise") ||
            std::ranges::any_of(names.variables, [&](const Variable& variable) {
              return names_variable(sentence.text, variable);
            }));
  }
  if (contains(words, "guarantee"))
    return sentence.section != Document::Section::notes && !contains(words, "constraints");
  if (sentence.section == Document::Section::input) return !match("caption", sentence.text);
  if (sentence.section == Document::Section::notes && match("general-note", sentence.text))
    return !contains(words, "distinct") || !contains_any(notation, {"distinct", "permutation", "creasing"});
  if (sentence.section != Document::Section::story) return false;
  if (has_unwritten_quality(sentence.text, names, notation)) return true;

  // Only what introduces the input: "find a permutation" promises nothing.
  if (!match("introducing", sentence.text)) return false;
  const bool names_input = contains(match("story", sentence.text).value_or(""), "a tree") ||
                           std::ranges::any_of(names.variables, [&](const Variable& variable) {
                             return names_variable(sentence.text, variable);
                           });
  // In "given $n$, construct a permutation", the permutation is the answer.
  std::string given = words;
  for (const char* task : {", find ", ", count ", ", construct "}) {
    if (!contains(words, "the permutation")) given = given.substr(0, given.find(task));
  }
  const auto lacks = [&](std::initializer_list<std::string_view> said,
                         std::initializer_list<std::string_view> written) {
    return names_input && contains_any(given, said) && !contains_any(notation, written);
  };
  return lacks({" tree ", " tree,", " tree."}, {"a tree", "a forest", "[i] <"}) ||
         lacks({"permutation"}, {"permutation", "distinct"}) ||
         lacks({"distinct"}, {"distinct", "permutation", "creasing", "different", "simple", "!="}) ||
         lacks({" simple "}, {"simple", "distinct", "a tree"}) ||
         lacks({" connected "}, {"connected", "a tree"}) ||
         lacks({"real number", "decimal fraction"}, {" is real"}) || lacks({"convex"}, {});
}

}  // namespace stress::statement
