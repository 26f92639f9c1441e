#include "compile/builders.hpp"
#include "compile/java_source.hpp"
#include "compile/tool.hpp"

namespace stress {
namespace {

// The `java` beside the real javac can load whatever that javac writes.
Tool find_java(const Language& language, const Tool& javac) {
  const Path beside = fs::canonical(javac.path).parent_path() / "java";
  if (language.interpreter.empty() && os::is_executable(beside)) return tool_at(beside);
  return find_tool(language.interpreter.empty() ? "java" : language.interpreter, language, "interpreter");
}

std::vector<Path> compile(const Tool& javac, const Language& language, const Path& source,
                          const Path& folder) {
  const JavaSource java = read_java(os::read_text(source));
  const Path copy = folder / java.file_name;
  os::write_file(copy, java.text);
  os::write_file(folder / "main-class", java.main_class);
  Words command{javac.path,
                "-J-XX:+UseSerialGC",
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                folder,
                "-d",
                folder};
  append(command, language.flags);
  command.push_back(copy);
  const os::Captured result = try_tool(command);
  if (!result.succeeded) throw CompileError(replace_all(result.output, copy.string(), source.string()));
  fs::remove(copy);
  return {source};
}

}  // namespace

Program build_java(const Language& language, const BuildRequest& request) {
  const Tool javac = find_tool(language.compiler, language, "compiler");
  const cache::Entry entry = cache::obtain(build_key(javac, language, request), [&](const Path& folder) {
    return compile(javac, language, request.source, folder);
  });
  // The collector lets garbage fill the heap, so the heap, not the resident size, carries the limit.
  // A small young generation leaves nearly all of it to one large array.
  return {
      .command = {find_java(language, javac).path, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx{memory_mb}m",
                  "-XX:NewRatio=15", "-Xss{stack_kb}k", "-Xlog:disable", "-DONLINE_JUDGE=true",
                  "-Dfile.encoding=UTF-8", "-cp", entry.folder, os::read_file(entry.folder / "main-class")},
      .start_up = std::chrono::milliseconds(50),
      .memory_overhead = 128 * kMegabyte,
      .out_of_memory = "java.lang.OutOfMemoryError",
      .fingerprint = fingerprint_of(entry.inputs)};
}

}  // namespace stress
