#include "search/sources/lineage.hpp"

#include "search/sources/mutations.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

constexpr char kInherited[] = "mutated";
constexpr std::size_t kMostParents = 200;
constexpr std::size_t kMostInputsRemembered = 100'000;
constexpr std::size_t kMostDrawsOfParent = 400;
constexpr Duration kSlowestParent = std::chrono::milliseconds(10);

Task task_of_heir(Script script) {
  script.plan.recording = true;
  return {{.origin = Origin::steered,
           .validity = Validity::doubtful,
           .script = std::move(script),
           .generated_by = kInherited},
          {.hurried = true, .keeps_draws = kMostDrawsOfParent}};
}

}  // namespace

void Lineage::study(Script script) {
  if (unstudied_.size() < kMostParents) unstudied_.push_back(std::move(script));
}

std::optional<Task> Lineage::next() {
  if (!unstudied_.empty()) {
    Task task = task_of_heir(std::move(unstudied_.back()));
    unstudied_.pop_back();
    return task;
  }
  const Parent& parent = dice_.pick(parents_);
  std::vector<Draw> draws = parent.draws;
  mutate(draws, {.other = dice_.pick(parents_).draws}, dice_);
  if (std::ranges::equal(draws, parent.draws, {}, &Draw::value, &Draw::value)) return std::nullopt;
  Script script = parent.script;
  for (const Draw& draw : draws) script.values.push_back(draw.value);
  return task_of_heir(std::move(script));
}

bool Lineage::is_heir(const Task& task) { return task.subject.generated_by == kInherited; }

void Lineage::adopt(const Task& task, const Judgement& judgement) {
  const bool is_slow = !parents_.empty() && judgement.reference_time > kSlowestParent;
  if (is_slow || judgement.draws.empty() || judgement.draws.size() >= kMostDrawsOfParent) return;
  if (inputs_.size() == kMostInputsRemembered) inputs_.clear();
  if (!inputs_.insert(hash(*judgement.subject.input)).second) return;
  Parent parent{*task.subject.script, judgement.draws};
  parent.script.values.clear();
  parent.script.plan = {};
  (parents_.size() < kMostParents ? parents_.emplace_back() : parents_[dice_.below(kMostParents)]) =
      std::move(parent);
}

}  // namespace stress
