#include "compile/builders.hpp"
#include "compile/native_compiler.hpp"

namespace stress {
namespace {

// Links in the warm servers if it can, and returns the names of the engines that the result supports.
std::string link(const NativeCompiler& compiler, const Path& object, const Path& program) {
  const Words server{"-Wl,--whole-archive", cache::runtime_folder() / "server.a", "-Wl,--no-whole-archive"};
  Words statically = server;
  statically.emplace_back("-static");
  if (try_tool(compiler.link_command(object, program, statically)).succeeded) return "fork";
  if (try_tool(compiler.link_command(object, program, server)).succeeded) return "fork";
  run_tool(compiler.link_command(object, program, {}));
  return "";
}

}  // namespace

Program build_native(const Language& language, const BuildRequest& request) {
  const NativeCompiler compiler(language);
  const Digest key =
      build_key(compiler.tool(), language, request).add("command", shell_join(compiler.command()));
  const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
    const Path object = folder / "program.o";
    auto inputs = compiler.translate(request.source, object, {"-c"});
    os::write_file(folder / "engines", link(compiler, object, folder / "program"));
    fs::remove(object);
    return inputs;
  });
  Program program{.command = {entry.folder / "program"}, .fingerprint = fingerprint_of(entry.inputs)};
  for (const std::string& engine : shell_split(os::read_file(entry.folder / "engines"))) {
    program.servers.push_back({parse_name<EngineKind>(engine), program.command});
  }
  return program;
}

}  // namespace stress
