#include "compile/builders.hpp"
#include "compile/tool.hpp"
#include "os/environment.hpp"

namespace stress {
namespace {

// A version manager's wrapper script can cost 150 ms a start, so ask it for the interpreter behind it.
// Its choice hangs on files that we cannot know, so the answer is kept for ten minutes at most.
Tool real_interpreter(const Language& language) {
  Tool found = find_tool(language.interpreter, language, "interpreter");
  if (!os::read_file(found.path).starts_with("#!")) return found;
  const auto period = std::chrono::system_clock::now().time_since_epoch() / std::chrono::minutes(10);
  const Digest key = Digest()
                         .add("interpreter behind", found.identity)
                         .add("folder", fs::current_path().string())
                         .add("environment", shell_join(os::environment()))
                         .add("period", std::to_string(period));
  return tool_at(cache::remember(key, [&] {
    const auto answer = try_tool({found.path, "-c", "import sys; print(sys.executable)"});
    const auto lines = lines_of(answer.output);
    if (!answer.succeeded || lines.empty()) {
      throw UsageError("{} does not run; choose another with --python:\n{}", found.path.string(),
                       answer.output);
    }
    return std::string(lines.back());
  }));
}

// A module that appears beside the script changes what its imports mean.
std::string neighbours_of(const Path& source) {
  Words names;
  for (const Path& entry : os::entries_of(fs::canonical(source).parent_path())) {
    std::error_code ignored;
    if (entry.extension() == ".py" || fs::is_directory(entry, ignored)) names.push_back(entry.filename());
  }
  return join(names, "/");
}

// Checks the syntax. The entry's inputs include the user's modules that the script imports.
cache::Entry scan(const Tool& interpreter, const Language& language, const BuildRequest& request) {
  const Digest key = build_key(interpreter, language, request)
                         .add("path", os::environment_variable("PYTHONPATH"))
                         .add("beside", neighbours_of(request.source));
  return cache::obtain(key, [&](const Path& folder) {
    const os::Captured scanned =
        try_tool({interpreter.path, "-IB", cache::runtime_folder() / "python/stress_imports.py",
                  request.source, folder});
    if (!scanned.succeeded) {
      if (try_tool({interpreter.path, "-c", "import sys; assert sys.version_info >= (3, 6)"}).succeeded)
        throw CompileError(scanned.output);
      throw UsageError(
          "{} is not Python 3.6 or newer; choose another with --python, or set `run` under [language.python]",
          interpreter.path.string());
    }
    std::vector inputs{request.source};
    const std::string files = os::read_file(folder / "files");
    for (const std::string_view file : split(files, '\0')) {
      if (!file.empty()) inputs.emplace_back(file);
    }
    return inputs;
  });
}

bool can_load_tape(const Tool& interpreter) {
  const Path library = cache::runtime_folder() / "tape.so";
  const Digest key = Digest().add("loads the tape", interpreter.identity).add("library", library.string());
  return cache::remember(key, [&] {
           const Words probe{
               interpreter.path, "-Ic",
               "import ctypes, sys; assert sys.version_info >= (3, 8); ctypes.CDLL(sys.argv[1])", library};
           return std::string(try_tool(probe).succeeded ? "yes" : "no");
         }) == "yes";
}

cache::Entry instrument(const Tool& interpreter, const Language& language, const BuildRequest& request) {
  return cache::obtain(
      build_key(interpreter, language, request).add("purpose", "trace"), [&](const Path& folder) {
        run_tool({interpreter.path, "-IB", cache::runtime_folder() / "python/stress_instrument.py",
                  request.source, folder});
        return std::vector{request.source};
      });
}

}  // namespace

Program build_python(const Language& language, const BuildRequest& request) {
  if (!request.grader.empty()) return build_python_with_grader(language, request);
  const Tool interpreter = real_interpreter(language);
  const cache::Entry entry = scan(interpreter, language, request);
  Program program{.command = {interpreter.path},
                  .environment = {"PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1"},
                  .start_up = std::chrono::milliseconds(15),
                  .thread_crash = "Exception in thread "};
  note_inputs(program, entry.inputs);
  append(program.command, language.flags);
  Words server = program.command;
  append(server, Words{cache::runtime_folder() / "python/stress_server.py", fs::absolute(request.source),
                       os::read_file(entry.folder / "modules")});
  program.uses_tape = request.tape && can_load_tape(interpreter);
  if (program.uses_tape) {
    server.emplace_back("--tape");
    program.command.push_back(cache::runtime_folder() / "python/stress_generator.py");
  } else if (request.tape) {
    program.warnings.push_back(no_tape_warning(request.source, "Python 3.8 or newer, with ctypes"));
  }
  if (request.switches) {
    server.emplace_back("--edited");
    program.command.push_back(cache::runtime_folder() / "python/stress_edited.py");
  }
  program.command.push_back(fs::absolute(request.source));
  if (request.trace) {
    const Path traced = instrument(interpreter, language, request).folder;
    append(server, {"--trace", traced / "code"});
    program.command.insert(program.command.end() - 1, cache::runtime_folder() / "python/stress_traced.py");
    program.command.push_back(traced / "code");
    program.trace_map = TraceMap::read(os::read_file(traced / "map"), {request.source});
    program.uses_tape = true;
  }
  program.servers = {{EngineKind::python, server}, {EngineKind::python, server, true}};
  program.servers.front().command.emplace_back("--in-place");
  return program;
}

}  // namespace stress
