#include "judge/oracles/one_by_one.hpp"

#include "judge/compare/fixed_part.hpp"
#include "judge/compare/numbered_tests.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostTestsAlone = 12;  // the first of an input; each costs a run

// Runs a solution on other inputs, and gives the case its files back.
class SideRuns {
 public:
  explicit SideRuns(Runners& runners)
      : input(runners.input.text()), output(runners.actual.text()), runners_(runners) {}

  std::optional<std::string> output_for(std::string_view text, ProgramInRole& solution) {
    runners_.input.assign(text);
    std::optional<std::string> printed;
    if (runners_.run(solution).succeeded()) printed = runners_.actual.text();
    runners_.input.assign(input);
    runners_.actual.assign(output);
    return printed;
  }

  const std::string input;
  const std::string output;

 private:
  Runners& runners_;
};

// As many tokens of `rest` as `like` has.
std::string_view take_like(std::string_view like, std::string_view& rest) {
  const std::string_view all = rest;
  while (!take_token(like).empty()) take_token(rest);
  return trim(all.substr(0, all.size() - rest.size()));
}

std::string in_brief(std::string_view output) {
  constexpr std::size_t kLongest = 40;
  const std::string line = replace_all(trim(output), "\n", " ");
  if (line.empty()) return "nothing";
  return line.size() <= kLongest ? line : line.substr(0, kLongest) + "...";
}

bool draws_lots(const ProgramInRole& solution) {
  const std::string source = lowercase(os::read_file(solution.program.source));
  return contains(source, "rand") || contains(source, "mt19937");
}

}  // namespace

auto OneByOne::mismatch(Runners& runners, ProgramInRole& solution, std::string_view input,
                        std::string_view together) const -> std::optional<Mismatch> {
  const Words tests = format_.tests_in(input, kMostTestsAlone + 1);
  if (tests.size() < 2) return std::nullopt;
  Comparison rules = runners.programs.settings().comparison;
  if (rules.mode == CompareMode::unordered_lines) rules.mode = CompareMode::unordered_tokens;
  if (rules.mode == CompareMode::exact || rules.mode == CompareMode::lines) rules.mode = CompareMode::tokens;
  SideRuns side(runners);
  Mismatch found;
  for (std::size_t i = 0; i < std::min(tests.size(), kMostTestsAlone); ++i) {
    const std::optional<std::string> printed = side.output_for(tests[i], solution);
    if (!printed) return std::nullopt;  // that test will come up as an input of its own
    const std::string alone = renumbered(*printed, together, i + 1);
    const std::string_view rest = together;
    const std::string_view part = i + 1 == tests.size() ? trim(rest) : take_like(alone, together);
    found.one_by_one += alone;
    if (!found.message.empty() || !compare(alone, part, rules)) continue;
    // After another right answer, nothing shows where the next one starts.
    if (fixed_ && (fixed_->is_all_but_order || !difference_in_fixed_part(alone, rest, *fixed_, rules)))
      return std::nullopt;
    found.message = fmt::format("test {} gives {} alone, but {} among the others", i + 1, in_brief(alone),
                                in_brief(part));
  }
  runners.programs.referee_record().compared_tests = true;
  return found.message.empty() ? std::nullopt : std::optional(std::move(found));
}

// So they do where the output has a heading or a total, or where what was read as tests are none.
bool OneByOne::samples_show_dependence(Runners& runners, ProgramInRole& solution) const {
  SideRuns side(runners);
  return std::ranges::any_of(samples_, [&](const statement::Sample& sample) {
    const auto printed = sample.output ? side.output_for(sample.input, solution) : std::nullopt;
    return printed && !compare(*sample.output, *printed, runners.programs.settings().comparison) &&
           mismatch(runners, solution, sample.input, *printed);
  });
}

Outcome OneByOne::assess(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const {
  if (answer.kind != Answer::Kind::none) return known_.assess(runners, author, run, answer);
  if (are_dependent_) return {};
  SideRuns side(runners);
  const std::optional<Mismatch> found = mismatch(runners, author, side.input, side.output);
  if (!found) return {};
  if (samples_show_dependence(runners, author)) {
    are_dependent_ = true;
    runners.programs.referee_record().compared_tests = false;
    return {};
  }
  // A published statement would have said that chance may pick the answer.
  const bool may_be_chance = side.output_for(side.input, author) != side.output ||
                             (samples_.empty() && !fixed_ && draws_lots(author));
  runners.expected.assign(found->one_by_one);
  answer.kind = Answer::Kind::output;
  return wrong(author, run, fmt::format("{}\n{}", found->message, kLeakBetweenTests),
               may_be_chance ? Finding::Evidence::chance : Finding::Evidence::plain);
}

}  // namespace stress
