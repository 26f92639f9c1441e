#include "judge/generation.hpp"

#include "judge/argument_template.hpp"

namespace stress {

Wiring Generation::wiring() {
  const auto rewind_tape = [this] {
    tape_->position = test_start_;
    tape_->reseed(test_seed_);
    if (tape_->plan.fill == Tape::Fill::steered) tape_->steering = steering_at_start_;
  };
  return {
      .input = &standard_input_, .output = &output_, .before_run = rewind_tape, .tape = tape_.descriptor()};
}

Run Generation::produce(Seed seed, const Script& script, const Runs& run) {
  tape_->plan = script.plan;
  tape_->plan.given = std::min<std::uint64_t>(script.values.size(), Tape::kCapacity);
  tape_->plan.limit = std::min(script.plan.limit, Tape::kCapacity);
  tape_->position = 0;
  tape_->element_opens = false;
  for (std::size_t i = 0; i < tape_->plan.given; ++i) tape_->draws[i].value = script.values[i];
  if (script.genes || (seed.steered && script.plan.fill == Tape::Fill::natural)) start_steering(seed, script);
  chance_ = mix(seed.number + 1);
  recipe_ = script.recipe.value_or(chance_ % cast_.recipes.size());
  const std::uint64_t most_tests = cast_.settings().multitest;
  if (most_tests == 0) return print_test(seed.number, run);

  const std::uint64_t tests = 1 + draw(most_tests - 1, kTestCount, Draw::Kind::count);
  std::string joined = std::to_string(tests) + "\n";
  Run last;
  for (std::uint64_t test = 0; test < tests; ++test) {
    tape_->element_opens = true;
    last = print_test(static_cast<std::uint32_t>(draw(Seed::kLargest, kTestSeed, Draw::Kind::seed)), run);
    if (joined.size() + output_.text().size() > generator().limits.output)
      last.ending = Ending::too_much_output;
    if (!last.succeeded()) return last;
    joined += output_.text();
    if (!joined.ends_with('\n')) joined += '\n';
  }
  output_.assign(joined);
  return last;
}

void Generation::start_steering(Seed seed, const Script& script) {
  tape_->plan.fill = Tape::Fill::steered;
  Steering& steering = tape_->steering;
  steering = {.seed = mix(seed.number), .invents_genes = !script.genes};
  for (const Gene& gene : script.genes.value_or(std::span<const Gene>())) {
    steering.sites[steering.site_count++] = {.id = gene.site, .gene = gene.gene, .patience = Tape::kCapacity};
  }
}

std::vector<Gene> Generation::genes() const {
  std::vector<Gene> found;
  for (const Steering::Site& site :
       std::span(tape_->steering.sites, std::min(tape_->steering.site_count, Steering::kMostSites)))
    found.push_back({site.id, site.gene});
  return found;
}

Run Generation::print_test(std::uint32_t seed, const Runs& run) {
  arguments_ =
      fill_arguments(cast_.recipes[recipe_].arguments, seed, [&](std::uint64_t max, std::uint32_t range) {
        return draw(max, kFirstRange + range, Draw::Kind::bounded);
      });
  test_seed_ = seed;
  test_start_ = tape_->position;
  if (tape_->plan.fill == Tape::Fill::steered) steering_at_start_ = tape_->steering;
  standard_input_.assign(std::to_string(seed) + "\n");
  return run(generator(), arguments_);
}

std::uint64_t Generation::draw(std::uint64_t max, std::uint32_t site, Draw::Kind kind) {
  const std::uint64_t word = mix(++chance_);
  return tape_->draw(max == UINT64_MAX ? word : word % (max + 1), max, site, kind);
}

std::optional<std::span<const Draw>> Generation::draws() const {
  if (!tape_->plan.recording || tape_->position > tape_->plan.limit) return std::nullopt;
  return recorded_draws();
}

std::span<const Draw> Generation::recorded_draws() const {
  return {tape_->draws, std::min(tape_->position, tape_->plan.limit)};
}

}  // namespace stress
