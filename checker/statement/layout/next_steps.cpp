#include "statement/layout/next_steps.hpp"

#include <map>
#include <set>
#include <utility>

namespace stress::statement::layout {
namespace {

constexpr std::size_t kWidestRecord = 8;
constexpr std::size_t kMostForms = 8;
constexpr int kDeepestBlock = 2;

// What each part of a layout costs: the rarer in real problems, the more.
constexpr int kLineCost = 4;
constexpr int kBlockCost = 3;
constexpr int kClosingCost = 2;
constexpr int kUntilEndCost = 8;
constexpr int kConstantCost = 9;
constexpr int kFormulaCost = 10;
constexpr int kFormsCost = 6;
constexpr int kMixedColumnCost = 10;
constexpr int kWidthsCost = 16;
constexpr int kTextCost = 12;

using Lines = std::vector<const Line*>;

bool looks_numeric(const std::string& token) { return is_digit(token.back()); }

class NextSteps {
 public:
  NextSteps(const Layout& layout, const std::vector<SampleLines>& samples, const std::vector<Stop>& stops)
      : layout_(layout), samples_(samples), stops_(stops), counts_(possible_counts()) {}

  [[nodiscard]] std::vector<Priced<Step>> all() const {
    std::vector<Priced<Step>> steps;
    const int depth = layout_.open_blocks();
    if (depth > 0 && may_close()) steps.push_back({{.kind = Step::Kind::close}, 0});
    for (auto [step, cost] : repeats()) {
      const std::optional<Lines> lines = lines_under(step);
      if (!lines) continue;
      if (lines->empty()) {
        if (depth > 0 && step.repeat == Step::Repeat::counted && cost < kLineCost)
          add_unseen(steps, step, cost);
        continue;
      }
      for (const auto& [forms, form_cost] : shapes(*lines, step)) {
        steps.push_back(
            {step, kLineCost + cost + form_cost + (hides_count(step, *lines) ? kConstantCost : 0)});
        Step& added = steps.back().part;
        added.forms = forms;
        if (forms.size() > 1 && step.repeat == Step::Repeat::once)  // forms need a repetition
          added = {.repeat = Step::Repeat::counted, .count = {.variable = {}, .plus = 1}, .forms = forms};
      }
      const bool is_plain = step.count.times == 1 && step.count.plus == 0 && !step.count.formula;
      step.kind = Step::Kind::open;
      if (step.repeat != Step::Repeat::once && is_plain && depth < kDeepestBlock)
        steps.push_back({step, kBlockCost + cost + depth + (shares_its_line(step.count) ? kBlockCost : 0)});
    }
    return steps;
  }

 private:
  // The first case has none of these lines, so only a later one can tell how wide they are.
  void add_unseen(std::vector<Priced<Step>>& steps, Step step, int cost) const {
    for (std::size_t width = 1; width <= 4; ++width) {
      step.forms = {form_of(layout_.variables, width)};
      steps.push_back({step, kLineCost + cost + static_cast<int>(width)});
    }
  }

  // Whether the first of some uncounted lines could count others.
  static bool hides_count(const Step& step, const Lines& lines) {
    const std::optional<Integer> first = integer_in(lines[0]->text);
    return step.repeat == Step::Repeat::until_closing && first > 1 && first < std::ssize(lines);
  }

  // The number of tests has a line to itself.
  [[nodiscard]] bool shares_its_line(const Count& count) const {
    return std::ranges::any_of(layout_.steps, [&](const Step& step) {
      if (step.forms.empty() || step.forms[0].fields.size() < 2) return false;
      return std::ranges::count(step.forms[0].fields, count.variable.value_or(layout_.variables),
                                &Field::variable) > 0;
    });
  }

  // A block of one plain line is a repeated line.
  [[nodiscard]] bool may_close() const {
    const Step& last = layout_.steps.back();
    if (last.kind == Step::Kind::open) return false;
    return last.kind == Step::Kind::close || last.repeat != Step::Repeat::once ||
           layout_.steps.end()[-2].kind != Step::Kind::open;
  }

  [[nodiscard]] std::vector<Priced<Count>> possible_counts() const {
    std::vector<Priced<Count>> found;
    for (Slot variable = 0; variable < layout_.variables; ++variable) {
      if (!std::ranges::all_of(stops_, [&](const Stop& stop) { return stop.scope[variable] >= 0; })) continue;
      const int reuse = layout_.counts_cases(variable)  ? kConstantCost
                        : layout_.counts_with(variable) ? 1
                                                        : 0;
      found.push_back({{variable}, reuse});
      found.push_back({{variable, 1, -1}, reuse + 4});
      found.push_back({{variable, 2}, reuse + 5});
      found.push_back({{variable, 1, 1}, reuse + 6});
      const Term value{Term::Kind::written, std::to_string(variable), {}};
      found.push_back({{.formula = call_term("^", {number_term(2), value})}, reuse + kFormulaCost});
      if (variable > 0)
        found.push_back(
            {{.formula = call_term("*", {{Term::Kind::written, std::to_string(variable - 1), {}}, value})},
             reuse + kFormulaCost});
    }
    return found;
  }

  [[nodiscard]] std::vector<Priced<Step>> repeats() const {
    std::vector<Priced<Step>> found{{{}, is_heading() && stops_[0].scope[0] == 1 ? 1 : 0}};
    for (const auto& [count, cost] : counts_) {
      const bool is_idle = std::ranges::all_of(
          stops_, [&, &counted = count](const Stop& stop) { return counted.in(stop.scope) <= 1; });
      found.push_back(
          {{.repeat = Step::Repeat::counted, .count = count}, cost + (is_idle && !is_heading() ? 2 : 0)});
    }
    if (const Integer run = equally_wide_lines(); run >= 3)
      found.push_back({{.repeat = Step::Repeat::counted, .count = {.variable = {}, .plus = run}},
                       kConstantCost + 2 + (is_heading() ? kLineCost : 0)});
    if (layout_.open_blocks() > 0) return found;
    const int waste = is_heading() ? kConstantCost : layout_.steps.empty() ? 0 : kLineCost;
    found.push_back({{.repeat = Step::Repeat::until_end}, kUntilEndCost + waste});
    if (samples_[0].size() - stops_[0].line <= 2 && samples_[0].back().text == "-1") return found;
    if (const Line& last = samples_[0].back(); looks_closing(last))
      found.push_back(
          {{.repeat = Step::Repeat::until_closing, .closing = last.tokens}, kClosingCost + waste});
    return found;
  }

  // A number alone on the first line counts something, even if it is 1.
  [[nodiscard]] bool is_heading() const {
    return layout_.steps.size() == 1 && layout_.variables == 1 && stops_[0].scope[0] > 0;
  }

  // Whether a number that counts nothing yet equals `size` in every sample, which is seldom chance.
  [[nodiscard]] bool is_given(Integer size, const Step& step) const {
    for (Slot variable = 0; variable < layout_.variables; ++variable) {
      if (layout_.counts_with(variable) || step.count.variable == variable) continue;
      if (std::ranges::all_of(stops_, [&](const Stop& stop) { return stop.scope[variable] == size; }))
        return true;
    }
    return false;
  }

  [[nodiscard]] Integer equally_wide_lines() const {
    const SampleLines& sample = samples_[0];
    const std::size_t start = stops_[0].line;
    std::size_t end = start;
    while (end < sample.size() && sample[end].tokens.size() == sample[start].tokens.size()) ++end;
    return static_cast<Integer>(end - start);
  }

  // Nothing if a sample has too few.
  [[nodiscard]] std::optional<Lines> lines_under(const Step& step) const {
    Lines lines;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      const auto left = static_cast<Integer>(samples_[i].size() - stops_[i].line);
      std::optional<Integer> count = step.repeat == Step::Repeat::until_closing ? left - 1 : left;
      if (step.repeat == Step::Repeat::once) count = std::min<Integer>(left, 1);
      if (step.repeat == Step::Repeat::counted) count = step.count.in(stops_[i].scope);
      if (!count || *count > left) return std::nullopt;
      for (Integer row = 0; row < *count; ++row)
        lines.push_back(&samples_[i][stops_[i].line + static_cast<std::size_t>(row)]);
    }
    return lines;
  }

  // `singles` values, a list if it has a length, then `after` values.
  static Form form_of(Slot first, std::size_t singles, std::optional<Count> length = {},
                      std::size_t after = 0) {
    Form form;
    for (std::size_t i = 0; i < singles; ++i) form.fields.push_back({first++});
    if (length) form.fields.push_back({first++, length});
    for (std::size_t i = 0; i < after; ++i) form.fields.push_back({first++});
    return form;
  }

  static bool has_mixed_column(const Lines& lines) {
    return std::ranges::any_of(lines, [&](const Line* line) {
      return !std::ranges::equal(line->tokens, lines[0]->tokens, {}, looks_numeric, looks_numeric);
    });
  }

  [[nodiscard]] std::vector<Priced<std::vector<Form>>> shapes(const Lines& lines, const Step& step) const {
    std::vector<Priced<std::vector<Form>>> found;
    const auto add = [&](const Form& form, int cost) { found.push_back({{form}, cost}); };
    const Slot first = layout_.variables;
    const Words& tokens = lines[0]->tokens;
    const std::size_t width = tokens.size();
    const auto length = static_cast<Integer>(width);
    const bool repeats = step.repeat != Step::Repeat::once;
    const bool is_even = std::ranges::all_of(lines, [&](auto* line) { return line->tokens.size() == width; });
    const int mixing = is_even && has_mixed_column(lines) ? kMixedColumnCost : 0;
    if (is_even && width <= kWidestRecord)
      add(form_of(first, width),
          static_cast<int>(width) + mixing + (repeats && width > 1 && is_given(length, step) ? 2 : 0));
    if (is_even && width > 4) add(form_of(first, 0, Count{.variable = {}, .plus = length}), 7 + mixing);

    // Narrow rows are more often records than lists.
    const int list_cost = repeats && is_even && width <= 3 ? static_cast<int>(width) + 1 : width == 1 ? 2 : 1;
    for (const auto& [count, cost] : counts_) {
      const std::optional<Integer> size = count.in(stops_[0].scope);
      const int again = repeats && count.variable == step.count.variable ? 1 : 0;
      if (size == length || size == 0) add(form_of(first, 0, count), list_cost + cost + again + mixing);
      if (size == length - 1 && width > 2) add(form_of(first, 1, count), list_cost + cost + 5);
    }
    for (std::size_t at = 0; at < std::min<std::size_t>(width, 3); ++at) {
      for (const Integer times : {1, 2}) {
        const std::optional<Integer> size = integer_in(tokens[at]);
        const Integer others = size ? length - times * *size - static_cast<Integer>(at) - 1 : -1;
        if (others != 0 && others != 1) continue;
        const auto rest = static_cast<std::size_t>(others);
        const int cost =
            2 + static_cast<int>(at + 2 * rest) + 2 * static_cast<int>(times) + (is_even ? 3 : 0);
        add(form_of(first, at + 1 + rest, Count{first + at, times}), cost);
        if (rest > 0) add(form_of(first, at + 1, Count{first + at, times}, rest), cost + 1);
      }
    }
    if (step.repeat == Step::Repeat::counted && !is_even && step.count.variable) {
      add(form_of(first, 0, Count{.variable = {}, .per_row = 1}), 3);
      add(form_of(first, 0, Count{step.count.variable, 1, step.count.plus + 1, -1}), 3);
    }
    if (repeats && (!is_even || mixing > 0)) {
      const std::vector<Form> forms = keyed_forms(lines);
      if (!forms.empty()) found.push_back({forms, kFormsCost + cost_of_keys(forms, lines)});
    }
    if (const std::vector<Form> forms = forms_by_width(lines); repeats && forms.size() == 2)
      found.push_back({forms, kWidthsCost});
    if ((!is_even || width > kWidestRecord) && is_text(lines))
      add({{{.variable = first, .has_spaces = true}}}, kTextCost);
    return found;
  }

  static bool is_text(const Lines& lines) {
    const auto has_word = [](const Line* line) { return !std::ranges::all_of(line->tokens, looks_numeric); };
    return std::ranges::all_of(lines, has_word);
  }

  // A key that comes only once may be no key.
  static int cost_of_keys(const std::vector<Form>& forms, const Lines& lines) {
    int cost = 0;
    for (const Form& form : forms) {
      const auto uses =
          std::ranges::count_if(lines, [&](const Line* line) { return line->tokens[0] == form.key; });
      cost += uses == 1 && looks_numeric(form.key) ? 3 : 1;
    }
    return cost;
  }

  // Empty unless the first token is one of a few, and tells how wide the line is.
  [[nodiscard]] std::vector<Form> keyed_forms(const Lines& lines) const {
    std::map<std::string, std::size_t> widths;
    for (const Line* line : lines) {
      const std::string& key = line->tokens[0];
      const std::size_t width = line->tokens.size();
      if (widths.emplace(key, width).first->second != width || width > kWidestRecord) return {};
      if (contains(key, "\"") || (looks_numeric(key) && key.size() > 1)) return {};
      if (looks_numeric(key) != looks_numeric(lines[0]->tokens[0])) return {};
    }
    // Keys come again, unless these are only the lines of a first case.
    const bool recur = widths.size() < lines.size();
    if (widths.size() > kMostForms ||
        !(recur || (layout_.open_blocks() > 0 && !is_alphanumeric(lines[0]->text[0]))))
      return {};
    std::vector<Form> forms;
    Slot first = layout_.variables;
    for (const auto& [key, width] : widths) {
      forms.push_back({form_of(first, width - 1).fields, key});
      first += width - 1;
    }
    return forms;
  }

  // A form for each width, unless a line is too wide for a record.
  [[nodiscard]] std::vector<Form> forms_by_width(const Lines& lines) const {
    std::set<std::size_t> widths;
    for (const Line* line : lines) widths.insert(line->tokens.size());
    if (*widths.rbegin() > kWidestRecord / 2) return {};
    std::vector<Form> forms;
    Slot first = layout_.variables;
    for (const std::size_t width : widths)
      forms.push_back(form_of(std::exchange(first, first + width), width));
    return forms;
  }

  const Layout& layout_;
  const std::vector<SampleLines>& samples_;
  const std::vector<Stop>& stops_;
  std::vector<Priced<Count>> counts_;
};

}  // namespace

bool looks_closing(const Line& line) {
  const auto is_null = [](const std::string& token) {
    return token == "0" || token == "-1" || token == "0.0";
  };
  const auto is_sign = [](char c) { return !is_alphanumeric(c) && c != '"'; };
  const std::string word = lowercase(line.text);
  return std::ranges::all_of(line.tokens, is_null) || word.starts_with("end") || word == "# 0" ||
         (word.size() <= 3 && std::ranges::all_of(word, is_sign));
}

std::vector<Priced<Step>> next_steps(const Layout& layout, const std::vector<SampleLines>& samples,
                                     const std::vector<Stop>& stops) {
  return NextSteps(layout, samples, stops).all();
}

}  // namespace stress::statement::layout
