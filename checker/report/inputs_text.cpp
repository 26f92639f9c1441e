#include "report/inputs_text.hpp"

#include "report/visible.hpp"
#include "statement/judging_line.hpp"

namespace stress::text {

std::string described(const ProblemStatement& statement) {
  const statement::Facts& facts = statement.facts;
  std::string text =
      statement.is_guess ? "# A guess: check it against the statement, and widen its bounds.\n" : "";
  text += statement.format.notation();
  if (!text.ends_with('\n')) text += '\n';
  text += statement::judging_line(facts);
  if (!facts.samples.empty())
    text += fmt::format("\n# The statement has {}, which this text lacks.\n",
                        format_count(facts.samples.size(), "sample"));
  for (const std::string& assumption : statement.assumptions) text += fmt::format("# {}\n", assumption);
  if (!statement.unread.empty())
    text += fmt::format("\n# Unread. Write each as a constraint, or delete it if it is none:\n{}\n",
                        join(statement.unread, "\n"));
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
