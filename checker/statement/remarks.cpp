#include "statement/remarks.hpp"

#include <array>

#include "statement/nouns.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostRemarkDepth = 4;
constexpr std::size_t kMostJoints = 3;

// All the numbers of the input, those of its points, or the size of its only list.
Words numbers_meant(std::string_view reference, const Sketch& sketch) {
  Words names;
  for (const Stretch& stretch : sketch.stretches) {
    for (const Entries& form : stretch.forms) {
      for (const Entry& entry : form) {
        if (entry.sort != Entry::Sort::number) return {};
        const bool is_coordinate = contains("xyz", lowercase(entry.name.base.substr(0, 1)));
        if (reference == "size" && entry.is_list()) names.push_back(entry.last);
        if (reference == "all" || (reference == "coordinates" && is_coordinate))
          names.push_back(entry.name.base + (entry.is_list() || !stretch.count.empty() ? "_{i}" : ""));
      }
    }
  }
  return reference == "size" && names.size() > 1 ? Words() : names;
}

// Those of the input's only string or grid.
Words characters_meant(const Sketch& sketch) {
  Words names;
  for (const Stretch& stretch : sketch.stretches) {
    for (const Entry& entry : stretch.forms[0]) {
      if (entry.sort != Entry::Sort::string) continue;
      if (entry.is_list()) return {};
      names.push_back(entry.name.base + (stretch.count.empty() ? "_{i}" : "_{i,j}"));
    }
  }
  return names.size() == 1 ? names : Words();
}

// The x and y of the latest lines, whatever else they hold but a third coordinate.
Words points_meant(const Sketch& sketch) {
  if (sketch.stretches.empty() || sketch.stretches.back().count.empty()) return {};
  Words names;
  for (const Entry& entry : sketch.stretches.back().forms[0]) {
    if (contains("xyz", entry.name.base.substr(0, 1))) names.push_back(entry.name.base);
  }
  return names == Words{"x", "y"} && sketch.stretches.back().forms.size() == 1 ? Words{"(x_{i}, y_{i})"}
                                                                               : Words();
}

// The numbers of a line, if only one kind of line is repeated, and it holds two.
Words tuples_meant(const Sketch& sketch) {
  Words names;
  for (const Stretch& stretch : sketch.stretches) {
    if (stretch.count.empty()) continue;
    if (!names.empty() || stretch.forms.size() > 1) return {};
    for (const Entry& entry : stretch.forms[0]) {
      if (entry.sort != Entry::Sort::number || entry.is_list()) return {};
      names.push_back(entry.name.base + "_{i}");
    }
  }
  return names.size() == 2 ? Words{"(" + join(names, ", ") + ")"} : Words();
}

// The values that "the string", "all numbers" or "it" can mean; none if that is in doubt.
Words referents(std::string_view reference, const Sketch& sketch) {
  if (reference == "all" || reference == "coordinates" || reference == "size")
    return numbers_meant(reference, sketch);
  if (reference == "tuples") return tuples_meant(sketch);
  if (reference == "characters") return characters_meant(sketch);
  if (const Words point = reference == "points" ? points_meant(sketch) : Words(); !point.empty())
    return point;
  Words names;
  std::size_t stretches = 0;
  bool has_text = false;
  for (auto stretch = sketch.stretches.rbegin(); stretch != sketch.stretches.rend(); ++stretch) {
    const std::size_t before = names.size();
    for (const Entries& form : stretch->forms) {
      for (const Entry& entry : form) {
        const bool is_many = entry.is_list() || !stretch->count.empty();
        const bool is_text = entry.sort == Entry::Sort::string;
        has_text |= is_text;
        if (reference == "last" ||
            (reference.starts_with("string") ? is_text : is_many && entry.sort != Entry::Sort::literal))
          names.push_back(entry.name.base + (is_text && is_many && !entry.is_list() ? "_{i}" : ""));
      }
    }
    stretches += names.size() > before ? 1 : 0;
    if (!names.empty() && (reference == "last" || reference == "string" || reference == "these")) break;
  }
  // A place on a line, and the height or weight of what stands there.
  if (reference == "points" && (names == Words{"x", "h"} || names == Words{"x", "w"})) return {"x_{i}"};
  const bool are_coordinates = names == Words{"x", "y"} || names == Words{"r", "c"};
  if (reference == "points" && names.size() > 1)
    return stretches == 1 && are_coordinates && !sketch.stretches.back().count.empty()
               ? Words{"(" + names[0] + "_{i}, " + names[1] + "_{i})"}
               : Words();
  // One coordinate gives a point on a line, but a grid of characters is no list of points.
  if (reference == "points" && has_text) return {};
  return reference == "strings" || (stretches == 1 && names.size() == 1) ? names : Words();
}

bool holds_matrix(const Stretch& stretch) {
  return !stretch.count.empty() && std::ranges::any_of(stretch.forms[0], &Entry::is_list);
}

// Puts names in place of the words that refer to values, at the start of a sentence.
std::optional<std::string> with_referents(Matcher& sentence, const Sketch& sketch, bool is_clause) {
  // Of a matrix, "distinct" may be meant within a row or not.
  if (occurs(sentence, "said-distinct") && std::ranges::any_of(sketch.stretches, holds_matrix))
    return std::nullopt;
  const std::size_t end = sentence.tokens().size();
  const Phrase* preface = longest(sentence, "preface", 0);
  for (const Phrase& phrase : sentence.phrases("reference", preface == nullptr ? 0 : preface->end)) {
    const auto fields = split(phrase.yield, ';');
    if (is_clause && fields[0] == "last") continue;  // "it" may mean what the clause before spoke of
    const bool is_one_list = fields[0] == "coordinates" && !referents("many", sketch).empty();
    if (!is_one_list && (fields[0] == "all" || fields[0] == "coordinates") &&
        occurs(sentence, "said-distinct"))
      continue;
    const Words names = referents(is_one_list ? "many" : fields[0], sketch);
    const std::string claim = replace_all(fields[1], "@", "$" + join(names, "$ and $") + "$") + " " +
                              spelled(sentence, phrase.end, end);
    if (!names.empty() && match("sentence", claim)) return claim;
  }
  return std::nullopt;
}

std::optional<Words> claims_within(std::string_view text, const Sketch& sketch, std::size_t depth);

std::optional<Words> claims_of_all(const Words& texts, const Sketch& sketch, std::size_t depth) {
  Words claims;
  for (const std::string& text : texts) {
    const auto more = claims_within(text, sketch, depth + 1);
    if (!more) return std::nullopt;
    append(claims, *more);
  }
  return claims;
}

// A bracket may describe, restate a claim, or give the bounds of what is described.
std::optional<Words> claims_with_asides(std::string_view text, const Sketch& sketch, std::size_t depth) {
  Asides asides = without_asides(text);
  const auto claims = asides.bracketed.empty() ? std::nullopt : claims_within(asides.rest, sketch, depth + 1);
  if (!claims) return std::nullopt;
  std::erase_if(asides.bracketed, [&](const std::string& aside) {
    Matcher words(aside);
    return !hides_restriction(words) || (!claims->empty() && words.whole("restatement"));
  });
  if (asides.bracketed.empty()) return claims;
  Matcher rest(asides.rest);
  return claims->empty() && !occurs(rest, "conditional") ? claims_of_all(asides.bracketed, sketch, depth)
                                                         : std::nullopt;
}

// "Each character is `W` or `B`, denoting a white or a black cell."
std::optional<Words> claims_before_gloss(Matcher& sentence, const Sketch& sketch, std::size_t depth) {
  for (std::size_t at = 1; at < sentence.tokens().size(); ++at) {
    if (longest(sentence, "gloss-start", at) == nullptr) continue;
    Matcher gloss(spelled(sentence, at, sentence.tokens().size()));
    return hides_restriction(gloss) ? std::nullopt
                                    : claims_within(spelled(sentence, 0, at), sketch, depth + 1);
  }
  return std::nullopt;
}

std::optional<Words> claims_within(std::string_view text, const Sketch& sketch, std::size_t depth) {
  Matcher sentence(text);
  if (sentence.tokens().empty() || depth > kMostRemarkDepth) return std::nullopt;
  if (sentence.whole("idle")) return Words();
  // "...does not exceed $9$ ($sum n <= 9$)" says it twice.
  if (const std::size_t again = text.find(" ($sum");
      again != std::string_view::npos && text.ends_with(").") && occurs(sentence, "total")) {
    if (without_asides(text.substr(again)).rest == " .")
      return claims_within(text.substr(0, again), sketch, depth);
  }
  if (const auto claim = with_referents(sentence, sketch, depth > 0)) return Words{*claim};
  if (sentence.whole("sentence")) return Words{std::string(text)};
  if (const auto claim = with_noun_resolved(sentence, sketch)) return Words{*claim};
  if (sentence.whole("explanation") && !hides_restriction(sentence)) return Words();
  if (const Words parts = clauses_of(text, ";"); parts.size() > 1) return claims_of_all(parts, sketch, depth);
  if (const auto claims = claims_with_asides(text, sketch, depth)) return claims;
  if (const auto claims = claims_before_gloss(sentence, sketch, depth)) return claims;
  if (depth > 1 || occurs(sentence, "conditional")) return std::nullopt;
  for (std::size_t at = 1, joints = 0; at < sentence.tokens().size() && joints < kMostJoints; ++at) {
    const Phrase* joint = longest(sentence, "joint", at);
    const Matcher::Token& token = sentence.tokens()[at];
    if (joint == nullptr && !(token.follows_comma && token.slot == "relation")) continue;
    ++joints;
    const std::size_t rest = joint == nullptr ? at : joint->end;
    const auto claims = claims_of_all(
        {spelled(sentence, 0, at), spelled(sentence, rest, sentence.tokens().size())}, sketch, depth);
    if (claims) return claims;
  }
  return std::nullopt;
}

// No word restricts, asserts or tells of layout, and there is no number or quoted character.
bool only_describes(Matcher& sentence) {
  const auto is_constant = [](const Matcher::Token& token) {
    return token.slot == "literal" || (token.slot == "value" && !spelling_of(token.text));
  };
  return !sentence.tokens().empty() && std::ranges::none_of(sentence.tokens(), is_constant) &&
         !hides_restriction(sentence) && !occurs(sentence, "assertion") &&
         !occurs(sentence, "talk-of-layout");
}

bool holds_single_numbers(const Stretch& stretch) {
  return stretch.count.empty() && std::ranges::all_of(stretch.forms[0], [](const Entry& entry) {
           return entry.sort == Entry::Sort::number && !entry.is_list();
         });
}

}  // namespace

std::optional<Words> claims_of(std::string_view text, const Sketch& sketch) {
  return claims_within(text, sketch, 0);
}

std::optional<Words> claims_of_remark(std::string_view text, const Sketch& sketch) {
  if (const auto claims = claims_of(text, sketch)) return claims;
  Asides asides = without_asides(text);
  Matcher rest(asides.rest);
  if (!only_describes(rest)) return std::nullopt;
  std::erase_if(asides.bracketed, [](const std::string& aside) {
    Matcher words(aside);
    return !hides_restriction(words);
  });
  if (!asides.bracketed.empty() && occurs(rest, "conditional")) return std::nullopt;
  return claims_of_all(asides.bracketed, sketch, 0);
}

Words bounds_within(std::string_view text, const Sketch& sketch) {
  Asides asides = without_asides(text);
  Matcher rest(asides.rest);
  if (occurs(rest, "conditional") || occurs(rest, "hedge") || occurs(rest, "place")) return {};
  const auto is_known = [&](const Spelling& name) { return sketch.taken.contains(name.base); };
  std::erase_if(asides.bracketed, [&](const std::string& aside) {
    return !contains(aside, "<=") || !match("relations", aside) ||
           !std::ranges::all_of(names_in(aside), is_known);
  });
  return asides.bracketed;
}

std::optional<Words> claims_of_description(Matcher& sentence, const Sketch& sketch) {
  const std::size_t end = sentence.tokens().size();
  const Words last = referents("last", sketch);
  if (const auto predicate = sentence.whole("telling-description"); predicate && !last.empty())
    return Words{"$" + last[0] + "$ " + predicate->yield};
  // Fewer words can restrict one number than can restrict many: "the same", "valid".
  const bool is_single = !sketch.stretches.empty() && holds_single_numbers(sketch.stretches.back());
  const std::string_view restriction = is_single ? "restriction-of-a-number" : "restriction";
  // Mere description may lead up to a claim.
  for (std::size_t at = 0; at < end; ++at) {
    const Phrase* joint = longest(sentence, "joint", at);
    const bool is_trait = !last.empty() && longest(sentence, "late-trait", at) != nullptr;
    if (joint == nullptr && !is_trait && !sentence.tokens()[at].follows_comma && at > 0) continue;
    Matcher description(spelled(sentence, 0, at));
    if (hides_restriction(description, restriction) || occurs(description, "conditional")) break;
    const std::string rest = spelled(sentence, joint == nullptr ? at : joint->end, end);
    const auto claims = claims_of(is_trait ? "$" + last[0] + "$ is " + rest : rest, sketch);
    // "where $a_i$ is $1$" describes one element.
    if (Matcher words(rest); claims && (is_trait || hides_restriction(words))) return claims;
  }
  return hides_restriction(sentence, restriction) ? std::nullopt : std::optional(Words());
}

std::string without_repeated_order(const std::string& description, const std::string& sentence) {
  const auto is_chain = [&](const char* link) { return contains(sentence, link); };
  if (std::ranges::none_of(std::array{"< ... <", "<= ... <=", "> ... >", ">= ... >="}, is_chain))
    return description;
  Matcher words(description);
  for (std::size_t at = 0; at < words.tokens().size(); ++at) {
    if (const Phrase* order = longest(words, "order-of-values", at))
      return spelled(words, 0, at) + " " + spelled(words, order->end, words.tokens().size());
  }
  return description;
}

}  // namespace stress::statement
