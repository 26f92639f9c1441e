#include "statement/lexicon/lexicon.hpp"

#include "statement/lexicon/languages.hpp"

namespace stress::statement {
namespace {

template <class Meaning>
PhraseFinder<Meaning> finder_of(std::span<const Entry<Meaning>> Lexicon::*table) {
  std::vector<Entry<Meaning>> entries;
  for (const Lexicon& lexicon : {english(), chinese(), japanese(), korean(), russian()})
    std::ranges::copy(lexicon.*table, std::back_inserter(entries));
  return PhraseFinder<Meaning>(entries);
}

}  // namespace

const PhraseFinder<Heading>& headings() {
  static const auto finder = finder_of(&Lexicon::headings);
  return finder;
}

const PhraseFinder<FactWord>& fact_words() {
  static const auto finder = finder_of(&Lexicon::facts);
  return finder;
}

const PhraseFinder<int>& number_words() {
  static const auto finder = finder_of(&Lexicon::numbers);
  return finder;
}

const PhraseFinder<Cue>& cues() {
  static const auto finder = finder_of(&Lexicon::cues);
  return finder;
}

const PhraseFinder<AnswerWord>& answer_words() {
  static const auto finder = finder_of(&Lexicon::answers);
  return finder;
}

const PhraseFinder<Sense>& senses() {
  static const auto finder = finder_of(&Lexicon::senses);
  return finder;
}

}  // namespace stress::statement
