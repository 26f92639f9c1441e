#include "judge/inputs/statement_inputs.hpp"

#include "code/programs.hpp"
#include "judge/inputs/scale.hpp"
#include "runtime/dice.hpp"

namespace stress {
namespace {

class TapeChance final : public format::Chance {
 public:
  explicit TapeChance(CaseTape& tape) : tape_(tape) {}

  std::uint64_t draw(std::uint64_t natural, std::uint64_t max, std::uint32_t site, Draw::Kind kind) override {
    return tape_.draw_instead_of(natural, max, CaseTape::kOurSites + site, kind);
  }
  void open_element() override { tape_.open_element(); }

 private:
  CaseTape& tape_;
};

}  // namespace

StatementGenerator::StatementGenerator(ProblemStatement statement, bool prefers_one_test)
    : statement_(std::move(statement)),
      tests_(prefers_one_test ? code::dimension_of_tests(statement_.format) : std::nullopt) {}

Outcome StatementGenerator::print(std::uint32_t seed, Runners& runners, Words& /*command*/) const {
  runners.tape.ignore_steered_seed();  // it has habits of its own, which keep to the seed's scale
  TapeChance chance(runners.tape);
  Scale scale = scale_of(seed, dimensions());
  if (tests_) scale[*tests_] = seed % 16 == 0 ? 1 : 0;
  // Some inputs are unlike the samples, as what those share may be chance. So is seed 0, for `tape_of`.
  constexpr std::uint64_t kOneUnlikeIn = 32;
  const std::optional<unsigned> extreme = runners.tape.extreme();
  const bool is_unlike = seed == 0 || (extreme ? (seed + *extreme) % 2 : mix(seed) % kOneUnlikeIn) == 0;
  const format::Format& format =
      is_unlike || !statement_.like_samples ? statement_.format : *statement_.like_samples;
  auto text = format.draw({seed, scale, extreme}, chance);
  if (!text && &format != &statement_.format) text = statement_.format.draw({seed, scale, extreme}, chance);
  runners.input.assign(text ? *text : std::string_view());
  if (text) return {};
  return Finding{.blame = Blame::generator,
                 .message = fmt::format("these draws lead to no input that satisfies {}", statement_.name())};
}

std::optional<std::vector<std::uint64_t>> StatementGenerator::tape_of(std::string_view input,
                                                                      Runners& /*runners*/) const {
  return statement_.format.parse(input);
}

void StatementGenerator::add_to(Digest& fingerprint) const {
  fingerprint.add("format", statement_.format.notation()).add("unread", join(statement_.unread, "\n"));
  if (statement_.like_samples) fingerprint.add("like samples", statement_.like_samples->notation());
}

Outcome StatementValidator::check(Judgement& judgement, Runners& runners) const {
  format::Checked checked = statement_.format.check(runners.input.text());
  if (const auto& violation = checked.violation) {
    Finding finding = refusal(judgement.subject, statement_.name());
    finding.message += fmt::format("\nline {}: {}", violation->line, violation->cause);
    return finding;
  }
  judgement.extents = std::move(checked.extents);
  if (const auto& like = statement_.like_samples)
    judgement.unlikeness = like->check(runners.input.text()).violation.value_or(format::Violation{}).cause;
  judgement.validated = statement_.unread.empty();
  return {};
}

}  // namespace stress
