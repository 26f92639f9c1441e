#pragma once

#include "statement/claims/names.hpp"
#include "statement/text/document.hpp"

// What the rest of a statement says about its input, besides the constraints.
namespace stress::statement {

// The sentences of a Document's text.
struct OldSentence {
  std::string text;
  Document::Section section;
  std::size_t line;
};

// An item under "For each query of type 1," starts with those words, and a lone "(1 <= i <= n)" joins the
// sentence before it.
std::vector<OldSentence> sentences_of(const Document& document);

// Notes in `names` which two values are the ends of an edge, and whether edges have a direction.
void find_graph(const std::vector<OldSentence>& sentences, Names& names);

// The lines that items such as "`1 x`: add x" picture.
std::vector<Words> forms_in_story(const Document& document);

// Whether a sentence outside the constraints promises something of the input that `notation` does not say.
bool may_restrict(const OldSentence& sentence, Names& names, std::string_view notation);

}  // namespace stress::statement
