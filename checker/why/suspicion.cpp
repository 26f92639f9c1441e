#include "why/suspicion.hpp"

#include <cmath>

#include "why/repair.hpp"

namespace stress::why {
namespace {

constexpr std::size_t kMostLinesTold = 5;
constexpr double kWeightOfRuns = 0.8;
constexpr double kWeightOfLength = 0.12;
constexpr double kWeightOfCondition = 0.1;
constexpr double kWeightOfAllTrials = 0.1;
constexpr double kWeightOfPlace = 1.5;
constexpr double kWeightOfFix = 100;
constexpr double kShareOfReader = 0.4;
constexpr double kTellingTrial = 0.45;

double real(std::size_t count) { return static_cast<double>(count); }

// Near 1 for a likely edit that mends every failure and breaks no pass.
double merit_of(const Trial& trial) {
  const double mending = real(trial.mended - 1) / real(trial.mended + trial.unmended);
  const double keeping = real(trial.kept + 1) / real(trial.kept + 3 * trial.broken + 1);
  const double survival = trial.has_survived && !trial.is_refuted ? 2 : 1;
  return (0.2 + mending) * keeping * survival * std::exp(-0.08 * trial.edited.edit.cost);
}

}  // namespace

void Suspicion::add(unsigned line, double weight, std::string reason, bool is_telling) {
  Evidence& evidence = lines_[line];
  evidence.score += weight;
  if (std::pair(is_telling, weight) < std::pair(evidence.line.is_telling, evidence.strongest)) return;
  evidence.strongest = weight;
  evidence.line = {line, std::move(reason), is_telling};
}

void Suspicion::weigh_runs(const Examples& examples) {
  std::array<std::size_t, 2> all{};  // passing, failing
  std::map<unsigned, std::array<std::size_t, 2>> runs;
  for (const Example& example : examples) {
    if (!example.lines) continue;
    ++all[example.fails ? 1 : 0];
    for (const unsigned line : *example.lines) ++runs[line][example.fails ? 1 : 0];
  }
  for (const auto& [line, counts] : runs) {
    const auto [passing, failing] = counts;
    if (failing == 0) continue;
    const double of_failing = real(failing) / real(all[1]);
    const double of_passing = real(passing + 1) / real(all[0] + 1);
    lines_[line].runs =
        of_failing / std::sqrt(of_failing + of_passing);  // Ochiai's, as if both kinds were as many
    add(line, kWeightOfRuns * lines_[line].runs,
        fmt::format("it runs in {} of {}, and in {} of {} that pass", failing,
                    format_count(all[1], "failing case"), passing, all[0]),
        of_failing - of_passing > 0.7 && all[1] >= 5);
  }
}

void Suspicion::weigh_places(const std::vector<Explanation::Line>& places) {
  for (const Explanation::Line& place : places)
    add(place.number, kWeightOfPlace * (1 + 1 / real(1 + (&place - places.data()))) / 2, place.reason, true);
}

void Suspicion::note_callers(unsigned place, const std::vector<unsigned>& stack) {
  Words callers;
  for (const unsigned line : stack) {
    if (line == place || callers.size() == kMostLinesTold) continue;
    add(line, 0, fmt::format("its call leads to line {}", place), true);
    callers.push_back(std::to_string(line));
  }
  if (!callers.empty()) lines_[place].line.reason += "; called from line " + join(callers, ", from line ");
}

void Suspicion::weigh_trials(std::span<const Trial> trials, const edit::Source& source) {
  std::map<unsigned, const Trial*> best;
  std::map<unsigned, double> all;
  for (const Trial& trial : trials) {
    for (const unsigned line : blamed_lines(trial.edited.edit, source)) {
      all[line] += merit_of(trial);
      if (!best.contains(line) || merit_of(trial) > merit_of(*best[line])) best[line] = &trial;
    }
  }
  for (const auto& [line, trial] : best) {
    add(line, merit_of(*trial) + kWeightOfAllTrials * std::log1p(all[line]),
        fmt::format("an edit here mends {} of {}, and breaks {} of {} that pass", trial->mended,
                    format_count(trial->mended + trial->unmended, "failing case"), trial->broken,
                    trial->kept + trial->broken),
        merit_of(*trial) >= kTellingTrial);
  }
}

// The more a line says, the more of it can be wrong. Conditions are wrong most often.
void Suspicion::weigh_code(const edit::Outline& outline) {
  std::map<unsigned, double> lengths;
  for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
    const unsigned line = outline.source.line_of(outline.tokens.span(at, at).begin);
    if (!edit::is_among(outline.tokens[at], "( ) [ ] { } , ; . : =")) ++lengths[line];
    if (edit::is_among(outline.tokens[at], "if elif while") && lines_.contains(line))
      lines_[line].is_condition = true;
  }
  for (auto& [line, evidence] : lines_)
    evidence.score +=
        kWeightOfLength * std::log1p(lengths[line]) + (evidence.is_condition ? kWeightOfCondition : 0);
  std::set<unsigned> reading;
  for (std::size_t index = 0; index < outline.statements.size(); ++index) {
    if (outline.is_in_reader(index)) reading.insert(outline.line_of(index));
  }
  for (auto& [line, evidence] : lines_) evidence.score *= reading.contains(line) ? kShareOfReader : 1;
}

void Suspicion::weigh_fixes(std::span<const Fix> fixes) {
  double weight = kWeightOfFix;
  for (const Fix& fix : fixes) {
    for (const edit::Hunk& hunk : fix.hunks)
      add(hunk.line, &hunk == &fix.hunks[0] ? weight /= 2 : 1, "a tested fix changes it: " + fix.edit, true);
  }
}

double Suspicion::of_runs(unsigned line) const { return lines_.contains(line) ? lines_.at(line).runs : 0; }

std::vector<Explanation::Line> Suspicion::likeliest() const {
  std::vector<const Evidence*> ranked;
  for (const auto& [line, evidence] : lines_) ranked.push_back(&evidence);
  // Among equals, what comes late has had more to go wrong.
  std::ranges::sort(ranked, std::greater(),
                    [](const Evidence* each) { return std::pair(each->score, each->line.number); });
  std::vector<Explanation::Line> lines;
  for (std::size_t i = 0; i < std::min(ranked.size(), kMostLinesTold); ++i) lines.push_back(ranked[i]->line);
  return lines;
}

}  // namespace stress::why
