#include "compile/builders.hpp"
#include "compile/precompiled_header.hpp"

namespace stress {
namespace {

#if defined(__x86_64__)
constexpr bool kCanRewind = true;
#else
constexpr bool kCanRewind = false;
#endif

// Links in the warm servers if it can, and returns the names of the engines that the result supports.
std::string link(const NativeCompiler& compiler, const Path& object, const Path& program) {
  const Words server{"-Wl,--whole-archive", cache::runtime_folder() / "server.a", "-Wl,--no-whole-archive"};
  Words statically = server;
  statically.emplace_back("-static");
  if (kCanRewind) statically.emplace_back("-Wl,--wrap=_exit");
  if (try_tool(compiler.link_command(object, program, statically)).succeeded)
    return kCanRewind ? "rewind fork" : "fork";
  if (try_tool(compiler.link_command(object, program, server)).succeeded) return "fork";
  run_tool(compiler.link_command(object, program, {}));
  return "";
}

std::vector<Path> compile(const NativeCompiler& compiler, const Path& source, const Path& object,
                          Program& program) {
  if (!PrecompiledHeader::suits(os::read_text(source))) return compiler.translate(source, object, {"-c"});
  const PrecompiledHeader header(compiler);
  if (const auto ready = header.find()) {
    try {
      auto inputs =
          compiler.translate(source, object, {"-c", "-include", ready->folder / PrecompiledHeader::kName});
      inputs.insert(inputs.end(), ready->inputs.begin(), ready->inputs.end());
      return inputs;
    } catch (const CompileError&) {  // only a plain compile may blame the program
    }
  } else {
    program.speed_up_next_build = [header] { header.build(); };
  }
  return compiler.translate(source, object, {"-c"});
}

}  // namespace

Program build_native(const Language& language, const BuildRequest& request) {
  const NativeCompiler compiler(language);
  const Digest key =
      build_key(compiler.tool(), language, request).add("command", shell_join(compiler.command()));
  Program program;
  const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
    const Path object = folder / "program.o";
    auto inputs = compile(compiler, request.source, object, program);
    os::write_file(folder / "engines", link(compiler, object, folder / "program"));
    fs::remove(object);
    return inputs;
  });
  program.command = {entry.folder / "program"};
  program.fingerprint = fingerprint_of(entry.inputs);
  for (const std::string& engine : shell_split(os::read_file(entry.folder / "engines"))) {
    program.servers.push_back({parse_name<EngineKind>(engine), program.command});
  }
  return program;
}

}  // namespace stress
