#pragma once

#include <string_view>

#include "os/process.hpp"

// A keeper is a second copy of this executable that stands between the driver and a program. It adopts
// whatever the program starts, and kills it all when the program ends or the driver's socket closes, as it
// does even on SIGKILL. While the driver is stopped, it keeps the program stopped. Being small, it also keeps
// the driver's size out of the program's ru_maxrss.
namespace stress::os::keeper {

constexpr std::string_view kFlag = "--keeper";

// Sent once when a command has started or failed to, and once when it has ended.
struct Report {
  pid_t pid = 0;
  int error = 0;
  Exit exit;
};

void send_command(const Fd& socket, const Command& command);
void send_kill(const Fd& socket);

// The first call of every main(): if this process was started as a keeper, serves and exits.
void serve_if_asked(int argc, char** argv);

}  // namespace stress::os::keeper
