#include <algorithm>
#include <utility>

#include "statement/layout/pictured.hpp"
#include "statement/layout/prose/scanner.hpp"

namespace stress::statement::layout {
namespace {

constexpr std::int64_t kMostSingles = 8;  // more values without names are a list

Mention::Kind kind_of(Cue noun) {
  if (noun == Cue::text || noun == Cue::character)
    return noun == Cue::text ? Mention::Kind::text : Mention::Kind::character;
  if (noun == Cue::integer || noun == Cue::amount) return Mention::Kind::integer;
  return noun == Cue::real ? Mention::Kind::real : Mention::Kind::unknown;
}

}  // namespace

// Room that an earlier sentence made for the same values is used again.
void SentenceScanner::make_room(std::int64_t values, const Mention& pattern) {
  const std::span<Mention> line = outline_.values();
  const bool is_again = !has_values_ && !line.empty() && std::ranges::all_of(line, &Mention::is_nameless);
  room_ = is_again ? 0 : line.size();
  for (values -= is_again ? std::ssize(line) : 0; values > 0; --values) outline_.add(pattern);
  has_values_ = true;
  last_noun_ = at_;
}

// Whether the noun stands for values of the line that nothing has told of yet.
bool SentenceScanner::introduces(Cue noun, bool is_counted, bool is_new) {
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
           (is_and && at_ - start <= 2 && !(noun == Cue::amount && has_room && outline_.values().size() > 1));
  }
  if (key_ && (is_counted || is_named(near(1))) && is_plain && noun != Cue::amount) start_form();
  if (!is_introducing_ && outline_.awaits_values() && is_plain && (is_counted || is_new || noun == Cue::pair))
    is_introducing_ = true;
  if (!is_introducing_ && (is_continuing_ || near(1).is(Cue::then)) && (is_counted || is_new))
    start_line({std::nullopt, false, true});
  const bool is_told = std::ranges::any_of(
      outline_.values(), [](const Mention& value) { return value.is_sure && !value.is_nameless(); });
  return is_introducing_ && (is_new || !is_told) && (!is_explaining_ || is_counted || (is_new && is_plain));
}

void SentenceScanner::take_noun() {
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

bool SentenceScanner::is_spaced() const {
  return std::ranges::any_of(pieces_, [](const Piece& piece) { return piece.is(Cue::spaced); });
}

// "A sequence of n integers", "a string of n letters": the second noun tells more of the first.
void SentenceScanner::refine_noun(Cue noun, std::optional<std::size_t> count) {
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
Mention* SentenceScanner::room_for(const Term& name, bool is_adjacent, bool may_be_text) {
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

void SentenceScanner::take_name() {
  Mention told = mentions_of_line({near(0).term}, {.passage = passage_from(at_)})[0];
  const bool is_adjacent = follows_names() && (!near(0).is_bracketed || last_noun_ == at_ - 1);
  const bool is_known = knows(told.name);
  const bool is_on_line = std::ranges::any_of(
      outline_.values(), [&](const Mention& value) { return value.is_sure && speaks_of(told.name, value); });
  // The letters of "characters U and R" are no names.
  const bool is_letter = told.name.is_bare_name() && told.name.text != lowercase(told.name.text) &&
                         last_noun_ && pieces_[*last_noun_].is(Cue::character) &&
                         !outline_.values().empty() && outline_.values().back().kind == Mention::Kind::text;
  if (is_known && (!is_adjacent || is_on_line)) return take_word();
  const bool is_given = is_introducing_ && comes_later({Cue::holds_after});
  if ((is_index(told.name) && !is_adjacent && !is_given) || is_among_forms() || is_letter) return;
  if (Mention* room = room_for(told.name, is_adjacent, near(-1).is(Cue::text) || !told.name.parts.empty())) {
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

void SentenceScanner::name_room(Mention& room, const Mention& told, bool is_adjacent) {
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

void SentenceScanner::take_relation() {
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

}  // namespace stress::statement::layout
