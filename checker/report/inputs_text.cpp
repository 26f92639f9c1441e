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

std::string reach(const Reach& reach) {
  Words compared;
  Words alone;
  for (const auto& [dimension, judged, run] : reach.variables) {
    const auto up_to = [&name = dimension.name](const format::Extent& extent) {
      return fmt::format("{} = {:.19g}", visible(name), extent.greatest);
    };
    // A value is news only if it was held back.
    const bool is_news = dimension.is_length ? dimension.span > 0 : judged.distance < dimension.span / 16;
    if (is_news && judged.occurs) compared.push_back(up_to(judged));
    if (is_news && run.occurs && (!judged.occurs || run.greatest > judged.greatest))
      alone.push_back(up_to(run));
  }
  Words parts;
  if (!compared.empty()) parts.push_back("compared up to " + join(compared, ", "));
  if (!alone.empty()) parts.push_back("run alone up to " + join(alone, ", "));
  return parts.empty() ? "" : join(parts, "; ") + "\n";
}

}  // namespace stress::text
