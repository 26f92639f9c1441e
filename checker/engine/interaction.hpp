#pragma once

#include "engine/speaker.hpp"

namespace stress {

// How a conversation went. A side that was still going when the other decided the matter has no run.
struct Dialogue {
  std::optional<Run> solution;
  std::optional<Run> interactor;
  bool deadlocked = false;  // each was waiting for the other
  bool fresh = true;        // both sides were
  std::string transcript;   // "> " before the solution's lines, "< " before the interactor's
};

// Runs a solution and an interactor, and carries their words across. We hold every end of the pipes, so
// neither side meets a broken pipe, or an end of file, before we know why.
class Interaction {
 public:
  using Acceptance = std::function<bool(const Run&)>;

  // Ends as soon as the interactor ends in a way that `accepts` refuses, or the solution has failed and
  // the interactor has nothing more to say about what came before.
  Dialogue run(const Part& solution, const Part& interactor, const Acceptance& accepts);

 private:
  Speaker& start(const Part& part);
  void talk(const Part& part, const Acceptance& accepts, Dialogue& dialogue);
  void hush();
  void step();
  bool relay(Speaker& from, Speaker& to, std::string_view prefix);
  void transcribe(std::string_view prefix, std::string_view bytes);

  std::map<std::pair<const Program*, const Server*>, Speaker> speakers_;
  Speaker* solution_ = nullptr;
  Speaker* interactor_ = nullptr;
  BoundedText transcript_;
  bool accepted_ = false;         // by the interactor, which has exited
  std::string_view open_prefix_;  // of a line that is not finished
};

}  // namespace stress
