#include "os/hand_over.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace stress::os {

void hand_over(const Command& command) {
  check(::chdir(command.folder.c_str()), "enter " + command.folder.string());
  if (rlimit stack{}; command.stack_limit != 0 && ::getrlimit(RLIMIT_STACK, &stack) == 0) {
    stack.rlim_cur = std::min<rlim_t>(command.stack_limit, stack.rlim_max);
    check(::setrlimit(RLIMIT_STACK, &stack), "set the stack limit");
  }
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
  for (const std::string& variable : command.environment) {
    const std::size_t sign = variable.find('=');
    ::setenv(variable.substr(0, sign).c_str(), variable.substr(sign + 1).c_str(), 1);
  }
  Words words = command.arguments;
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  ::execv(arguments.front(), arguments.data());
  fail("start " + words.front());
}

}  // namespace stress::os
