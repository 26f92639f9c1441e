#include "statement/layout/stated_steps.hpp"

#include <span>
#include <utility>

namespace stress::statement::layout {
namespace {

constexpr int kOtherMeaningCost = 1;
constexpr int kUntoldBlockCost = 2;
constexpr int kUntoldCountCost = 3;

// Puts slots in the place of names.
class SlotFinder {
 public:
  SlotFinder(const Layout& layout, const Form& form, const Wording& wording)
      : fields_(layout.fields()), wording_(wording) {
    for (const Field& field : form.fields) fields_.push_back(&field);
  }

  [[nodiscard]] std::optional<Term> in_slots(Term term) const {
    if (term.is(Term::Kind::name) || term.is(Term::Kind::written)) {
      for (const bool is_exact : {true, false}) {
        if (const auto slot = slot_of(term, is_exact))
          return Term{Term::Kind::written, std::to_string(*slot), {}};
      }
      if (!term.is_bare_name() || term.text.size() != 2) return std::nullopt;
      term = call_term("*", {name_term(term.text.substr(0, 1)), name_term(term.text.substr(1))});
    }
    if (!term.is(Term::Kind::number) &&
        !(term.is(Term::Kind::call) && has(Words{"+", "-", "*", "/", "^", "floor"}, term.text)))
      return std::nullopt;
    for (Term& part : term.parts) {
      const std::optional<Term> found = in_slots(part);
      if (!found) return std::nullopt;
      part = *found;
    }
    // "3/2 n" is rounded last.
    if (term.calls("*") && term.parts[0].calls("/"))
      return call_term("/",
                       {call_term("*", {term.parts[0].parts[0], term.parts[1]}), term.parts[0].parts[1]});
    return term;
  }

 private:
  // The latest that has the name or, if need be, one like it.
  [[nodiscard]] std::optional<Slot> slot_of(const Term& name, bool is_exact) const {
    for (std::size_t at = fields_.size(); at-- > 0;) {
      const Field& field = *fields_[at];
      if (!field.mention || field.length || field.characters) continue;
      const Term& own = wording_.mentions[*field.mention].name;
      const bool is_it = name.is(Term::Kind::written) ? name.text == std::to_string(*field.mention)
                         : is_exact                   ? own == name
                                                      : lowercase(own.text) == lowercase(name.text);
      if (is_it) return field.variable;
    }
    return std::nullopt;
  }

  std::vector<const Field*> fields_;
  const Wording& wording_;
};

// The ways in which the words for one line may be meant.
struct Meaning {
  bool takes_unsure = false;
  bool drops_nameless = false;
  bool is_once = false;    // lines that no value counts are one
  bool takes_one = false;  // each value has a line to itself
  bool respaces = false;   // a list is a string, or the reverse
  bool unfolds = false;    // a list has a line for each value, or the reverse
  bool has_spaces = false;
  bool is_unmeasured = false;  // a string's length is not as stated
};

class StatedSteps {
 public:
  StatedSteps(const Layout& layout, const Wording& wording)
      : layout_(layout),
        wording_(wording),
        mentions_(wording.mentions),
        begin_(layout.next_mention),
        end_(begin_) {
    while (end_ < mentions_.size() && mentions_[end_].line == mentions_[begin_].line) ++end_;
  }

  std::vector<Move> all() && {
    if (mentions_.empty()) return {};
    const auto rest = std::span(mentions_).subspan(begin_);
    const bool is_closing = !rest.empty() && rest[0].role == Mention::Role::closing;
    if (layout_.open_blocks() > 0 && layout_.steps.back().kind != Step::Kind::open) {
      const bool is_told = is_closing || std::ranges::none_of(rest, &Mention::is_sure);
      moves_.push_back(
          {{.kind = Step::Kind::close}, is_told ? 0 : kUntoldBlockCost, 0, is_closing ? end_ : begin_});
      if (is_told) return std::move(moves_);
    }
    if (rest.empty() || is_closing) return std::move(moves_);
    if (rest[0].role == Mention::Role::opening) {
      add_repeated({.kind = Step::Kind::open, .is_numbered = !rest[0].repeat->is_of_tests}, rest[0].repeat, 0,
                   end_);
      return std::move(moves_);
    }
    add_line({}, 0);
    for (const Meaning& meaning :
         {Meaning{.takes_unsure = true}, Meaning{.drops_nameless = true}, Meaning{.is_once = true},
          Meaning{.is_once = true, .takes_one = true}, Meaning{.respaces = true}, Meaning{.unfolds = true},
          Meaning{.respaces = true, .unfolds = true}, Meaning{.has_spaces = true},
          Meaning{.is_unmeasured = true}})
      add_line(meaning, kOtherMeaningCost);
    // A repeated line may start a block, and so may the first line of an input without a count.
    const bool is_endless = wording_.is_endless && layout_.steps.empty();
    if ((rest[0].repeat || is_endless) && !is_in_its_block() && line().size() < rest.size())
      add_repeated({.kind = Step::Kind::open, .is_numbered = !is_endless},
                   rest[0].repeat.value_or(Repetition{}), kUntoldBlockCost, begin_);
    return std::move(moves_);
  }

 private:
  [[nodiscard]] std::span<const Mention> line() const {
    return std::span(mentions_).subspan(begin_, end_ - begin_);
  }

  [[nodiscard]] bool is_in_its_block() const {
    return !layout_.steps.empty() && layout_.steps.back().kind == Step::Kind::open &&
           layout_.steps.back().mention == begin_;
  }

  // Adds nothing if the meaning makes no difference.
  void add_line(const Meaning& meaning, int cost) {
    Step step{.forms = {{}}};
    std::optional<Repetition> repeat = is_in_its_block() ? std::nullopt : line()[0].repeat;
    const bool is_alone = std::ranges::count_if(line(), &Mention::is_sure) == 1;
    if (meaning.takes_one && (is_alone || line()[0].role == Mention::Role::key)) return;
    if (meaning.respaces && meaning.unfolds && !(is_alone && repeat)) return;
    bool differs = cost == 0 || meaning.takes_one;
    if (meaning.is_once && repeat && (!repeat->count || constant_of(*repeat->count))) {
      repeat.reset();
      differs = true;
    }
    const std::size_t end = meaning.takes_one ? begin_ + 1 : end_;
    Slot slot = layout_.variables;
    for (std::size_t at = begin_; at < end; ++at) {
      const Mention& mention = mentions_[at];
      if (mention.role == Mention::Role::vague) return;
      const bool is_taken =
          mention.is_sure ? !(meaning.drops_nameless && mention.is_nameless()) : meaning.takes_unsure;
      differs |= is_taken != mention.is_sure;
      if (!is_taken) continue;
      if (mention.role == Mention::Role::key) {
        if (at > begin_) step.forms.emplace_back();
        step.forms.back().key = mention.name.text;
        continue;
      }
      std::optional<Repetition> list = mention.list;
      if (meaning.unfolds && is_alone && (!list != !repeat || (list && list->count == repeat->count))) {
        repeat = list && repeat ? std::exchange(list, {}) : std::exchange(list, repeat);
        differs = true;
      }
      Field field{.variable = slot++, .mention = at};
      const bool is_text = mention.kind == Mention::Kind::text;
      if (list && !(is_text && meaning.is_unmeasured)) {
        const std::optional<Count> count = count_of(*list, layout_, step.forms.back(), wording_, repeat);
        if (!count && !is_text) return;
        (is_text != meaning.respaces ? field.characters : field.length) = count;
      }
      field.has_spaces = meaning.has_spaces && is_alone && is_text;
      differs |= field.has_spaces || (list && (meaning.respaces || (is_text && meaning.is_unmeasured)));
      step.forms.back().fields.push_back(field);
    }
    if (!differs || (step.forms[0].fields.empty() && step.forms[0].key.empty())) return;
    if (step.forms.size() > 1 && !repeat) repeat = Repetition{number_term(1)};
    add_repeated(step, repeat, cost + (meaning.has_spaces ? kUntoldCountCost : 0), end);
  }

  void add_repeated(Step step, const std::optional<Repetition>& repeat, int cost, std::size_t next) {
    if (!repeat) return moves_.push_back({step, cost, 0, next});
    step.mention = begin_;
    step.repeat = Step::Repeat::counted;
    if (const std::optional<Count> count = count_of(*repeat, layout_, {}, wording_)) {
      step.count = *count;
      return moves_.push_back({step, cost, 0, next});
    }
    if (layout_.steps.empty()) {
      step.repeat = Step::Repeat::until_end;
      return moves_.push_back({step, cost + kOtherMeaningCost, repeat->count ? kUntoldCountCost : 0, next});
    }
    // A count that is not told is a value that counts nothing yet.
    for (const Field* field : layout_.fields()) {
      step.count = {field->variable};
      if (!field->length && !layout_.counts_with(field->variable))
        moves_.push_back({step, cost + kUntoldCountCost, repeat->count ? kUntoldCountCost : 1, next});
    }
  }

  const Layout& layout_;
  const Wording& wording_;
  const std::vector<Mention>& mentions_;
  std::size_t begin_;  // the mentions of the line
  std::size_t end_;
  std::vector<Move> moves_;
};

}  // namespace

std::optional<Count> count_of(const Repetition& stated, const Layout& layout, const Form& form,
                              const Wording& wording, const std::optional<Repetition>& row) {
  if (!stated.count) return std::nullopt;
  const SlotFinder finder(layout, form, wording);
  Count count;
  Term total = *stated.count;
  const std::string index = row && !row->index.empty() ? row->index : "i";
  const auto at_row = [&](int number) {
    return substituted(*stated.count, index, plus(row->first, number_term(number - 1)));
  };
  if (row && mentions(total, index) && !has_subscripts(total)) {
    const std::optional<Integer> slope = constant_of(minus(at_row(1), at_row(0)));
    if (!slope || constant_of(minus(at_row(2), at_row(1))) != slope) return std::nullopt;
    count.per_row = *slope;
    total = at_row(0);
  }
  const std::optional<Term> term = finder.in_slots(total);
  if (!term) return std::nullopt;
  const Term sum = plus(*term, number_term(0));
  Terms others;
  for (const Term& part : sum.calls("+") ? sum.parts : Terms{sum}) {
    const bool is_multiple =
        part.calls("*") && constant_of(part.parts[0]) && part.parts[1].is(Term::Kind::written);
    if (const std::optional<Integer> constant = constant_of(part)) {
      count.plus += *constant;
    } else if (!count.variable && (is_multiple || part.is(Term::Kind::written))) {
      count.variable = to_number<Slot>((is_multiple ? part.parts[1] : part).text);
      count.times = is_multiple ? *constant_of(part.parts[0]) : 1;
    } else {
      others.push_back(part);
    }
  }
  if (!others.empty()) count.formula = others.size() == 1 ? others[0] : call_term("+", others);
  return count;
}

std::vector<Move> stated_steps(const Layout& layout, const Wording& wording) {
  return StatedSteps(layout, wording).all();
}

}  // namespace stress::statement::layout
