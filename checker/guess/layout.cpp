#include "guess/layout.hpp"

#include <fmt/core.h>

namespace stress::guess {
namespace {

class Follower {
 public:
  Follower(const Layout& layout, const Sample& sample, std::vector<Reading>* readings)
      : steps_(layout.steps), sample_(sample), readings_(readings), stop_{0, Scope(layout.variables)} {}

  std::optional<Stop> run() { return take_steps(0) ? std::optional(std::move(stop_)) : std::nullopt; }

 private:
  // As far as the end of the block.
  bool take_steps(std::size_t at) {
    for (; at < steps_.size() && steps_[at].kind != Step::Kind::close; ++at) {
      const std::size_t last = end_of(at);
      if (last == steps_.size()) return take_steps(at + 1);
      if (!(steps_[at].repeat == Step::Repeat::once ? take_line(steps_[at], 1) : repeat(at))) return false;
      at = last;
    }
    return true;
  }

  [[nodiscard]] std::size_t end_of(std::size_t at) const {
    for (int depth = 0; at < steps_.size(); ++at) {
      depth += (steps_[at].kind == Step::Kind::open) - (steps_[at].kind == Step::Kind::close);
      if (depth == 0) break;
    }
    return at;
  }

  bool repeat(std::size_t at) {
    const Step& step = steps_[at];
    const std::optional<Integer> count = step.count.in(stop_.scope);
    if (step.repeat == Step::Repeat::counted && !count) return false;
    const Scope outside = stop_.scope;
    for (Integer row = 1; step.repeat != Step::Repeat::counted || row <= *count; ++row) {
      const std::size_t start = stop_.line;
      if (start == sample_.size()) return step.repeat == Step::Repeat::until_end && row > 1;
      if (step.repeat == Step::Repeat::until_closing && sample_[start].tokens == step.closing) {
        ++stop_.line;
        return row > 1;
      }
      if (!(step.kind == Step::Kind::line ? take_line(step, row) : take_steps(at + 1))) return false;
      if (stop_.line == start) return false;
      stop_.scope = outside;
    }
    return true;
  }

  bool take_line(const Step& step, Integer row) {
    const std::vector<Field>& fields = step.forms[0].fields;
    const bool is_blank =
        fields.size() == 1 && fields[0].length && fields[0].length->in(stop_.scope, row) == 0;
    if (is_blank) return true;
    if (stop_.line == sample_.size()) return false;
    const Line& line = sample_[stop_.line];
    for (const Form& form : step.forms) {
      if (step.forms.size() == 1 && form.key.empty()) return take_form(form, line.tokens, row);
      if (form.key.empty() ? form.fields.size() == line.tokens.size() : form.key == line.tokens[0])
        return take_form(form, line.tokens, row);
    }
    return false;
  }

  bool take_form(const Form& form, const Words& tokens, Integer row) {
    const std::size_t earlier = readings_ != nullptr ? readings_->size() : 0;
    auto next = tokens.begin() + (form.key.empty() ? 0 : 1);
    for (const Field& field : form.fields) {
      const std::optional<Integer> length = field.length ? field.length->in(stop_.scope, row) : 1;
      if (!length || *length > tokens.end() - next) return false;
      if (!field.length) stop_.scope[field.variable] = integer_in(*next);
      const auto column = static_cast<std::size_t>(next - tokens.begin());
      if (readings_ != nullptr)
        readings_->push_back({field.variable, stop_.line, column, row, Words(next, next + *length), {}});
      next += *length;
    }
    for (std::size_t i = earlier; readings_ != nullptr && i < readings_->size(); ++i)
      (*readings_)[i].scope = stop_.scope;
    ++stop_.line;
    return next == tokens.end();
  }

  const std::vector<Step>& steps_;
  const Sample& sample_;
  std::vector<Reading>* readings_;
  Stop stop_;
};

std::string count_text(const Count& count, const Words& names) {
  std::string text;
  if (count.variable)
    text = (count.times == 1 ? "" : fmt::format("{}*", count.times)) + names[*count.variable];
  if (count.per_row != 0) text += count.per_row < 0 ? "-i" : text.empty() ? "i" : "+i";
  if (text.empty()) return std::to_string(count.plus);
  return count.plus == 0 ? text : fmt::format("{}{:+}", text, count.plus);
}

std::string form_text(const Form& form, const Words& names) {
  Words parts;
  if (!form.key.empty()) parts.push_back(is_integer(form.key) ? form.key : '"' + form.key + '"');
  for (const auto& [variable, length] : form.fields)
    parts.push_back(names[variable] + (length ? '[' + count_text(*length, names) + ']' : ""));
  return join(parts, " ");
}

std::string heading_of(const Step& step, const Words& names) {
  const char* const unit = step.kind == Step::Kind::line ? "lines" : "cases";
  if (step.repeat == Step::Repeat::once) return "";
  if (step.repeat == Step::Repeat::until_end) return fmt::format("{} until end: ", unit);
  if (step.repeat == Step::Repeat::until_closing)
    return fmt::format("{} until \"{}\": ", unit, join(step.closing, " "));
  const auto narrows = [](const Field& field) { return field.length && field.length->per_row != 0; };
  const bool is_indexed = !step.forms.empty() && std::ranges::any_of(step.forms[0].fields, narrows);
  return fmt::format("{} {}{}: ", count_text(step.count, names), unit, is_indexed ? " with i" : "");
}

}  // namespace

Sample without_blank_lines(std::string_view input) {
  Sample sample;
  for (std::string_view rest : lines_of(input)) {
    Line line{std::string(trim(rest)), {}};
    for (auto token = take_token(rest); !token.empty(); token = take_token(rest))
      line.tokens.emplace_back(token);
    if (!line.tokens.empty()) sample.push_back(std::move(line));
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
  if (variable && !scope[*variable]) return std::nullopt;
  const Integer value = (variable ? times * *scope[*variable] : 0) + plus + per_row * row;
  return value >= 0 ? std::optional(value) : std::nullopt;
}

bool Layout::uses(Step::Repeat repeat) const { return std::ranges::count(steps, repeat, &Step::repeat) > 0; }

bool Layout::counts_with(Variable variable) const {
  for (const Step& step : steps) {
    if (step.count.variable == variable) return true;
    for (const Form& form : step.forms) {
      for (const Field& field : form.fields)
        if (field.length && field.length->variable == variable) return true;
    }
  }
  return false;
}

bool Layout::counts_cases(Variable variable) const {
  return std::ranges::any_of(steps, [&](const Step& step) {
    return step.kind == Step::Kind::open && step.count.variable == variable;
  });
}

std::string Layout::notation(const Words& names) const {
  std::string text;
  std::size_t depth = 0;
  for (const Step& step : steps) {
    if (step.kind == Step::Kind::close) {
      --depth;
      continue;
    }
    Words forms;
    for (const Form& form : step.forms) forms.push_back(form_text(form, names));
    text += fmt::format("{}{}\n", std::string(2 * depth, ' '),
                        trim(heading_of(step, names) + join(forms, " | ")));
    if (step.kind == Step::Kind::open) ++depth;
  }
  return text;
}

std::optional<Stop> follow(const Layout& layout, const Sample& sample, std::vector<Reading>* readings) {
  return Follower(layout, sample, readings).run();
}

}  // namespace stress::guess
