#include "compile/builders.hpp"
#include "compile/languages/cargo.hpp"
#include "compile/tool.hpp"

namespace stress {
namespace {

// A way to link a Rust program, and the servers that it then has.
struct Linking {
  Words flags;
  std::vector<EngineKind> engines;
};

void add_for_linker(Words& flags, const Words& arguments) {
  for (const std::string& argument : arguments) flags.push_back("-Clink-arg=" + argument);
}

// Best first, as for C.
std::vector<Linking> rust_linkings() {
  const auto whole = [](const char* archive) {
    return Words{"-Wl,--whole-archive", cache::runtime_folder() / archive, "-Wl,--no-whole-archive"};
  };
  Linking dynamic{{}, {EngineKind::fork}};
  add_for_linker(dynamic.flags, whole("server.a"));
  Linking fixed = dynamic;
  append(fixed.flags, {"-Ctarget-feature=+crt-static", "-Crelocation-model=static"});
#if defined(__x86_64__)
  fixed.engines.insert(fixed.engines.begin(), EngineKind::rewind);
  add_for_linker(fixed.flags, whole("rust.a"));
  add_for_linker(fixed.flags, {"-Wl,--wrap=_exit,--wrap=read,--wrap=write,--wrap=gettid"});
  // Our archive comes after the C library, from which the linker must by then have taken the real ones.
  for (const char* name : {"poll", "signal", "sigaction", "pthread_getattr_np"})
    add_for_linker(fixed.flags, {fmt::format("-Wl,--wrap={0},--undefined={0}", name)});
#endif
  return {fixed, dynamic, {}};
}

// Tries each way to link, and remembers those that failed where a later one worked.
Program link_with_servers(const Language& language, const BuildRequest& request,
                          const std::function<Program(const Language&)>& build) {
  const Digest key = build_key(find_tool(language.compiler, language, "compiler"), language, request);
  std::vector<Digest> refusals;
  for (const auto& [flags, engines] : rust_linkings()) {
    const Digest refusal = Digest(key).add("cannot link with", shell_join(flags));
    if (cache::find(refusal)) continue;
    Language linked = language;
    append(linked.flags, flags);
    try {
      Program program = build(linked);
      program.thread_crash = "thread '<unnamed>' ";
      for (const Digest& earlier : refusals) cache::remember(earlier, [] { return std::string(); });
      for (const EngineKind kind : engines)
        program.servers.push_back({kind, program.command, kind == EngineKind::fork});
      return program;
    } catch (const CompileError& error) {
      if (flags.empty() || !contains(error.what(), "error: linking with")) throw;
      refusals.push_back(refusal);
    }
  }
  throw std::logic_error("the last way to link is never passed over");
}

}  // namespace

Program build_rust(const Language& language, const BuildRequest& request) {
  const CargoProject project(request.source);
  try {
    return link_with_servers(language, request, [&](const Language& linked) {
      return project.has_target() ? project.build(linked, request) : build_from_templates(linked, request);
    });
  } catch (const CompileError& error) {
    throw CompileError(error.what() + project.why_not_built());
  }
}

}  // namespace stress
