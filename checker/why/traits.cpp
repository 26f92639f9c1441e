#include "why/traits.hpp"

#include <cmath>
#include <numeric>

#include "format/check/check.hpp"
#include "format/notation.hpp"

namespace stress::why {
namespace {

using Value = long double;
using Values = std::vector<Value>;
using Kind = format::Variable::Kind;

constexpr std::size_t kMostSeries = 16;
constexpr std::size_t kMostOwnValues = 4;  // of the failure, that are tried as constants

// The values that one name has in each row.
struct Series {
  std::string name;
  std::vector<Values> rows;
  double cost = 0;
  int variable = format::kNone;
  bool is_text = false;  // its values are codes

  [[nodiscard]] bool is_list() const {
    return std::ranges::any_of(rows, [](const Values& values) { return values.size() > 1; });
  }

  // Whether no value has lost its last digit.
  [[nodiscard]] bool is_exact() const {
    return std::ranges::all_of(rows, [](const Values& values) {
      return std::ranges::all_of(values, [](Value value) { return std::abs(value) < 1e19L; });
    });
  }
};

struct Comparator {
  std::string_view symbol;
  double cost;
  bool (*holds)(Value, Value);
};

constexpr Comparator kComparators[] = {{"=", 0, [](Value a, Value b) { return a == b; }},
                                       {"!=", 0.6, [](Value a, Value b) { return a != b; }},
                                       {"<=", 0.4, [](Value a, Value b) { return a <= b; }},
                                       {">=", 0.4, [](Value a, Value b) { return a >= b; }},
                                       {"<", 0.3, [](Value a, Value b) { return a < b; }},
                                       {">", 0.3, [](Value a, Value b) { return a > b; }}};

// What the notation can say of a list, and how it says the opposite.
constexpr std::string_view kListProperties[] = {"distinct", "sorted", "non-increasing", "increasing",
                                                "a permutation"};
constexpr std::string_view kEdgeProperties[] = {"distinct", "simple", "connected", "a forest", "acyclic"};

class TraitFinder {
 public:
  TraitFinder(std::span<const Example* const> rows, const Rows& studied, const format::Format& format)
      : rows_(rows), studied_(studied), format_(format), tree_(format.tree()) {}

  std::vector<Trait> find() {
    read_variables();
    add_properties();
    derive_series();
    for (const Series& series : series_) {
      compare_with_constants(series);
      for (const Series& other : series_) compare(series, other);
    }
    return std::move(traits_);
  }

 private:
  void add(std::string text, double cost, const std::function<bool(std::size_t)>& holds) {
    Rows truths(rows_.size());
    for (std::size_t row = 0; row < rows_.size(); ++row) truths[row] = holds(row);
    if (truths.any() && !truths.all()) traits_.push_back({std::move(text), cost, std::move(truths)});
  }

  // Of some value, and of all.
  template <class Test>
  void add_for_values(const Series& series, const std::string& text, double cost, const Test& test) {
    const auto count = [&](std::size_t row, bool wanted) {
      for (std::size_t i = 0; i < series.rows[row].size(); ++i) {
        if (test(series.rows[row][i], row, i) == wanted) return true;
      }
      return false;
    };
    const bool is_list = series.is_list();
    add(is_list ? "some " + text : text, cost + series.cost,
        [&](std::size_t row) { return count(row, true); });
    if (is_list)
      add("every " + text, cost + series.cost + 0.1, [&](std::size_t row) { return !count(row, false); });
  }

  void read_variables() {
    for (int id = 0; id < std::ssize(tree_.variables) && series_.size() < kMostSeries; ++id) {
      const format::Variable& variable = tree_.variables[id];
      const bool is_text = variable.kind == Kind::word || variable.kind == Kind::character;
      if (variable.kind == Kind::string || variable.kind == Kind::counter) continue;
      series_.push_back({variable.kind == Kind::character ? "character of " + variable.name : variable.name,
                         {},
                         0,
                         id,
                         is_text});
    }
    for (const Example* row : rows_) {
      format::Record record(tree_.variables.size());
      format::check_input(tree_, row->input(), &record);
      for (Series& series : series_) {
        const Value unit = std::pow(10.0L, tree_.variables[series.variable].decimals);
        Values& values = series.rows.emplace_back();
        for (const format::Number& number : record[series.variable])
          values.push_back(number.to_real() / unit);
      }
    }
  }

  void add_property(const std::string& subject, std::string_view property, double cost) {
    try {
      const format::Notation narrower =
          format::read_untried_notation(fmt::format("{}\n{} is {}\n", format_.notation(), subject, property));
      if (!narrower.unread.empty()) return;
      const std::size_t known = traits_.size();
      add(fmt::format("{} is {}", subject, property), cost,
          [&](std::size_t row) { return !narrower.format.check(rows_[row]->input()).violation; });
      if (traits_.size() > known)
        traits_.push_back({fmt::format("{} is not {}", subject, property), cost, ~traits_.back().rows});
    } catch (const format::NotationError&) {  // no input has it
    }
  }

  void add_properties() {
    for (const Series& series : series_) {
      const format::Variable& variable = tree_.variables[series.variable];
      if (variable.kind == Kind::character) {
        add_property("characters of " + variable.name, "distinct", 0.3);
        add_property(variable.name, "balanced", 0.3);
      }
      if (variable.kind != Kind::number) continue;
      if (!series.is_list()) {
        add_property(variable.name, "prime", 0.8);
        continue;
      }
      for (const std::string_view& property : kListProperties)
        add_property(variable.name, property, 0.1 * static_cast<double>(&property - kListProperties));
      if (&series == &series_.back() || tree_.scope_of((&series + 1)->variable) != variable.context.scope)
        continue;
      for (const std::string_view property : kEdgeProperties)
        add_property(variable.name + " " + (&series + 1)->name, property, 0.4);
    }
  }

  void derive_series() {
    for (const Series& list : std::vector(series_)) {
      if (!list.is_list()) continue;
      const auto derive = [&](std::string name, double cost, bool is_text, const auto& value_of) {
        Series& derived = series_.emplace_back(
            Series{std::move(name), {}, cost, is_text ? list.variable : format::kNone, is_text});
        for (const Values& values : list.rows)
          derived.rows.push_back(values.empty() ? Values() : Values{value_of(values)});
      };
      derive("the first " + list.name, 1, list.is_text, [](const Values& values) { return values.front(); });
      derive("the last " + list.name, 1, list.is_text, [](const Values& values) { return values.back(); });
      if (!list.is_text)
        derive("sum " + list.name, 0.6, false,
               [](const Values& values) { return std::reduce(values.begin(), values.end()); });
      add(fmt::format("every {} is the same", list.name), 0.3, [&](std::size_t row) {
        return std::ranges::adjacent_find(list.rows[row], std::not_equal_to()) == list.rows[row].end();
      });
      add(fmt::format("some {} equals the next", list.name), 0.7, [&](std::size_t row) {
        return std::ranges::adjacent_find(list.rows[row]) != list.rows[row].end();
      });
    }
    add_degrees();
    add_answer();
  }

  void add_degrees() {
    const auto graph = std::ranges::find_if(tree_.properties, &format::Property::is_graph);
    if (graph == tree_.properties.end()) return;
    Series greatest{"the greatest degree", {}, 0.5};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      std::map<Value, Value> degrees;
      Value most = 0;
      for (const Series& ends : series_) {
        for (const Value vertex : has(graph->members, ends.variable) ? ends.rows[row] : Values())
          most = std::max(most, ++degrees[vertex]);
      }
      greatest.rows.push_back({most});
    }
    series_.push_back(std::move(greatest));
  }

  void add_answer() {
    const auto answer_in = [&](std::size_t row) {
      return rows_[row]->subject.answer ? trim(*rows_[row]->subject.answer) : "";
    };
    const auto first_word = [&](std::size_t row) {
      std::string_view rest = answer_in(row);
      return take_token(rest);
    };
    Series answer{"the answer", {}, 0.5};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const auto number = to_number<Value>(answer_in(row));
      answer.rows.push_back(number && std::isfinite(*number) ? Values{*number} : Values());
    }
    series_.push_back(std::move(answer));
    const std::string_view word = first_word(0);
    if (word.empty() || word.size() > 20 || !series_.back().rows[0].empty()) return;
    add(fmt::format("the answer {} {}", word == answer_in(0) ? "is" : "starts with", word), 0.5,
        [&](std::size_t row) { return first_word(row) == word; });
  }

  // The failure's own values, and the bounds that nearly all failing rows keep.
  [[nodiscard]] std::set<Value> constants_for(const Series& series) const {
    std::set<Value> constants;
    for (const Value own : series.rows[0]) {
      if (constants.size() < kMostOwnValues) constants.insert(own);
    }
    if (series.is_text) return constants;
    constants.insert({0, 1});
    for (const bool is_greatest : {false, true}) {
      Values extremes;
      for (std::size_t row = 0; row < rows_.size(); ++row) {
        const Values& values = series.rows[row];
        if (studied_[row] && rows_[row]->fails && !values.empty())
          extremes.push_back(is_greatest ? std::ranges::max(values) : std::ranges::min(values));
      }
      std::ranges::sort(extremes);
      for (const std::size_t percent : {0, 5, 95, 100}) {
        if (!extremes.empty()) constants.insert(extremes[(extremes.size() - 1) * percent / 100]);
      }
    }
    return constants;
  }

  void compare_with_constants(const Series& series) {
    for (const Value constant : constants_for(series)) {
      const std::string text =
          series.is_text
              ? fmt::format("\"{}\"", tree_.text_of(series.variable, static_cast<std::int64_t>(constant)))
              : fmt::format("{:.19g}", constant);
      for (const Comparator& comparator : std::span(kComparators).first(series.is_text ? 2 : 4)) {
        add_for_values(
            series, fmt::format("{} {} {}", series.name, comparator.symbol, text),
            comparator.cost + (std::abs(constant) > 2 ? 0.5 : 0),
            [&](Value value, std::size_t, std::size_t) { return comparator.holds(value, constant); });
      }
    }
    for (const int remainder : {0, 1}) {
      if (series.is_text || !series.is_exact()) break;
      add_for_values(series, series.name + (remainder == 0 ? " is even" : " is odd"), 0.5,
                     [&](Value value, std::size_t, std::size_t) {
                       return std::abs(std::fmod(value, 2.0L)) == remainder;
                     });
    }
  }

  // A list with a single value, or with the list beside it.
  void compare(const Series& left, const Series& right) {
    const bool are_lists = right.is_list();
    const bool is_in_order = left.is_list() == are_lists ? &left < &right : !are_lists;
    if (!is_in_order || left.is_text != right.is_text || left.cost + right.cost > 1.2) return;
    if (are_lists && !std::ranges::equal(left.rows, right.rows, {}, &Values::size, &Values::size)) return;
    const auto offer = [&](const std::string& text, double cost, const auto& holds) {
      add_for_values(left, text, cost + right.cost + 0.2, [&](Value value, std::size_t row, std::size_t i) {
        return !right.rows[row].empty() && holds(value, right.rows[row][are_lists ? i : 0]);
      });
    };
    for (const Comparator& comparator :
         std::span(kComparators).first(left.is_text ? 2 : std::size(kComparators)))
      offer(fmt::format("{} {} {}", left.name, comparator.symbol, right.name), comparator.cost,
            comparator.holds);
    if (left.is_text || left.cost + right.cost > 0 || !left.is_exact() || !right.is_exact()) return;
    for (const Comparator& comparator : std::span(kComparators).first(2)) {
      const auto divides = [&](Value a, Value b) { return b != 0 && comparator.holds(std::fmod(a, b), 0); };
      offer(fmt::format("{} % {} {} 0", left.name, right.name, comparator.symbol), 1, divides);
      offer(fmt::format("{} % {} {} 0", right.name, left.name, comparator.symbol), 1,
            [&](Value a, Value b) { return divides(b, a); });
    }
  }

  std::span<const Example* const> rows_;
  const Rows& studied_;
  const format::Format& format_;
  const format::Tree& tree_;
  std::vector<Series> series_;
  std::vector<Trait> traits_;
};

}  // namespace

std::vector<Trait> traits_of(std::span<const Example* const> rows, const Rows& studied,
                             const format::Format& format) {
  return TraitFinder(rows, studied, format).find();
}

}  // namespace stress::why
