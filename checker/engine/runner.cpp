#include "engine/runner.hpp"

#include "util/hash.hpp"

namespace stress {
namespace {

constexpr int kAuditShare = 200;    // later audits take one part in this many of the time
constexpr int kHeavyStartUps = 30;  // a run as long as this many start-ups gains little from saving one

}  // namespace

EngineKind Actor::engine() const {
  const std::size_t best = server;
  return best < program.servers.size() && !heavy ? program.servers[best].kind : EngineKind::spawn;
}

Runner::Runner(Actor& actor, Wiring wiring, Warnings& warnings)
    : actor_(actor), wiring_(std::move(wiring)), warnings_(warnings), spawn_(actor.program, wiring_) {
  os::make_folders(wiring_.folder);
}

Run Runner::run(const Words& arguments, Trust trust, const Limits& limits) {
  const auto start = Clock::now();
  if (const std::size_t best = actor_.server; std::exchange(server_, best) != best) {
    warm_.reset();
    next_audit_ = start;
  }
  Run run;
  if (trust == Trust::fresh || actor_.heavy || server_ >= actor_.program.servers.size()) {
    run = run_fresh(arguments, limits);
  } else if (actor_.first_audits > 0 || start >= next_audit_) {
    run = run_audited(arguments, limits);
  } else {
    run = run_warm(arguments, limits);
  }
  weigh(run);
  time_spent_ += since(start);
  return run;
}

Run Runner::run_fresh(const Words& arguments, const Limits& limits) {
  os::empty_folder(wiring_.folder);
  return spawn_.run(arguments, limits);
}

Run Runner::run_warm(const Words& arguments, const Limits& limits) {
  if (!warm_) warm_ = std::make_unique<WarmEngine>(actor_.program, actor_.program.servers[server_], wiring_);
  // Only a rewound program can have left no file behind.
  if (actor_.program.servers[server_].kind != EngineKind::rewind) os::empty_folder(wiring_.folder);
  Run warm = warm_->run(arguments, limits);
  const bool unsupported = warm.ending == Ending::unsupported;
  if (!unsupported && !is_close_to_limit(warm)) return warm;
  warm_.reset();
  Run fresh = run_fresh(arguments, limits);
  if (unsupported && fresh.ending == Ending::exited) actor_.demote(server_);  // else it simply crashed
  return fresh;
}

Run Runner::run_audited(const Words& arguments, const Limits& limits) {
  const auto start = Clock::now();
  Run fresh = run_fresh(arguments, limits);
  const Duration cost = since(start);
  weigh(fresh);
  if (fresh.ending != Ending::exited || actor_.heavy) return fresh;
  const std::uint64_t printed = hash(wiring_.output->text());
  Run warm = run_warm(arguments, limits);
  if (warm.fresh) return warm;
  if (warm.ending == fresh.ending && warm.code == fresh.code && hash(wiring_.output->text()) == printed) {
    if (actor_.first_audits > 0) --actor_.first_audits;
    next_audit_ = Clock::now() + kAuditShare * cost;
    return fresh;
  }
  actor_.demote(server_);
  actor_.first_audits = 3;
  const std::string source = actor_.program.source.string();
  warnings_.add(
      "audit " + source,
      fmt::format("{} gave two different results for one case, so it was moved from the {} engine to a "
                  "slower one; it may depend on the clock or on uninitialized memory",
                  source, name_of(actor_.program.servers[server_].kind)));
  return run_fresh(arguments, limits);
}

// A warm run skips start-up, so one that came close to a limit might have passed it.
bool Runner::is_close_to_limit(const Run& run) const {
  const Limits& limits = actor_.limits;
  const Bytes overhead = run.fresh ? actor_.program.memory_overhead : 0;
  return run.ending == Ending::exited &&
         (run.usage.cpu > limits.time / 2 || run.usage.peak_memory > limits.memory / 2 + overhead);
}

void Runner::weigh(const Run& run) {
  if (run.ending != Ending::exited) return;
  const bool heavy = is_close_to_limit(run) || run.usage.cpu > kHeavyStartUps * actor_.program.start_up;
  if (actor_.heavy != heavy) actor_.heavy = heavy;  // rarely written, so that workers share it cheaply
}

}  // namespace stress
