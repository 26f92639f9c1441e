#include "statement/nouns.hpp"

#include <algorithm>

namespace stress::statement {
namespace {

// The same for a noun and its plural.
std::string stem_of(std::string_view noun) {
  std::string stem = lowercase(noun);
  for (const char ending : {'s', 'e', 'i', 'y'}) {
    if (stem.size() > 3 && stem.back() == ending) stem.pop_back();
  }
  return stem;
}

bool is_described_by(const Stretch& stretch, std::string_view noun, bool is_count) {
  Matcher words(stretch.wording);
  for (std::size_t at = 0; at < words.tokens().size(); ++at) {
    const Phrase* counted = longest(words, "counted-noun", at);
    if (is_count ? counted != nullptr && counted->yield == noun
                 : counted == nullptr && stem_of(words.tokens()[at].word) == stem_of(noun))
      return true;
    if (counted != nullptr && !is_count) at += 1;
  }
  return false;
}

bool is_repeated_value(const Stretch& stretch, const Entry& entry) {
  return entry.is_list() || !stretch.count.empty();
}

// The only line that the noun describes, among those with values of the kind, if it holds just one.
const Stretch* stretch_meant(std::string_view noun, std::string_view kind, const Sketch& sketch) {
  const Stretch* meant = nullptr;
  for (const Stretch& stretch : sketch.stretches) {
    const auto is_of_kind = [&](const Entry& entry) {
      if (kind == "text") return entry.sort == Entry::Sort::string;
      return is_repeated_value(stretch, entry) == (kind != "count");
    };
    if (std::ranges::none_of(stretch.forms[0], is_of_kind) ||
        !is_described_by(stretch, noun, kind == "count"))
      continue;
    if (meant != nullptr || stretch.forms.size() > 1 || stretch.forms[0].size() > 1) return nullptr;
    meant = &stretch;
  }
  return meant;
}

// Whether a claim on a value of that line can mean only one thing.
bool suits(const std::string& claim, const Stretch& stretch, std::string_view kind) {
  const Entry& entry = stretch.forms[0][0];
  if (kind == "count") return claim.starts_with("total(");
  if (contains(claim, "distinct") || contains(claim, "permutation") || contains(claim, "is(it"))
    return entry.is_list() == stretch.count.empty();  // one repetition, and no matrix
  const bool is_of_text = contains(claim, "made(") || contains(claim, "length(");
  return is_of_text == (entry.sort == Entry::Sort::string);
}

}  // namespace

std::optional<std::string> with_noun_resolved(Matcher& sentence, const Sketch& sketch) {
  const Phrase* preface = longest(sentence, "preface", 0);
  const std::size_t start = preface == nullptr ? 0 : preface->end;
  for (const Phrase& phrase : sentence.phrases("noun-subject", start)) {
    const auto fields = split(phrase.yield, ';');
    Matcher subject(spelled(sentence, start, phrase.end));
    if (fields[0] == "many" && occurs(subject, "derived-noun")) continue;
    // "The score" may be a total, where "the scores" are a list.
    const bool is_one = fields[0] == "many" && subject.tokens()[0].word == "the" &&
                        !fields[1].ends_with('s') && !occurs(subject, "of-each");
    for (const std::string_view kind : {is_one ? "text" : fields[0], std::string_view("text")}) {
      const Stretch* stretch = stretch_meant(fields[1], kind, sketch);
      if (stretch == nullptr) continue;
      const Entry& entry = stretch->forms[0][0];
      const std::string name = entry.name.base + (is_repeated_value(*stretch, entry) ? "_{i}" : "");
      const std::string text = replace_all(fields[2], "@", "$" + name + "$") + " " +
                               spelled(sentence, phrase.end, sentence.tokens().size());
      const auto claim = match("sentence", text);
      if (claim && !contains(*claim, "unknown") && suits(*claim, *stretch, fields[0]) &&
          (fields[0] != "count" || entry.sort == Entry::Sort::number))
        return text;
    }
  }
  return std::nullopt;
}

}  // namespace stress::statement
