#include "compile/builders.hpp"
#include "compile/cache.hpp"

namespace stress {

Program build_javascript(const Language& language, const BuildRequest& request) {
  Program program = build_from_templates(language, request);
  // The server takes the script's place, at the end of the command, and the script becomes its argument.
  Words server = program.command;
  server.insert(server.end() - 1,
                {"--experimental-vm-modules", "--no-warnings", cache::runtime_folder() / "node/server.cjs",
                 std::to_string(program.memory_overhead / kKilobyte)});
  program.servers = {{EngineKind::node, server}};
  return program;
}

}  // namespace stress
