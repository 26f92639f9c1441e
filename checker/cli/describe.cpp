#include "cli/command.hpp"
#include "cli/output.hpp"
#include "judge/inputs/derived_inputs.hpp"
#include "report/inputs_text.hpp"
#include "report/json.hpp"
#include "store/samples.hpp"

namespace stress {
namespace {

ProblemStatement statement_to_describe(const Problem& problem, Warnings& warnings) {
  if (will_guess(problem)) return Programs(problem, warnings, {.generators = false}).guess.value();
  if (problem.statement) return *problem.statement;
  if (!problem.statement_file.empty()) return read_statement(problem.statement_file);
  throw UsageError("there is no statement; save it as {}, or pass --statement FILE or --guess",
                   (problem.folder / "statement.txt").lexically_normal().string());
}

int describe(const Invocation& invocation, Warnings& warnings) {
  const Problem problem = load_problem_for_inputs(invocation.problem(), invocation.flags);
  const ProblemStatement statement = statement_to_describe(problem, warnings);
  // A reading that a case contradicts is the one that most needs to be seen.
  const Result checked = catch_faults([&] { check_reading(statement, problem); });
  if (checked.fault) warnings.add(checked.fault->message.substr(0, checked.fault->message.find('\n')));
  os::print(os::kStdout,
            invocation.json ? json::described(statement, warnings.all()) : text::described(statement));
  if (!invocation.json) print_warnings(warnings.all());
  return 0;
}

}  // namespace

Command describe_command() {
  return {
      .name = "describe",
      .operands = "[PROBLEM | FILE]",
      .summary = "print what was understood of the statement, or guessed",
      .details =
          "Prints the input's layout and constraints in the short notation, then the sentences that were not "
          "read. The output is itself a statement: save it, correct it, and run.\n\n"
          "  stress describe > format.txt && stress run --statement format.txt",
      .heeds =
          [](const Setting& s) {
            return s.is_among("statement input-format guess brute validator profile samples");
          },
      .run = describe};
}

}  // namespace stress
