#pragma once

#include "problem/problem_file.hpp"
#include "problem/statement_file.hpp"
#include "problem/workspace.hpp"

namespace stress {

// A problem of a workspace, or loose files in the current folder, with every setting decided.
struct Problem {
  std::string name;  // empty for loose files
  Path root;         // holds .stress/
  Path folder;       // holds problem.toml and cases/
  ProblemFile file;
  Settings settings;                          // with the programs that were found by their names filled in
  std::vector<Source> solutions;              // those to judge
  std::vector<Source> variants;               // all that the workspace has
  Layer implied;                              // flags for the programs that only a solution's name leads to
  std::map<std::string, Path> dormant;        // the placeholders that were passed over, by their folder
  Path unused_checker;                        // a plain check.* or checker.* that no setting takes or refuses
  std::optional<ProblemStatement> statement;  // if it is in use
  std::string statement_obstacle;             // why one that is wanted cannot be
  Path statement_file;                        // even if it is not in use, as is the next
  statement::Facts facts;

  [[nodiscard]] bool wants_statement() const { return statement || !statement_obstacle.empty(); }
};

// What a command does with solutions.
enum class Solutions { chosen, all, none };

// `flags` override problem.toml. Without a name, the problem is loose files or the one
// that the current folder implies.
Problem load_problem(const std::string& name, const Layer& flags, Solutions wanted);

// For a command that judges nothing: it has a solution only if a guess has no reference to learn from.
// Outside a workspace, `name` may be the file of a solution, a generator or a statement.
Problem load_problem_for_inputs(const std::string& name, const Layer& flags);

// Whether a command that names no problem means loose files.
bool means_loose_files(const Layer& flags);

}  // namespace stress
