#pragma once

#include "statement/lexicon/lexicon.hpp"

// One lexicon for each language. A new one is a file in this folder, a line here, and a name in lexicon.cpp.
namespace stress::statement {

std::span<const Entry<Heading>> english_headings();
std::span<const Entry<FactWord>> english_facts();
std::span<const Entry<int>> english_numbers();
std::span<const Entry<Cue>> english_cues();
std::span<const Entry<Sense>> english_senses();
std::span<const Entry<AnswerWord>> english_answers();

inline Lexicon english() {
  return {english_headings(), english_facts(),  english_numbers(),
          english_cues(),     english_senses(), english_answers()};
}

Lexicon chinese();
Lexicon japanese();
Lexicon korean();
Lexicon russian();

}  // namespace stress::statement
