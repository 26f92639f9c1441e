#pragma once

#include "statement/lexicon/answer_word.hpp"
#include "statement/lexicon/cue.hpp"
#include "statement/lexicon/heading.hpp"
#include "statement/lexicon/phrases.hpp"
#include "statement/lexicon/sense.hpp"

namespace stress::statement {

// All that the reader knows of one language.
struct Lexicon {
  std::span<const Entry<Heading>> headings;
  std::span<const Entry<FactWord>> facts;
  std::span<const Entry<int>> numbers;
  std::span<const Entry<Cue>> cues;
  std::span<const Entry<Sense>> senses;
  std::span<const Entry<AnswerWord>> answers;
};

// The tables of all languages together.
const PhraseFinder<Heading>& headings();
const PhraseFinder<FactWord>& fact_words();
const PhraseFinder<int>& number_words();
const PhraseFinder<Cue>& cues();
const PhraseFinder<Sense>& senses();
const PhraseFinder<AnswerWord>& answer_words();

}  // namespace stress::statement
