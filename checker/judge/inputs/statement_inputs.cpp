#include "judge/inputs/statement_inputs.hpp"

#include "code/programs.hpp"
#include "judge/inputs/scale.hpp"
#include "runtime/dice.hpp"

namespace stress {
namespace {

class TapeChance final : public format::Chance {
 public:
  explicit TapeChance(Runners& runners) : runners_(runners) {}

  std::uint64_t draw(std::uint64_t natural, std::uint64_t max, std::uint32_t site, Draw::Kind kind) override {
    constexpr std::uint64_t kDrawsBetweenLooks = 1024;
    if (++draws_ % kDrawsBetweenLooks == 0) runners_.stop_if_unwanted();
    return runners_.tape.draw_instead_of(natural, max, CaseTape::kOurSites + site, kind);
  }
  void open_element() override { runners_.tape.open_element(); }

 private:
  Runners& runners_;
  std::uint64_t draws_ = 0;
};

// Adds the time for which it lives to a total.
class Stopwatch {
 public:
  explicit Stopwatch(Duration& total) : total_(total) {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() { total_ += since(start_); }

 private:
  Duration& total_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace

StatementGenerator::StatementGenerator(ProblemStatement statement, bool prefers_one_test)
    : statement_(std::move(statement)),
      tests_(prefers_one_test ? code::dimension_of_tests(statement_.format) : std::nullopt) {}

Outcome StatementGenerator::print(std::uint32_t seed, Runners& runners, Words& /*command*/) const {
  runners.tape.ignore_steered_seed();  // it has habits of its own, which keep to the seed's scale
  const Stopwatch stopwatch(runners.time_spent_drawing);
  TapeChance chance(runners);
  Scale scale = scale_of(seed, dimensions());
  if (tests_) scale[*tests_] = seed % 16 == 0 ? 1 : 0;
  // Some inputs are unlike the samples, as what those share may be chance. So is seed 0, for `tape_of`.
  constexpr std::uint64_t kOneUnlikeIn = 32;
  const std::optional<unsigned> extreme = runners.tape.extreme();
  const bool is_unlike = seed == 0 || (extreme ? (seed + *extreme) % 2 : mix(seed) % kOneUnlikeIn) == 0;
  const format::Format& format =
      is_unlike || !statement_.like_samples ? statement_.format : *statement_.like_samples;
  const format::Style style{seed, std::move(scale), extreme, runners.tape.aim()};
  auto text = format.draw(style, chance);
  if (!text && &format != &statement_.format) text = statement_.format.draw(style, chance);
  runners.input.assign(text ? *text : std::string_view());
  if (text) return {};
  return Finding{.blame = Blame::generator,
                 .message = fmt::format("these draws lead to no input that satisfies {}", statement_.name())};
}

std::optional<std::vector<std::uint64_t>> StatementGenerator::tape_of(std::string_view input,
                                                                      Runners& /*runners*/) const {
  return statement_.format.parse(input);
}

bool StatementGenerator::draws_test_count_first() const {
  return !tests_ && code::dimension_of_tests(statement_.format) == std::size_t{0};
}

void StatementGenerator::add_to(Digest& fingerprint) const {
  fingerprint.add("format", statement_.format.notation()).add("unread", join(statement_.unread, "\n"));
  if (statement_.like_samples) fingerprint.add("like samples", statement_.like_samples->notation());
}

Outcome StatementValidator::check(Judgement& judgement, Runners& runners) const {
  const Stopwatch stopwatch(runners.time_spent_drawing);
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
