#include "cli/main_command.hpp"
#include "os/keeper.hpp"

int main(int argc, char** argv) {
  stress::os::keeper::serve_if_asked(argc, argv);
  return stress::run_command_line({argv + 1, argv + argc});
}
