#include <future>
#include <mutex>

#include "compile/builders.hpp"
#include "compile/java/java_compile.hpp"
#include "compile/java/javac.hpp"
#include "compile/start_failure.hpp"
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

// Compiles the sources in one of the runtime's folders, and returns the folder with their classes.
Path build_runtime(const Tool& javac, const Path& name) {
  static std::mutex one_build;  // programs are built at once, and all want the same server
  const std::lock_guard lock(one_build);
  const Path sources = cache::runtime_folder() / name;
  Digest key;
  key.add(javac.identity, sources.string());
  const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
    Words command = javac_command(javac, folder);
    command.push_back("-XDstringConcat=inline");  // the usual kind is slow to link at every start
    for (const Path& source : os::entries_of(sources)) {
      if (source.extension() == ".java") command.push_back(source);
    }
    run_tool(command);
    return std::vector<Path>();
  });
  return entry.folder;
}

// Where a program's classes are, and what a JVM needs to run them.
struct Classes {
  Path folder;
  Path shims = {};  // empty without a tape
  Words flags = {};
  Words libraries = {};  // the user's class path

  // The flags, then a class path that starts at `first`, then `rest`.
  [[nodiscard]] Words arguments(const Path& first, const Words& rest) const {
    Words path{first};
    if (!shims.empty()) path.push_back(shims);
    append(path, libraries);
    Words words = flags;
    append(words, Words{"-cp", join(path, ":")});
    append(words, rest);
    return words;
  }
};

// A copy of the classes in `plain` that draws through the tape.
Classes with_tape(const Tool& javac, const Tool& java, const Path& server, const Path& plain,
                  const std::string& fingerprint) {
  const Path shims = build_runtime(javac, "java/tape");
  const Digest key = Digest().add("with a tape", plain.string()).add(fingerprint, server.string());
  const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
    run_tool({java.path, "-XX:+UseSerialGC", "-cp", server, "stress.runtime.TapeRewriter", plain, folder});
    return std::vector<Path>();
  });
  return {entry.folder,
          shims,
          {"--enable-native-access=ALL-UNNAMED",
           "-Dstress.tape=" + (cache::runtime_folder() / "tape.so").string()}};
}

// The server's classes include the switch. Every error is wanted, as each strikes out an edit.
Language with_switch(Language language, const Path& server) {
  Words path = class_path_in(language.flags);
  path.push_back(server);
  append(language.flags, {"-cp", join(path, ":"), "-Xmaxerrs", "10000", "-nowarn"});
  return language;
}

// The collector lets garbage fill the heap, so the heap, not the resident size, carries the limit.
// A small young generation leaves nearly all of it to one large array.
Words java_command(const Path& java, const Words& rest) {
  Words command{java,
                "-XX:+IgnoreUnrecognizedVMOptions",  // JDK 8 has no -Xlog
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                fmt::format("-Xmx{}m", kMemoryMegabytes),
                "-XX:NewRatio=15",
                fmt::format("-Xss{}k", kStackKilobytes),
                "-Xlog:disable",
                "-DONLINE_JUDGE=true",
                "-Dfile.encoding=UTF-8"};
  append(command, rest);
  return command;
}

// `options` end with a class path that has the server.
Server warm_jvm(const Path& java, const Words& options, const Path& classes, const std::string& main_class) {
  // Classes that last for one case repay neither the optimizing compiler nor a generated call to main.
  Words words{"-XX:TieredStopAtLevel=1", "-Djdk.reflect.useNativeAccessorOnly=true"};
  // The library's classes outlive a case, so those alone repay being compiled early.
  append(words, {"-XX:CompileCommand=quiet",
                 "-XX:CompileCommand=option,java/*.*,double,CompileThresholdScaling,0.1"});
  append(words, options);
  append(words, {"stress.runtime.Server", classes, main_class, std::to_string(kJvmOverhead / kKilobyte)});
  return {EngineKind::java, java_command(java, words)};
}

}  // namespace

Program jvm_program(const Path& java, const Words& arguments) {
  return {.command = java_command(java, arguments),
          .start_up = std::chrono::milliseconds(50),
          .memory_overhead = kJvmOverhead,
          .out_of_memory = "java.lang.OutOfMemoryError",
          .thread_crash = "Exception in thread \"",
          .cannot_start = kJvmCannotStart};
}

Program build_java(const Language& users, const BuildRequest& request) {
  const Tool javac = find_tool(users.compiler, users, "compiler");
  const auto server = std::async(std::launch::async, build_runtime, javac, "java").share();
  const Language language = request.switches ? with_switch(users, server.get()) : users;
  const Digest key = build_key(javac, language, request).add("grader", request.grader.string());
  const cache::Entry entry =
      cache::obtain(key, [&](const Path& folder) { return compile_java(javac, language, request, folder); });
  const Tool java = find_java(language, javac);
  const std::string main_class = os::read_file(entry.folder / "main-class");
  Program program = jvm_program(java.path, {});
  note_inputs(program, existing(entry.inputs));
  Classes classes{entry.folder};
  try {
    if (request.tape) classes = with_tape(javac, java, server.get(), entry.folder, program.fingerprint);
    program.uses_tape = request.tape;
  } catch (const CompileError&) {
    program.warnings.push_back(
        no_tape_warning(request.source, "JDK 17 or newer, and the common methods of the random classes"));
  }
  // To verify its long methods anew for each case would take most of the time.
  if (request.switches) {
    append(classes.flags, {"-Dstress.switch=true", "-XX:-PrintWarnings", "-XX:+UnlockDiagnosticVMOptions",
                           "-XX:-BytecodeVerificationRemote"});
  }
  classes.libraries = class_path_in(language.flags);
  append(program.command, classes.arguments(classes.folder, {main_class}));
  try {
    program.servers = {warm_jvm(java.path, classes.arguments(server.get(), {}), classes.folder, main_class)};
  } catch (const CompileError&) {
    program.warnings.push_back(fmt::format(
        "{} cannot compile the warm Java engine, which needs JDK 11 or newer, so every case starts a new JVM",
        javac.path.string()));
  }
  return program;
}

Program build_kotlin(const Language& language, const BuildRequest& request) {
  Program program = build_from_templates(language, request);
  const Path java = program.command.front();
  const Path jar = program.command.back();
  const Path javac = fs::canonical(java).replace_filename("javac");
  try {
    if (!os::is_executable(javac)) throw CompileError("no javac");
    const Path server = build_runtime(tool_at(javac), "java");
    program.servers = {warm_jvm(java, {"-cp", server.string() + ":" + jar.string()}, jar, "")};
  } catch (const CompileError&) {
    program.warnings.push_back(
        fmt::format("the warm engine for Kotlin needs the javac of JDK 11 or newer beside {}, so every case "
                    "starts a new JVM",
                    java.string()));
  }
  return program;
}

}  // namespace stress
