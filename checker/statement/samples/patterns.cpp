#include "statement/samples/patterns.hpp"

#include <fmt/core.h>

#include <set>

#include "statement/samples/graphs.hpp"

namespace stress::statement::layout {
namespace {

// A property is kept unless chance would give it more often than this: invalid inputs cost trust.
constexpr double kChanceOfDistinct = 0.75;
constexpr std::size_t kStepsOfOrder = 3;
constexpr std::size_t kStepsOfDistinct =
    4;  // whatever the chance: authors like to show a tie if one is allowed
constexpr std::size_t kValuesOfHabit = 4;

// How two variables compare wherever the later one is read.
struct Comparison {
  bool less = false;
  bool equal = false;
  bool greater = false;
  bool touches = false;  // the later is somewhere at most 1 below the earlier
  std::size_t times = 0;
};

std::optional<Comparison> compare(const Column& later, Slot earlier) {
  Comparison found;
  for (const Reading& reading : later.readings) {
    if (!reading.scope[earlier]) return std::nullopt;
    for (const std::string& token : reading.tokens) {
      const Integer gap = *reading.scope[earlier] - *integer_in(token);
      (gap > 0 ? found.less : gap == 0 ? found.equal : found.greater) = true;
      found.touches = found.touches || gap == 1;
      ++found.times;
    }
  }
  return found;
}

// Most properties are only proposed: the notation itself finds whether the samples have them.
class PatternFinder {
 public:
  PatternFinder(Draft& draft, const Columns& columns, const Words& samples)
      : draft_(draft), columns_(columns), samples_(samples) {}

  void run() {
    for (Slot variable = 0; variable < columns_.size(); ++variable) {
      if (!is_end(variable)) find_graph(variable);
      if (columns_[variable].kind == Column::Kind::integer) {
        find_comparisons(variable);
        if (is_end(variable)) continue;
        find_matrix(variable);
        find_order(variable);
        find_gaps(variable);
        find_positions(variable);
        find_total(variable);
        if (variable > 0) compare_lists(variable - 1, variable);
      }
      if (columns_[variable].kind == Column::Kind::string) {
        find_characters(variable);
        find_length(variable);
      }
      find_border(variable);
      if (!is_end(variable)) find_distinct_pairs(variable);
    }
  }

 private:
  [[nodiscard]] bool is_end(Slot variable) const { return ends_.contains(variable); }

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

  bool cap(std::initializer_list<Slot> variables, Slot limit, Integer first) {
    Draft changed = draft_;
    for (const Slot variable : variables) {
      changed.caps[variable] = limit;
      changed.ranges[variable]->least = first;
    }
    return adopt(changed);
  }

  void find_graph(Slot from) {
    const std::optional<Graph> graph = graph_at(columns_, from);
    if (!graph || !cap({from, from + 1}, graph->vertices, graph->first)) return;
    ends_.insert({from, from + 1});
    const std::string ends = name(from) + ' ' + name(from + 1);
    if (graph->is_tree && propose("{} is a tree", ends)) return;
    if (graph->is_simple) propose("{} is simple", ends);
    if (!graph->is_simple) propose("{} != {}", name(from), name(from + 1));
    if (!graph->is_simple) propose("{} is distinct", ends);
    if (graph->is_connected) propose("{} is connected", ends);
    if (graph->is_acyclic && !propose("{} < {}", name(from), name(from + 1))) propose("{} is acyclic", ends);
  }

  void find_comparisons(Slot later) {
    const Column& column = columns_[later];
    for (Slot earlier = 0; earlier < later; ++earlier) {
      const Column& other = columns_[earlier];
      if (other.kind != Column::Kind::integer || counts_tests(earlier)) continue;
      const std::optional<Comparison> found = compare(column, earlier);
      if (!found || draft_.caps[later] == earlier) continue;
      const bool is_beside =
          other.step == column.step && !column.is_list && !other.is_count && !column.is_count;
      // Edges may be points, with a bound for each coordinate.
      const bool may_bound_end =
          is_end(earlier) ? is_beside && found->times >= kStepsOfOrder
                          : other.is_single() && !other.is_count && (found->equal || found->touches);
      if (is_end(later) && !may_bound_end) continue;
      if (!found->less && !found->greater) {
        if (std::set(column.values.begin(), column.values.end()).size() > 2)
          propose("{} = {}", name(later), name(earlier));
      } else if (is_beside) {
        if (later - earlier <= 2) order_neighbours(earlier, later, *found);
      } else if (!found->greater) {
        limit(later, earlier, *found);
      } else if (later == earlier + 1 && column.is_single() && !other.is_count && !column.is_count &&
                 !found->less && found->times > 1) {
        order_neighbours(earlier, later, *found);
      }
    }
  }

  // Such a count has nothing to do with what the tests hold.
  [[nodiscard]] bool counts_tests(Slot variable) const {
    const std::vector<Step>& steps = draft_.layout.steps;
    return variable == 0 && steps.size() > 1 && steps[1].kind == Step::Kind::open &&
           steps[0].forms[0].fields.size() == 1;
  }

  void order_neighbours(Slot left, Slot right, const Comparison& found) {
    const bool is_adjacent = right == left + 1;
    if (found.less && found.greater) {
      if (!found.equal && is_adjacent && !is_end(right)) propose("{} != {}", name(left), name(right));
    } else if (is_adjacent || found.times > 1 || found.less) {
      if (found.less) std::swap(left, right);
      const std::string strict = fmt::format("{} < {}", name(left), name(right));
      if (!has(draft_.properties, strict))
        propose("{} {} {}", name(left), found.equal ? "<=" : "<", name(right));
    }
  }

  void limit(Slot variable, Slot bound, const Comparison& found) {
    const Column& column = columns_[variable];
    const Integer least = std::ranges::min(column.values);
    const bool is_position = !column.is_count && !column.is_single() && !draft_.caps[variable] &&
                             std::ranges::max(column.values) > 2 &&
                             (least == 0 ? found.touches && !found.equal : least > 0 && found.equal);
    if (is_position && cap({variable}, bound, std::min<Integer>(least, 1))) return;
    const bool stays_below =
        !found.equal && !column.is_count && ((least == 0 && found.touches) || found.times >= kStepsOfOrder);
    if (!stays_below || !propose("{} < {}", name(variable), name(bound)))
      propose("{} <= {}", name(variable), name(bound));
  }

  // Two lists of one length may be the ends of intervals, or what is had and what is needed.
  void compare_lists(Slot left, Slot right) {
    const auto is_plain = [](const Column& column) {
      return column.is_list && !column.is_repeated && column.values.size() >= kValuesOfHabit;
    };
    if (!is_plain(columns_[left]) || !is_plain(columns_[right]) ||
        columns_[left].values.size() != columns_[right].values.size())
      return;
    for (const char* relation : {"<", "<=", ">", ">="})
      if (propose("{}[i] {} {}[i]", name(left), relation, name(right))) return;
  }

  // Values that point at other elements, as parents do.
  void find_positions(Slot variable) {
    const Column& column = columns_[variable];
    if (column.is_list == column.is_repeated || column.is_count ||
        std::set(column.values.begin(), column.values.end()).size() < kStepsOfOrder ||
        column.values.size() < kValuesOfHabit)
      return;
    if (propose("{}[i] < i", name(variable)) || propose("{}[i] <= i", name(variable))) return;
    if (draft_.caps[variable]) propose("{}[i] != i", name(variable));
  }

  // An earlier number that the values add up to, or that they must be enough for.
  void find_total(Slot variable) {
    const Column& column = columns_[variable];
    if (column.is_single() || column.is_count || std::ranges::min(column.values) < 0) return;
    for (Slot total = 0; total < variable; ++total) {
      const std::optional<Comparison> found =
          columns_[total].is_count ? std::nullopt : compare(column, total);
      if (!found || !columns_[total].is_single() || found->greater || found->equal) continue;
      if (!propose("sum {} = {}", name(variable), name(total)))
        propose("sum {} >= {}", name(variable), name(total));
    }
  }

  // A grid with a wall all around it.
  void find_border(Slot variable) {
    const Column& column = columns_[variable];
    if (!column.is_repeated || !column.length || column.is_list) return;
    const Count& height = draft_.layout.steps[column.step].count;
    const char wall = column.tokens[0][0];
    if (!height.variable || column.tokens[0].find_first_not_of(wall) != std::string::npos) return;
    propose(R"({0}[1][j] = "{1}"; {0}[{2}][j] = "{1}"; {0}[i][1] = "{1}"; {0}[i][{3}] = "{1}")",
            name(variable), wall, name(*height.variable), name(*column.length));
  }

  void find_matrix(Slot variable) {
    const Column& column = columns_[variable];
    if (!column.is_list || !column.is_repeated) return;
    const auto is_square = [](const auto& run) { return run.size() == run[0]->tokens.size(); };
    if (!std::ranges::all_of(column.runs(), is_square)) return;
    propose("{0}[i][j] = {0}[j][i]", name(variable));
    if (propose("{}[i][i] = 0", name(variable))) propose("if i != j: {}[i][j] != 0", name(variable));
  }

  void find_order(Slot variable) {
    const Column& column = columns_[variable];
    if (column.is_single() || column.is_count) return;
    std::size_t steps = 0;
    double chance = 1;
    const auto [least, greatest] = std::ranges::minmax(column.values);
    for (const Words& group : column.groups()) {
      steps += std::max<std::size_t>(std::set(group.begin(), group.end()).size(), 1) - 1;
      for (std::size_t i = 0; i < group.size(); ++i)
        chance *= std::max(0.0, 1 - static_cast<double>(i) / static_cast<double>(greatest - least + 1));
    }
    const std::string list = name(variable);
    if (steps + 1 == kStepsOfOrder && propose("{} is increasing", list)) return;
    if (steps >= kStepsOfOrder) {
      for (const char* order : {"increasing", "sorted", "decreasing", "non-increasing"})
        if (propose("{} is {}", list, order)) return;
    }
    if (steps < 2 || (steps < kStepsOfDistinct && chance > kChanceOfDistinct)) return;
    if (column.is_list && column.is_repeated && propose("all {} is distinct", list)) return;
    propose("{} is distinct", list);
  }

  // Values between those of the samples that look left out on purpose.
  void find_gaps(Slot variable) {
    const Column& column = columns_[variable];
    const std::set<Integer> seen(column.values.begin(), column.values.end());
    const bool has_gap = *seen.rbegin() - *seen.begin() >= std::ssize(seen);
    if (has_gap && !column.is_count && seen.size() <= 4 && column.values.size() >= 4 * seen.size()) {
      Words choices;
      for (const Integer value : seen) choices.push_back(std::to_string(value));
      if (propose("{} is one of {}", name(variable), join(choices, " "))) return;
    }
    if (seen.contains(-1) && seen.contains(1) && !seen.contains(0)) propose("{} != 0", name(variable));
    if (seen.size() >= kValuesOfHabit && !column.is_count && propose("{} is prime", name(variable))) return;
    const bool is_odd = *seen.begin() % 2 != 0;
    if (seen.size() >= (column.is_count && !is_odd && !counts_tests(variable) ? 2 : kValuesOfHabit) &&
        std::ranges::all_of(seen, [&](Integer x) { return (x % 2 != 0) == is_odd; }))
      propose("{} is {}", name(variable), is_odd ? "odd" : "even");
  }

  void find_characters(Slot variable) {
    const Column& column = columns_[variable];
    const std::string all = join(column.tokens, "");
    const std::set<char> alphabet(all.begin(), all.end());
    if (alphabet == std::set{'(', ')'}) propose("{} is balanced", name(variable));
    if (!column.is_repeated) return;
    const auto runs = column.runs();
    const bool is_map =
        column.length && alphabet.size() <= 8 && all.size() >= 3 * alphabet.size() * runs.size();
    for (const char c : alphabet) {
      if (!is_map) break;
      const std::string count = fmt::format("sum count({}, \"{}\")", name(variable), c);
      if (std::ranges::count(all, c) == std::ssize(runs) &&
          propose("{}{} = 1", is_in_block(column) ? "each " : "", count))
        continue;
      for (Slot given = 0; given < variable; ++given) {
        if (columns_[given].is_single() && !columns_[given].is_count && !columns_[given].values.empty())
          propose("{} = {}", count, name(given));
      }
    }
    if (!column.length && column.tokens.size() > 2 && draft_.is_string[variable])
      propose("{} is distinct", name(variable));
  }

  // A string whose length no number gives may still owe it to its neighbour, or be made of pairs.
  void find_length(Slot variable) {
    if (!draft_.ranges[variable]) return;
    if (variable > 0 && draft_.ranges[variable - 1] && draft_.is_string[variable - 1]) {
      for (const char* relation : {"=", ">=", "<="})
        if (propose("|{}| {} |{}|", name(variable - 1), relation, name(variable))) break;
    }
    const Words& tokens = columns_[variable].tokens;
    std::set<std::size_t> lengths;
    for (const std::string& token : tokens) lengths.insert(token.size());
    if (lengths.size() >= kStepsOfOrder || join(tokens, "").find_first_not_of("()[]{}") == std::string::npos)
      propose("|{}| is even", name(variable));
  }

  [[nodiscard]] bool is_in_block(const Column& column) const {
    const std::vector<Step>& steps = draft_.layout.steps;
    return std::any_of(steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(column.step),
                       [](const Step& step) { return step.kind == Step::Kind::open; });
  }

  // Points seldom may coincide.
  void find_distinct_pairs(Slot second) {
    const Column& column = columns_[second];
    if (!column.is_repeated || column.is_list || column.readings[0].column != 1 || column.readings.size() < 3)
      return;
    const Step& step = draft_.layout.steps[column.step];
    const auto is_distinct = [&](Slot one) { return has(draft_.properties, name(one) + " is distinct"); };
    if (step.forms.size() == 1 && !is_distinct(second - 1) && !is_distinct(second))
      propose("{} {} is distinct", name(second - 1), name(second));
  }

  Draft& draft_;
  const Columns& columns_;
  const Words& samples_;
  std::set<Slot> ends_;  // of edges
};

}  // namespace

void add_patterns(Draft& draft, const Columns& columns, const Words& samples) {
  PatternFinder(draft, columns, samples).run();
}

}  // namespace stress::statement::layout
