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

constexpr const char* kCheckSyntax = R"(
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
)";

bool can_load_tape(const Tool& interpreter) {
  const Path library = cache::runtime_folder() / "tape.so";
  const Digest key = Digest().add("loads the tape", interpreter.identity).add("library", library.string());
  return cache::remember(key, [&] {
           const Words probe{interpreter.path, "-Ic", "import ctypes, sys; ctypes.CDLL(sys.argv[1])",
                             library};
           return std::string(try_tool(probe).succeeded ? "yes" : "no");
         }) == "yes";
}

}  // namespace

Program build_python(const Language& language, const BuildRequest& request) {
  const Tool interpreter = real_interpreter(language);
  const cache::Entry entry = cache::obtain(build_key(interpreter, language, request), [&](const Path&) {
    run_tool({interpreter.path, "-c", kCheckSyntax, request.source});
    return std::vector{request.source};
  });
  Program program{.command = {interpreter.path},
                  .environment = {"PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1"},
                  .start_up = std::chrono::milliseconds(15)};
  note_inputs(program, entry.inputs);
  append(program.command, language.flags);
  Words server = program.command;
  append(server, Words{cache::runtime_folder() / "python/stress_server.py", fs::absolute(request.source)});
  program.uses_tape = request.tape && can_load_tape(interpreter);
  if (program.uses_tape) {
    server.emplace_back("--tape");
    program.command.push_back(cache::runtime_folder() / "python/stress_generator.py");
  } else if (request.tape) {
    program.warnings.push_back(fmt::format(
        "{} cannot load a library with ctypes, so {} runs as it is: failures will not shrink by its draws, "
        "and if the clock seeds it, a seed will not repeat its input",
        interpreter.path.string(), request.source.string()));
  }
  program.servers.push_back({EngineKind::python, server});
  program.command.push_back(fs::absolute(request.source));
  return program;
}

}  // namespace stress
