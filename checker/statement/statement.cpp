#include "statement/statement.hpp"

#include "format/notation.hpp"
#include "statement/reader.hpp"
#include "statement/text/document.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

Statement read_short_notation(std::string_view text, const std::string& name) {
  try {
    const format::Notation notation = format::read_notation(text);
    if (!notation.has_variables) {
      throw UsageError(
          "{}: it has no input section that can be read, and as short notation it names no variable; say "
          "what each line of the input holds, as in `n; a[n]`, or store the only input as a case",
          name);
    }
    Words unread;
    for (const format::UnreadLine& line : notation.unread) unread.push_back(line.text);
    return {notation.format, unread, {}};
  } catch (const format::NotationError& error) {
    const std::vector<std::string_view> lines = lines_of(text);
    if (error.line == 0 || error.line > lines.size()) throw UsageError("{}: {}", name, error.what());
    constexpr std::size_t kLongestShownLine = 200;
    const std::string_view line = lines[error.line - 1];
    const bool can_point = error.column > 0 && line.size() <= kLongestShownLine;
    throw UsageError("{}:{}:{}: {}\n  {}{}", name, error.line, std::max<std::size_t>(error.column, 1),
                     error.what(), abridge(line, kLongestShownLine),
                     can_point ? "\n  " + std::string(error.column - 1, ' ') + "^" : "");
  }
}

std::optional<Document> document_in(std::string_view text, const std::string& name) {
  try {
    return read_document(text);
  } catch (const UsageError& error) {
    throw UsageError("{}: {}", name, error.what());
  }
}

// The border between an input and its output is where the input ends, as the text alone describes it.
void part_joined_samples(Document& document, const std::string& name) {
  constexpr std::size_t kLongestJoinedSample = 4096;
  if (document.joined_samples.empty()) return;
  const format::Format format = read_published(document, name).format;
  for (const std::string& joined : document.joined_samples) {
    std::vector<Sample> ways;
    for (std::size_t end = 1; end < joined.size() && joined.size() <= kLongestJoinedSample; ++end) {
      if (joined[end - 1] == '\n' && !format.check(joined.substr(0, end)).violation)
        ways.push_back({joined.substr(0, end), joined.substr(joined.find_first_not_of('\n', end))});
    }
    if (!ways.empty() && ways[0].output == ways.back().output) document.facts.samples.push_back(ways[0]);
  }
}

}  // namespace

Statement read(std::string_view text, const std::string& name) {
  std::optional<Document> document = document_in(text, name);
  if (!document) return read_short_notation(without_byte_order_mark(text), name);
  const auto is_on_input = [](const Document::Block& block) {
    return block.section == Document::Section::input;
  };
  if (document->facts.interactive && std::ranges::none_of(document->blocks, is_on_input)) {
    throw UsageError(
        "{}: the problem is interactive, and no section on hacks says what its interactor reads; choose that "
        "yourself, as in --input-format 'n x; 1 <= x <= n <= 1000', and then `stress new interactor` starts "
        "one",
        name);
  }
  part_joined_samples(*document, name);
  Statement statement = read_published(*document, name);
  for (const auto& [line, advice, assumption] : document->doubts) {
    if (assumption.empty()) statement.doubt(fmt::format("line {}: {}", line, advice));
    if (!assumption.empty() && !has(statement.assumptions, assumption))
      statement.assumptions.push_back(assumption);
  }

  return statement;
}

Facts read_facts(std::string_view text) {
  try {
    return read_document(text).value_or(Document()).facts;
  } catch (const UsageError&) {
    return {};
  }
}

}  // namespace stress::statement
