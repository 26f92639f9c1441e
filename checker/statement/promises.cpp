#include "statement/promises.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostClaimsToSearch = 200;

bool holds_pairs(const Stretch& stretch) {
  const auto is_number = [](const Entry& entry) {
    return entry.sort == Entry::Sort::number && !entry.is_list();
  };
  return !stretch.count.empty() && stretch.forms.size() == 1 && stretch.forms[0].size() > 1 &&
         is_number(stretch.forms[0][0]) && is_number(stretch.forms[0][1]);
}

bool holds_many(const Stretch& stretch) {
  return !stretch.count.empty() || std::ranges::any_of(stretch.forms[0], [](const Entry& entry) {
    return entry.is_list() || entry.sort == Entry::Sort::string;
  });
}

bool fits_a_tree(const Stretch& stretch) { return holds_pairs(stretch) && stretch.count.ends_with("-1"); }

// Parents that come before their children make a tree.
bool bounds_parents(const std::string& claim) { return contains(claim, "< i") || contains(claim, "<= i"); }

bool is_repeated(const std::string& promise, const Words& claims) {
  if (claims.size() > kMostClaimsToSearch) return false;
  return std::ranges::any_of(claims, [&](const std::string& claim) {
    Matcher said(claim);
    if (promise == "said-sorted" && contains(claim, "<") && (contains(claim, "...") || contains(claim, "1}")))
      return true;
    return ((promise == "said-tree" || promise == "said-parents") && bounds_parents(claim)) ||
           occurs(said, promise);
  });
}

// The words for the strings that the story gives: "string consisting of digits".
std::string alphabet_in_story(const Document& document) {
  for (const Document::Block& block : document.blocks) {
    for (const std::string& text : block.section == Document::Section::story ? block.lines : Words()) {
      Matcher sentence(tidied(text));
      for (std::size_t at = 0; at < sentence.tokens().size(); ++at) {
        const Phrase* gift = longest(sentence, "given-string", at);
        if (gift == nullptr) continue;
        if (gift->yield == "binary") return "binary string";
        if (sentence.whole("trait", gift->end))
          return "string " + spelled(sentence, gift->end, sentence.tokens().size());
        // The sentence may go on to other things.
        const Phrase* trait = longest(sentence, "trait", gift->end);
        if (trait != nullptr && contains(trait->yield, "made(") &&
            longest(sentence, "other-gift", trait->end) != nullptr)
          return "string " + spelled(sentence, gift->end, trait->end);
      }
    }
  }
  return "";
}

// The characters whose meanings the section on input gives: "`#` means a wall, and `.` a free cell".
std::string alphabet_explained(const Document& document) {
  Words characters;
  for (const Document::Block& block : document.blocks) {
    for (const std::string& text : block.section == Document::Section::input ? block.lines : Words()) {
      Matcher sentence(tidied(text));
      if (!occurs(sentence, "meaning")) continue;
      for (const Matcher::Token& token : sentence.tokens()) {
        if (token.slot == "literal" && token.text.size() == 3 && !has(characters, token.text))
          characters.push_back(token.text);
      }
    }
  }
  return characters.size() < 2 ? "" : "string consisting of " + join(characters, ", ");
}

}  // namespace

bool lacks_tree(const Words& claims, const Stretch* edges) {
  return edges != nullptr && fits_a_tree(*edges) && !is_repeated("said-connected", claims) &&
         !is_repeated("said-tree", claims);
}

Words claims_on_strings(const Document& document, const Words& claims, const Sketch& sketch,
                        const std::string& length) {
  Words strings;
  bool are_single = true;
  for (const Stretch& stretch : sketch.stretches) {
    for (const Entry& entry : stretch.forms[0]) {
      if (entry.sort != Entry::Sort::string) continue;
      strings.push_back(entry.name.base + (stretch.count.empty() ? "" : "_{i}"));
      are_single &= stretch.count.empty() && !entry.is_list();
    }
  }
  if (strings.empty()) return {};
  const std::string subjects = "$" + join(strings, "$ and $") + "$";
  const auto measures = [&](const std::string& claim) { return contains(claim, "|" + strings[0] + "|"); };
  Words more;
  if (are_single && !length.empty() && !is_repeated("said-length", claims) &&
      std::ranges::none_of(claims, measures)) {
    more.push_back(subjects + " has length $" + length + "$.");
  }
  if (is_repeated("said-alphabet", claims)) return more;
  std::string alphabet = are_single ? alphabet_in_story(document) : "";
  if (alphabet.empty() && strings.size() == 1) alphabet = alphabet_explained(document);
  if (!alphabet.empty()) more.push_back(subjects + " is a " + alphabet + ".");
  return more;
}

const Stretch* edges_of(const Sketch& sketch, const std::set<std::size_t>& spoken_of) {
  for (std::size_t i = 0; i < sketch.stretches.size(); ++i) {
    if (holds_pairs(sketch.stretches[i]) && (spoken_of.contains(i) || fits_a_tree(sketch.stretches[i])))
      return &sketch.stretches[i];
  }
  return nullptr;
}

std::optional<Words> promised_claims(std::string_view sentence, Document::Section section,
                                     const Words& claims, const Sketch& sketch, const Stretch* edges) {
  Words more;
  Matcher words(sentence);
  if (std::ranges::none_of(sketch.stretches, holds_many)) return more;
  const bool is_tree = edges != nullptr && !lacks_tree(claims, edges) && fits_a_tree(*edges);
  for (std::size_t at = 0; at < words.tokens().size(); ++at) {
    for (const Phrase& promise :
         words.phrases(section == Document::Section::input ? "passing-promise" : "promise", at)) {
      if (((promise.yield == "said-connected" || promise.yield == "said-simple") && edges == nullptr) ||
          is_repeated(promise.yield, claims))
        continue;
      if (is_tree && (promise.yield == "said-tree" || promise.yield == "said-simple")) continue;
      const bool is_one_tree = edges != nullptr && fits_a_tree(*edges) &&
                               std::ranges::count_if(sketch.stretches, fits_a_tree) == 1;
      if (!is_one_tree || (promise.yield != "said-tree" && promise.yield != "said-connected"))
        return std::nullopt;
      more = {"The edges form a tree."};
    }
  }
  return more;
}

bool shows_spacing(const Document& document) {
  return !document.facts.samples.empty() ||
         std::ranges::any_of(document.blocks, [](const Document::Block& block) {
           return block.section == Document::Section::input &&
                  std::ranges::any_of(block.lines, [](const std::string& text) {
                    Matcher sentence(tidied(text));
                    return occurs(sentence, "word-on-spacing");
                  });
         });
}

}  // namespace stress::statement
