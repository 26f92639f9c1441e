#pragma once

#include <array>
#include <optional>

#include "engine/error_stream.hpp"
#include "engine/watchdog.hpp"

namespace stress {

// How a conversation went. A side that was still going when the other decided the matter has no run.
struct Dialogue {
  std::optional<Run> solution;
  std::optional<Run> interactor;
  bool deadlocked = false;  // each was waiting for the other
  std::string transcript;   // "> " before the solution's lines, "< " before the interactor's
};

// Runs a solution and an interactor, as fresh processes, and carries their words across. We hold every end
// of the pipes, so neither side meets a broken pipe, or an end of file, before we know why.
class Interaction {
 public:
  struct Part {
    const Program& program;
    const Wiring& wiring;
    Limits limits;
    Words arguments;
  };

  using Acceptance = std::function<bool(const Run&)>;

  // Ends as soon as the interactor ends in a way that `accepts` refuses, or the solution has failed and
  // the interactor has nothing more to say about what came before.
  Dialogue run(const Part& solution, const Part& interactor, const Acceptance& accepts);

 private:
  struct Side {
    void start(const Part& part);
    bool relay_to(Side& other, std::string_view prefix, Interaction& interaction);
    void deliver(bool no_more_to_come);
    void watch(bool has_exited);

    os::Process process;
    ErrorStream errors;
    os::Pipe input;
    os::Pipe output;
    std::string unread;  // meant for it, but not yet in its pipe
    Bytes said = 0;
    Bytes output_limit = 0;
    std::optional<Watchdog> watchdog;
    std::optional<Run> run;
  };

  void step();
  void transcribe(std::string_view prefix, std::string_view bytes);

  Side solution_;
  Side interactor_;
  BoundedText transcript_;
  bool accepted_ = false;     // by the interactor, which has exited
  std::string_view speaker_;  // the prefix of a line that is not finished
};

}  // namespace stress
