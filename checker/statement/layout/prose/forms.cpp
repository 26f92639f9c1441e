#include <algorithm>
#include <utility>

#include "statement/layout/prose/scanner.hpp"

namespace stress::statement::layout {
namespace {

bool is_named_value(const Mention& mention) { return mention.is_sure && !mention.is_nameless(); }

}  // namespace

// "If t = 1", "for the second type": the values that follow are those of a form.
void SentenceScanner::take_condition() {
  const std::span<Mention> values = outline_.values();
  if (key_ || (!outline_.has_forms() && (std::ranges::count_if(values, is_named_value) > 1 ||
                                         (!outline_.is_repeated() && !outline_.has_tests()))))
    return;
  for (std::ptrdiff_t ahead = 1; ahead <= (near(0).is(Cue::type) ? 1 : 4) && !key_; ++ahead) {
    const Term& term = near(ahead).term;
    if (near(ahead).is(Kind::relation) && term.is(Term::Kind::chain) && term.parts.size() == 3 &&
        term.parts[1].text == "=") {
      if (term.parts[0].is(Term::Kind::name) && term.parts[2].parts.empty() &&
          !term.parts[2].is(Term::Kind::name))
        key_ = term.parts[2];
    } else if (near(ahead).is(Kind::quantity) && term.is(Term::Kind::number) && !is_noun(near(ahead + 1))) {
      key_ = term;
    } else if (near(ahead).is(Kind::literal)) {
      key_ = term.parts[0];
    }
  }
}

void SentenceScanner::start_form() {
  const std::span<Mention> values = outline_.values();
  if (!outline_.has_forms() && !values.empty()) wording_.form_symbol = values[0].name.text;
  outline_.add_form({*std::exchange(key_, {})}, passage_from(at_));
  start_values();
  is_in_form_ = true;
}

void SentenceScanner::take_form() {
  const bool has_form = std::ranges::any_of(pieces_, [](const Piece& piece) { return piece.is(Kind::form); });
  const bool starts_item = is_item_ && near(0).begin <= 1;
  if (near(0).is(Kind::literal) && !has_form &&
      !(starts_item && (outline_.has_forms() || outline_.is_line_empty())))
    return;
  const bool is_told = !outline_.has_forms() && std::ranges::count_if(outline_.values(), is_named_value) >
                                                    (outline_.is_repeated() ? 1 : 0);
  if (is_aside_ || near(0).is_bracketed || (is_told && (has_values_ || outline_.is_repeated()))) return;
  key_.reset();
  if (!outline_.is_repeated() && !outline_.is_line_empty() && !outline_.has_forms())
    outline_.start_line({Repetition{}, false, true});
  outline_.add_form(near(0).term.parts, passage_from(at_));
}

// What is said once forms are shown only explains them.
bool SentenceScanner::is_among_forms() const { return outline_.has_forms() && !is_in_form_; }

}  // namespace stress::statement::layout
