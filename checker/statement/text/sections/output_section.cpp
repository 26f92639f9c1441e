#include "statement/text/sections/output_section.hpp"

#include "statement/lexicon/lexicon.hpp"

namespace stress::statement {
namespace {

// One phrase of a sentence on the output.
struct Said {
  enum class Kind { known, quotation, formula, other };
  Kind kind = Kind::other;
  std::optional<AnswerWord> word;
  std::string text;  // of a quotation

  [[nodiscard]] bool is(AnswerWord meaning) const { return kind == Kind::known && word == meaning; }
};

using Saying = std::vector<Said>;

Said quotation(std::string_view text) {
  const Tokens tokens = tokens_of(text);
  const auto phrase = answer_words().at(tokens, 0);
  Said said{Said::Kind::quotation, {}, std::string(trim(text))};
  if (phrase && phrase->end == tokens.size()) said.word = phrase->meaning;
  if (!tokens.empty() && std::ranges::all_of(tokens, [](const Token& token) { return token.text == "-1"; }))
    said.word = AnswerWord::no;
  return said;
}

Saying saying_of(std::string sentence) {
  std::ranges::replace(sentence, '"', '`');
  sentence = replace_all(replace_all(replace_all(sentence, "``", "`"), "`$", "`"), "$`", "`");
  const Tokens tokens = tokens_of(sentence);
  Saying saying;
  for (std::size_t at = 0; at < tokens.size();) {
    const Token& token = tokens[at];
    const auto phrase = answer_words().at(tokens, at);
    const bool is_verdict =
        phrase && (phrase->meaning == AnswerWord::yes || phrase->meaning == AnswerWord::no);
    const std::string spelled = sentence.substr(token.offset, token.text.size());
    if (token.kind == Token::Kind::literal || token.text == "-1") {
      saying.push_back(quotation(token.text));
    } else if (is_verdict && at > 0 && spelled != token.text) {
      saying.push_back(quotation(spelled));
    } else if (phrase) {
      saying.push_back({Said::Kind::known, is_verdict ? AnswerWord::filler : phrase->meaning});
    } else if (token.kind != Token::Kind::mark) {
      saying.push_back({token.kind == Token::Kind::formula ? Said::Kind::formula : Said::Kind::other});
    }
    at = phrase ? phrase->end : at + 1;
  }
  return saying;
}

bool says(const Saying& saying, AnswerWord meaning) {
  return std::ranges::any_of(saying, [&](const Said& said) { return said.is(meaning); });
}

// Where what is printed is named, after the word at `print`.
Saying::const_iterator object_of(Saying::const_iterator print, const Saying& saying) {
  return std::find_if(print + 1, saying.end(), [](const Said& said) {
    return said.kind != Said::Kind::formula && !said.is(AnswerWord::filler) &&
           !said.is(AnswerWord::one_number) && !said.is(AnswerWord::quantity) &&
           !said.is(AnswerWord::length_of);
  });
}

void read_verdicts(const Saying& saying, FixedPart& fixed) {
  const auto add = [](Words& lines, const std::string& line) {
    const auto is_same = [&](const std::string& other) { return lowercase(other) == lowercase(line); };
    if (std::ranges::none_of(lines, is_same) && line.find_first_of(",;'\"$\\") == std::string::npos)
      lines.push_back(line);
  };
  const bool has_one_quotation = std::ranges::count(saying, Said::Kind::quotation, &Said::kind) == 1;
  for (auto at = saying.begin(); at != saying.end(); ++at) {
    if (at->kind == Said::Kind::quotation && at->word == AnswerWord::yes) add(fixed.confirmations, at->text);
    if (at->kind == Said::Kind::quotation && at->word == AnswerWord::no &&
        (at->text != "-1" || says(saying, AnswerWord::question) || says(saying, AnswerWord::print)))
      add(fixed.refusals, at->text);
    const auto object = at->is(AnswerWord::print) ? object_of(at, saying) : saying.end();
    if (object != saying.end() && object->kind == Said::Kind::quotation && object->word != AnswerWord::yes &&
        has_one_quotation && says(saying, AnswerWord::failure) && object->text.size() > 2 &&
        !is_digit(object->text[0]))
      add(fixed.refusals, object->text);
  }
}

// Whether a number that is to be least or greatest is named between `print` and `object`, and just after.
bool names_optimum(Saying::const_iterator print, Saying::const_iterator object, const Saying& saying) {
  const Saying before(print, object);
  if (object->is(AnswerWord::longest)) return says(before, AnswerWord::length_of);
  if (!object->is(AnswerWord::extreme)) return false;
  const auto noun =
      std::find_if(object + 1, saying.end(), [](const Said& said) { return !said.is(AnswerWord::filler); });
  return says(before, AnswerWord::one_number) || says(before, AnswerWord::quantity) ||
         says(before, AnswerWord::length_of) ||
         (noun != saying.end() && (noun->is(AnswerWord::quantity) || noun->is(AnswerWord::length_of)));
}

// The first thing that is printed, verdicts aside, is an optimum; and it is not all that is printed.
bool leads_with_optimum(const std::vector<Saying>& sayings, const FixedPart& fixed) {
  bool has_optimum = false;
  for (const Saying& saying : sayings) {
    for (auto at = saying.begin(); at != saying.end(); ++at) {
      const bool prints = at->is(AnswerWord::print);
      const bool is_later = at->is(AnswerWord::later) || at->is(AnswerWord::later_line);
      if (has_optimum && (prints || is_later)) return true;
      if (is_later && fixed.confirmations.empty()) return false;
      const auto object = prints ? object_of(at, saying) : saying.end();
      if (!prints || (object != saying.end() && object->kind == Said::Kind::quotation && object->word))
        continue;
      const Saying named(at, object);
      const bool names_number = says(named, AnswerWord::one_number) || says(named, AnswerWord::quantity);
      if (!names_number && (object == saying.end() || object->is(AnswerWord::print))) continue;
      if (object == saying.end() || !names_optimum(at, object, saying)) return false;
      has_optimum = true;
    }
  }
  return false;
}

bool asks_for_construction(const Saying& saying) {
  bool is_printed = false;
  for (const Said& said : saying) {
    if (said.is(AnswerWord::construction) && is_printed) return true;
    const bool turns_away = said.is(AnswerWord::question) || said.is(AnswerWord::settles) ||
                            said.is(AnswerWord::quantity) || said.is(AnswerWord::index_of) ||
                            said.is(AnswerWord::extreme) || said.is(AnswerWord::longest) ||
                            said.kind == Said::Kind::quotation;
    is_printed = said.is(AnswerWord::print) || (is_printed && !turns_away);
  }
  // "If some pair satisfies this, print it."
  const auto print =
      std::ranges::find_if(saying, [](const Said& said) { return said.is(AnswerWord::print); });
  return says(Saying(saying.begin(), print), AnswerWord::construction) && print != saying.end() &&
         std::all_of(print + 1, saying.end(), [](const Said& said) { return said.is(AnswerWord::filler); });
}

// The output has a second part, such as a list, and nothing says that only one is right.
bool has_open_second_part(const std::vector<Saying>& sayings) {
  bool has_second_part = false;
  std::size_t optima = 0;
  for (const Saying& saying : sayings) {
    if (says(saying, AnswerWord::settles)) return false;
    has_second_part = has_second_part || says(saying, AnswerWord::later_line);
    for (auto at = saying.begin(); at != saying.end(); ++at) {
      const auto object = at->is(AnswerWord::print) ? object_of(at, saying) : saying.end();
      optima += object != saying.end() && names_optimum(at, object, saying);
    }
  }
  return has_second_part && optima < 2;
}

}  // namespace

void read_output_section(const std::vector<Document::Block>& blocks, Facts& facts) {
  FixedPart& fixed = facts.fixed;
  std::vector<Saying> sayings;
  bool waives_optimum = false;
  bool seeks_optimum = false;
  for (const Document::Block& block : blocks) {
    for (const std::string& sentence : block.lines) {
      const Saying saying = saying_of(sentence);
      waives_optimum = waives_optimum || says(saying, AnswerWord::not_optimal);
      if (block.section != Document::Section::output) continue;
      read_verdicts(saying, fixed);
      seeks_optimum = seeks_optimum || says(saying, AnswerWord::extreme) || says(saying, AnswerWord::longest);
      fixed.is_repeated = fixed.is_repeated || (sayings.empty() && says(saying, AnswerWord::each));
      facts.asks_for_construction = facts.asks_for_construction || asks_for_construction(saying);
      sayings.push_back(saying);
    }
  }
  fixed.leads_with_optimum = !waives_optimum && leads_with_optimum(sayings, fixed);
  if (has_open_second_part(sayings)) {
    // What follows an optimum or a YES is a witness, of which statements often do not say that any will do.
    facts.several_answers |= fixed.leads_with_optimum || !fixed.confirmations.empty();
    facts.asks_for_construction |= !fixed.is_all_but_order;
  }
  // Something that is built, or that is best, is seldom the only one.
  if (facts.asks_for_construction || seeks_optimum || !fixed.confirmations.empty() || !fixed.refusals.empty())
    fixed.is_all_but_order = false;
}

}  // namespace stress::statement
