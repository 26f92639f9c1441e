#include "statement/samples/properties.hpp"

#include <fmt/core.h>

#include <set>
#include <span>

namespace stress::statement::layout {
namespace {

constexpr std::size_t kFewValues = 4;

// How the values of a column lie to an earlier value.
struct Comparison {
  bool is_above = false;  // somewhere
  bool is_equal = false;
  bool is_one_below = false;
};

std::optional<Comparison> compare(const Column& column, Slot earlier) {
  Comparison found;
  for (const Reading& reading : column.readings) {
    if (!reading.scope[earlier]) return std::nullopt;
    for (const std::string& token : reading.tokens) {
      const Integer gap = *reading.scope[earlier] - *integer_in(token);
      found = {found.is_above || gap < 0, found.is_equal || gap == 0, found.is_one_below || gap == 1};
    }
  }
  return found;
}

// Properties are only proposed: the notation finds whether the samples have them.
class PropertyFinder {
 public:
  PropertyFinder(Draft& draft, const Columns& columns, const Words& samples)
      : draft_(draft), columns_(columns), samples_(samples) {}

  void run() {
    constexpr std::size_t kMostPaired = 12;  // more are seldom the true layout, and their pairs are many
    find_repeats();
    for (Slot variable = 0; variable < columns_.size(); ++variable) {
      const Column& column = columns_[variable];
      if (is_integer_column(variable)) {
        if (!ends_.contains(variable)) find_graph(variable);
        if (ends_.contains(variable)) continue;
        const bool is_many = !column.is_single() && !column.is_count;
        const Integer greatest = std::ranges::max(column.values);
        for (Slot count = 0; is_many && greatest > 2 && count < variable && !draft_.caps[variable]; ++count) {
          if (!are_neighbours(count, variable)) cap({variable}, count);
        }
        if (is_many) find_arrangement(variable);
        if ((!is_many || greatest > 1) && columns_.size() <= kMostPaired) find_limits(variable);
        compare_with_neighbours(variable);
        find_gaps(variable);
      }
      if (draft_.is_string[variable]) find_characters(variable);
      // Points seldom may coincide.
      if (column.is_repeated && !column.is_list && column.readings[0].column == 1 && variable > 0)
        propose("{} {} is distinct", name(variable - 1), name(variable));
    }
  }

 private:
  bool adopt(const Draft& changed) {
    const bool sound = is_sound(changed, samples_);
    if (sound) draft_ = changed;
    return sound;
  }

  template <class... Args>
  bool propose(fmt::format_string<Args...> property, Args&&... args) {
    Draft changed = draft_;
    changed.properties.push_back(fmt::format(property, std::forward<Args>(args)...));
    return adopt(changed);
  }

  [[nodiscard]] std::string name(Slot variable) const { return draft_.names[variable]; }
  [[nodiscard]] bool is_integer_column(Slot variable) const {
    return variable < columns_.size() && columns_[variable].kind == Column::Kind::integer;
  }

  // What seems to go on to the end of the input may be a fixed number of lines.
  void find_repeats() {
    if (!draft_.layout.uses(Step::Repeat::until_end)) return;
    const auto is_endless = [](const Step& step) { return step.repeat == Step::Repeat::until_end; };
    const std::vector<Step>& steps = draft_.layout.steps;
    const auto step = static_cast<std::size_t>(std::ranges::find_if(steps, is_endless) - steps.begin());
    const auto first =
        std::ranges::find_if(columns_, [&](const Column& column) { return column.step >= step; });
    if (first != columns_.end()) limit(fmt::format("repeats = {}", std::ranges::count(first->samples, 0)));
  }

  bool limit(const std::string& rule) {
    Draft changed = draft_;
    changed.limits.push_back(rule);
    return adopt(changed);
  }

  // Makes the variables number the things that `count` counts, if one of them reaches the last.
  bool cap(std::initializer_list<Slot> variables, Slot count) {
    Integer first = 1;
    for (const Slot variable : variables)
      first = std::min(first, std::ranges::min(columns_[variable].values));
    const auto reaches_last = [&](Slot variable) {
      const std::optional<Comparison> found = compare(columns_[variable], count);
      return found && (first == 0 ? found->is_one_below : found->is_equal);
    };
    if (first < 0 || !is_integer_column(count) || draft_.layout.counts_cases(count) ||
        std::ranges::none_of(variables, reaches_last))
      return false;
    Draft changed = draft_;
    for (const Slot variable : variables) {
      changed.caps[variable] = count;
      changed.ranges[variable]->least = first;
    }
    return adopt(changed);
  }

  void find_graph(Slot from) {
    const auto may_be_end = [&](Slot end) {
      const Column& column = columns_[end];
      return column.is_repeated && !column.is_list && !column.is_count &&
             column.step == columns_[from].step &&
             (std::ranges::max(column.values) > 1 || column.values.size() <= kFewValues);
    };
    if (!is_integer_column(from + 1) || !may_be_end(from) || !may_be_end(from + 1)) return;
    Slot vertices = 0;
    while (vertices < from && !(columns_[vertices].is_single() && cap({from, from + 1}, vertices)))
      ++vertices;
    if (vertices == from) return;
    ends_.insert({from, from + 1});
    const std::string ends = name(from) + ' ' + name(from + 1);
    if (propose("{} is a tree", ends)) return;
    if (!propose("{} is simple", ends)) {
      propose("{} != {}", name(from), name(from + 1));
      propose("{} is distinct", ends);
    }
    propose("{} is connected", ends);
    if (!propose("{} <= {}", name(from), name(from + 1))) propose("{} is acyclic", ends);
  }

  // Earlier values that it never exceeds.
  void find_limits(Slot variable) {
    const Column& column = columns_[variable];
    for (Slot earlier = 0; earlier < variable; ++earlier) {
      const Column& other = columns_[earlier];
      if (!is_integer_column(earlier) || draft_.layout.counts_cases(earlier) ||
          are_neighbours(earlier, variable))
        continue;
      const std::optional<Comparison> found = compare(column, earlier);
      if (!found || found->is_above || draft_.caps[variable] == earlier) continue;
      const bool is_index = found->is_one_below && !found->is_equal && has(column.values, 0);
      if (limit(name(variable) + (is_index ? " < " : " <= ") + name(earlier)) && !is_index &&
          !found->is_equal && found->is_one_below)
        propose("{} != {}", name(variable), name(earlier));
      if (column.is_single() || other.is_count || !other.is_single()) continue;
      if (!propose("sum {} = {}", name(variable), name(earlier)))
        propose("sum {} >= {}", name(variable), name(earlier));
    }
  }

  // Plain values of one line, or single ones of two lines in a row.
  [[nodiscard]] bool are_neighbours(Slot earlier, Slot later) const {
    const Column& left = columns_[earlier];
    const Column& right = columns_[later];
    return is_integer_column(earlier) && !left.is_count && !right.is_count && !left.is_list &&
           !right.is_list &&
           (left.step == right.step || (left.is_single() && right.is_single() && later == earlier + 1));
  }

  // Strictness is a property of its own, as it takes more to show it.
  void compare_with_neighbours(Slot later) {
    for (Slot earlier = later - std::min<Slot>(later, 2); earlier < later; ++earlier) {
      const bool are_lists = later == earlier + 1 && is_integer_column(earlier) &&
                             columns_[earlier].is_list && columns_[later].is_list &&
                             columns_[earlier].values.size() == columns_[later].values.size();
      if (!are_lists && !are_neighbours(earlier, later)) continue;
      const std::string left = name(earlier) + (are_lists ? "[i]" : "");
      const std::string right = name(later) + (are_lists ? "[i]" : "");
      const bool is_ordered = propose("{} <= {}", left, right) || propose("{} <= {}", right, left);
      if (is_ordered || later == earlier + 1) propose("{} != {}", left, right);
    }
  }

  // Values between those of the samples that may be left out on purpose.
  void find_gaps(Slot variable) {
    const Column& column = columns_[variable];
    const std::set<Integer> seen(column.values.begin(), column.values.end());
    if (*seen.rbegin() - *seen.begin() < std::ssize(seen) || draft_.layout.counts_cases(variable)) return;
    if (!column.is_count && seen.size() <= kFewValues && column.values.size() >= kFewValues * seen.size()) {
      Words choices;
      for (const Integer value : seen) choices.push_back(std::to_string(value));
      if (propose("{} is one of {}", name(variable), join(choices, " "))) return;
    }
    if (*seen.begin() < 0 && *seen.rbegin() > 0) propose("{} != 0", name(variable));
    if (seen.size() >= kFewValues && !column.is_count && propose("{} is prime", name(variable))) return;
    if (seen.size() >= kFewValues - 1)
      propose("{} is {}", name(variable), *seen.begin() % 2 != 0 ? "odd" : "even");
  }

  void find_arrangement(Slot variable) {
    const Column& column = columns_[variable];
    const std::string list = name(variable);
    if (column.is_list && column.is_repeated) {
      propose("{0}[i][j] = {0}[j][i]", list);
      if (propose("{}[i][i] = 0", list)) propose("if i != j: {}[i][j] != 0", list);
      const std::optional<Count>& width = draft_.layout.fields()[variable]->length;
      find_border(variable, column.tokens[0], width->variable);
      if (propose("all {} is distinct", list)) return;
    } else if (std::ranges::max(column.values) > 2) {  // they may point at other elements, as parents do
      if (!propose("{}[i] < i", list) && !propose("{}[i] <= i", list) && draft_.caps[variable])
        propose("{}[i] != i", list);
    }
    if (!propose("{} is sorted", list)) propose("{} is non-increasing", list);
    propose("{} is distinct", list);
  }

  void find_characters(Slot variable) {
    const Column& column = columns_[variable];
    const std::string text = name(variable);
    const std::string all = join(column.tokens, "");
    const std::set<char> alphabet(all.begin(), all.end());
    if (alphabet == std::set{'(', ')'}) propose("{} is balanced", text);
    if (column.is_repeated && column.length) return find_marks(variable, all, alphabet);
    if (!column.is_single()) propose("{} is distinct", text);
    if (column.length) return;
    for (const char c : alphabet) {
      if (!is_alphanumeric(c)) propose("count({}, \"{}\") = 1", text, c);
    }
    if (const char last = all.back(); !is_alphanumeric(last))
      propose("{0}[|{0}|] = {1}", text, quoted_literal({&last, 1}));
    if (variable > 0 && draft_.is_string[variable - 1]) {
      for (const char* relation : {"=", ">=", "<="})
        if (propose("|{}| {} |{}|", name(variable - 1), relation, text)) break;
    }
    if (column.tokens.size() > 2 || all.find_first_not_of("()[]{}") == std::string::npos)
      propose("|{}| is even", text);
  }

  // Of a grid: a wall around it, and cells that occur once or twice, or as often as a value says.
  void find_marks(Slot variable, const std::string& all, const std::set<char>& alphabet) {
    constexpr std::size_t kMostKindsOfCell = 8;
    const Column& column = columns_[variable];
    if (alphabet.size() > kMostKindsOfCell || column.is_list) return;
    const std::vector<Step>& steps = draft_.layout.steps;
    const auto is_open = [](const Step& step) { return step.kind == Step::Kind::open; };
    const bool is_in_block = std::ranges::any_of(std::span(steps).first(column.step), is_open);
    for (const char c : alphabet) {
      const std::string count = fmt::format("sum count({}, \"{}\")", name(variable), c);
      const char* const each = is_in_block ? "each " : "";
      if (propose("{}{} = 1", each, count) || propose("{}{} = 2", each, count)) continue;
      for (Slot given = 0; given < variable; ++given) {
        if (columns_[given].is_single() && !columns_[given].is_count && is_integer_column(given))
          propose("{} = {}", count, name(given));
      }
    }
    find_border(variable, quoted_literal(all.substr(0, 1)), column.length);
  }

  void find_border(Slot variable, const std::string& wall, std::optional<Slot> width) {
    const std::optional<Slot> height = draft_.layout.steps[columns_[variable].step].count.variable;
    if (!height || !width) return;
    propose("{0}[1][j] = {1}; {0}[{2}][j] = {1}; {0}[i][1] = {1}; {0}[i][{3}] = {1}", name(variable), wall,
            name(*height), name(*width));
  }

  Draft& draft_;
  const Columns& columns_;
  const Words& samples_;
  std::set<Slot> ends_;  // of edges
};

}  // namespace

void add_shared_properties(Draft& draft, const Columns& columns, const Words& samples) {
  PropertyFinder(draft, columns, samples).run();
}

}  // namespace stress::statement::layout
