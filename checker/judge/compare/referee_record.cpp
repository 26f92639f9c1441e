#include "judge/compare/referee_record.hpp"

#include <algorithm>

#include "judge/programs/programs.hpp"

namespace stress {
namespace {

Failure idle_referee(const ProgramInRole& referee, Blame culprit, std::string_view complaint) {
  Failure failure{.blame = culprit, .message = fmt::format("{} {}", referee.file(), complaint)};
  failure.program = referee.program.source;
  return failure;
}

char next_of_its_kind(char c) {
  for (const std::string_view range : {"09", "az", "AZ"}) {
    if (c >= range.front() && c <= range.back())
      return c == range.back() ? range.front() : static_cast<char>(c + 1);
  }
  return c;
}

// Keeps the lines, and how many tokens each has.
template <class Change>
std::string with_each_line(std::string_view output, const Change& change) {
  std::string changed;
  for (std::string_view line : lines_of(output)) {
    Words tokens;
    for (std::string_view token; !(token = take_token(line)).empty();) tokens.emplace_back(token);
    change(tokens);
    changed.append(join(tokens, " ")).push_back('\n');
  }
  return changed;
}

}  // namespace

std::optional<Failure> find_idle_referee(const Programs& programs) {
  const RefereeRecord& record = programs.referee_record();
  const Settings& settings = programs.settings();
  if (record.probed && !record.objected) {
    return idle_referee(*programs.checker, Blame::checker,
                        "rejected none of the wrong outputs that it was shown, so nothing was judged; " +
                            how_to_reject(settings));
  }
  if (record.probed && record.passed_less && !record.refused_empty) {
    return idle_referee(*programs.checker, Blame::checker,
                        "accepts an empty output for every input, and accepted one that may be cut short; "
                        "make it check that the output is complete");
  }
  if (record.wrote_output && !settings.checker) {
    return idle_referee(*programs.interactor, Blame::usage,
                        "wrote an output file that nothing judged; pass --checker FILE, or --checker none if "
                        "its exit code is the whole verdict");
  }
  if (record.gave_points && !settings.brute) {
    return idle_referee(*programs.interactor, Blame::usage,
                        "gives points, and nothing says how many are enough; pass --brute FILE, or --brute "
                        "none to let any but 0 pass");
  }
  return std::nullopt;
}

Words spoilt_forms(std::string_view output) {
  std::string shifted(output);
  std::ranges::transform(shifted, shifted.begin(), next_of_its_kind);
  Words forms{shifted, with_each_line(output, [](Words& tokens) { std::ranges::reverse(tokens); })};
  for (const char* value : {"0", "-1000000007", "1000000007"})
    forms.push_back(with_each_line(output, [&](Words& tokens) { std::ranges::fill(tokens, value); }));
  std::erase(forms, output);
  return forms;
}

std::string how_to_reject(const Settings& settings) {
  if (!settings.checks.empty()) return "it must be false of a wrong one";
  if (settings.checker_protocol == CheckerProtocol::cms)
    return "to reject one, it must print a score below 1";
  if (settings.checker_protocol == CheckerProtocol::kattis) return "to reject one, it must exit with 43";
  return "to reject one, it must exit with 1, or if it prints a score, pass --checker-protocol cms";
}

}  // namespace stress
