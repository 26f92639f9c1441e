#include "report/worst_text.hpp"

#include "report/excerpt.hpp"
#include "report/layout.hpp"
#include "report/text.hpp"
#include "report/visible.hpp"

namespace stress::text {
namespace {

constexpr std::size_t kColumns = 30;
constexpr std::size_t kRows = 6;
constexpr std::size_t kPlotWidth = kColumns + 8;

Words plot(const std::string& name, const Worst& worst) {
  const std::uint64_t largest = std::max<std::uint64_t>(worst.curve.back().first, 1);
  std::array<std::uint64_t, kColumns> costs{};
  for (const auto& [size, cost] : worst.curve) {
    std::uint64_t& column = costs.at(size * (kColumns - 1) / largest);
    column = std::max(column, cost);
  }
  const std::uint64_t highest = std::max<std::uint64_t>(*std::max_element(costs.begin(), costs.end()), 1);
  Words lines{visible(name),
              worst.counts_blocks ? format_count(highest, "block") : format_duration(Duration(highest))};
  for (std::size_t row = kRows; row-- > 0;) {
    std::string line = "│";
    for (const std::uint64_t cost : costs)
      line += cost != 0 && std::min<std::uint64_t>(cost * kRows / highest, kRows - 1) == row ? "•" : " ";
    lines.push_back(line);
  }
  lines.push_back("└" + replace_all(std::string(kColumns, '-'), "-", "─"));
  lines.push_back(fmt::format("0{:>{}}", format_size(largest) + " of input", kColumns));
  return lines;
}

std::string side_by_side(const std::vector<Words>& plots, std::size_t width) {
  const std::size_t across = std::max<std::size_t>(width / kPlotWidth, 1);
  std::string text;
  for (std::size_t first = 0; first < plots.size(); first += across) {
    text += "\n";
    for (std::size_t row = 0; row < plots[first].size(); ++row) {
      std::string line;
      for (std::size_t i = first; i < std::min(first + across, plots.size()); ++i)
        line += pad(plots[i][row], kPlotWidth);
      text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
  }
  return text;
}

}  // namespace

std::string worst(const Result& result, const Style& style) {
  std::vector<Words> rows{{"solution", "time", "memory", "slowest input", "verdict"}};
  std::vector<Words> plots;
  std::string inputs;
  for (const SolutionResult& solution : result.solutions) {
    if (!solution.worst) continue;
    const Worst& found = *solution.worst;
    const auto against = [&](Verdict excess, const std::string& used,
                             const std::string& limit) -> std::string {
      if (solution.verdict == excess) return "over " + limit;
      return found.usage.peak_memory == 0 ? "-" : used + " of " + limit;  // an interactor may have cut it off
    };
    rows.push_back(
        {visible(solution.name),
         against(Verdict::time_limit, format_duration(found.usage.cpu), format_duration(found.limits.time)),
         against(Verdict::memory_limit, format_size(found.usage.peak_memory),
                 format_size(found.limits.memory)),
         visible(found.input.string()),
         solution.failure ? style.bad(spoken(solution.verdict)) : style.good("within limits")});
    if (found.curve.size() > 1) plots.push_back(plot(solution.name, found));
    inputs += fmt::format("\n{}\n{}", style.strong("slowest for " + visible(solution.name)),
                          excerpt(found.text, style, 6));
  }
  return table(rows, style) + side_by_side(plots, style.width) + inputs;
}

}  // namespace stress::text
