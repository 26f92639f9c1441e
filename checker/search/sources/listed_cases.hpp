#pragma once

#include "search/sources/case_source.hpp"
#include "store/failure_store.hpp"
#include "store/pairing.hpp"

namespace stress {

// Cases that are known beforehand. Each is loaded when its turn comes, and may then prove unwanted.
class ListedCases final : public CaseSource {
 public:
  using Loader = std::function<std::optional<Task>(std::size_t index)>;
  using OnDrop = std::function<void(const Judgement&)>;

  ListedCases(std::size_t count, Loader load, OnDrop on_drop = {})
      : count_(count), load_(std::move(load)), on_drop_(std::move(on_drop)) {}

  [[nodiscard]] bool finished() const override { return next_ == count_; }
  std::optional<Task> next(Judge& /*judge*/) override { return load_(next_++); }
  void hear(const Task& /*task*/, const Judgement& judgement, Triage fate) override {
    if (fate == Triage::drop && on_drop_) on_drop_(judgement);
  }
  [[nodiscard]] std::uint64_t most_cases() const override { return count_; }

 private:
  std::size_t count_;
  Loader load_;
  OnDrop on_drop_;
  std::size_t next_ = 0;
};

ListedCases listed(std::vector<Task> tasks);

// Where there are other cases, one that was only found is dropped, with a warning, if the validator or the
// reference would not have it.
ListedCases stored_cases(std::vector<Case> samples, std::vector<StoredCase> files, const Programs& programs);

// Those of the saved failures that are still inputs of this problem, as far as can be told.
ListedCases replayed_cases(std::vector<SavedFailure> failures, const Programs& programs);

}  // namespace stress
