#include "why/trials.hpp"

namespace stress::why {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kLargestPanel = 32;
constexpr std::size_t kMostBroken = 3;
constexpr std::size_t kMostUnmended = 5;

// Many edits never end, and a right one may take longer than the solution.
Duration patience_for(const Example& example) {
  return 2ms + std::min(8 * example.cpu, 20ms + 3 * example.cpu);
}

bool is_hopeless(const Trial& trial) {
  return trial.broken >= kMostBroken || (trial.unmended >= kMostUnmended && trial.unmended > trial.mended);
}

}  // namespace

std::vector<Trial> Trials::hold(std::vector<EditedProgram> edits, std::size_t first, std::uint64_t& tried) {
  std::vector<bool> mends(edits.size());
  prober_.judge(
      edits.size(),
      [&](std::size_t i) { return edits[i].task_for(examples_[first], patience_for(examples_[first])); },
      [&](std::size_t i, const Judgement& judgement) {
        mends[i] = judgement.passed();
        ++tried;
        return true;
      },
      {.cases = edits.size(), .noun = "edit"});
  std::vector<Trial> trials;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    if (mends[i]) trials.push_back({std::move(edits[i])});
  }
  for (const std::size_t place : panel_.first(std::min(panel_.size(), kLargestPanel))) {
    const Example& example = examples_[place];
    std::vector<Trial*> living;
    for (Trial& trial : trials) {
      if (place != first && !is_hopeless(trial)) living.push_back(&trial);
    }
    prober_.judge(
        living.size(),
        [&](std::size_t i) { return living[i]->edited.task_for(example, patience_for(example)); },
        [&](std::size_t i, const Judgement& judgement) {
          // A long Java method is never compiled, so among many edits a right one may be slow too.
          const bool is_heavy = example.cpu > 1ms + 2 * examples_[first].cpu;
          if (is_heavy && !judgement.passed() && judgement.usage().cpu >= patience_for(example)) return true;
          Trial& trial = *living[i];
          ++(example.fails ? (judgement.passed() ? trial.mended : trial.unmended)
                           : (judgement.passed() ? trial.kept : trial.broken));
          if (example.fails && !judgement.passed() && !trial.first_unmended) trial.first_unmended = place;
          return true;
        },
        {.noun = "edit"});
  }
  return trials;
}

std::optional<std::size_t> Trials::refute(const EditedProgram& edited, std::span<const std::size_t> suspects,
                                          Duration time) {
  // The time of most examples is that of an optimized build.
  constexpr int kSlowdown = 20;
  std::vector<std::size_t> order(suspects.rbegin(), suspects.rend());
  for (const bool failing : {true, false}) {
    for (std::size_t place = 0; place < examples_.size(); ++place) {
      if (examples_[place].fails == failing) order.push_back(place);
    }
  }
  std::optional<std::size_t> found;
  prober_.judge(
      order.size(),
      [&](std::size_t i) {
        return edited.task_for(examples_[order[i]], kSlowdown * patience_for(examples_[order[i]]));
      },
      [&](std::size_t i, const Judgement& judgement) {
        if (!judgement.passed() && !found) found = order[i];
        return !found;
      },
      {.time = time, .fewest_cases = suspects.size() + 1});
  return found;
}

}  // namespace stress::why
