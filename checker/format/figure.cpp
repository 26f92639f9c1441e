#include "format/figure.hpp"

#include <set>

#include "format/check/check.hpp"
#include "format/model/values.hpp"

namespace stress::format {
namespace {

constexpr std::size_t kLongestFigureInput = 16'384;
constexpr std::size_t kMostFigureTests = 4;
constexpr std::int64_t kMostFigureVertices = 40;
constexpr std::size_t kMostFigureEdges = 100;
constexpr std::size_t kLongestGridSide = 30;

// Finds the figures of an input that holds one test.
class FigureFinder {
 public:
  FigureFinder(const Tree& tree, const Record& record) : tree_(tree), record_(record), scalars_(tree) {
    for (int id = 0; id < std::ssize(record); ++id) {
      const Variable& variable = tree.variables[id];
      if (record[id].size() == 1 && !variable.is_remembered && variable.terms.empty())
        scalars_.set(id, record[id][0]);
    }
  }

  [[nodiscard]] std::vector<Figure> find() const {
    std::vector<Figure> figures;
    for (int id = 1; id < std::ssize(tree_.scopes); ++id) {
      const Scope& scope = tree_.scopes[id];
      const bool occurs_once = tree_.parent(id) == tree_.case_of(id);
      if (scope.kind == Scope::Kind::cases || !occurs_once) continue;
      auto figure = graph_in(id);
      if (!figure) figure = grid_in(id);
      if (figure) figures.push_back(std::move(*figure));
    }
    return figures;
  }

 private:
  [[nodiscard]] std::vector<int> values_in(int scope) const {
    std::vector<int> ids = tree_.scopes[scope].variables;
    std::erase_if(ids, [&](int id) { return tree_.variables[id].kind > Variable::Kind::string; });
    return ids;
  }

  [[nodiscard]] std::string text_at(int id, std::size_t turn) const {
    const Number& value = record_[id][turn];
    return tree_.variables[id].kind == Variable::Kind::string ? value.string() : tree_.text_of(id, value);
  }

  // A graph that may have loops and parallel edges has no property, and is known by the names of its ends.
  [[nodiscard]] std::optional<Figure> graph_in(int scope) const {
    Figure graph;
    int from = tree_.find("u");
    int to = tree_.find("v");
    std::set<std::int64_t> vertices;
    for (const Property& property : tree_.properties) {
      if (!property.is_graph() || property.scope != scope) continue;
      from = property.members[property.is_reversed ? 1 : 0];
      to = property.members[property.is_reversed ? 0 : 1];
      if (property.is_tree) graph.kind = Figure::Kind::tree;
      if (property.kind == Property::Kind::acyclic) graph.is_directed = true;
      const auto first = scalars_.evaluate(property.first);
      const auto last = scalars_.evaluate(property.last);
      if (!first || !last || *last - *first >= kMostFigureVertices) continue;
      for (Number vertex = *first; vertex <= *last; vertex = vertex + 1) vertices.insert(vertex.to_word());
    }
    const std::vector<int> values = values_in(scope);
    const auto is_end = [&](int id) {
      return has(values, id) && tree_.variables[id].kind == Variable::Kind::number &&
             tree_.variables[id].decimals == 0 && tree_.variables[id].context.form == kNone;
    };
    if (!is_end(from) || !is_end(to) || record_[from].size() > kMostFigureEdges) return std::nullopt;
    graph.name = tree_.variables[from].name + " " + tree_.variables[to].name;
    for (std::size_t turn = 0; turn < record_[from].size(); ++turn) {
      Words others;
      for (const int id : values) {
        if (id != from && id != to && record_[id].size() == record_[from].size())
          others.push_back(text_at(id, turn));
      }
      graph.edges.push_back({record_[from][turn].to_word(), record_[to][turn].to_word(), join(others, " ")});
      vertices.insert({graph.edges.back().from, graph.edges.back().to});
    }
    if (graph.edges.empty() || std::ssize(vertices) > kMostFigureVertices) return std::nullopt;
    graph.vertices.assign(vertices.begin(), vertices.end());
    return graph;
  }

  // Lines that each hold one string, or one list whose length is known before them.
  [[nodiscard]] std::optional<Figure> grid_in(int scope) const {
    const Scope& lines = tree_.scopes[scope];
    if (lines.kind != Scope::Kind::lines) return std::nullopt;
    Figure grid{.kind = Figure::Kind::grid};
    const std::vector<int> values = values_in(scope);
    if (values.size() == 1 && tree_.variables[values[0]].kind == Variable::Kind::string) {
      grid.name = tree_.variables[values[0]].name;
      for (const Number& line : record_[values[0]]) {
        Words& row = grid.rows.emplace_back();
        for (const char cell : line.string()) row.emplace_back(1, cell);
      }
    } else if (values.empty() && lines.children.size() == 1) {
      const std::vector<int> cells = values_in(lines.children[0]);
      const auto width = static_cast<std::size_t>(scalars_.count_of(lines.children[0]));
      if (cells.size() != 1 || width == 0) return std::nullopt;
      grid.name = tree_.variables[cells[0]].name;
      for (std::size_t turn = 0; turn < record_[cells[0]].size(); ++turn)
        (turn % width == 0 ? grid.rows.emplace_back() : grid.rows.back()).push_back(text_at(cells[0], turn));
    }
    const auto fits = [&](const Words& row) {
      return row.size() == grid.rows[0].size() && row.size() <= kLongestGridSide;
    };
    if (grid.rows.size() < 2 || grid.rows.size() > kLongestGridSide || !std::ranges::all_of(grid.rows, fits))
      return std::nullopt;
    return grid;
  }

  const Tree& tree_;
  const Record& record_;
  Values scalars_;  // the variables that have one value
};

}  // namespace

std::vector<Figure> figures_in(const Format& format, std::string_view input) {
  if (input.size() > kLongestFigureInput) return {};
  const Words tests =
      format.has_tests() ? format.tests_in(input, kMostFigureTests) : Words{std::string(input)};
  std::vector<Figure> figures;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    Record record;
    if (check_input(format.tree(), tests[i], &record).checked.violation) return {};
    try {
      for (Figure& figure : FigureFinder(format.tree(), record).find()) {
        figure.test = tests.size() > 1 ? i + 1 : 0;
        figures.push_back(std::move(figure));
      }
    } catch (const Undefined&) {  // a bound that the input itself never needed
      return {};
    }
  }
  return figures;
}

}  // namespace stress::format
