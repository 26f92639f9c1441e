#include "statement/layout/prose/scanner.hpp"

#include <algorithm>

namespace stress::statement::layout {

void SentenceScanner::scan() {
  is_introducing_ = outline_.is_line_empty() && comes_later({Cue::holds_after});
  for (at_ = 0; at_ < pieces_.size() && outline_.mentions().size() < kMostMentions; ++at_) {
    const Piece& piece = pieces_[at_];
    if (piece.is(Cue::end_of_file) || piece.is(Cue::closing_line)) wording_.is_endless = true;
    wording_.has_closing_line |= piece.is(Cue::closing_line);
    wording_.has_blank_lines |= piece.is(Cue::blank_line);
    if (piece.is(Kind::relation)) {
      take_relation();
    } else if (piece.is(Kind::form) || piece.is(Kind::literal)) {
      take_form();
    } else if (is_aside_) {
      continue;
    } else if (is_named(piece) && !counts_something()) {
      take_name();
    } else if (piece.is(Cue::tests)) {
      take_tests();
    } else if (piece.is(Cue::per_line) && !outline_.is_line_empty()) {
      outline_.repeat_line(std::nullopt);
    } else if (!piece.is_bracketed) {
      take_word();
    }
  }
}

void SentenceScanner::take_word() {
  const Piece& piece = near(0);
  const bool is_placed = piece.is(Cue::first) || piece.is(Cue::next);
  const bool is_pronoun = near(1).is(Cue::them) || near(1).is(Kind::quantity);
  if (is_line(piece)) {
    take_line_head();
  } else if (is_placed && !is_line(near(-1)) && near(is_pronoun ? 2 : 1).is(Cue::holds)) {
    start_line({std::nullopt, piece.is(Cue::first), piece.is(Cue::next)});  // "the second contains"
  } else if (is_placed || piece.is(Cue::each) || piece.is(Cue::whole_input) || piece.is(Cue::queries)) {
    has_subject_ = has_subject_ || outline_.is_line_empty();
  } else if (is_noun(piece)) {
    take_noun();
  } else if (piece.is(Cue::length) && has_values_ && is_count(near(1)) && !is_explaining_ &&
             !outline_.values().empty()) {
    Mention& last = outline_.values().back();
    if (last.kind == Mention::Kind::text || (last.list && !last.list->count)) last.list = take_count(++at_);
  } else if (piece.is(Cue::holds) && !has_values_ && (has_subject_ || outline_.is_line_empty())) {
    is_introducing_ = true;
    is_explaining_ = false;
  } else if (piece.is(Cue::then)) {
    is_continuing_ = true;
    is_explaining_ = false;
  } else if (piece.is(Cue::explains) || (piece.is(Kind::pause) && has_values_)) {
    is_explaining_ = true;
  } else if (piece.is(Cue::aside)) {
    is_aside_ = true;
  } else if (piece.is(Cue::condition) || piece.is(Cue::type)) {
    take_condition();
  } else if (is_count(piece)) {
    take_counted_things();
  }
}

void SentenceScanner::start_values() {
  is_introducing_ = has_subject_ = true;
  is_explaining_ = has_values_ = false;
  room_ = 0;
  last_noun_ = last_name_ = std::nullopt;
}

void SentenceScanner::start_line(const LineHead& head) {
  outline_.start_line(head);
  start_values();
}

const Piece& SentenceScanner::near(std::ptrdiff_t distance) const {
  static const Piece kEnd{.kind = Kind::stop};
  const std::size_t at = at_ + static_cast<std::size_t>(distance);
  return at < pieces_.size() ? pieces_[at] : kEnd;
}

Passage SentenceScanner::passage_from(std::size_t piece) const {
  return {sentence_, pieces_[piece].begin, pieces_[at_].end};
}

bool SentenceScanner::is_count(const Piece& piece) const {
  return piece.is(Kind::quantity) || piece.is(Cue::several) ||
         (piece.is(Kind::name) && outline_.mention_of(piece.term) != nullptr &&
          (!is_explaining_ || knows(piece.term)));
}

// Whether this name is the "n" of "n integers".
bool SentenceScanner::counts_something() const {
  if (!near(0).is(Kind::name) || near(0).is_bracketed) return false;
  if (is_line(near(1)) || (near(1).is(Cue::next) && is_line(near(2)))) return true;
  return is_count(near(0)) && !follows_names() && near(1).begin == near(0).end &&
         (near(1).is(Kind::word) || near(1).is(Kind::cue)) && !near(1).is(Cue::joins);
}

// Whether only commas and asides stand between here and the last noun or name.
bool SentenceScanner::follows_names() const {
  std::size_t at = at_;
  while (at-- > 0 && (pieces_[at].is_bracketed || pieces_[at].is(Kind::comma) || pieces_[at].is(Cue::joins) ||
                      (pieces_[at].is(Kind::pause) && last_noun_ == at - 1))) {
  }
  return at < at_ && (at == last_noun_ || at == last_name_);
}

// The piece that counts the noun or the lines here.
std::optional<std::size_t> SentenceScanner::count_before() const {
  for (std::size_t at = at_, passed = 0; at-- > 0 && passed < kCountReach;) {
    const Piece& piece = pieces_[at];
    if (piece.is_bracketed) continue;
    if (at == last_name_ && !is_line(near(0))) break;
    if (is_count(piece) || (piece.is(Kind::name) && is_line(near(0)) && passed == 0)) return at;
    if (!piece.is(Kind::word) && !piece.is(Cue::spaced) && !piece.is(Cue::next) &&
        !piece.is(Cue::whole_input) && !(piece.is(Kind::comma) && at > 0 && pieces_[at - 1].is(Kind::word)))
      break;
    ++passed;
  }
  return std::nullopt;
}

// Nothing for a count of one.
std::optional<Repetition> SentenceScanner::take_count(std::optional<std::size_t> piece) {
  if (!piece) return std::nullopt;
  if (pieces_[*piece].is(Cue::several) || (*piece > 0 && pieces_[*piece - 1].is(Cue::limit)))
    return Repetition{};
  return constant_of(pieces_[*piece].term) == 1 ? std::nullopt
                                                : std::optional(Repetition{pieces_[*piece].term});
}

// The first piece of the words that lead up to the noun here.
std::size_t SentenceScanner::phrase_start() const {
  std::size_t at = count_before().value_or(at_);
  while (at > 0 && pieces_[at - 1].is(Kind::word) && at_ - at < kCountReach) --at;
  return at;
}

bool SentenceScanner::knows(const Term& name) const {
  const Mention* const mention = outline_.mention_of(name);
  return mention != nullptr && mention->is_sure;
}

bool SentenceScanner::comes_later(std::initializer_list<Cue> cues) const {
  return std::any_of(pieces_.begin() + static_cast<std::ptrdiff_t>(at_), pieces_.end(),
                     [&](const Piece& piece) { return piece.is(Kind::cue) && has(cues, piece.cue); });
}

}  // namespace stress::statement::layout
