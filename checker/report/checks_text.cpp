#include "report/checks_text.hpp"

#include <map>
#include <set>

#include "problem/expected_verdicts.hpp"
#include "report/layout.hpp"
#include "report/visible.hpp"

namespace stress::text {
namespace {

// A verdict's name in words, or as judges abbreviate it.
std::string verdict_label(std::string_view name, bool brief) {
  static const std::map<std::string_view, std::string> kBrief{
      {"wrong_answer", "WA"},  {"runtime_error", "RTE"}, {"time_limit", "TLE"},
      {"memory_limit", "MLE"}, {"output_limit", "OLE"},  {"undecided", "?"}};
  return brief && kBrief.contains(name) ? kBrief.at(name) : replace_all(name, "_", " ");
}

std::vector<Words> check_rows(const std::vector<Check>& checks, bool brief, const Style& style) {
  std::vector<Words> rows{{"problem", "solution", "inputs", "expected", "verdict", "result"}};
  for (const Check& check : checks) {
    Words expected;
    for (const std::string& name : expected_names(check.expected))
      expected.push_back(verdict_label(name, brief));
    const std::array<std::string, 5> results{style.good("ok"), style.bad("FAILED"),
                                             style.faint(why_skipped(check)), style.faint("nothing expected"),
                                             style.caution("undecided")};
    rows.push_back({visible(check.problem), visible(check.solution),
                    check.profile.empty() ? "default" : visible(check.profile),
                    join(expected, brief ? "/" : " or "), verdict_label(name_of(check.verdict), brief),
                    results.at(static_cast<std::size_t>(check.status))});
  }
  return rows;
}

// The cases' file names, with their folders only if two are the same.
Words case_labels(const Matrix& matrix) {
  std::set<Path> names;
  for (const Matrix::Row& row : matrix.rows) names.insert(Path(row.name).filename());
  Words labels;
  for (const Matrix::Row& row : matrix.rows)
    labels.push_back(
        visible(names.size() < matrix.rows.size() ? row.name : Path(row.name).filename().string()));
  return labels;
}

// The solutions from `first` up to `end`, under their names or their numbers.
std::vector<Words> matrix_rows(const Matrix& matrix, std::size_t first, std::size_t end, bool numbered) {
  std::vector<Words> rows{{"case"}};
  for (const std::string& label : case_labels(matrix)) rows.push_back({label});
  rows.push_back({"killed by"});
  for (std::size_t column = first; column < end; ++column) {
    rows.front().push_back(numbered ? std::to_string(column + 1) : visible(matrix.solutions[column]));
    std::size_t kills = 0;
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
      const Verdict verdict = matrix.rows[row].verdicts[column];
      rows[row + 1].push_back(verdict == Verdict::pass ? "." : verdict_label(name_of(verdict), true));
      kills += verdict == Verdict::pass ? 0 : 1;
    }
    rows.back().push_back(std::to_string(kills));
  }
  return rows;
}

// Numbers stand for the names, and the columns that do not fit go on in another table.
std::string narrow_matrix(const Matrix& matrix, const Style& style) {
  constexpr std::size_t kFewestColumns = 4;  // long names of cases fold rather than leave fewer
  const std::size_t count = matrix.solutions.size();
  std::string text;
  for (std::size_t first = 0, end = 0; first < count; first = end) {
    end = std::min(count, first + kFewestColumns);
    while (end < count && table_width(matrix_rows(matrix, first, end + 1, true)) <= style.width) ++end;
    std::vector<Words> legend{{"column", "solution", ""}};  // a last column would not fold
    for (std::size_t column = first; column < end; ++column)
      legend.push_back({std::to_string(column + 1), visible(matrix.solutions[column]), ""});
    text += fitted_table(legend, style) + "\n" + fitted_table(matrix_rows(matrix, first, end, true), style) +
            "\n";
  }
  return text;
}

}  // namespace

std::string why_skipped(const Check& check) {
  return check.verdict == Verdict::interrupted ? "unfinished" : "needs --full";
}

std::string checks(const std::vector<Check>& checks, const Style& style) {
  const bool brief = table_width(check_rows(checks, false, style)) > style.width;
  std::map<Check::Status, std::size_t> counts;
  for (const Check& check : checks) ++counts[check.status];
  const std::size_t undecided = counts[Check::Status::undecided];
  return fitted_table(check_rows(checks, brief, style), style) +
         fmt::format("\n{} passed, {} failed, {}{} skipped\n", counts[Check::Status::ok],
                     counts[Check::Status::failed],
                     undecided > 0 ? fmt::format("{} undecided, ", undecided) : "",
                     counts[Check::Status::skipped] + counts[Check::Status::unrated]);
}

std::string matrix(const Matrix& matrix, const Style& style) {
  const std::string title =
      matrix.problem.empty() ? "" : wrapped("stored cases of " + visible(matrix.problem), style.width) + "\n";
  const std::vector<Words> named = matrix_rows(matrix, 0, matrix.solutions.size(), false);
  return title +
         (table_width(named) <= style.width ? table(named, style) + "\n" : narrow_matrix(matrix, style));
}

}  // namespace stress::text
