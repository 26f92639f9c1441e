#include <future>
#include <mutex>

#include "compile/builders.hpp"
#include "compile/java_source.hpp"
#include "compile/tool.hpp"

namespace stress {
namespace {

constexpr Bytes kJvmOverhead = 128 * kMegabyte;

// The `java` beside the real javac can load whatever that javac writes.
Tool find_java(const Language& language, const Tool& javac) {
  const Path beside = fs::canonical(javac.path).parent_path() / "java";
  if (language.interpreter.empty() && os::is_executable(beside)) return tool_at(beside);
  return find_tool(language.interpreter.empty() ? "java" : language.interpreter, language, "interpreter");
}

Words javac_command(const Tool& javac, const Path& folder) {
  return {javac.path,
          "-J-XX:+UseSerialGC",
          "-J-XX:TieredStopAtLevel=1",
          "-encoding",
          "UTF-8",
          "-proc:none",
          "-cp",
          folder,
          "-d",
          folder};
}

std::vector<Path> compile(const Tool& javac, const Language& language, const Path& source,
                          const Path& folder) {
  const JavaSource java = read_java(os::read_text(source));
  const Path copy = folder / java.file_name;
  os::write_file(copy, java.text);
  os::write_file(folder / "main-class", java.main_class);
  Words command = javac_command(javac, folder);
  append(command, language.flags);
  command.push_back(copy);
  const os::Captured result = try_tool(command);
  if (!result.succeeded) throw CompileError(replace_all(result.output, copy.string(), source.string()));
  fs::remove(copy);
  return {source};
}

// The folder with the warm server's classes.
Path build_server(const Tool& javac) {
  static std::mutex one_build;  // programs are built at once, and all want the same server
  const std::lock_guard lock(one_build);
  const Path sources = cache::runtime_folder() / "java";
  Digest key;
  key.add(javac.identity, sources.string());
  const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
    Words command = javac_command(javac, folder);
    command.push_back("-XDstringConcat=inline");  // the usual kind is slow to link at every start
    for (const Path& source : os::entries_of(sources)) command.push_back(source);
    run_tool(command);
    return std::vector<Path>();
  });
  return entry.folder;
}

// The collector lets garbage fill the heap, so the heap, not the resident size, carries the limit.
// A small young generation leaves nearly all of it to one large array.
Words java_command(const Tool& java, const Words& rest) {
  Words command{java.path,          "-XX:+UseSerialGC",    "-XX:-UsePerfData",
                "-Xmx{memory_mb}m", "-XX:NewRatio=15",     "-Xss{stack_kb}k",
                "-Xlog:disable",    "-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8"};
  append(command, rest);
  return command;
}

}  // namespace

Program jvm_program(const Path& java, const Words& arguments) {
  return {.command = java_command({.path = java}, arguments),
          .start_up = std::chrono::milliseconds(50),
          .memory_overhead = kJvmOverhead,
          .out_of_memory = "java.lang.OutOfMemoryError"};
}

Program build_java(const Language& language, const BuildRequest& request) {
  const Tool javac = find_tool(language.compiler, language, "compiler");
  auto server = std::async(std::launch::async, build_server, javac);
  const cache::Entry entry = cache::obtain(build_key(javac, language, request), [&](const Path& folder) {
    return compile(javac, language, request.source, folder);
  });
  const Tool java = find_java(language, javac);
  const std::string main_class = os::read_file(entry.folder / "main-class");
  Program program = jvm_program(java.path, {"-cp", entry.folder, main_class});
  program.fingerprint = fingerprint_of(entry.inputs);
  try {
    // Classes that last for one case repay neither the optimizing compiler nor a generated call to main.
    program.servers.push_back(
        {EngineKind::java,
         java_command(java, {"-XX:TieredStopAtLevel=1", "-Djdk.reflect.useNativeAccessorOnly=true", "-cp",
                             server.get(), "stress.runtime.Server", entry.folder, main_class,
                             std::to_string(kJvmOverhead / kKilobyte)})});
  } catch (const CompileError&) {
    program.warnings.push_back(fmt::format(
        "{} cannot compile the warm Java engine, which needs JDK 11 or newer, so every case starts a new JVM",
        javac.path.string()));
  }
  return program;
}

}  // namespace stress
