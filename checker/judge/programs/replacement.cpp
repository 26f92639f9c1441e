#include "judge/programs/replacement.hpp"

#include <csignal>

#include "compile/tool.hpp"

namespace stress {
namespace {

Path run_through(const Path& link, Program& program) {
  fs::create_symlink(program.command.front(), link);
  program.command.front() = link;
  for (Server& server : program.servers) server.command.front() = link;
  return link;
}

}  // namespace

Replacement::Replacement(Runnable& helper, const Path& link, std::function<Program()> build)
    : helper_(helper),
      link_(run_through(link, helper.program)),
      job_(
          [this, build = std::move(build)] {
            try {
              replace(build());
            } catch (const std::exception&) {  // a full disk, say: the draft does the same job
            }
          },
          kDelay) {}

bool Replacement::wait() {
  job_.wait();
  return is_replaced_;
}

bool Replacement::may_mend(const Run& run) {
  return run.ending != Ending::exited && (run.ending != Ending::signalled || run.code != SIGABRT);
}

void Replacement::replace(const Program& better) {
  for (const Server& server : helper_.program.servers) {
    if (std::ranges::count(better.servers, server.kind, &Server::kind) == 0) return;
  }
  Program saved;
  note_inputs(saved, helper_.program.inputs);
  if (saved.fingerprint != helper_.program.fingerprint) return;  // it was edited meanwhile
  const Path next = link_.string() + ".next";
  fs::create_symlink(better.command.front(), next);
  fs::rename(next, link_);
  helper_.note_new_build();
  is_replaced_ = true;
}

}  // namespace stress
