#include "statement/layout/prose/scanner.hpp"

namespace stress::statement::layout {

LineHead SentenceScanner::head_before() const {
  LineHead head;
  int ordinals = 0;
  for (std::size_t at = at_, passed = 0; at-- > 0 && passed++ < kCountReach && at != last_name_;) {
    const Piece& piece = pieces_[at];
    if (piece.is(Kind::comma) || piece.is(Cue::holds) || piece.is(Cue::explains) || is_noun(piece) ||
        is_line(piece))
      break;
    head.is_first |= piece.is(Cue::first);
    head.is_next |= piece.is(Cue::next);
    head.is_each |= piece.is(Cue::each) && passed <= 2;
    ordinals += piece.is(Cue::joins) && near(static_cast<std::ptrdiff_t>(at - at_) - 1).is(Cue::next);
  }
  if (near(0).is(Cue::lines) || head.is_each) head.repeat = Repetition{};
  if (near(0).is(Cue::lines) && ordinals > 0)
    head.repeat->count = number_term(ordinals + 1);  // "second and third"
  return head;
}

void SentenceScanner::take_line_head() {
  const std::optional<std::size_t> count = count_before();
  LineHead head = head_before();
  const bool is_counted = count && (near(0).is(Cue::lines) || !constant_of(pieces_[*count].term));
  const bool is_placed = head.is_first || head.is_next;
  const bool goes_on = comes_later({Cue::holds, Cue::holds_after, Cue::then});
  if (key_ || (!is_placed && near(1).is(Kind::name) && knows(near(1).term))) return;
  if (has_values_ && !is_placed && !(is_counted && (is_continuing_ || goes_on))) return;
  if (!is_placed && !head.is_each && !goes_on &&
      !(is_counted &&
        (is_continuing_ || has_subject_ || near(-2).is(Cue::holds) || near(1).is(Cue::explains))) &&
      !outline_.is_line_empty())
    return;
  if (has_values_ && is_explaining_ && !goes_on && !is_counted) return;
  if (is_counted) head.repeat = take_count(count);
  head.is_next |= is_continuing_ && is_counted;
  // "The first line of each test" opens the tests before it starts.
  for (std::ptrdiff_t ahead = 1; ahead <= 6 && !near(ahead).is(Cue::holds) && (head.is_first || !is_placed);
       ++ahead) {
    if (near(ahead).is(Cue::tests) && outline_.has_only_a_count()) outline_.count_tests();
  }
  start_line(head);
}

void SentenceScanner::take_tests() {
  const bool is_amount = near(-1).is(Cue::amount) || near(-2).is(Cue::amount);
  if (is_amount && has_values_) return outline_.count_tests();
  if (near(-1).is(Cue::several) && outline_.mentions().empty()) wording_.is_endless = true;
  if (near(0).is_bracketed || has_values_ || has_subject_) return;
  const bool is_meant = near(-1).is(Cue::each) || is_count(near(-1));
  if (is_meant && outline_.has_only_a_count()) outline_.count_tests();
  if (is_meant && outline_.has_only_a_count() && outline_.has_tests()) outline_.start_line({});
  has_subject_ = outline_.is_line_empty();
}

// "Then m roads follow", "the next m roads have", or a line with "n heights".
void SentenceScanner::take_counted_things() {
  if (constant_of(near(0).term) || near(0).is(Cue::several) || is_explaining_) return;
  if (near(-1).is(Cue::next) && near(1).is(Kind::word) && near(2).is(Cue::holds))
    return start_line({take_count(at_), false, true});
  bool is_followed = is_continuing_;
  for (std::ptrdiff_t ahead = 1; ahead <= std::ptrdiff_t{kCountReach}; ++ahead) {
    if (is_noun(near(ahead)) || is_line(near(ahead)) || near(ahead).is(Cue::tests)) return;
    is_followed |= near(ahead).is(Cue::then);
  }
  if (!near(1).is(Kind::word) && !near(1).is(Cue::queries)) return;
  if (is_introducing_ && !has_values_ && outline_.is_line_empty() && !is_followed) {
    make_room(1, {.list = take_count(at_), .passage = passage_from(at_)});
  } else if (is_followed) {
    start_line({take_count(at_), false, true});
    is_introducing_ = false;
  }
}

}  // namespace stress::statement::layout
