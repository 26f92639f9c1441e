#include "engine/runner.hpp"

#include "engine/spawn.hpp"
#include "engine/warm.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

constexpr int kAuditShare = 200;  // later audits take one part in this many of the time
// Their servers take stdin and stdout as they come, files or pipes.
constexpr std::array kConversingEngines{EngineKind::rewind, EngineKind::fork, EngineKind::python};
constexpr int kHeavyStartUps = 30;  // a run as long as this many start-ups gains little from saving one

}  // namespace

std::unique_ptr<Engine> real_engine(const Program& program, const Server* server, const Wiring& wiring) {
  if (server == nullptr) return std::make_unique<SpawnEngine>(program, wiring);
  return std::make_unique<WarmEngine>(program, *server, wiring);
}

EngineKind Runnable::engine() const {
  const std::size_t best = server_;
  if (best >= program.servers.size() || heavy_) return EngineKind::spawn;
  return resumption_.is_on() ? EngineKind::resume : program.servers[best].kind;
}

Runner::Runner(Runnable& subject, Wiring wiring, Warnings& warnings, EngineFactory make_engine)
    : subject_(subject),
      wiring_(std::move(wiring)),
      warnings_(warnings),
      make_engine_(std::move(make_engine)),
      spawn_(make_engine_(subject.program, nullptr, wiring_)),
      server_(subject.server_) {
  os::make_folders(wiring_.folder);
}

Run Runner::run(const Words& arguments, Trust trust, const Limits& limits) {
  const bool may_be_known = trust != Trust::fresh && subject_.is_slow_from && arguments.empty();
  if (auto known = may_be_known ? subject_.known_.recall(wiring_) : std::nullopt) return std::move(*known);
  Run run = run_unknown(arguments, trust, limits);
  // An audit's fresh process is slow only because it is fresh.
  const Duration start_up = run.fresh ? subject_.program.start_up : Duration();
  if (may_be_known && trust == Trust::fast &&
      run.usage.cpu - run.skipped.cpu >= *subject_.is_slow_from + start_up)
    subject_.known_.keep(wiring_, run);
  return run;
}

void Runner::enqueue(const Words& arguments, const Limits& limits) {
  if (!warm_ || subject_.heavy_ || server_ != subject_.server_) return;
  if (!subject_.known_.recall(wiring_)) warm_->enqueue(arguments, limits);
}

void Runner::run_queued() {
  const auto start = Clock::now();
  if (warm_ && warm_->run_queued() && !std::exchange(has_batched_, true)) next_audit_ = start;
  time_spent_ += since(start);
}

Run Runner::run_unknown(const Words& arguments, Trust trust, const Limits& limits) {
  const auto start = Clock::now();
  Run run;
  if (!may_run_warm(trust)) {
    run = run_fresh(arguments, limits);
  } else if (trust == Trust::fast && subject_.is_audited &&
             (subject_.first_audits_ > 0 || start >= next_audit_)) {
    run = run_audited(arguments, limits);
  } else {
    run = run_filtered(arguments, limits);
  }
  learn_from(run);
  time_spent_ += since(start);
  return run;
}

bool Runner::may_run_warm(Trust trust) {
  const std::size_t best = subject_.server_;
  const bool resumes = subject_.resumption_.is_on();
  if (std::exchange(server_, best) != best || resumes != resuming_.has_value()) {
    warm_.reset();
    resuming_ = resumes ? std::optional(resuming_server(subject_.program)) : std::nullopt;
    audited_endings_.clear();
    next_audit_ = {};
  }
  return trust != Trust::fresh && !subject_.heavy_ && server_ < subject_.program.servers.size();
}

// No two conversations need be alike, so an audit is just a fresh one.
const Server* Runner::server_for_dialogue(Trust trust) {
  if (!may_run_warm(trust)) return nullptr;
  const Server& server = subject_.program.servers[server_];
  if (!has(kConversingEngines, server.kind)) {
    step_down();
    return nullptr;
  }
  if (subject_.first_audits_ <= 0 && Clock::now() < next_audit_) return &server;
  if (subject_.first_audits_ > 0) --subject_.first_audits_;
  next_audit_ = Clock::now() + kAuditShare * subject_.program.start_up;
  return nullptr;
}

bool Runner::stands(const Run& run) const {
  return run.fresh || (run.ending != Ending::unsupported && !is_close_to_limit(run));
}

void Runner::hear_of(const std::optional<Run>& first, const std::optional<Run>& last) {
  if (!last) return;
  if (first && first->ending == Ending::unsupported && last->ending == Ending::exited) step_down();
  weigh(*last);
}

void Runner::distrust() {
  if (server_ < subject_.program.servers.size()) step_down();
}

Run Runner::run_fresh(const Words& arguments, const Limits& limits) {
  os::empty_folder(wiring_.folder);
  return spawn_->run(arguments, limits);
}

Run Runner::run_warm(const Words& arguments, const Limits& limits) {
  const Server& server = resuming_ ? *resuming_ : subject_.program.servers[server_];
  if (const int newest = subject_.build_; std::exchange(build_, newest) != newest) warm_.reset();
  if (!warm_) warm_ = make_engine_(subject_.program, &server, wiring_);
  if (!warm_->has_left_no_file()) os::empty_folder(wiring_.folder);
  Run run = warm_->run(arguments, limits);
  subject_.resumption_.hear_of_warm(subject_.program, run);
  return run;
}

Run Runner::run_filtered(const Words& arguments, const Limits& limits) {
  Run warm = run_warm(arguments, limits);
  const bool unsupported = warm.ending == Ending::unsupported;
  if (unsupported || is_close_to_limit(warm)) {
    if (!resuming_) warm_.reset();  // which would pay for the work before the read again
    Run fresh = run_fresh(arguments, limits);
    if (unsupported && fresh.ending == Ending::exited) step_down();  // else its way of crashing was the cause
    return fresh;
  }
  const bool failed = warm.ending == Ending::signalled || (warm.ending == Ending::exited && warm.code != 0);
  if (!failed || subject_.failures_are_confirmed || !audited_endings_.emplace(warm.ending, warm.code).second)
    return warm;
  Run fresh = run_fresh(arguments, limits);
  if (fresh.succeeded()) report_mismatch();
  return fresh;
}

Run Runner::run_audited(const Words& arguments, const Limits& limits) {
  const auto start = Clock::now();
  Run fresh = run_fresh(arguments, limits);
  const Duration cost = since(start);
  learn_from(fresh);
  if (fresh.ending != Ending::exited || !may_run_warm(Trust::fast)) return fresh;
  const Result wanted = result_of(fresh);
  const std::string printed(wiring_.output->text());
  const Run warm = run_warm(arguments, limits);
  if (result_of(warm) == wanted) {
    if (subject_.first_audits_ > 0) --subject_.first_audits_;
    audited_endings_.emplace(warm.ending, warm.code);
    next_audit_ = Clock::now() + kAuditShare * cost;
    return fresh;
  }
  if (warm.ending == Ending::unsupported) {
    step_down();
  } else if (warm.ending != Ending::out_of_time || limits.time >= subject_.limits.time) {
    report_mismatch();
  }
  // What a generator leaves on the tape must be a fresh process's too.
  if (subject_.program.uses_tape) return run_fresh(arguments, limits);
  wiring_.output->assign(printed);
  return fresh;
}

Runner::Result Runner::result_of(const Run& run) const {
  return {run.ending, run.code, hash(wiring_.output->text())};
}

void Runner::report_mismatch() {
  step_down();
  if (resuming_) return;  // the next engine's audits will tell whether the program is at fault
  const std::string source = subject_.program.source.string();
  warnings_.add(
      "audit " + source,
      fmt::format("{} gave two different results for one case, so it was moved from the {} engine to a "
                  "slower one; it may depend on the clock or on uninitialized memory",
                  source, name_of(subject_.program.servers[server_].kind)));
}

// Another worker may have stepped down already, and one step is enough.
void Runner::step_down() {
  std::size_t distrusted = server_;
  if (resuming_) subject_.resumption_.give_up();
  if (resuming_ || subject_.server_.compare_exchange_strong(distrusted, server_ + 1))
    subject_.first_audits_ = Runnable::kFirstAudits;
}

// A warm run skips start-up, so one that came close to a limit might have passed it. Close is past half of
// what the limit leaves after the work that a resumed run skips.
bool Runner::is_close_to_limit(const Run& run) const {
  const Limits& limits = subject_.limits;
  const os::Usage skipped = subject_.resumption_.skipped();
  const Bytes overhead = run.fresh ? subject_.program.memory_overhead : 0;
  return run.ending == Ending::exited &&
         (run.usage.cpu > (limits.time + skipped.cpu) / 2 ||
          run.usage.peak_memory > (limits.memory + skipped.peak_memory) / 2 + overhead);
}

bool Runner::is_heavy(const Run& run) const {
  const Duration skipped = subject_.resumption_.skipped().cpu;
  if (subject_.resumption_.is_on() && skipped == Duration()) return false;  // it is yet to be measured
  return is_close_to_limit(run) || run.usage.cpu > kHeavyStartUps * (subject_.program.start_up + skipped);
}

void Runner::weigh(const Run& run) {
  if (run.ending != Ending::exited) return;
  const bool heavy = is_heavy(run);
  if (subject_.heavy_ != heavy) subject_.heavy_ = heavy;  // rarely written, so that workers share it cheaply
}

// Not for a conversation, which cannot be resumed.
void Runner::learn_from(const Run& run) {
  if (run.succeeded() && subject_.resumption_.consider(subject_.program, is_heavy(run)))
    subject_.first_audits_ = Runnable::kFirstAudits;
  weigh(run);
}

}  // namespace stress
