#include "judge/programs/expressions.hpp"

#include "code/programs.hpp"
#include "compile/tool.hpp"
#include "judge/inputs/derived_inputs.hpp"

namespace stress {
namespace {

void refuse_rivals_of_check(const Settings& settings) {
  if (const Path checker = settings.checker.value_or(""); !checker.empty()) {
    throw UsageError(
        "--check takes the place of a checker, and there is {}; pass --checker none or --check none",
        checker.string());
  }
  if (!settings.interactor.value_or("").empty())
    throw UsageError("--check judges an output, and an interactive problem has none; pass --check none");
}

}  // namespace

InputNames input_names_of(const Problem& problem) {
  if (problem.statement) return {problem.statement->format};
  if (!problem.statement_obstacle.empty()) return {{}, problem.statement_obstacle};
  if (problem.statement_file.empty())
    return {{}, "there is no statement; paste it into statement.txt, or pass --input-format"};
  try {
    const ProblemStatement statement = read_statement(problem.statement_file);
    check_samples(statement);
    return {statement.format};
  } catch (const UsageError& error) {
    return {{}, error.what()};
  }
}

Path write_expressions(const std::string& flag, const Problem& problem, const InputNames& input) {
  const Settings& settings = problem.settings;
  const bool is_check = flag == kCheckFlag;
  if (is_check) refuse_rivals_of_check(settings);
  std::string obstacle = input.obstacle;
  std::string reader;
  Words names;
  try {
    if (input.format) names = code::bound_names(*input.format);
    if (input.format) reader = code::python_for_each_test(*input.format, is_check, "each_test", names);
  } catch (const code::Unwritable& error) {
    names.clear();
    obstacle = error.why;
  }
  if (!is_check && reader.empty()) throw UsageError("--require needs the input's names, but {}", obstacle);

  Languages languages = settings.languages;
  const Language& python = languages.named("python");
  const Path script = cache::runtime_folder() / "python/stress_expressions.py";
  Words arguments{join(names, " "), settings.comparison.ignore_case ? "yes" : ""};
  append(arguments, is_check ? settings.checks : settings.requirements);
  const Digest key =
      Digest().add(flag, shell_join(arguments)).add("reader", reader).add("script", script.string());
  const auto write = [&](const Path& folder) {
    os::write_file(folder / "reader", reader);
    Words command{find_tool(python.interpreter, python, "interpreter").path, "-IB", script, flag, folder};
    append(command, arguments);
    const os::Captured written = try_tool(command);
    if (written.succeeded) return std::vector<Path>();
    if (is_check) append(names, {"out", "ans"});
    throw UsageError("{}: {}\nthe names are {}{}", flag, trim(written.output), join(names, ", "),
                     obstacle.empty() ? "" : "; the input's are not known, as " + obstacle);
  };
  const Path folder = cache::obtain(key, write).folder;
  const bool uses_answer = is_check && has(split(os::read_file(folder / "used"), ' '), "ans");
  if (uses_answer && settings.brute.value_or("").empty() && may_make_cases(problem))
    throw UsageError("--check uses ans, but there is no reference; pass --brute FILE, or `stress new brute`");
  return folder / "program.py";
}

}  // namespace stress
