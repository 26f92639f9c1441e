#pragma once

#include <atomic>
#include <memory>
#include <set>

#include "engine/known_runs.hpp"
#include "engine/resumption.hpp"
#include "util/warnings.hpp"

namespace stress {

// Makes the warm engine for one of a program's servers, or for null the one that starts ordinary processes.
using EngineFactory = std::function<std::unique_ptr<Engine>(const Program&, const Server*, const Wiring&)>;
std::unique_ptr<Engine> real_engine(const Program& program, const Server* server, const Wiring& wiring);

// A program under its limits, with what all workers have learnt about running it.
class Runnable {
 public:
  Program program;
  Limits limits;
  bool failures_are_confirmed = false;   // by whoever runs it; otherwise each new way of failing is audited
  bool is_audited = true;                // not if no verdict rests on it
  std::optional<Duration> is_slow_from;  // a run this long is not made twice for one input

  [[nodiscard]] EngineKind engine() const;

  // Its commands now start a better build of the same source, so running servers are out of date.
  void note_new_build() { ++build_; }

 private:
  friend class Runner;
  static constexpr int kFirstAudits = 3;

  std::atomic<int> build_ = 0;
  std::atomic<std::size_t> server_ = 0;  // the best of program.servers that is still trusted
  std::atomic<bool> heavy_ = false;      // its last run was too long or large to gain from a warm engine
  std::atomic<int> first_audits_ = kFirstAudits;
  KnownRuns known_;
  Resumption resumption_;  // while it is on, it takes the place of that server
};

enum class Trust {
  fast,   // a warm engine may answer
  rough,  // likewise, and it is not audited, as no verdict rests on the run
  fresh,  // only an ordinary process may
};

// Runs one program for one worker, on the fastest engine that keeps agreeing with a fresh process. Nothing
// else chooses an engine, audits one or gives one up. Where a fresh process has run, its result is the one
// returned.
class Runner {
 public:
  Runner(Runnable& subject, Wiring wiring, Warnings& warnings, EngineFactory make_engine = real_engine);

  Run run(const Words& arguments, Trust trust, const Limits& limits);

  // See Engine::enqueue.
  void enqueue(const Words& arguments, const Limits& limits);
  void run_queued();

  // For a run that the caller connects to another program: its server, or null for a fresh process.
  const Server* server_for_dialogue(Trust trust);
  // Whether such a run stands. If not, it must be made again fresh, and `hear_of` told how that went.
  [[nodiscard]] bool stands(const Run& run) const;
  void hear_of(const std::optional<Run>& first, const std::optional<Run>& last);

  // Fresh processes have contradicted what the warm engine said: every worker steps down from it.
  void distrust();

  [[nodiscard]] const Wiring& wiring() const { return wiring_; }
  [[nodiscard]] Duration time_spent() const { return time_spent_; }

 private:
  using Result = std::tuple<Ending, int, std::uint64_t>;  // the last is a hash of the output

  // Whether a warm engine may answer, after following other workers to theirs.
  bool may_run_warm(Trust trust);
  Run run_unknown(const Words& arguments, Trust trust, const Limits& limits);
  Run run_fresh(const Words& arguments, const Limits& limits);
  Run run_warm(const Words& arguments, const Limits& limits);
  Run run_filtered(const Words& arguments, const Limits& limits);
  Run run_audited(const Words& arguments, const Limits& limits);
  [[nodiscard]] Result result_of(const Run& run) const;
  void report_mismatch();
  void step_down();
  [[nodiscard]] bool is_close_to_limit(const Run& run) const;
  [[nodiscard]] bool is_heavy(const Run& run) const;
  void weigh(const Run& run);
  void learn_from(const Run& run);

  Runnable& subject_;
  Wiring wiring_;
  Warnings& warnings_;
  EngineFactory make_engine_;
  std::unique_ptr<Engine> spawn_;
  std::unique_ptr<Engine> warm_;
  int build_ = 0;
  std::size_t server_ = 0;
  std::optional<Server> resuming_;
  std::set<std::pair<Ending, int>> audited_endings_;
  Clock::time_point next_audit_;
  bool has_batched_ = false;
  Duration time_spent_{};
};

}  // namespace stress
