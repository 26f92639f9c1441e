#include "compile/builders.hpp"
#include "compile/tool.hpp"

namespace stress {

// What runs is a script that loads the grader, with the source in the place where the grader looks for it.
Program build_python_with_grader(const Language& language, const BuildRequest& request) {
  if (request.trace) throw CompileError("a script that a grader loads cannot be traced");
  const auto alone = [&](const Path& script) { return build_python(language, {.source = script}); };
  const Program solution = alone(request.source);
  std::vector<Path> inputs = solution.inputs;
  for (const Path& file : alone(request.grader).inputs) {
    if (!has(inputs, file)) inputs.push_back(file);
  }
  const Tool interpreter = tool_at(solution.command.front());
  Digest key = build_key(interpreter, language, request).add("grader", request.grader.string());
  for (const Path& file : inputs) key.add("reads", file.string());
  Words graded;
  for (const Path& file : request.graded) graded.push_back(file);
  key.add("graded", shell_join(graded));
  const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
    Words command{interpreter.path, "-B",           cache::runtime_folder() / "grader/write_loader.py",
                  request.grader,   request.source, folder / "loader.py"};
    append(command, graded);
    run_tool(command);
    return inputs;
  });
  Program program = alone(entry.folder / "loader.py");
  std::erase_if(program.servers, [](const Server& server) { return !server.forks; });
  program.inputs.clear();
  note_inputs(program, inputs);
  return program;
}

}  // namespace stress
