#include "statement/layout/naming.hpp"

#include <algorithm>

namespace stress::statement::layout {
namespace {

class Namer {
 public:
  Namer(const Layout& layout, const Wording& wording) : layout_(layout), wording_(wording) {}

  Naming run() && {
    Names& names = naming_.names;
    names.form_symbol = wording_.form_symbol;
    for (const Mention& mention : wording_.mentions) names.reserved.push_back(mention.name.text);
    for (std::size_t at = 0; at < layout_.steps.size(); ++at) {
      const Step& step = layout_.steps[at];
      if (step.kind == Step::Kind::close) {
        if (!around_.empty()) around_.pop_back();
      } else if (layout_.opens_cases(at) && around_.empty() && !is_in_cases_) {
        is_in_cases_ = true;
      } else {
        name_step(step);
      }
    }
    return std::move(naming_);
  }

 private:
  struct Turn {
    std::string index;
    Axis axis;
  };

  void name_step(const Step& step) {
    const Mention told = step.mention ? wording_.mentions[*step.mention] : Mention{};
    const bool is_repeated = step.repeat != Step::Repeat::once;
    const bool is_unfolded = !step.forms.empty() && step.forms[0].fields.size() == 1 &&
                             !step.forms[0].fields[0].length && told.kind != Mention::Kind::text;
    if (is_repeated) {
      const std::optional<Count> count =
          step.repeat == Step::Repeat::counted ? std::optional(step.count) : std::nullopt;
      around_.push_back(
          turn_of(count, (is_unfolded && told.list ? told.list : told.repeat).value_or(Repetition{})));
    }
    for (const Form& form : step.forms) {
      const bool has_forms = step.forms.size() > 1;
      if (has_forms) naming_.names.form_labels.push_back(form.key);
      for (const Field& field : form.fields) {
        Variable variable;
        if (has_forms) variable.forms = {static_cast<std::size_t>(&form - step.forms.data()) + 1};
        variable.shares_line = (&field != form.fields.data() || !form.key.empty()) && !field.length;
        name_field(field, std::move(variable));
      }
    }
    if (is_repeated && step.kind == Step::Kind::line) around_.pop_back();
  }

  Turn turn_of(const std::optional<Count>& count, const Repetition& told) {
    const std::string row = around_.empty() || around_.back().index.empty() ? "i" : around_.back().index;
    Term size = count ? count->term(naming_.of_slots, "@") : Term{Term::Kind::written, "repeats", {}};
    Term first = naming_.names.in_notation(told.first);
    const bool is_triangular = count && count->per_row != 0;
    if (is_triangular) {
      Count start = *count;
      start.per_row = 0;
      const Term number = plus(minus(name_term(row), around_.back().axis.first), number_term(1));
      size = plus(start.term(naming_.of_slots, "@"), call_term("*", {number_term(count->per_row), number}));
    }
    naming_.names.sizes[++last_id_] = simplified(size);
    return {told.index, {last_id_, first, minus(plus(first, size), number_term(1)), false, is_triangular}};
  }

  void name_field(const Field& field, Variable variable) {
    const Mention told = field.mention ? wording_.mentions[*field.mention] : Mention{};
    variable.symbol = told.name.text;
    variable.mention = told.passage;
    variable.is_in_cases = is_in_cases_;
    variable.is_real = told.kind == Mention::Kind::real;
    variable.is_text = field.characters || field.has_spaces || told.kind == Mention::Kind::text ||
                       told.kind == Mention::Kind::character;
    if (told.kind == Mention::Kind::character) variable.length = number_term(1);
    std::vector<Turn> turns = around_;
    if (field.length)
      turns.push_back(turn_of(field.length, (told.list ? told.list : told.repeat).value_or(Repetition{})));
    for (const Turn& turn : turns) variable.scope.push_back(turn.axis.id);
    if (field.characters) {
      variable.length = field.characters->term(naming_.of_slots, "i");
      if (told.name.parts.size() > turns.size() || (told.list && !told.list->index.empty())) {
        turns.push_back(turn_of(field.characters, told.list.value_or(Repetition{})));
        turns.back().axis.is_characters = true;
      }
    }
    variable.places = places_of(told.name.parts, turns, field.length.has_value());
    const std::string_view letters = layout_.counts_cases(field.variable)  ? "t"
                                     : layout_.counts_with(field.variable) ? "nmkq"
                                     : variable.is_text                    ? "sw"
                                     : turns.empty()                       ? "xyz"
                                                                           : "abcdefgh";
    naming_.of_slots.push_back(naming_.names.declare(std::move(variable), letters).name);
  }

  // A subscript is the index that dots show, a letter for the next repetition that has none, or part of the
  // name.
  static std::vector<Variable::Place> places_of(const Terms& subscripts, std::vector<Turn> turns,
                                                bool is_list) {
    if (subscripts.size() == 1 && turns.size() > 1) {
      const Terms both = touching_subscripts({Term::Kind::name, "", subscripts});
      if (!both.empty() && std::ranges::all_of(both, is_running)) return places_of(both, turns, is_list);
    }
    std::vector<Variable::Place> places;
    bool has_list = false;
    for (std::size_t at = subscripts.size(); at-- > 0;) {
      const Term& subscript = subscripts[at];
      auto turn = std::ranges::find_if(turns, [&](const Turn& one) {
        return !one.index.empty() && constant_of(minus(subscript, name_term(one.index)));
      });
      const Term offset = turn == turns.end() ? number_term(0) : minus(subscript, name_term(turn->index));
      if (turn == turns.end() && is_running(subscript) && !turns.empty()) --turn;
      if (turn != turns.end()) {
        has_list |= turn + 1 == turns.end();
        Axis axis = turn->axis;
        axis.first = plus(axis.first, offset);
        axis.last = plus(axis.last, offset);
        places.insert(places.begin(), {std::nullopt, axis});
        turns.erase(turn);
      } else if (subscript.parts.empty() && std::ranges::all_of(subscript.text, is_alphanumeric) &&
                 subscript.text != "i") {
        places.insert(places.begin(), {subscript, {}});
      }
    }
    if (is_list && !has_list) places.push_back({std::nullopt, turns.back().axis});
    return places;
  }

  static bool is_running(const Term& subscript) {
    return any_part(subscript, [](const Term& part) {
      return part.is_bare_name() && (has(Words{"i", "j", "k"}, part.text) || part.text.starts_with('@'));
    });
  }

  const Layout& layout_;
  const Wording& wording_;
  Naming naming_;
  std::vector<Turn> around_;
  bool is_in_cases_ = false;
  int last_id_ = 0;
};

}  // namespace

Naming naming_of(const Layout& layout, const Wording& wording) { return Namer(layout, wording).run(); }

}  // namespace stress::statement::layout
