#include "statement/layout/prose.hpp"

#include <utility>

#include "statement/layout/outline.hpp"
#include "statement/layout/pictured.hpp"
#include "statement/layout/pieces.hpp"

namespace stress::statement::layout {
namespace {

constexpr std::size_t kMostMentions = 120;
constexpr std::size_t kCountReach = 5;    // pieces between a count and its noun
constexpr std::int64_t kMostSingles = 8;  // more values without names are a list

using Kind = Piece::Kind;

bool is_noun(const Piece& piece) {
  return piece.is(Kind::cue) && piece.cue >= Cue::integer && piece.cue <= Cue::amount;
}
bool is_line(const Piece& piece) { return piece.is(Cue::line) || piece.is(Cue::lines); }
bool is_named(const Piece& piece) { return piece.is(Kind::name) || piece.is(Kind::run); }
bool is_index(const Term& name) { return name.is_bare_name() && (name.text == "i" || name.text == "j"); }

Mention::Kind kind_of(Cue noun) {
  if (noun == Cue::text || noun == Cue::character)
    return noun == Cue::text ? Mention::Kind::text : Mention::Kind::character;
  if (noun == Cue::integer || noun == Cue::amount) return Mention::Kind::integer;
  return noun == Cue::real ? Mention::Kind::real : Mention::Kind::unknown;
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

  void scan() {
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

 private:
  [[nodiscard]] const Piece& near(std::ptrdiff_t distance) const {
    static const Piece kEnd{.kind = Kind::stop};
    const std::size_t at = at_ + static_cast<std::size_t>(distance);
    return at < pieces_.size() ? pieces_[at] : kEnd;
  }

  [[nodiscard]] Passage passage_from(std::size_t piece) const {
    return {sentence_, pieces_[piece].begin, pieces_[at_].end};
  }

  [[nodiscard]] bool is_count(const Piece& piece) const {
    return piece.is(Kind::quantity) || piece.is(Cue::several) ||
           (piece.is(Kind::name) && outline_.mention_of(piece.term) != nullptr &&
            (!is_explaining_ || knows(piece.term)));
  }

  // Whether this name is the "n" of "n integers".
  [[nodiscard]] bool counts_something() const {
    if (!near(0).is(Kind::name) || near(0).is_bracketed) return false;
    if (is_line(near(1)) || (near(1).is(Cue::next) && is_line(near(2)))) return true;
    return is_count(near(0)) && !follows_names() && near(1).begin == near(0).end &&
           (near(1).is(Kind::word) || near(1).is(Kind::cue)) && !near(1).is(Cue::joins);
  }

  // Whether only commas and asides stand between here and the last noun or name.
  [[nodiscard]] bool follows_names() const {
    std::size_t at = at_;
    while (at-- > 0 &&
           (pieces_[at].is_bracketed || pieces_[at].is(Kind::comma) || pieces_[at].is(Cue::joins) ||
            (pieces_[at].is(Kind::pause) && last_noun_ == at - 1))) {
    }
    return at < at_ && (at == last_noun_ || at == last_name_);
  }

  // The piece that counts the noun or the lines here.
  [[nodiscard]] std::optional<std::size_t> count_before() const {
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
  std::optional<Repetition> take_count(std::optional<std::size_t> piece) {
    if (!piece) return std::nullopt;
    if (pieces_[*piece].is(Cue::several) || (*piece > 0 && pieces_[*piece - 1].is(Cue::limit)))
      return Repetition{};
    return constant_of(pieces_[*piece].term) == 1 ? std::nullopt
                                                  : std::optional(Repetition{pieces_[*piece].term});
  }

  // The first piece of the words that lead up to the noun here.
  [[nodiscard]] std::size_t phrase_start() const {
    std::size_t at = count_before().value_or(at_);
    while (at > 0 && pieces_[at - 1].is(Kind::word) && at_ - at < kCountReach) --at;
    return at;
  }

  [[nodiscard]] bool knows(const Term& name) const {
    const Mention* const mention = outline_.mention_of(name);
    return mention != nullptr && mention->is_sure;
  }

  [[nodiscard]] bool comes_later(std::initializer_list<Cue> cues) const {
    return std::any_of(pieces_.begin() + static_cast<std::ptrdiff_t>(at_), pieces_.end(),
                       [&](const Piece& piece) { return piece.is(Kind::cue) && has(cues, piece.cue); });
  }

  void start_values() {
    is_introducing_ = has_subject_ = true;
    is_explaining_ = has_values_ = false;
    room_ = 0;
    last_noun_ = last_name_ = std::nullopt;
  }

  void start_line(const LineHead& head) {
    outline_.start_line(head);
    start_values();
  }

  void take_word() {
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

  // "If t = 1", "for the second type": the values that follow are those of a form.
  void take_condition() {
    const std::span<Mention> values = outline_.values();
    const auto is_named_value = [](const Mention& mention) {
      return mention.is_sure && !mention.is_nameless();
    };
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

  void start_form() {
    const std::span<Mention> values = outline_.values();
    if (!outline_.has_forms() && !values.empty()) wording_.form_symbol = values[0].name.text;
    outline_.add_form({*std::exchange(key_, {})}, passage_from(at_));
    start_values();
    is_in_form_ = true;
  }

  [[nodiscard]] LineHead head_before() const {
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

  void take_line_head() {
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

  void take_tests() {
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
  void take_counted_things() {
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

  // Room that an earlier sentence made for the same values is used again.
  void make_room(std::int64_t values, const Mention& pattern) {
    const std::span<Mention> line = outline_.values();
    const bool is_again = !has_values_ && !line.empty() && std::ranges::all_of(line, &Mention::is_nameless);
    room_ = is_again ? 0 : line.size();
    for (values -= is_again ? std::ssize(line) : 0; values > 0; --values) outline_.add(pattern);
    has_values_ = true;
    last_noun_ = at_;
  }

  // Whether the noun stands for values of the line that nothing has told of yet.
  bool introduces(Cue noun, bool is_counted, bool is_new) {
    const std::size_t start = phrase_start();
    const Piece& before = near(static_cast<std::ptrdiff_t>(start - at_) - 1);
    const bool is_and = before.is(Cue::joins) || before.is(Cue::then);
    const bool is_plain = noun != Cue::list && noun != Cue::grid;
    if (has_values_) {
      const bool has_room = std::ranges::any_of(outline_.values(), &Mention::is_nameless);
      const bool is_of_text = noun == Cue::character && !outline_.values().empty() &&
                              outline_.values().back().kind == Mention::Kind::text;
      if (is_of_text || (!is_and && !before.is(Kind::comma) && !before.is(Kind::stop))) return false;
      if (is_explaining_) return is_new && !has_room && at_ - start <= 2;
      return is_new || is_counted ||
             (is_and && at_ - start <= 2 &&
              !(noun == Cue::amount && has_room && outline_.values().size() > 1));
    }
    if (key_ && (is_counted || is_named(near(1))) && is_plain && noun != Cue::amount) start_form();
    if (!is_introducing_ && outline_.awaits_values() && is_plain &&
        (is_counted || is_new || noun == Cue::pair))
      is_introducing_ = true;
    if (!is_introducing_ && (is_continuing_ || near(1).is(Cue::then)) && (is_counted || is_new))
      start_line({std::nullopt, false, true});
    const bool is_told = std::ranges::any_of(
        outline_.values(), [](const Mention& value) { return value.is_sure && !value.is_nameless(); });
    return is_introducing_ && (is_new || !is_told) && (!is_explaining_ || is_counted || (is_new && is_plain));
  }

  void take_noun() {
    const Cue noun = near(0).cue;
    const std::optional<std::size_t> count = count_before();
    const bool is_new = is_named(near(1)) && !is_index(near(1).term) &&
                        !knows(near(1).is(Kind::run) ? near(1).term.parts[2] : near(1).term);
    if (!introduces(noun, count.has_value(), is_new) || is_among_forms())
      return has_values_ ? refine_noun(noun, count) : void();
    is_explaining_ = false;
    Mention pattern{.kind = kind_of(noun), .passage = passage_from(phrase_start())};
    const std::optional<Repetition> repeat = take_count(count);
    const std::optional<std::int64_t> few =
        repeat && repeat->count ? constant_of(*repeat->count) : std::nullopt;
    if (noun == Cue::grid) return;
    if (noun == Cue::pair || noun == Cue::triple ||
        (noun == Cue::text && repeat && !few && !has_values_ && !outline_.is_repeated())) {
      if (repeat) outline_.repeat_line(repeat);
      return make_room(noun == Cue::pair ? 2 : noun == Cue::triple ? 3 : 1, pattern);
    }
    if (few && *few <= kMostSingles && (noun != Cue::character || is_new)) return make_room(*few, pattern);
    const bool is_uncounted = !count && near(-1).is(Cue::spaced) && near(-2).is(Cue::holds) &&
                              !is_named(near(1)) && !is_named(near(2));
    if (repeat || noun == Cue::list || is_uncounted) pattern.list = repeat.value_or(Repetition{});
    if (noun == Cue::character && pattern.list && !is_spaced()) pattern.kind = Mention::Kind::text;
    make_room(1, pattern);
  }

  // What is said once forms are shown only explains them.
  [[nodiscard]] bool is_among_forms() const { return outline_.has_forms() && !is_in_form_; }

  [[nodiscard]] bool is_spaced() const {
    return std::ranges::any_of(pieces_, [](const Piece& piece) { return piece.is(Cue::spaced); });
  }

  // "A sequence of n integers", "a string of n letters": the second noun tells more of the first.
  void refine_noun(Cue noun, std::optional<std::size_t> count) {
    const std::span<Mention> values = outline_.values().subspan(std::min(room_, outline_.values().size()));
    if (values.empty() || is_explaining_ || noun == Cue::amount) return;
    const bool is_counted =
        count && !pieces_[*count].is(Cue::several) && (*count == 0 || !pieces_[*count - 1].is(Cue::limit));
    for (Mention& value : values) {
      const bool is_text = value.kind == Mention::Kind::text;
      if (is_counted && (is_text ? noun == Cue::character && !value.list : value.list && !value.list->count))
        value.list = take_count(count);
      if (value.kind != Mention::Kind::unknown) continue;
      value.kind = noun == Cue::character && value.list ? Mention::Kind::text : kind_of(noun);
      if (value.passage && value.passage->sentence == sentence_) value.passage->end = near(0).end;
    }
    if (values.back().is_nameless()) last_noun_ = at_;
  }

  // The first value without a name that this name could be: of the last noun, or else of the line.
  Mention* room_for(const Term& name, bool is_adjacent, bool may_be_text) {
    const std::span<Mention> line = outline_.values();
    for (std::size_t step = 0; step < line.size(); ++step) {
      Mention& mention = line[(room_ + step) % line.size()];
      const bool is_element = !name.parts.empty() && !constant_of(name.parts.back());
      const bool suits =
          mention.kind == Mention::Kind::text ? may_be_text
          : mention.list                      ? is_element
                         : !is_element || mention.repeat || outline_.has_tests() || name.parts[0].text != "i";
      if (mention.is_nameless() && mention.is_sure && (is_adjacent || suits)) return &mention;
    }
    return nullptr;
  }

  void take_name() {
    Mention told = mentions_of_line({near(0).term}, {.passage = passage_from(at_)})[0];
    const bool is_adjacent = follows_names() && (!near(0).is_bracketed || last_noun_ == at_ - 1);
    const bool is_known = knows(told.name);
    const bool is_on_line = std::ranges::any_of(outline_.values(), [&](const Mention& value) {
      return value.is_sure && speaks_of(told.name, value);
    });
    // The letters of "characters U and R" are no names.
    const bool is_letter = told.name.is_bare_name() && told.name.text != lowercase(told.name.text) &&
                           last_noun_ && pieces_[*last_noun_].is(Cue::character) &&
                           !outline_.values().empty() && outline_.values().back().kind == Mention::Kind::text;
    if (is_known && (!is_adjacent || is_on_line)) return take_word();
    const bool is_given = is_introducing_ && comes_later({Cue::holds_after});
    if ((is_index(told.name) && !is_adjacent && !is_given) || is_among_forms() || is_letter) return;
    if (Mention* room =
            room_for(told.name, is_adjacent, near(-1).is(Cue::text) || !told.name.parts.empty())) {
      name_room(*room, told, is_adjacent);
    } else {
      const bool extends = is_adjacent && has_values_ && !is_explaining_ && !outline_.values().empty();
      told.is_sure =
          extends || (is_introducing_ && !is_explaining_ && !has_values_ && outline_.is_line_empty());
      if (near(0).is_bracketed || (!told.is_sure && outline_.mention_of(told.name) != nullptr)) return;
      if (extends) told.kind = outline_.values().back().kind;
      has_values_ |= outline_.add(told).is_sure;
      if (!told.is_sure) return;
    }
    last_name_ = at_;
  }

  void name_room(Mention& room, const Mention& told, bool is_adjacent) {
    room.name = told.name;
    if (is_adjacent && room.passage && room.passage->sentence == sentence_) room.passage->end = near(0).end;
    if (!told.list) {
      // "Nine integers a, b, c" are no list after all.
      const bool is_constant = room.list && room.list->count && constant_of(*room.list->count);
      if (is_constant && is_adjacent && room.kind != Mention::Kind::text &&
          (is_named(near(1)) || is_named(near(2))))
        room.list.reset();
      return;
    }
    const std::optional<Repetition> counted = std::exchange(room.list, told.list);
    if (!room.list->count && counted) room.list->count = counted->count;
    // The dots of "four integers a_1, ..., a_4" take all that room.
    for (Mention& other : outline_.values()) {
      if (other.is_nameless() && &other > &room && other.passage->begin == room.passage->begin)
        other.is_sure = false;
    }
  }

  void take_relation() {
    for (const Term& name : names_in_relation(near(0).term)) {
      if (knows(name) || is_index(name) || is_among_forms()) continue;
      const auto measures = [&](const Term& part) { return part.calls("abs") && part.parts[0] == name; };
      if (Mention* room = room_for(name, false, any_part(near(0).term, measures))) {
        room->name = name;
      } else if (!is_aside_ && outline_.mention_of(name) == nullptr) {
        const bool is_sure =
            is_introducing_ && !is_explaining_ && !has_values_ && !key_ && !near(0).is_bracketed;
        outline_.add({.name = name, .is_sure = is_sure, .passage = passage_from(at_)});
      }
    }
    has_values_ |= is_introducing_ && !key_ && !outline_.is_line_empty();
  }

  void take_form() {
    const bool has_form =
        std::ranges::any_of(pieces_, [](const Piece& piece) { return piece.is(Kind::form); });
    const bool starts_item = is_item_ && near(0).begin <= 1;
    if (near(0).is(Kind::literal) && !has_form &&
        !(starts_item && (outline_.has_forms() || outline_.is_line_empty())))
      return;
    const auto is_named_value = [](const Mention& mention) {
      return mention.is_sure && !mention.is_nameless();
    };
    const bool is_told = !outline_.has_forms() && std::ranges::count_if(outline_.values(), is_named_value) >
                                                      (outline_.is_repeated() ? 1 : 0);
    if (is_aside_ || near(0).is_bracketed || (is_told && (has_values_ || outline_.is_repeated()))) return;
    key_.reset();
    if (!outline_.is_repeated() && !outline_.is_line_empty() && !outline_.has_forms())
      outline_.start_line({Repetition{}, false, true});
    outline_.add_form(near(0).term.parts, passage_from(at_));
  }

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

// Gives values without a name those that only the constraints have, if there are as many of each.
void name_by_constraints(std::vector<Mention>& mentions, const Sentences& sentences) {
  Terms unused;
  for (const Sentence& sentence : sentences) {
    for (const Piece& piece :
         sentence.section == Document::Section::constraints ? pieces_of(sentence) : Pieces{}) {
      for (const Term& name : piece.is(Kind::relation) ? names_in_relation(piece.term) : Terms{}) {
        const auto is_it = [&](const Mention& mention) { return mention.name.text == name.text; };
        if (unused.size() < kMostMentions && !is_index(name) && std::ranges::none_of(mentions, is_it) &&
            std::ranges::count(unused, name.text, &Term::text) == 0)
          unused.push_back(name);
      }
    }
  }
  for (const bool are_lists : {false, true}) {
    std::vector<Mention*> nameless;
    for (Mention& mention : mentions) {
      const bool is_number = mention.kind != Mention::Kind::text && mention.kind != Mention::Kind::character;
      if (mention.is_nameless() && mention.is_sure && is_number &&
          (mention.list || mention.repeat) == are_lists)
        nameless.push_back(&mention);
    }
    Terms names = unused;
    std::erase_if(names, [&](const Term& name) { return name.parts.empty() == are_lists; });
    for (std::size_t i = 0; names.size() == nameless.size() && i < names.size(); ++i)
      nameless[i]->name = names[i];
  }
}

}  // namespace

Wording prose_wording(const Sentences& sentences, const Terms& forms) {
  Wording wording;
  Outline outline(forms);
  for (std::size_t at = 0; at < sentences.size(); ++at) {
    if (sentences[at].section == Document::Section::input)
      SentenceScanner(sentences, at, outline, wording).scan();
  }
  wording.mentions = std::move(outline).finish();
  name_by_constraints(wording.mentions, sentences);
  return wording;
}

}  // namespace stress::statement::layout
