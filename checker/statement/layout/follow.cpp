#include "statement/layout/follow.hpp"

#include <set>

namespace stress::statement::layout {
namespace {

class Follower {
 public:
  Follower(const Layout& layout, const SampleLines& sample, std::vector<Reading>* readings)
      : layout_(layout),
        steps_(layout.steps),
        sample_(sample),
        readings_(readings),
        stop_{0, Scope(layout.variables)} {}

  std::optional<Stop> run() { return take_steps(0) ? std::optional(std::move(stop_)) : std::nullopt; }

 private:
  // As far as the end of the block.
  bool take_steps(std::size_t at) {
    for (; at < steps_.size() && steps_[at].kind != Step::Kind::close; ++at) {
      const std::size_t last = layout_.end_of(at);
      if (last == steps_.size()) return take_steps(at + 1);
      if (!(steps_[at].repeat == Step::Repeat::once ? take_line(steps_[at], 1) : repeat(at))) return false;
      at = last;
    }
    return true;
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
    const auto is_empty = [&](const Field& field) {
      const std::optional<Count>& size = field.length ? field.length : field.characters;
      return size && size->in(stop_.scope, row) == 0;
    };
    if (step.forms[0].key.empty() && std::ranges::all_of(fields, is_empty)) return true;
    if (stop_.line == sample_.size()) return false;
    const Line& line = sample_[stop_.line];
    if (!fields.empty() && fields[0].has_spaces) return take_form(step.forms[0], {line.text}, row);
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
      if (field.characters && field.characters->in(stop_.scope, row) != std::ssize(*next)) return false;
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

  const Layout& layout_;
  const std::vector<Step>& steps_;
  const SampleLines& sample_;
  std::vector<Reading>* readings_;
  Stop stop_;
};

}  // namespace

std::optional<Stop> follow(const Layout& layout, const SampleLines& sample, std::vector<Reading>* readings) {
  return Follower(layout, sample, readings).run();
}

Layout with_blank_lines(Layout layout, const std::vector<SampleLines>& samples) {
  // For each variable: whether blank lines stand before it when it comes from above, and when it comes again.
  std::vector<std::set<bool>> at_first(layout.variables);
  std::vector<std::set<bool>> again(layout.variables);
  for (const SampleLines& sample : samples) {
    std::vector<Reading> readings;
    follow(layout, sample, &readings);
    for (std::size_t at = 0; at < readings.size(); ++at) {
      const Reading& reading = readings[at];
      const bool is_again = at > 0 && readings[at - 1].variable >= reading.variable;
      if (reading.row == 1)
        (is_again ? again : at_first)[reading.variable].insert(sample[reading.line].follows_blank);
    }
  }
  for (Step& step : layout.steps) {
    if (step.forms.empty() || step.forms[0].fields.empty()) continue;
    const Slot first = step.forms[0].fields[0].variable;
    if (again[first].contains(false)) continue;
    if (!again[first].empty()) step.blank = Step::Blank::between;
    if (at_first[first] == std::set{true}) step.blank = Step::Blank::before;
  }
  return layout;
}

}  // namespace stress::statement::layout
