#include "statement/text/samples.hpp"

#include <map>

#include "statement/text/blocks.hpp"
#include "statement/text/characters.hpp"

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

bool is_blank_line(const PageLine& line) { return trim(line.text).empty(); }

bool is_filler(const PageLine& line) {
  return is_blank_line(line) || is_among(lowercase(trim(line.text)), "copy copycopy") ||
         trim(line.text) == "Copy to clipboard";
}

bool reads_as_prose(const PageLine& line) {
  const std::string_view text = trim(line.text);
  const std::size_t words = count_words(spans_of(text));
  return words > 3 || (words > 0 && contains(text, " ") && ends_with_any(text, ".:,"));
}

struct Fenced {
  std::string text;
  bool follows_another;  // with nothing between them
};

std::vector<Fenced> take_fenced(Page& lines) {
  std::vector<Fenced> blocks;
  for (auto from = lines.begin();;) {
    const auto opening = std::find_if(from, lines.end(), is_fence);
    const auto closing = opening == lines.end() ? opening : std::find_if(opening + 1, lines.end(), is_fence);
    if (closing == lines.end()) break;
    blocks.push_back(
        {sample_text(opening + 1, closing), !blocks.empty() && std::all_of(from, opening, is_filler)});
    from = closing + 1;
  }
  std::erase_if(lines, [](const PageLine& line) { return line.kind != PageLine::Kind::ordinary; });
  return blocks;
}

// Unlike a piece of an explanation's formula, or of the page around a statement.
bool looks_like_output(const PageLine& line) {
  const auto is_usual = [](char c) { return is_alphanumeric(c) || contains(" .-#", {&c, 1}); };
  return std::ranges::all_of(line.text, is_usual) && count_words(spans_of(line.text)) < 2;
}

// Nothing but its looks tells where a sample without fences ends, unless the next heading is its output's.
std::optional<std::string> take_unfenced(Page& lines, bool runs_to_heading) {
  const auto begin = std::ranges::find_if_not(lines, is_filler);
  const auto prose = runs_to_heading ? lines.end() : std::find_if(begin, lines.end(), reads_as_prose);
  auto end = prose;
  while (end != begin && is_filler(end[-1])) --end;
  if (begin == end) return std::nullopt;
  if (!runs_to_heading) {
    const bool set_apart = end != prose || prose == lines.end();
    const bool starts_sentence = set_apart || span_of(prose->text, is_latin) > 1;
    const bool alike =
        std::all_of(begin, end, looks_like_output) || (set_apart && !looks_like_output(*begin));
    if (!starts_sentence || !alike || (prose != lines.end() && std::any_of(begin, end, is_blank_line)))
      return std::nullopt;
  }
  std::string text = sample_text(begin, end);
  lines.erase(lines.begin(), end);
  return text;
}

std::string number_in(std::string heading) {
  std::erase_if(heading, [](char c) { return !is_digit(c); });
  return heading;
}

}  // namespace

std::vector<Sample> take_samples(std::vector<Chapter>& chapters) {
  std::vector<Sample> samples;
  std::map<std::string, std::size_t> awaiting_output;  // by the number in the heading
  for (std::size_t i = 0; i < chapters.size(); ++i) {
    auto& [topic, heading, lines] = chapters[i];
    if (topic < Chapter::Topic::examples) continue;
    const std::vector<Fenced> fenced = take_fenced(lines);
    if (topic == Chapter::Topic::examples) {
      for (std::size_t k = 1; k < fenced.size() && fenced[k].follows_another; k += 2) {
        samples.push_back({fenced[k - 1].text, fenced[k].text});
      }
      continue;
    }
    const bool before_output =
        i + 1 < chapters.size() && chapters[i + 1].topic == Chapter::Topic::sample_output;
    const auto text = fenced.empty() ? take_unfenced(lines, before_output) : fenced[0].text;
    const auto awaiting = awaiting_output.extract(number_in(heading));
    if (topic == Chapter::Topic::sample_output) {
      if (awaiting) samples[awaiting.mapped()].output = text;
    } else if (text) {
      awaiting_output[number_in(heading)] = samples.size();
      samples.push_back({*text, std::nullopt});
    }
  }
  return samples;
}

}  // namespace stress::statement
