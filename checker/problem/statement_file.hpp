#pragma once

#include "problem/settings.hpp"
#include "statement/statement.hpp"

namespace stress {

// A statement that has been read, and where it is.
struct ProblemStatement : statement::Statement {
  Path file;  // empty for --input-format, and for a guess
  bool is_guess = false;

  [[nodiscard]] std::string name() const {
    if (is_guess) return "the guess";
    return file.empty() ? "--input-format" : file.string();
  }
};

// In the order in which they are looked for. statement.md may be only the link that `listen` wrote.
constexpr const char* kStatementNames[] = {"statement.txt", "statement.html", "statement.htm",
                                           "statement.pdf", "statement.md"};

std::optional<Path> statement_in(const Path& folder);

ProblemStatement read_statement(const Path& file);

// Of a saved page or a PDF too. Empty if it cannot be had.
std::string statement_text(const Path& file);

// Each throws a UsageError that names the constraint and the case, unless that fits the statement as it was
// read.
void check_fit(const ProblemStatement& statement, std::string_view input, const std::string& name);
void check_samples(const ProblemStatement& statement);

// The limits, the files and the comparison that a statement asks for, over the built-in defaults. `mode` is
// the comparison that the user chose.
Settings defaults_from(const statement::Facts& facts, CompareMode mode);

}  // namespace stress
