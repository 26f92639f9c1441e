#pragma once

#include "search/failure/listener.hpp"
#include "search/failure/reproduction.hpp"
#include "store/failure_store.hpp"

namespace stress {

// What a command wants done with the failures that it finds.
struct Handling {
  bool shrinks = true;
  bool diagnoses = true;
  bool shrinks_into_doubt = false;  // a smaller input is wanted, even if nothing can vouch for it
  std::function<bool(const Failure&)> is_expected;  // such a one is only counted
  bool keeps = true;                                // otherwise every one is
};

// Takes a confirmed failure the rest of its way: examines the set-up, shrinks, saves, shows and diagnoses it.
class FailureHandler {
 public:
  // `flags` are those that the problem was loaded with; a failure's repro command repeats them.
  FailureHandler(const Problem& problem, Layer flags, Handling handling, Listener& listener,
                 Warnings& warnings);

  // Throws a Fault if the failure cannot be saved. Trouble in any other step becomes a warning.
  void handle(Failure& failure, Judge& judge);

  // Saves a case that failed on a warm engine and never again, and warns of it.
  void keep_disagreement(Failure failure);

  [[nodiscard]] Listener& listener() const { return listener_; }
  [[nodiscard]] const FailureStore& store() const { return store_; }
  [[nodiscard]] const Reproduction& reproduction() const { return reproduction_; }

 private:
  void attempt(std::string_view what, const std::function<void()>& step);
  void save(Failure& failure) const;

  const Problem& problem_;
  Reproduction reproduction_;
  Handling handling_;
  Listener& listener_;
  Warnings& warnings_;
  FailureStore store_;
};

}  // namespace stress
