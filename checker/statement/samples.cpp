#include "statement/samples.hpp"

#include "statement/blocks.hpp"
#include "statement/characters.hpp"

namespace stress::statement {
namespace {

bool is_fence(const PageLine& line) { return line.kind == PageLine::Kind::fence; }

std::string sample_text(Page::const_iterator begin, Page::const_iterator end) {
  std::string text;
  for (auto line = begin; line != end; ++line) {
    text += decode_entities(replace_all(line->text, kZeroWidthSpace, ""));
    while (text.ends_with(' ') || text.ends_with('\t')) text.pop_back();
    text += '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  return text.empty() ? text : text + '\n';
}

// Takes every fenced block.
Words take_fenced(Page& lines) {
  Words texts;
  for (auto opening = std::ranges::find_if(lines, is_fence); opening != lines.end();) {
    const auto closing = std::find_if(opening + 1, lines.end(), is_fence);
    if (closing == lines.end()) break;
    texts.push_back(sample_text(opening + 1, closing));
    opening = std::find_if(closing + 1, lines.end(), is_fence);
  }
  std::erase_if(lines, [](const PageLine& line) { return line.kind != PageLine::Kind::ordinary; });
  return texts;
}

bool is_blank_line(const PageLine& line) { return trim(line.text).empty(); }

bool is_filler(const PageLine& line) {
  return is_blank_line(line) || is_among(lowercase(trim(line.text)), "copy copycopy") ||
         trim(line.text) == "Copy to clipboard";
}

bool reads_as_prose(const PageLine& line) {
  const std::string_view text = trim(line.text);
  const std::size_t words = count_words(spans_of(text));
  return words > 3 || (words > 0 && contains(text, " ") && text.find_last_of(".:,") + 1 == text.size());
}

// Nothing but its looks tells where a sample without fences ends, and its explanation begins.
std::optional<std::string> take_unfenced(Page& lines, bool is_input) {
  const auto begin = std::ranges::find_if_not(lines, is_filler);
  auto end = lines.end();
  if (!is_input) {
    const auto prose = std::find_if(begin, end, reads_as_prose);
    const auto gap = std::find_if(begin, prose, is_blank_line);
    // An explanation that starts with a formula, or a line of the output that is prose?
    const bool certain = prose == end || (gap != prose && std::all_of(gap, prose, is_blank_line));
    if (!certain) return std::nullopt;
    end = prose;
  }
  while (end != begin && is_filler(end[-1])) --end;
  if (begin == end) return std::nullopt;
  std::string text = sample_text(begin, end);
  lines.erase(lines.begin(), end);
  return text;
}

}  // namespace

std::vector<Sample> take_samples(std::vector<Chapter>& chapters) {
  std::vector<Sample> samples;
  bool awaits_output = false;
  for (auto& [topic, heading, lines] : chapters) {
    if (topic < Chapter::Topic::examples) continue;
    const bool is_input = topic == Chapter::Topic::sample_input;
    const Words fenced = take_fenced(lines);
    if (topic == Chapter::Topic::examples) {
      if (fenced.size() == 2) samples.push_back({fenced[0], fenced[1]});
      continue;
    }
    const auto text = fenced.empty() ? take_unfenced(lines, is_input) : fenced[0];
    if (text && is_input) samples.push_back({*text, std::nullopt});
    if (text && !is_input && awaits_output) samples.back().output = text;
    awaits_output = text && is_input;
  }
  return samples;
}

}  // namespace stress::statement
