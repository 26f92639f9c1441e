#include "statement/layout/layout.hpp"

#include <fmt/core.h>

#include <cmath>

namespace stress::statement::layout {
namespace {

// Not a number if it has no value.
double value_of(const Term& term, const Scope& scope) {
  if (term.is(Term::Kind::number)) return static_cast<double>(integer_in(term.text).value_or(-1));
  if (term.is(Term::Kind::written)) {
    const std::optional<Integer> value = scope[*to_number<Slot>(term.text)];
    return value ? static_cast<double>(*value) : NAN;
  }
  if (!term.is(Term::Kind::call) || term.parts.empty()) return NAN;
  double value = value_of(term.parts[0], scope);
  if (term.calls("-")) return -value;
  if (term.calls("floor")) return std::floor(value);
  for (std::size_t i = 1; i < term.parts.size(); ++i) {
    const double other = value_of(term.parts[i], scope);
    value = term.calls("+")   ? value + other
            : term.calls("*") ? value * other
            : term.calls("/") ? std::floor(value / other)
            : term.calls("^") ? std::pow(value, other)
                              : NAN;
  }
  return term.parts.size() > 1 ? value : NAN;
}

Term with_names(Term term, const Words& names) {
  if (term.is(Term::Kind::written)) term.text = names[*to_number<Slot>(term.text)];
  for (Term& part : term.parts) part = with_names(part, names);
  return term;
}

std::string row_name(const Words& names) { return has(names, "i") ? "row_number" : "i"; }

std::string count_text(const Count& count, const Words& names) {
  return notation_of(count.term(names, row_name(names)), Rounding::down);
}

std::string form_text(const Form& form, const Words& names) {
  Words parts;
  if (!form.key.empty()) parts.push_back(is_integer(form.key) ? form.key : quoted_literal(form.key));
  for (const Field& field : form.fields)
    parts.push_back(names[field.variable] +
                    (field.length ? '[' + count_text(*field.length, names) + ']' : ""));
  return join(parts, " ");
}

std::string heading_of(const Step& step, std::string_view unit, const Words& names) {
  if (step.repeat == Step::Repeat::once) return "";
  if (step.repeat == Step::Repeat::until_end) return fmt::format("{} until end: ", unit);
  if (step.repeat == Step::Repeat::until_closing)
    return fmt::format("{} until {}: ", unit, quoted_literal(join(step.closing, " ")));
  const auto narrows = [](const Field& field) {
    return (field.length && field.length->per_row != 0) ||
           (field.characters && field.characters->per_row != 0);
  };
  const bool is_indexed = !step.forms.empty() && std::ranges::any_of(step.forms[0].fields, narrows);
  return fmt::format("{} {}{}: ", count_text(step.count, names), unit,
                     is_indexed ? " with " + row_name(names) : "");
}

}  // namespace

SampleLines without_blank_lines(std::string_view input) {
  SampleLines sample;
  bool follows_blank = false;
  for (std::string_view rest : lines_of(input)) {
    Line line{std::string(trim(rest)), {}, follows_blank};
    for (auto token = take_token(rest); !token.empty(); token = take_token(rest))
      line.tokens.emplace_back(token);
    follows_blank = line.tokens.empty();
    if (!follows_blank) sample.push_back(std::move(line));
  }
  return sample;
}

bool is_integer(std::string_view token) {
  if (token == "0") return true;
  if (token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token[0] != '0' && std::ranges::all_of(token, is_digit);
}

std::optional<Integer> integer_in(std::string_view token) {
  const std::optional<Integer> value = is_integer(token) ? to_number<Integer>(token) : std::nullopt;
  return value && *value >= -kLargestInteger && *value <= kLargestInteger ? value : std::nullopt;
}

std::optional<Integer> Count::in(const Scope& scope, Integer row) const {
  constexpr Integer kLargestCount = 1'000'000'000;
  const std::optional<Integer> base = variable ? scope[*variable] : 0;
  const double rest = formula ? value_of(*formula, scope) : 0;
  if (!base || std::abs(*base) > kLargestCount || !(std::abs(rest) <= kLargestCount)) return std::nullopt;
  const Integer value = times * *base + plus + per_row * row + static_cast<Integer>(rest);
  return value >= 0 ? std::optional(value) : std::nullopt;
}

bool Count::uses(Slot slot) const {
  const auto is_slot = [&](const Term& part) {
    return part.is(Term::Kind::written) && part.text == std::to_string(slot);
  };
  return variable == slot || (formula && any_part(*formula, is_slot));
}

Term Count::term(const Words& names, const std::string& row) const {
  Terms parts{number_term(plus)};
  if (variable)
    parts.push_back(call_term("*", {number_term(times), {Term::Kind::written, names[*variable], {}}}));
  if (formula) parts.push_back(with_names(*formula, names));
  parts.push_back(call_term("*", {number_term(per_row), {Term::Kind::written, row, {}}}));
  return simplified(call_term("+", parts));
}

bool Layout::uses(Step::Repeat repeat) const { return std::ranges::count(steps, repeat, &Step::repeat) > 0; }

bool Layout::counts_with(Slot variable) const {
  for (const Step& step : steps) {
    if (step.count.uses(variable)) return true;
    for (const Form& form : step.forms) {
      for (const Field& field : form.fields) {
        if (field.length && field.length->uses(variable)) return true;
        if (field.characters && field.characters->uses(variable)) return true;
      }
    }
  }
  return false;
}

bool Layout::counts_cases(Slot variable) const {
  return std::ranges::any_of(steps, [&](const Step& step) {
    return step.kind == Step::Kind::open && step.count.variable == variable;
  });
}

int Layout::open_blocks() const {
  int depth = 0;
  for (const Step& step : steps) depth += (step.kind == Step::Kind::open) - (step.kind == Step::Kind::close);
  return depth;
}

bool Layout::has_shape_of(const Layout& other) const {
  Words names;
  for (Slot slot = 0; slot < variables; ++slot) names.push_back(fmt::format("x{}", slot));
  const auto lines = [&](const Layout& layout) {
    const std::string text = layout.notation(names);
    return text.substr(0, text.find("\n|"));
  };
  return variables == other.variables &&
         replace_all(lines(*this), "\n", "") == replace_all(lines(other), "\n", "");
}

std::vector<const Field*> Layout::fields() const {
  std::vector<const Field*> all;
  for (const Step& step : steps) {
    for (const Form& form : step.forms) {
      for (const Field& field : form.fields) all.push_back(&field);
    }
  }
  return all;
}

std::size_t Layout::end_of(std::size_t step) const {
  for (int depth = 0; step < steps.size(); ++step) {
    depth += (steps[step].kind == Step::Kind::open) - (steps[step].kind == Step::Kind::close);
    if (depth == 0) break;
  }
  return step;
}

bool Layout::opens_cases(std::size_t step) const {
  return steps[step].kind == Step::Kind::open && end_of(step) + 1 == steps.size() && !steps[step].is_numbered;
}

std::string Layout::notation(const Words& names) const {
  std::string text;
  std::string indent;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    const Step& step = steps[at];
    if (step.kind == Step::Kind::close) {
      indent.resize(indent.size() - 2);
      continue;
    }
    Words forms;
    for (const Form& form : step.forms) forms.push_back(form_text(form, names));
    const char* const unit = step.kind == Step::Kind::line ? "lines" : opens_cases(at) ? "cases" : "times";
    if (step.blank != Step::Blank::none)
      text += indent + (step.blank == Step::Blank::before ? "blank\n" : "blank between\n");
    text += fmt::format("{}{}\n", indent, trim(heading_of(step, unit, names) + join(forms, " | ")));
    if (step.kind == Step::Kind::open) indent += "  ";
  }
  for (const Field* field : fields()) {
    if (field->characters)
      text += fmt::format("|{}| = {}\n", names[field->variable], count_text(*field->characters, names));
  }
  return text;
}

}  // namespace stress::statement::layout
