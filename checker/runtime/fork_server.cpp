#include <sys/wait.h>

#include <csignal>

#include "runtime/map_apart.hpp"
#include "runtime/server.hpp"
#include "runtime/system_call.hpp"

namespace stress::runtime {

void serve_by_forking(char** argv, const protocol::Reply& ready) {
  auto* request =
      static_cast<Request*>(map_apart(Region::server, sizeof(Request), MAP_PRIVATE | MAP_ANONYMOUS));
  if (request == nullptr) exit_process(1);
  reply(ready);
  for (;;) {
    receive(*request);
    const long child = sys(SYS_clone, SIGCHLD);
    if (child < 0) exit_process(1);
    if (child == 0) break;
    // Kill what the program left behind before reaping it, while its number still names its group.
    siginfo_t ended;
    sys(SYS_waitid, P_PID, child, &ended, WEXITED | WNOWAIT);
    sys(SYS_kill, -child, SIGKILL);
    int status = 0;
    rusage usage;
    sys(SYS_wait4, child, &status, 0, &usage);
    reply({status, cpu_microseconds(usage), usage.ru_maxrss, protocol::kWholeFile});
  }
  sys(SYS_setpgid, 0, 0);
  sys(SYS_close, protocol::kRequestFd);
  sys(SYS_close, protocol::kReplyFd);
  pass_arguments(*request, argv);
}

}  // namespace stress::runtime
