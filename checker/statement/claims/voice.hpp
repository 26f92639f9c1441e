#pragma once

#include "statement/claims/referents.hpp"

// What may be left unread without harm depends on what a clause is for.
namespace stress::statement {

enum class Voice {
  rule,    // it restricts the input, so each word must be read
  naming,  // it says where values stand and what they mean, so it may have unknown words
  legend,  // it says what one value would mean, so it may also deny things
  story,   // it tells of the world; only what it presents may be about the input
  silent,  // it tells the task, or lifts a rule
};

// Whether a sentence is advice, or is about scoring or hacks.
bool is_aside(const Lexemes& lexemes);

// The voice in which a sentence starts. One of the input's section must show that it only describes.
Voice voice_of(const Sentence& sentence, const Lexemes& lexemes, bool has_mention,
               const Referents& referents);

// Whether the next word, which no rule has read, may restrict the input.
bool may_restrict(const Scan& scan, Voice voice, bool starts_phrase, const Referents& referents);

// The label of the form of query that a sentence starts with, as "2 x: remove x" does.
std::optional<Term> form_shown(const Lexemes& lexemes, const Names& names);

}  // namespace stress::statement
