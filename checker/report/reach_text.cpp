#include "report/reach_text.hpp"

#include "report/visible.hpp"

namespace stress::text {
namespace {

constexpr std::size_t kMostStretches = 6;
constexpr std::size_t kMostTimes = 3;
constexpr std::uint64_t kLopsided = 20;  // all other answers together are rarer than one in this many

// "compared up to n = 18; run alone up to n = 5000 of 200000"
std::string variables_reached(const Reach& reach) {
  Words compared;
  Words alone;
  for (const auto& [dimension, judged, run, at_least, at_greatest] : reach.variables) {
    const auto up_to = [&dimension = dimension](const format::Extent& extent, bool is_farthest) {
      const std::string value = fmt::format("{:.19g}", extent.greatest);
      const bool is_short = is_farthest && extent.greatest < std::strtold(dimension.upper.c_str(), nullptr);
      return fmt::format("{} = {}{}", visible(dimension.name), value,
                         is_short ? " of " + dimension.upper : "");
    };
    // A value is news only if it was held back.
    const bool is_news = dimension.is_length ? dimension.span > 0 : judged.distance < dimension.span / 16;
    const bool went_further = run.occurs && (!judged.occurs || run.greatest > judged.greatest);
    if (is_news && judged.occurs) compared.push_back(up_to(judged, !went_further));
    if (is_news && went_further) alone.push_back(up_to(run, true));
  }
  Words parts;
  if (!compared.empty()) parts.push_back("compared up to " + join(compared, ", "));
  if (!alone.empty()) parts.push_back("run alone up to " + join(alone, ", "));
  return join(parts, "; ");
}

// "time: 2 ms at n = 12500, 9 ms at n = 50000, 41 ms at n = 200000; it grows like n^1.1"
std::string time_grown(const Timing& timing, bool is_named) {
  const std::string variable = visible(timing.variable);
  Words points;
  std::size_t left = timing.times.size();
  for (const auto& [size, time] : timing.times) {
    if (left-- <= kMostTimes)
      points.push_back(fmt::format("{} at {} = {}", format_duration(time), variable, size));
  }
  const auto exponent = timing.exponent();
  return fmt::format("time{}: {}{}\n", is_named ? " of " + visible(timing.solution) : "", join(points, ", "),
                     exponent ? fmt::format("; it grows like {}^{:.1f}", variable, *exponent) : "");
}

// "never ran in 812 traced cases: sol.cpp:41-43, 57"
std::string lines_missed(const Reach& reach) {
  const auto& lines = reach.lines_never_run;
  Words stretches;
  std::size_t next = 0;
  while (next < lines.size() && stretches.size() < kMostStretches) {
    const auto& [file, first] = lines[next];
    const std::string name = next == 0 || lines[next - 1].file != file ? visible(file.string()) + ":" : "";
    unsigned last = first;
    while (++next < lines.size() && lines[next].file == file && lines[next].number == last + 1) ++last;
    stretches.push_back(fmt::format("{}{}{}", name, first, last > first ? fmt::format("-{}", last) : ""));
  }
  if (stretches.empty()) return "";
  return fmt::format("never ran in {}: {}{}", format_count(reach.traced_cases, "traced case"),
                     join(stretches, ", "),
                     next < lines.size() ? " and " + format_count(lines.size() - next, "more line") : "");
}

// "Yes in 4 of 10,000 cases". If there was only one answer, a warning says so.
std::string lopsided_answer(const Reach& reach) {
  const auto answers = reach.commonest_answers();
  if (answers.size() < 2 || (reach.compared_cases - answers[0].cases) * kLopsided >= reach.compared_cases)
    return "";
  const auto& [answer, cases] = answers[answers.size() == 2 ? 1 : 0];
  return fmt::format("the answer was {} in {} of {}", visible(answer), format_count(cases),
                     format_count(reach.compared_cases, "case"));
}

}  // namespace

std::string reach(const Reach& reach) {
  std::string text;
  for (const std::string& line : {variables_reached(reach), lines_missed(reach), lopsided_answer(reach)}) {
    if (!line.empty()) text += line + "\n";
  }
  for (const Timing& timing : reach.timings) text += time_grown(timing, reach.timings.size() > 1);
  return text;
}

}  // namespace stress::text
