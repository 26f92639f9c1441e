#include "judge/diagnose/debugger.hpp"

#include "compile/cache.hpp"
#include "compile/java/java_source.hpp"
#include "os/environment.hpp"

namespace stress {
namespace {

// In the program's working folder, under a name that it will not open by chance.
constexpr const char* kAttachedInput = ".stdin";

struct Debugging {
  os::Command& command;  // at first, the one that runs the program plainly
  const Program& program;
  bool crashes;
};

Path find_debugger(const std::string& name) {
  const auto found = os::find_on_path(name);
  if (!found) throw UsageError("--debug needs {}, which is not on PATH; install it", name);
  return *found;
}

void open_in_gdb(const Debugging& debugging) {
  Words& arguments = debugging.command.arguments;
  arguments = {find_debugger("gdb"),
               "-q",
               "-ex",
               fmt::format("set args < {}", kAttachedInput),
               "-ex",
               debugging.crashes ? "run" : "start",
               arguments.front()};
  if (debugging.crashes)
    arguments.insert(arguments.end() - 1, {"-ex", "set pagination off", "-ex", "backtrace 16"});
}

void open_in_pdb(const Debugging& debugging) {
  Words& arguments = debugging.command.arguments;
  const auto is_script = [](const Path word) { return word.extension().native().starts_with(".py"); };
  arguments.insert(std::find_if(arguments.begin() + 1, arguments.end() - 1, is_script),
                   {cache::runtime_folder() / "python/stress_debug.py", kAttachedInput,
                    debugging.crashes ? "run" : "start"});
}

// jdb has no way to give a program input, but it launches HOME/bin/java, and that can be a script.
void open_in_jdb(const Debugging& debugging) {
  Words& arguments = debugging.command.arguments;
  const Path& folder = debugging.command.folder;
  const Path beside = fs::canonical(arguments.front()).replace_filename("jdb");
  const std::string main_class = arguments.back();
  arguments.pop_back();
  os::make_folders(folder / "bin");
  os::replace_file(folder / "bin/java",
                   fmt::format("#!/bin/sh\nexec {} \"$@\" < {}\n", shell_join(arguments), kAttachedInput));
  fs::permissions(folder / "bin/java", fs::perms::owner_exec, fs::perm_options::add);
  os::replace_file(folder / "jdb.ini",
                   fmt::format("{}run\n", debugging.crashes ? "" : "stop in " + main_class + ".main\n"));
  // The classes name the file that javac was given, not the user's.
  const Path& source = debugging.program.source;
  const JavaSource java = read_java(os::read_text(source), source.stem());
  const Path copy = folder / Path(replace_all(java.main_class, ".", "/")).replace_filename(java.file_name);
  os::make_folders(copy.parent_path());
  os::replace_file(copy, os::read_text(source));
  arguments = {os::is_executable(beside) ? beside : find_debugger("jdb"), "-sourcepath",
               ".:" + fs::absolute(source).parent_path().string(), "-connect",
               "com.sun.jdi.CommandLineLaunch:home=.,main=" + main_class};
}

struct Debugger {
  std::string_view language;
  std::string_view flags;
  void (*open)(const Debugging&);
};

constexpr auto kDebuggers = std::to_array<Debugger>({{"cpp", "-O0 -g", open_in_gdb},
                                                     {"c", "-O0 -g -fgnu89-inline", open_in_gdb},
                                                     {"python", "", open_in_pdb},
                                                     {"java", "-g", open_in_jdb}});

const Debugger& debugger_for(const Path& source, const Settings& settings) {
  const Language* language = settings.languages.of(source);
  for (const Debugger& debugger : kDebuggers) {
    if (language != nullptr && language->name == debugger.language) return debugger;
  }
  throw UsageError(
      "--debug opens C, C++, Python and Java, and {} is none of those; --save-as NAME keeps the input for "
      "another debugger",
      source.string());
}

}  // namespace

void require_debugger(const Path& source, const Settings& settings) {
  if (!settings.interactor.value_or("").empty())
    throw UsageError("--debug cannot open an interactive problem; `stress repro` shows the conversation");
  if (debugger_for(source, settings).open == open_in_gdb) find_debugger("gdb");
}

os::Command debugger_command(ProgramInRole& program, const Programs& programs, std::string_view input,
                             bool crashes) {
  const Settings& settings = programs.settings();
  const Debugger& debugger = debugger_for(program.program.source, settings);
  BuildRequest request{.sanitize = settings.sanitize, .flags = shell_split(debugger.flags)};
  request.debug = true;
  const ProgramInRole* const built = programs.build_again(program, request);
  if (built == nullptr) throw UsageError("{} does not compile with {}", program.file(), debugger.flags);

  // It must outlast this process, and the cache removes it in time.
  const Digest key = Digest().add("debugging", shell_join(built->program.command)).add("input", input);
  const Wiring wiring{
      .folder =
          cache::obtain(key, [](const Path& /*folder*/) { return std::vector<Path>(); }).folder / "work",
      .reads = settings.files.reads,
      .writes = settings.files.writes};
  os::Command command = make_command(built->program, built->program.command, {}, program.limits, wiring);
  Words names = settings.files.all();
  names.emplace_back(kAttachedInput);
  for (const std::string& name : names) {
    os::make_folders((command.folder / name).parent_path());
    os::replace_file(command.folder / name, has(wiring.writes, name) ? "" : input);
  }
  debugger.open({command, built->program, crashes});
  return command;
}

}  // namespace stress
