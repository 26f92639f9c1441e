#pragma once

#include <unordered_set>

#include "judge/judgement.hpp"

namespace stress {

// Counts distinct hashes in bounded memory: exactly up to kExact, then from an ever sparser sample.
class DistinctCounter {
 public:
  static constexpr std::size_t kExact = 100'000;

  void add(std::uint64_t hash);
  [[nodiscard]] std::uint64_t count() const { return sample_.size() << sparseness_; }

 private:
  std::unordered_set<std::uint64_t> sample_;
  int sparseness_ = 0;  // the sample holds the hashes with this many leading zeros
};

// What a pass needs to remember of a case in order to say how much it proves.
struct CaseSummary {
  explicit CaseSummary(const Judgement& judgement);

  bool steered;
  std::uint64_t input;
  std::uint64_t output;
  bool blank_input;
  bool opens_with_one;  // a line that holds only "1", with more after it
};

class Tally {
 public:
  void add(const CaseSummary& summary);

  [[nodiscard]] std::uint64_t cases() const { return cases_; }
  [[nodiscard]] std::uint64_t distinct() const { return std::min(inputs_.count(), cases_); }

  // Why these cases, all passed, prove little.
  [[nodiscard]] Words weaknesses(bool answers_judged, bool by_users_generator) const;

 private:
  std::uint64_t cases_ = 0;
  DistinctCounter inputs_;
  std::uint64_t plain_cases_ = 0;
  std::uint64_t last_plain_input_ = 0;
  bool same_plain_inputs_ = true;  // steering would hide a generator that ignores its seed
  std::uint64_t last_output_ = 0;
  bool same_outputs_ = true;
  bool blank_inputs_ = true;
  bool all_open_with_one_ = true;
};

}  // namespace stress
