#include "statement/loose.hpp"

#include <algorithm>

#include "statement/prose.hpp"
#include "statement/translation.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostGuessedLines = 3;
constexpr std::size_t kMostGuesses = 24;

// What a line might hold: the new names in its sentence, or else one value or a list that has no name.
Words possible_values(const std::string& text, const Sketch& sketch) {
  Words names;
  for (const Spelling& name : names_in(text)) {
    const bool is_known = sketch.renaming.contains(name.base) || sketch.renaming.contains(name.text());
    if (!is_known && name.base != "i" && name.base != "j" && !has(names, name.text()))
      names.push_back(name.text());
  }
  const std::string base = names.empty() ? sketch.unused_name("z") : spelling_of(names[0])->base;
  const std::string listed = "$" + (names.empty() ? base : join(names, "$, $")) + "$";
  const bool is_one_list =
      std::ranges::all_of(names, [&](const std::string& name) { return name.starts_with(base + "_"); });
  Words values;
  if (!contains(text, "...")) values = {"integers " + listed, "strings " + listed};
  if (names.size() < 2) values = {"an integer " + listed, "a string " + listed};
  Words lengths;
  for (const Stretch& stretch : is_one_list ? sketch.stretches : std::vector<Stretch>()) {
    for (const Entry& entry : stretch.forms[0]) {
      if (stretch.count.empty() && !entry.is_list() && entry.sort == Entry::Sort::number &&
          entry.name.base != sketch.cases)
        lengths.push_back(entry.name.base);
    }
  }
  // Samples are too few to choose among lengths.
  if (lengths.size() > 1)
    std::erase_if(lengths, [&](const std::string& length) { return !contains(text, "_{" + length + "}"); });
  if (lengths.size() == 1) values.push_back(fmt::format("${0}$ integers ${1}_{{i}}$", lengths[0], base));
  return values;
}

// The sentence in words that the reader knows, once for each guess. Its own words become a description.
Words rewordings(const LayoutError& error) {
  const std::string text = tidied(error.sentence);
  const Asides asides = without_asides(text);
  Matcher sentence(asides.rest);
  for (std::size_t at = 0; at < sentence.tokens().size(); ++at) {
    const Phrase* place = longest(sentence, "loose-place", at);
    if (place == nullptr) continue;
    std::string description =
        spelled(sentence, 0, at) + " " + spelled(sentence, place->end, sentence.tokens().size());
    Matcher words(description);
    if (occurs(words, "conditional") || occurs(words, "loose-place") || occurs(words, "choice-of-forms"))
      return {};
    for (const std::string& aside : asides.bracketed) description += " (" + aside + ")";
    Words all;
    for (const std::string& values : possible_values(text, error.sketch)) {
      all.push_back(fmt::format("{} contains {} - namely {}.", replace_all(place->yield, "@", "$"), values,
                                description));
    }
    return all;
  }
  return {};
}

class Guesser {
 public:
  explicit Guesser(const std::string& name) : name_(name) {}

  std::optional<Statement> mend(const Document& document, const LayoutError& error, std::size_t depth) {
    for (const std::string& text : depth < kMostGuessedLines ? rewordings(error) : Words()) {
      if (++guesses_ > kMostGuesses) break;
      Document reworded = document;
      for (Document::Block& block : reworded.blocks) std::ranges::replace(block.lines, error.sentence, text);
      auto statement = attempt(reworded, text, depth);
      if (!statement) continue;
      std::ranges::replace(statement->unread, text, error.sentence);
      statement->assumptions.push_back(fmt::format(
          "the samples suggest that {}",
          lowercase(text.substr(0, 1)) + replace_all(text.substr(1, text.find(" - namely") - 1), "$", "")));
      return statement;
    }
    return std::nullopt;
  }

 private:
  std::optional<Statement> attempt(const Document& document, const std::string& guess, std::size_t depth) {
    try {
      const Statement statement = translate(pictured(document, name_), name_);
      const auto fits = [&](const Sample& sample) { return !statement.format.check(sample.input).violation; };
      return std::ranges::all_of(document.facts.samples, fits) ? std::optional(statement) : std::nullopt;
    } catch (const LayoutError& error) {
      return error.sentence == guess ? std::nullopt : mend(document, error, depth + 1);
    } catch (const UsageError&) {
      return std::nullopt;  // the statement's own error says more than that of a guess
    }
  }

  const std::string& name_;
  std::size_t guesses_ = 0;
};

}  // namespace

Statement read_prose_section(const Document& document, const std::string& name) {
  try {
    return translate(pictured(document, name), name);
  } catch (const LayoutError& error) {
    const auto guessed =
        document.facts.samples.empty() ? std::nullopt : Guesser(name).mend(document, error, 0);
    if (!guessed) throw;
    return *guessed;
  }
}

}  // namespace stress::statement
