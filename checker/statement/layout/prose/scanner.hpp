#pragma once

#include "statement/layout/outline.hpp"
#include "statement/layout/pieces.hpp"

namespace stress::statement::layout {

constexpr std::size_t kMostMentions = 120;
constexpr std::size_t kCountReach = 5;  // pieces between a count and its noun

inline bool is_noun(const Piece& piece) {
  return piece.is(Piece::Kind::cue) && piece.cue >= Cue::integer && piece.cue <= Cue::amount;
}
inline bool is_line(const Piece& piece) { return piece.is(Cue::line) || piece.is(Cue::lines); }
inline bool is_named(const Piece& piece) { return piece.is(Piece::Kind::name) || piece.is(Piece::Kind::run); }
inline bool is_index(const Term& name) {
  return name.is_bare_name() && (name.text == "i" || name.text == "j");
}

// Nouns make room for values, as "three integers" does, and names then take that room.
class SentenceScanner {
 public:
  SentenceScanner(const Sentences& sentences, std::size_t sentence, Outline& outline, Wording& wording)
      : sentence_(sentence),
        is_item_(sentences[sentence].depth > 0),
        pieces_(pieces_of(sentences[sentence])),
        outline_(outline),
        wording_(wording) {}

  void scan();

 private:
  using Kind = Piece::Kind;

  // The walk, and what it sees around it: scanner.cpp.
  void take_word();
  void start_values();
  void start_line(const LineHead& head);
  [[nodiscard]] const Piece& near(std::ptrdiff_t distance) const;
  [[nodiscard]] Passage passage_from(std::size_t piece) const;
  [[nodiscard]] bool is_count(const Piece& piece) const;
  [[nodiscard]] bool counts_something() const;
  [[nodiscard]] bool follows_names() const;
  [[nodiscard]] std::optional<std::size_t> count_before() const;
  std::optional<Repetition> take_count(std::optional<std::size_t> piece);
  [[nodiscard]] std::size_t phrase_start() const;
  [[nodiscard]] bool knows(const Term& name) const;
  [[nodiscard]] bool comes_later(std::initializer_list<Cue> cues) const;

  // Lines and tests: lines.cpp.
  [[nodiscard]] LineHead head_before() const;
  void take_line_head();
  void take_tests();
  void take_counted_things();

  // Nouns, names and relations: values.cpp.
  void make_room(std::int64_t values, const Mention& pattern);
  bool introduces(Cue noun, bool is_counted, bool is_new);
  void take_noun();
  [[nodiscard]] bool is_spaced() const;
  void refine_noun(Cue noun, std::optional<std::size_t> count);
  Mention* room_for(const Term& name, bool is_adjacent, bool may_be_text);
  void take_name();
  void name_room(Mention& room, const Mention& told, bool is_adjacent);
  void take_relation();

  // The forms of a line: forms.cpp.
  void take_condition();
  void start_form();
  void take_form();
  [[nodiscard]] bool is_among_forms() const;

  std::size_t sentence_;
  bool is_item_;
  Pieces pieces_;
  Outline& outline_;
  Wording& wording_;
  std::size_t at_ = 0;
  std::size_t room_ = 0;  // where the values of the last noun start in the line
  std::optional<std::size_t> last_noun_;
  std::optional<std::size_t> last_name_;
  bool has_subject_ = false;     // the sentence is about a line, a test or the input
  bool is_introducing_ = false;  // nouns and names are values of the current line
  bool has_values_ = false;      // and some have come
  bool is_explaining_ = false;   // what they mean
  bool is_continuing_ = false;
  bool is_aside_ = false;
  std::optional<Term> key_;  // of the form that a condition speaks of
  bool is_in_form_ = false;
};

}  // namespace stress::statement::layout
