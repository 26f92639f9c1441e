#pragma once

#include <atomic>
#include <memory>

#include "engine/spawn.hpp"
#include "engine/warm.hpp"
#include "util/warnings.hpp"

namespace stress {

// A program in its role, with what all workers have learnt about running it.
struct Actor {
  std::string name;
  Program program;
  Limits limits;
  std::atomic<std::size_t> server = 0;  // the best of program.servers that is still trusted
  std::atomic<bool> heavy = false;      // its last run was too long or large to gain from a warm engine
  std::atomic<int> first_audits = 3;

  [[nodiscard]] EngineKind engine() const;

  // Stops using the server numbered `distrusted`.
  void demote(std::size_t distrusted) { server.compare_exchange_strong(distrusted, distrusted + 1); }
};

enum class Trust {
  fast,   // a warm engine may answer
  fresh,  // only an ordinary process may
};

// Runs one actor for one worker, on the fastest engine that keeps agreeing with a fresh process.
class Runner {
 public:
  Runner(Actor& actor, Wiring wiring, Warnings& warnings);

  Run run(const Words& arguments, Trust trust, const Limits& limits);

  [[nodiscard]] const Wiring& wiring() const { return wiring_; }
  [[nodiscard]] Duration time_spent() const { return time_spent_; }

 private:
  Run run_fresh(const Words& arguments, const Limits& limits);
  Run run_warm(const Words& arguments, const Limits& limits);
  Run run_audited(const Words& arguments, const Limits& limits);
  [[nodiscard]] bool is_close_to_limit(const Run& run) const;
  void weigh(const Run& run);

  Actor& actor_;
  Wiring wiring_;
  Warnings& warnings_;
  SpawnEngine spawn_;
  std::unique_ptr<WarmEngine> warm_;
  std::size_t server_ = 0;
  Clock::time_point next_audit_;
  Duration time_spent_{};
};

}  // namespace stress
