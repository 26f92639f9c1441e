#include "problem/statement_file.hpp"

#include <boost/locale/utf.hpp>

#include "statement/judging_line.hpp"

namespace stress {
namespace {

// In another encoding, a bound's sign would be lost or misread. Null bytes are UTF-16 without its mark.
void require_utf8(std::string_view text, const Path& file) {
  namespace utf = boost::locale::utf;
  std::size_t line = 1;
  for (auto next = text.begin(); next != text.end();) {
    const utf::code_point character = utf::utf_traits<char>::decode(next, text.end());
    if (character == 0 || !utf::is_valid_codepoint(character))
      throw UsageError("{}:{}: this is not UTF-8 text; save the statement as UTF-8", file.string(), line);
    if (character == '\n') ++line;
  }
}

}  // namespace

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
  const std::string text = os::read_text(file);
  require_utf8(text, file);
  return {statement::read_with_judging_line(text, file.string()), file};
}

std::string statement_text(const Path& file) {
  return fs::file_size(file) > statement::kLargestStatement ? "" : os::read_text(file);
}

void check_fit(const ProblemStatement& statement, std::string_view input, const std::string& name) {
  const auto violation = statement.format.check(input).violation;
  if (!violation) return;
  throw UsageError(
      "{} does not fit {} as it was read; at its line {}, {}\n`stress describe` shows the reading. Correct "
      "the statement (a paste can turn 10^5 into 105) or the case, or pass --statement none",
      name, statement.name(), violation->line, violation->cause);
}

void check_samples(const ProblemStatement& statement) {
  std::size_t number = 0;
  for (const statement::Sample& sample : statement.facts.samples)
    check_fit(statement, sample.input, fmt::format("sample {}", ++number));
}

Settings defaults_from(const statement::Facts& facts, CompareMode mode) {
  Settings defaults;
  defaults.time_limit = facts.time_limit.value_or(defaults.time_limit);
  defaults.memory_limit = facts.memory_limit.value_or(defaults.memory_limit);
  if (mode != CompareMode::exact && mode != CompareMode::kattis) {
    defaults.comparison.tolerance = facts.tolerance;
    defaults.comparison.answer_is_real = facts.tolerance.has_value();
    defaults.comparison.ignore_case = facts.ignores_case;
  }
  return defaults;
}

}  // namespace stress
