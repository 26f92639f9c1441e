#pragma once

#include "search/pool.hpp"
#include "search/result.hpp"
#include "store/failure_store.hpp"

namespace stress {

// What a search tells its command as it goes.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void on_progress(const Progress& /*progress*/) {}

  // A confirmed failure. The listener may refine it and save it, with the help of an idle judge.
  virtual void on_failure(Failure& /*failure*/, Judge& /*judge*/) {}

  // A case that failed under a warm engine and never again.
  virtual void on_disagreement(Failure& /*failure*/) {}
};

// Judges cases until every solution has failed, something else is at fault, or the cases run out.
class Search {
 public:
  Search(const Cast& cast, Listener& listener);

  void judge_stored(const std::vector<Path>& files);
  std::size_t replay(const std::vector<SavedFailure>& failures);  // returns how many of them were judged
  void judge_generated();

  void judge_exhaustively();

  // One case, on fresh processes alone.
  void judge_once(const Case& subject);

  [[nodiscard]] Judge& judge() { return pool_.lead(); }

  [[nodiscard]] bool has_found_nothing() const { return !result_.first_failed && !result_.fault; }

  // Calls `steps`, which uses the functions above, and reports what they found even if interrupted.
  Result conduct(const std::function<void()>& steps);

 private:
  [[nodiscard]] bool is_over() const { return standing_.empty() || result_.fault.has_value(); }
  // False if the case was left out, for an outcome that `is_irrelevant`.
  bool examine(const Case& subject, Trust trust,
               const std::function<bool(const Outcome&)>& is_irrelevant = {});

  // True if other solutions are still to be judged on the suspect's case.
  bool settle(Suspect& suspect);
  void record(Failure failure);
  void warn_if_weak(const Tally& tally);
  void summarize();

  const Cast& cast_;
  Listener& listener_;
  Seed first_seed_;
  Pool pool_;
  std::vector<Actor*> standing_;  // the solutions that have not failed
  Tally given_;                   // the cases that were not generated
  Duration spent_on_failures_{};  // shrinking and diagnosis, which are no part of the search
  Result result_;
};

}  // namespace stress
