#pragma once

#include <map>

#include "engine/interaction.hpp"
#include "judge/cast.hpp"
#include "os/temp_folder.hpp"

namespace stress {

// Shorter time limits, for an edited case that can be dropped if it is slow.
struct Haste {
  std::optional<Duration> solution_time;
  bool helpers = false;  // the other programs get a few times the longest that they have needed so far
};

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

// One worker's files and processes, and the terms on which its current case is run.
class Stage {
 public:
  Stage(const Cast& players, std::function<bool()> cancelled);

  // Gives an actor a private folder and these connections. Does nothing for null.
  void seat(Actor* actor, Wiring wiring);

  void begin(Trust trust, const Haste& haste);

  Run run(const Actor& actor, const Words& arguments = {}) { return run(actor, arguments, trust_); }
  Run run(const Actor& actor, const Words& arguments, Trust trust);
  Dialogue converse(const Actor& speaker, const Words& interactor_arguments, int accepting_code);

  // Blames an actor, in its own role, for a run; by default the message says how the run ended.
  [[nodiscard]] Outcome failed(Actor& actor, const Run& run, std::string message = "") const;

  [[nodiscard]] const Runner& runner(const Actor& actor) const { return runners_.at(&actor); }

  const Cast& cast;
  os::MemoryFile input;
  os::MemoryFile expected;
  os::MemoryFile actual;
  os::MemoryFile remarks;  // what a validator or a checker prints
  bool checker_probed = false;

 private:
  [[nodiscard]] Limits limits_of(const Actor& actor) const;
  void note(const Actor& actor, Run& run);

  std::function<bool()> cancelled_;
  os::TempFolder folder_;
  std::map<const Actor*, Runner> runners_;
  std::optional<Interaction> interaction_;
  Trust trust_ = Trust::fresh;
  Haste haste_;
  Duration slowest_helper_{};
  bool fresh_ = false;
};

}  // namespace stress
