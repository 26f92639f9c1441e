#include "judge/generation.hpp"

namespace stress {
namespace {

Words with_seed(Words arguments, const std::string& seed) {
  bool placed = false;
  for (std::string& argument : arguments) {
    placed = placed || contains(argument, "{seed}");
    argument = replace_all(argument, "{seed}", seed);
  }
  if (!placed) arguments.push_back(seed);
  return arguments;
}

}  // namespace

void Generation::connect(Wiring& wiring) {
  wiring.input = &standard_input_;
  wiring.tape = tape_.descriptor();
  wiring.before_run = [this] {
    tape_->position = 0;
    tape_->reseed(seed_);
  };
}

Run Generation::produce(Seed seed, const Script& script, const Runs& run) {
  tape_->plan = script.plan;
  tape_->plan.given = std::min<std::uint64_t>(script.values.size(), Tape::kCapacity);
  tape_->plan.limit = std::min(script.plan.limit, Tape::kCapacity);
  for (std::size_t i = 0; i < tape_->plan.given; ++i) tape_->draws[i].value = script.values[i];
  seed_ = seed.number;
  const std::string number = std::to_string(seed.number);
  standard_input_.assign(number + "\n");
  return run(*cast_.generator, with_seed(cast_.settings().generator_arguments, number));
}

std::optional<std::span<const Draw>> Generation::draws() const {
  if (!tape_->plan.recording || tape_->position > std::min(tape_->plan.limit, Tape::kCapacity))
    return std::nullopt;
  return std::span<const Draw>(tape_->draws, tape_->position);
}

}  // namespace stress
