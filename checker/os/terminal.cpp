#include "os/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "os/environment.hpp"
#include "os/files.hpp"

namespace stress::os {

bool is_terminal(int fd) { return ::isatty(fd) == 1 && environment_variable("TERM") != "dumb"; }

std::size_t terminal_width(int fd) {
  winsize size{};
  return ::ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 100;
}

void print(int fd, std::string_view text) {
  if (!write_all(fd, text) && fd == kStdout && errno != EPIPE) fail("write to standard output");
}

}  // namespace stress::os
