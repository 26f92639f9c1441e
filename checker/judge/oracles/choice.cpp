#include "judge/oracles/choice.hpp"

#include "judge/compare/fixed_part.hpp"
#include "judge/judge.hpp"
#include "judge/oracles/one_by_one.hpp"

namespace stress {
namespace {

bool reference_differs_from_a_sample(const Programs& programs, const statement::Facts& facts) {
  Judge judge(programs);
  return std::ranges::any_of(facts.samples, [&](const statement::Sample& sample) {
    const Case subject{.input = sample.input, .answer = sample.output, .file = "sample"};
    const Outcome outcome =
        judge.judge(subject, {}, {.trust = Trust::fresh, .reference_time = std::chrono::seconds(2)}).finding;
    return outcome && outcome->evidence == Finding::Evidence::outputs;
  });
}

bool allows_several_answers(const Programs& programs, const statement::Facts& facts) {
  return facts.several_answers ||
         (facts.asks_for_construction &&
          (programs.brute == nullptr || reference_differs_from_a_sample(programs, facts)));
}

std::string how_to_judge(const statement::FixedPart& fixed, const std::optional<format::Format>& format) {
  if (fixed.is_all_but_order) return "pass --compare unordered-tokens, or --compare unordered-lines";
  Words names = format ? format->names() : Words();
  names.emplace_back("the tokens out and ans");
  return fmt::format(
      "pass --check \"{}\", where RULE says in Python what makes an output right; it sees {}. Or "
      "`stress new checker`",
      check_for(fixed), join(names, ", "));
}

}  // namespace

void choose_oracle(Programs& programs, const statement::Facts& facts) {
  std::optional<statement::FixedPart> fixed;
  if (allows_several_answers(programs, facts)) fixed = facts.fixed;
  programs.unknowns.how_to_judge = how_to_judge(facts.fixed, programs.input_format);
  if (programs.brute == nullptr && programs.input_format && programs.input_format->has_tests()) {
    programs.oracle = std::make_unique<OneByOne>(*programs.input_format, facts.samples, fixed);
  } else {
    programs.oracle = std::make_unique<ExpectedOutput>(fixed);
  }
}

}  // namespace stress
