#include "problem/statement_file.hpp"

#include <boost/locale/utf.hpp>

#include "os/environment.hpp"
#include "os/process.hpp"
#include "statement/judging_line.hpp"
#include "statement/text/copying/html.hpp"

namespace stress {
namespace {

constexpr Bytes kLargestSavedPage = 16 * kMegabyte;  // with its scripts, fonts and pictures
constexpr auto kPdfTime = std::chrono::seconds(10);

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

std::string text_of_pdf(const Path& file) {
  const auto tool = os::find_on_path("pdftotext");
  if (!tool) {
    throw UsageError("{} needs pdftotext; install poppler-utils, or paste its text into statement.txt",
                     file.string());
  }
  const os::Captured printed = os::capture(
      {tool->string(), "-q", "-layout", "-enc", "UTF-8", "-l", "50", fs::absolute(file).string(), "-"},
      kPdfTime);
  if (!printed.succeeded || trim(printed.output).empty())
    throw UsageError("pdftotext finds no text in {}; paste the statement into statement.txt", file.string());
  return printed.output;
}

std::string text_in_file(const Path& file) {
  const std::string extension = lowercase(file.extension().string());
  const bool is_page = extension == ".html" || extension == ".htm";
  const auto require_at_most = [&](Bytes size, Bytes most) {
    if (size > most)
      throw UsageError("{} is over {}, too long for a statement; keep only its text", file.string(),
                       format_size(most));
  };
  require_at_most(fs::file_size(file),
                  is_page || extension == ".pdf" ? kLargestSavedPage : statement::kLargestStatement);
  std::string text = extension == ".pdf" ? text_of_pdf(file) : os::read_text(file);
  require_utf8(text, file);
  if (is_page) text = statement::markdown_of_page(text);
  require_at_most(text.size(), statement::kLargestStatement);
  return text;
}

}  // namespace

std::optional<Path> statement_in(const Path& folder) {
  for (const char* name : kStatementNames) {
    if (const Path file = (folder / name).lexically_normal(); fs::is_regular_file(file)) return file;
  }
  return std::nullopt;
}

ProblemStatement read_statement(const Path& file) {
  return {statement::read_with_judging_line(text_in_file(file), file.string()), file};
}

std::string statement_text(const Path& file) {
  try {
    return text_in_file(file);
  } catch (const UsageError&) {  // read_statement says why
    return "";
  }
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
  if (!facts.input_file.empty()) defaults.files.reads = {facts.input_file};
  if (!facts.output_file.empty()) defaults.files.writes = {facts.output_file};
  if (mode != CompareMode::exact && mode != CompareMode::kattis) {
    defaults.comparison.tolerance = facts.tolerance;
    defaults.comparison.answer_is_real = facts.tolerance.has_value();
    defaults.comparison.ignore_case = facts.ignores_case;
  }
  return defaults;
}

}  // namespace stress
