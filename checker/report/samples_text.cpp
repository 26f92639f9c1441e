#include "report/samples_text.hpp"

#include "report/layout.hpp"
#include "report/text.hpp"
#include "report/visible.hpp"

namespace stress::text {
namespace {

// "test/sample-1.in and 2 more", for each folder or bundle.
Words places_of(const std::vector<StoredCase>& stored) {
  std::map<std::string, std::pair<Path, std::size_t>> places;
  for (const StoredCase& each : stored) {
    const std::string& path = each.input.path;
    const std::string place = path.substr(0, path.size() - each.input.name.native().size());
    ++places.try_emplace(place, path, 0).first->second.second;
  }
  Words names;
  for (const auto& [place, cases] : places) {
    const auto& [first, count] = cases;
    names.push_back(count == 1      ? first.string()
                    : place.empty() ? fmt::format("{} and {} more", first.string(), count - 1)
                                    : fmt::format("{} in {}", format_count(count), place));
  }
  return names;
}

}  // namespace

std::string files_taken(const Problem& problem, const std::vector<StoredCase>& stored, const Style& style) {
  const Settings& s = problem.settings;
  Words parts;
  const auto add = [&](std::string_view role, const Path& file) {
    if (!file.empty()) parts.push_back(fmt::format("{} {}", role, visible(file.string())));
  };
  for (const Source& solution : problem.solutions) add("solution", solution.path);
  add("reference", s.brute.value_or(""));
  for (const Path& generator : s.generators) add("generator", generator);
  add("statement", problem.wants_statement() ? problem.statement_file : "");
  add("validator", s.validator.value_or(""));
  add("checker", s.checker.value_or(""));
  add("interactor", s.interactor.value_or(""));
  for (const Path& grader : s.graders) add("grader", grader);
  add(stored.size() == 1 ? "sample" : "samples", join(places_of(stored), ", "));
  return style.faint(join(parts, "; ")) + "\n";
}

std::string sample_verdicts(const SolutionResult& solution, const Style& style) {
  constexpr std::size_t kMostPassesListed = 40;
  constexpr std::size_t kLongestRemark = 70;
  std::vector<Words> rows{{"sample", visible(solution.name), "time", ""}};
  std::size_t passes = 0;
  std::size_t unjudged = 0;
  for (const SampleVerdict& sample : solution.samples) {
    unjudged += sample.verdict ? 0 : 1;
    if (!sample.verdict || (sample.verdict == Verdict::pass && ++passes > kMostPassesListed)) continue;
    const std::string remark = sample.message.substr(0, sample.message.find('\n'));
    const Path folder = Path(sample.name).parent_path();  // CPH's has a hash in its name
    rows.push_back(
        {visible(folder.extension() == ".prob" ? Path(sample.name).filename().string() : sample.name),
         spoken(*sample.verdict), format_duration(sample.time),
         visible(remark.size() > kLongestRemark
                     ? remark.substr(0, remark.rfind(' ', kLongestRemark)).substr(0, kLongestRemark) + " …"
                     : remark)});
  }
  std::string text = table(rows, style);
  if (passes > kMostPassesListed)
    text += fmt::format("{} more passed\n", format_count(passes - kMostPassesListed));
  if (unjudged > 0)
    text += fmt::format("{} more not run; `stress test --matrix` runs them all\n", format_count(unjudged));
  return text;
}

}  // namespace stress::text
