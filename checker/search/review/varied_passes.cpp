#include "search/review/varied_passes.hpp"

#include <bit>
#include <set>

#include "util/hash.hpp"

namespace stress {
namespace {

constexpr Bytes kSmallInput = 4 * kKilobyte;
constexpr Bytes kLargestKept = 16 * kMegabyte;
constexpr std::size_t kMostKinds = 256;
constexpr std::size_t kSmallOfAKind = 32;
constexpr std::size_t kLargeOfAKind = 3;

}  // namespace

void VariedPasses::note(const Judgement& judgement, bool was_compared) {
  const Case& subject = judgement.subject;
  std::string_view input = *subject.input;
  if (const auto& script = subject.script;
      script && script->extreme && !script->aim.attack && script->aim.longest == UINT64_MAX) {
    const Case undrawn{.origin = subject.origin,
                       .validity = subject.validity,
                       .script = script,
                       .generated_by = subject.generated_by};
    corners_.try_emplace(*script->extreme, Pass{undrawn, false, judgement.elapsed});
  }
  if (input.size() > kLargestKept) return;
  const bool is_small = input.size() <= kSmallInput;
  const bool by_answer = is_small && kinds_.size() < kMostKinds;
  Kind& kind = kinds_[{-static_cast<int>(std::bit_width(input.size())), subject.origin,
                       by_answer ? answer_feature(judgement.output_start).name : 0}];
  const std::uint64_t place = dice_.below(++kind.seen);
  if (kind.kept.size() < (is_small ? kSmallOfAKind : kLargeOfAKind)) {
    kind.kept.push_back({subject, was_compared, judgement.elapsed});
  } else if (place < kind.kept.size()) {
    kind.kept[place] = {subject, was_compared, judgement.elapsed};
  }
  for (std::size_t i = 0; i < extremes_.size(); i += 2) {
    const auto number = to_number<std::int64_t>(take_token(input));
    if (!number) break;
    Extreme& least = extremes_[i];
    Extreme& greatest = extremes_[i + 1];
    if (!least.pass || *number < least.value)
      least = {*number, Pass{subject, was_compared, judgement.elapsed}};
    if (!greatest.pass || *number > greatest.value)
      greatest = {*number, Pass{subject, was_compared, judgement.elapsed}};
  }
}

std::vector<VariedPasses::Pass> VariedPasses::corners() const {
  std::vector<Pass> passes;
  for (const auto& [shape, pass] : corners_) passes.push_back(pass);
  return passes;
}

std::vector<VariedPasses::Pass> VariedPasses::all() const {
  std::vector<Pass> passes;
  std::set<std::uint64_t> seen;
  const auto add = [&](const Pass& pass) {
    if (seen.insert(hash(*pass.subject.input)).second) passes.push_back(pass);
  };
  for (const Extreme& extreme : extremes_) {
    if (extreme.pass) add(*extreme.pass);
  }
  std::vector<const Kind*> largest_first;
  for (const auto& [name, kind] : kinds_) largest_first.push_back(&kind);
  const std::size_t count = largest_first.size();
  for (std::size_t round = 0; round < kSmallOfAKind; ++round) {
    for (std::size_t i = 0; i < count; ++i) {
      const Kind& kind = *largest_first[i % 2 == 0 ? i / 2 : count - 1 - i / 2];  // from both ends
      if (round < kind.kept.size()) add(kind.kept[round]);
    }
  }
  return passes;
}

}  // namespace stress
