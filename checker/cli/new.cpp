#include "cli/command.hpp"
#include "report/json.hpp"
#include "report/workspace_text.hpp"
#include "scaffold/new_program.hpp"

namespace stress {
namespace {

// It may be written before any solution is.
Problem problem_to_write_for(const std::string& name, const Layer& flags) {
  try {
    return load_problem(name, flags, Solutions::chosen);
  } catch (const UsageError&) {
    return load_problem(name, flags, Solutions::none);
  }
}

std::string next_step(code::Job job, const NewProgram& program) {
  if (!program.unchecked.empty())
    return "these rules are only comments in it, so add code for them:\n  " + join(program.unchecked, "\n  ");
  if (job == code::Job::gen) return "`stress run` now takes its cases from it";
  if (job != code::Job::validator) return "fill in its TODO; until then it is ignored";
  return "to use it: " + shell_join({"stress", "run", "--validator", program.file});
}

int start_program(const Invocation& invocation, Warnings& /*warnings*/) {
  const Words& operands = invocation.operands;
  if (operands.empty())
    throw UsageError("name the program: stress new brute, checker, validator, gen or interactor");
  const auto job = parse_name<code::Job>(operands[0]);
  const Problem problem = problem_to_write_for(operands.size() > 1 ? operands[1] : "", invocation.flags);
  const NewProgram program = create_program(job, invocation.option("lang"), problem);
  os::print(os::kStdout, invocation.json ? json::created(problem.name, {program.file})
                                         : text::written(program.file, next_step(job, program)));
  return 0;
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .operands = "PROGRAM [PROBLEM]",
          .summary = "write a program that reads the statement's input",
          .details =
              "PROGRAM is brute, checker, validator, gen or interactor. A validator and a generator are "
              "complete. The others have one place to fill in, and are ignored until it is. It replaces no "
              "file.\n\n"
              "  stress new brute --lang py\n  stress new checker --solution C.cpp",
          .options = {{"lang", "NAME", "cpp or python; by default the solution's language"}},
          .heeds = [](const Setting& s) { return s.is_among("solution statement input-format"); },
          .run = start_program};
}

}  // namespace stress
