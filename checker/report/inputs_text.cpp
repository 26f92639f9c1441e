#include "report/inputs_text.hpp"

#include "report/visible.hpp"
#include "statement/judging_line.hpp"

namespace stress::text {
namespace {

std::string origin_of(const statement::Source& source) {
  constexpr std::size_t kLongestPassage = 100;
  if (source.passage.empty()) return source.is_from_samples ? "From the samples" : "Assumed";
  // A formula would only say the rule twice.
  const bool is_formula =
      source.passage.starts_with('$') && source.passage.find('$', 1) + 1 == source.passage.size();
  return fmt::format("Line {}{}", source.line,
                     is_formula ? "" : ": " + abridge(source.passage, kLongestPassage));
}

// A comment stands on a line of its own, since after an alphabet `#` is a character.
std::string notation_with_origins(const statement::Statement& statement) {
  const std::string notation = statement.format.notation();
  std::string text;
  std::string last_origin;
  for (const std::string_view line : lines_of(notation)) {
    const auto source = std::ranges::find(statement.sources, line, &statement::Source::rule);
    if (source != statement.sources.end() && origin_of(*source) != last_origin) {
      text += fmt::format("{}# {}\n", last_origin.empty() ? "\n" : "", origin_of(*source));
      last_origin = origin_of(*source);
    }
    text += fmt::format("{}\n", line);
  }
  return text;
}

}  // namespace

std::string described(const ProblemStatement& statement) {
  const statement::Facts& facts = statement.facts;
  std::string text =
      statement.is_guess ? "# A guess: check it against the statement, and widen its bounds.\n" : "";
  text += notation_with_origins(statement);
  const std::string judging = statement::judging_line(facts);
  text += (judging.empty() || statement.sources.empty() ? "" : "\n") + judging;
  if (!facts.samples.empty())
    text += fmt::format("\n# The statement has {}, which this text lacks.\n",
                        format_count(facts.samples.size(), "sample"));
  for (const std::string& assumption : statement.assumptions) text += fmt::format("# {}\n", assumption);
  Words passages = statement.unread;
  std::erase_if(passages, [&](const std::string& passage) { return has(statement.doubts, passage); });
  if (!passages.empty())
    text += fmt::format("\n# Unread. Write each as a constraint, or delete it if it is none:\n{}\n",
                        join(passages, "\n"));
  if (!statement.doubts.empty())
    text +=
        fmt::format("\n# In doubt. Check each against the statement, correct the above, and delete it:\n{}\n",
                    join(statement.doubts, "\n"));
  return visible(text, true);
}

std::string unread(const Words& sentences, std::string_view consequence, const Style& style) {
  std::string text = fmt::format("{}  {}\n", style.caution("unread"), consequence);
  for (const std::string& sentence : sentences) text += fmt::format("  {}\n", visible(sentence));
  return text;
}

std::string guessed(std::string_view notation, std::string_view consequence, const Style& style) {
  std::string text = fmt::format("{}  {}\n", style.caution("guessed"), consequence);
  for (const std::string_view line : lines_of(notation)) text += fmt::format("  {}\n", visible(line));
  return text;
}

}  // namespace stress::text
