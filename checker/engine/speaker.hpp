#pragma once

#include "engine/error_stream.hpp"
#include "engine/server_link.hpp"
#include "engine/watchdog.hpp"

namespace stress {

// A program's part in a conversation.
struct Part {
  const Program& program;
  const Server* server;  // null for a fresh process
  const Wiring& wiring;
  Limits limits;
  Words arguments;
};

// One side of a conversation: a process and its pipes. A warm server and its pipes serve many conversations.
struct Speaker {
  void start(const Part& part);

  // Becomes readable when the run may have ended.
  [[nodiscard]] int end_descriptor() const { return link ? link->descriptor() : process.exit_descriptor(); }

  void deliver(bool no_more_to_come);
  void watch(bool has_news);
  void stop(Ending ending);

  os::Process process;
  std::optional<ServerLink> link;
  bool is_ready = false;  // the server has said so
  ErrorStream errors;
  os::Pipe input;
  os::Pipe output;
  std::string unread;  // meant for it, but not yet in its pipe
  Bytes said = 0;
  Bytes output_limit = 0;
  std::optional<Watchdog> watchdog;
  std::optional<Run> run;

 private:
  void launch(const Part& part);
  void take_reply();
};

}  // namespace stress
