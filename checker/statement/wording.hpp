#pragma once

#include <map>

#include "statement/matcher.hpp"
#include "util/text.hpp"

// Rewrites the sentences of a Document, and finds the names in their formulas.
namespace stress::statement {

// A name as a formula writes it: "a_{i+1}".
struct Spelling {
  std::string base;
  std::string subscript;

  [[nodiscard]] std::string text() const { return subscript.empty() ? base : base + "_{" + subscript + "}"; }
};

// To what stands in a name's place: from its whole text ("a_{}" if it has no subscript), or else from its
// base.
using Renaming = std::map<std::string, std::string>;

struct Asides {
  std::string rest;  // the sentence without them; a dash has become a colon
  Words bracketed;
};

// Makes literals of quoted and listed characters, and takes "(...)" out of the formula that it follows.
std::string tidied(std::string_view sentence);

Asides without_asides(std::string_view sentence);

// Cuts at each of the marks that is outside formulas, literals and brackets.
Words clauses_of(std::string_view text, std::string_view marks);

// Nothing if the formula is more than a name.
std::optional<Spelling> spelling_of(std::string_view formula);

// Those in a sentence's formulas, but not in their subscripts.
std::vector<Spelling> names_in(std::string_view sentence);

std::string renamed(std::string_view sentence, const Renaming& renaming);

// Some tokens as a sentence.
std::string spelled(const Matcher& sentence, std::size_t begin, std::size_t end);

// The longest phrase of the category that starts at a token.
const Phrase* longest(Matcher& sentence, std::string_view category, std::size_t start);

// Whether a phrase of the category starts at that token or a later one.
bool occurs(Matcher& sentence, std::string_view category, std::size_t from = 0);

// Whether words that only seem to describe a value may restrict it: a relation, or a phrase of the category.
bool hides_restriction(Matcher& sentence, std::string_view category = "restriction");

}  // namespace stress::statement
