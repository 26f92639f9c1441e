#pragma once

#include <sys/types.h>

#include <map>
#include <string>

#include "os/fd.hpp"
#include "os/files.hpp"
#include "util/text.hpp"
#include "util/units.hpp"

namespace stress::os {

struct Command {
  Words arguments;  // the first is the executable's path
  Words environment;
  Path folder = ".";
  std::map<int, int> descriptors;  // the child's number -> ours; it gets no others
  Bytes stack_limit = 0;           // 0 keeps our own
  Bytes file_size_limit = 0;
};

struct Usage {
  Duration cpu{};
  Bytes peak_memory = 0;
};

struct Exit {
  int wait_status = 0;
  Usage usage;
};

// Runs commands one at a time under a keeper (see keeper.hpp). Nothing that a command starts outlives the
// command, this object or the driver.
class Process {
 public:
  Process() = default;
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Throws a std::system_error if the executable cannot be started.
  void start(const Command& command);
  [[nodiscard]] bool running() const { return pid_ != 0; }
  [[nodiscard]] pid_t pid() const { return pid_; }

  // Becomes readable when the command has ended.
  [[nodiscard]] int exit_descriptor() const { return keeper_socket_.get(); }

  Exit wait();
  Exit kill();

 private:
  Fd keeper_socket_;
  pid_t keeper_ = 0;
  pid_t pid_ = 0;
};

struct Captured {
  bool succeeded = false;
  std::string output;  // stdout and stderr together
};

// Runs a tool such as a compiler in our folder and environment. Throws Cancelled on an interrupt.
Captured capture(const Words& arguments, Duration limit, const Words& extra_environment = {});

// "SIGSEGV" for 11.
std::string signal_name(int signal);

}  // namespace stress::os
