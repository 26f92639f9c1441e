#include "search/review/blank_passes.hpp"

#include "judge/diagnose/set_up.hpp"

namespace stress {

void BlankPasses::note(const Judgement& judgement, bool was_compared) {
  const Case& subject = judgement.subject;
  if (judgement.generated)
    has_printed_[&programs_.generator_for(*subject.script)] |= !trim(*subject.input).empty();
  if (!was_compared || programs_.interactor != nullptr) return;
  has_answers_ = has_answers_ || !judgement.blank_output || subject.answer;
  if (!has_answers_ && !unanswered_) unanswered_ = subject;
}

std::optional<Failure> BlankPasses::fault() const {
  for (const auto& generator : programs_.generators) {
    const auto used = has_printed_.find(generator.get());
    if (used == has_printed_.end() || used->second) continue;
    if (auto failure = examine_blank_inputs(*generator, programs_)) return failure;
  }
  if (has_answers_ || !unanswered_) return std::nullopt;
  return examine_blank_outputs(*unanswered_, programs_);
}

}  // namespace stress
