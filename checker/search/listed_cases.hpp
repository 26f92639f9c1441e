#pragma once

#include "search/case_source.hpp"
#include "store/failure_store.hpp"

namespace stress {

// Cases that are known beforehand. Each is loaded when its turn comes, and may then prove unwanted.
class ListedCases final : public CaseSource {
 public:
  using Loader = std::function<std::optional<Task>(std::size_t index)>;

  ListedCases(std::size_t count, Loader load) : count_(count), load_(std::move(load)) {}

  [[nodiscard]] bool finished() const override { return next_ == count_; }
  std::optional<Task> next(Judge& /*judge*/) override { return load_(next_++); }
  [[nodiscard]] std::uint64_t most_cases() const override { return count_; }

 private:
  std::size_t count_;
  Loader load_;
  std::size_t next_ = 0;
};

ListedCases listed(std::vector<Task> tasks);
ListedCases stored_cases(std::vector<Case> samples, std::vector<Path> files);

// Those of the saved failures that are still inputs of this problem, as far as can be told.
ListedCases replayed_cases(std::vector<SavedFailure> failures, const Programs& programs);

}  // namespace stress
