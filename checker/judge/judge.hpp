#pragma once

#include <map>
#include <span>

#include "judge/generation.hpp"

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

// Shorter time limits, for an edited case that can be dropped if it is slow.
struct Haste {
  std::optional<Duration> solution_time;
  bool helpers = false;  // the other programs get a few times the longest that they have needed so far
};

// Runs a cast on one case at a time. Each worker has its own, with its own processes and files.
class Judge {
 public:
  // `cancelled` is asked during long runs.
  Judge(const Cast& cast, std::function<bool()> cancelled = {});

  // The one way in which a case gets a verdict: generate or load it, validate it, run the reference once,
  // then run each solution and compare. Throws Cancelled on an interrupt.
  Outcome judge(const Case& subject, Contenders solutions, Trust trust);

  // Its two halves, for those who look at an input before they have it judged.
  Outcome generate(Seed seed, Trust trust, const Script& script = {}, const Haste& haste = {});
  void load(std::string_view input);
  Outcome judge_input(const Case& subject, Contenders solutions, Trust trust, const Haste& haste = {});

  // The last case, until the next begins.
  [[nodiscard]] std::string_view input() const { return input_.text(); }
  [[nodiscard]] std::optional<std::span<const Draw>> draws() const { return generation_.draws(); }
  [[nodiscard]] std::optional<std::string_view> expected() const;
  [[nodiscard]] std::string_view actual() const { return actual_.text(); }
  [[nodiscard]] const os::Usage& usage() const { return usage_; }  // of its last solution

  // A copy of the last case and its outcome.
  [[nodiscard]] Failure evidence(const Case& subject, const Outcome& outcome) const;

  [[nodiscard]] const Cast& cast() const { return cast_; }
  [[nodiscard]] const std::map<const Actor*, Runner>& runners() const { return runners_; }

 private:
  void begin(Trust trust, const Haste& haste);
  Outcome validate(const Case& subject);
  Outcome find_answer(const Case& subject);
  Outcome try_solution(Actor& solution);
  Outcome check_output(Actor& author, Blame role, const Run& run);

  void seat(Actor* actor, Wiring wiring);
  Run run(const Actor& actor, Blame role, const Words& arguments = {});
  [[nodiscard]] Outcome failed(Actor& actor, Blame role, const Run& run, std::string message = "") const;

  const Cast& cast_;
  std::function<bool()> cancelled_;
  os::TempFolder folder_;
  Generation generation_;
  os::MemoryFile input_;
  os::MemoryFile expected_;
  os::MemoryFile actual_;
  os::MemoryFile remarks_;  // what a validator prints
  std::map<const Actor*, Runner> runners_;
  Trust trust_ = Trust::fresh;
  Haste haste_;
  Duration slowest_helper_{};
  bool has_input_ = false;
  bool has_expected_ = false;
  bool has_actual_ = false;
  bool validated_ = false;
  bool fresh_ = false;
  os::Usage usage_;
};

}  // namespace stress
