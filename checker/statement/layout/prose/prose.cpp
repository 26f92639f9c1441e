#include "statement/layout/prose/prose.hpp"

#include <algorithm>
#include <utility>

#include "statement/layout/prose/scanner.hpp"

namespace stress::statement::layout {
namespace {

// Gives values without a name those that only the constraints have, if there are as many of each.
void name_by_constraints(std::vector<Mention>& mentions, const Sentences& sentences) {
  Terms unused;
  for (const Sentence& sentence : sentences) {
    for (const Piece& piece :
         sentence.section == Document::Section::constraints ? pieces_of(sentence) : Pieces{}) {
      for (const Term& name : piece.is(Piece::Kind::relation) ? names_in_relation(piece.term) : Terms{}) {
        const auto is_it = [&](const Mention& mention) { return mention.name.text == name.text; };
        if (unused.size() < kMostMentions && !is_index(name) && std::ranges::none_of(mentions, is_it) &&
            std::ranges::count(unused, name.text, &Term::text) == 0)
          unused.push_back(name);
      }
    }
  }
  for (const bool are_lists : {false, true}) {
    std::vector<Mention*> nameless;
    for (Mention& mention : mentions) {
      const bool is_number = mention.kind != Mention::Kind::text && mention.kind != Mention::Kind::character;
      if (mention.is_nameless() && mention.is_sure && is_number &&
          (mention.list || mention.repeat) == are_lists)
        nameless.push_back(&mention);
    }
    Terms names = unused;
    std::erase_if(names, [&](const Term& name) { return name.parts.empty() == are_lists; });
    for (std::size_t i = 0; names.size() == nameless.size() && i < names.size(); ++i)
      nameless[i]->name = names[i];
  }
}

}  // namespace

Wording prose_wording(const Sentences& sentences, const Terms& forms) {
  Wording wording;
  Outline outline(forms);
  for (std::size_t at = 0; at < sentences.size(); ++at) {
    if (sentences[at].section == Document::Section::input)
      SentenceScanner(sentences, at, outline, wording).scan();
  }
  wording.mentions = std::move(outline).finish();
  name_by_constraints(wording.mentions, sentences);
  return wording;
}

}  // namespace stress::statement::layout
