#pragma once

#include <map>
#include <span>

#include "judge/cast.hpp"

namespace stress {

using Contenders = std::span<Actor* const>;

// How one case went. It stops at the first program that fails.
struct Outcome {
  Verdict verdict = Verdict::pass;
  Blame blame = Blame::solution;
  Actor* culprit = nullptr;
  std::string message;
  std::string errors;
  bool timed_out = false;
  bool fresh = false;  // no warm engine had a part in it

  [[nodiscard]] bool passed() const { return verdict == Verdict::pass; }
};

// Runs a cast on one case at a time. Each worker has its own, with its own processes and files.
class Judge {
 public:
  // `cancelled` is asked during long runs.
  Judge(const Cast& cast, std::function<bool()> cancelled = {});

  // The one way in which a case gets a verdict: generate or load it, validate it, run the reference once,
  // then run each solution and compare. Throws Cancelled on an interrupt.
  Outcome judge(const Case& subject, Contenders solutions, Trust trust);

  // The first step alone.
  Outcome generate(Seed seed, Trust trust);

  // The last case, until the next begins.
  [[nodiscard]] std::string_view input() const { return input_.text(); }
  [[nodiscard]] std::optional<std::string_view> expected() const;
  [[nodiscard]] std::string_view actual() const { return actual_.text(); }
  [[nodiscard]] const os::Usage& usage() const { return usage_; }  // of its last solution

  // A copy of the last case and its outcome.
  [[nodiscard]] Failure evidence(const Case& subject, const Outcome& outcome) const;

  [[nodiscard]] const Cast& cast() const { return cast_; }
  [[nodiscard]] const std::map<const Actor*, Runner>& runners() const { return runners_; }

 private:
  Outcome validate(const Case& subject, Trust trust);
  Outcome find_answer(const Case& subject, Trust trust);
  Outcome try_solution(Actor& solution, Trust trust);
  Outcome check_output(Actor& author, Blame role, const Run& run);

  void seat(Actor* actor, os::MemoryFile& input, os::MemoryFile& output);
  Run run(const Actor& actor, const Words& arguments, Trust trust);
  [[nodiscard]] Outcome failed(Actor& actor, Blame role, const Run& run, std::string message = "") const;

  const Cast& cast_;
  std::function<bool()> cancelled_;
  os::TempFolder folder_;
  os::MemoryFile seed_;
  os::MemoryFile input_;
  os::MemoryFile expected_;
  os::MemoryFile actual_;
  os::MemoryFile remarks_;  // what a validator prints
  std::map<const Actor*, Runner> runners_;
  bool has_input_ = false;
  bool has_expected_ = false;
  bool has_actual_ = false;
  bool validated_ = false;
  bool fresh_ = false;
  os::Usage usage_;
};

}  // namespace stress
