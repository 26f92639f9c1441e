#include "problem/statement_file.hpp"

#include "statement/judging_line.hpp"

namespace stress {

std::optional<ProblemStatement> named_statement(const Settings& settings) {
  if (settings.input_format)
    return ProblemStatement{statement::read_with_judging_line(*settings.input_format, "--input-format")};
  if (settings.statement.value_or("").empty()) return std::nullopt;
  return read_statement(*settings.statement);
}

std::optional<Path> statement_in(const Path& folder) {
  // The second may have been added because the first, which `listen` writes, is only a link.
  for (const char* name : {"statement.txt", "statement.md"}) {
    if (const Path file = (folder / name).lexically_normal(); fs::is_regular_file(file)) return file;
  }
  return std::nullopt;
}

ProblemStatement read_statement(const Path& file) {
  if (fs::file_size(file) > statement::kLargestStatement) {
    throw UsageError("{} is over {}, too long for a statement; keep only its text", file.string(),
                     format_size(statement::kLargestStatement));
  }
  return {statement::read_with_judging_line(os::read_text(file), file.string()), file};
}

Settings defaults_from(const statement::Facts& facts, CompareMode mode) {
  Settings defaults;
  defaults.time_limit = facts.time_limit.value_or(defaults.time_limit);
  defaults.memory_limit = facts.memory_limit.value_or(defaults.memory_limit);
  if (mode != CompareMode::exact && mode != CompareMode::kattis) {
    defaults.comparison.tolerance = facts.tolerance;
    defaults.comparison.ignore_case = facts.ignores_case;
  }
  return defaults;
}

}  // namespace stress
