#pragma once

#include <atomic>

#include "search/cost_meter.hpp"
#include "search/pool.hpp"
#include "search/result.hpp"

namespace stress {

// Climbs toward one solution's costliest input: first a habit for each draw site, then single draws.
class Climber {
 public:
  Climber(const Cast& cast, Actor& solution, Seed seed);

  // Ends early at an input on which the solution fails. Without a budget: 10 s, and 30 inputs at least.
  // Throws a Fault if the generator fails by itself.
  void climb(const Budget& budget, std::atomic<std::uint64_t>& tried);

  // Runs the best inputs on the normal build in fresh processes; nothing else should be running.
  SolutionResult conclude();

 private:
  struct Candidate {
    Seed seed;
    std::vector<Gene> genes;
    std::vector<std::uint64_t> values;  // replayed before the genes have a say
  };

  struct Record {
    Cost cost;
    std::optional<std::string> input;
  };

  [[nodiscard]] bool may_go_on() const;
  void start();
  void try_each_site();
  void mutate_gene();
  void mutate_draws();
  void sweep_sizes();

  // Makes the candidate the current one if it costs no less.
  void attempt(const Candidate& candidate);
  bool fails_for_real();
  std::uint64_t pick(std::uint64_t count) { return mix(++chance_) % count; }

  Actor& solution_;
  Judge judge_;
  std::optional<CostMeter> meter_;
  std::uint64_t chance_;
  Budget budget_;
  Clock::time_point start_;
  std::uint64_t attempts_ = 0;
  std::atomic<std::uint64_t>* tried_ = nullptr;
  Candidate current_;
  std::vector<Draw> draws_;  // the current candidate's, or the first of them if there are too many to mutate
  Record costliest_;
  Record slowest_;  // by CPU time, which also sees library calls and cache misses
  bool failed_ = false;
  std::map<std::uint64_t, std::uint64_t> curve_;  // the highest cost seen at each input size
};

}  // namespace stress
