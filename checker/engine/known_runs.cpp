#include "engine/known_runs.hpp"

namespace stress {
namespace {

constexpr Bytes kLargestKnown = 4 * kKilobyte;  // larger inputs hardly ever come again
constexpr Bytes kRoomForKnown = 8 * kMegabyte;
constexpr Bytes kCostOfAnEntry = 128;

}  // namespace

void KnownRuns::keep(const Wiring& wiring, const Run& run) {
  const std::string_view input = wiring.input->text();
  const std::string_view output = wiring.output->text();
  const Bytes size = input.size() + output.size();
  if (!run.succeeded() || run.lost_thread || size > kLargestKnown || size_ > kRoomForKnown) return;
  const std::lock_guard lock(mutex_);
  if (by_input_.try_emplace(std::string(input), Known{std::string(output), run.usage}).second)
    size_ += size + kCostOfAnEntry;
}

std::optional<Run> KnownRuns::recall(const Wiring& wiring) const {
  if (size_ == 0 || wiring.input->text().size() > kLargestKnown) return std::nullopt;
  const std::lock_guard lock(mutex_);
  const auto known = by_input_.find(std::string(wiring.input->text()));
  if (known == by_input_.end()) return std::nullopt;
  wiring.output->assign(known->second.output);
  return Run{.usage = known->second.usage};
}

}  // namespace stress
