#include "statement/text/sections/samples.hpp"

#include <map>

#include "statement/text/characters.hpp"
#include "statement/text/sections/headings.hpp"

namespace stress::statement {
namespace {

using PageCursor = Page::const_iterator;
using SampleList = std::vector<Sample>;

bool is_fence(const PageLine& line) { return line.kind == PageLine::Kind::fence; }
bool is_blank_line(const PageLine& line) { return trim(line.text).empty(); }

bool is_filler(const PageLine& line) {
  return line.text.find_first_not_of("| \t") == line.text.npos || heading_of(line.text) == Heading::button;
}

bool is_numeric(const PageLine& line) {
  return line.text.find_first_not_of("0123456789-. \t") == line.text.npos && !is_blank_line(line);
}

bool reads_as_prose(const PageLine& line) {
  return is_prose(line.text) || count_words(line.text) > 3 ||
         (count_words(line.text) > 0 && std::ranges::count(line.text, '$') > 1);
}

// Unlike a piece of an explanation's formula, or of the page around a statement.
bool looks_like_output(const PageLine& line) {
  const auto is_usual = [](char c) { return is_alphanumeric(c) || contains(" .-#:", {&c, 1}); };
  return std::ranges::all_of(line.text, is_usual) && count_words(line.text) < 2;
}

bool holds_explanation(const PageLine& line) {
  return !std::ranges::all_of(line.text, is_ascii) || line.text.find_first_of("$=,") != line.text.npos ||
         (count_words(line.text) > 0 && line.text.ends_with('.'));
}

// Outside fences, an indentation that all lines share is the page's.
std::string sample_text(PageCursor begin, PageCursor end) {
  std::size_t indent = begin != end && begin->kind == PageLine::Kind::code ? 0 : std::string::npos;
  for (auto line = begin; line != end; ++line) indent = std::min(indent, line->text.find_first_not_of(" \t"));
  std::string text;
  for (auto line = begin; line != end; ++line) {
    text += decode_entities(
        replace_all(line->text.substr(std::min(indent, line->text.size())), kZeroWidthSpace, ""));
    while (text.ends_with(' ') || text.ends_with('\t')) text.pop_back();
    text += '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  return text.empty() ? text : text + '\n';
}

struct Fenced {
  std::string text;
  bool follows_another;  // with no more than a label between them
};

std::vector<Fenced> fenced_in(const Page& lines) {
  std::vector<Fenced> blocks;
  for (auto from = lines.begin();;) {
    const auto opening = std::find_if(from, lines.end(), is_fence);
    const auto closing = opening == lines.end() ? opening : std::find_if(opening + 1, lines.end(), is_fence);
    if (closing == lines.end()) return blocks;
    blocks.push_back(
        {sample_text(opening + 1, closing), !blocks.empty() && std::none_of(from, opening, reads_as_prose)});
    from = closing + 1;
  }
}

void add_pairs(const std::vector<Fenced>& fenced, SampleList& samples) {
  for (std::size_t k = 1; k < fenced.size() && fenced[k].follows_another; k += 2)
    samples.push_back({fenced[k - 1].text, fenced[k].text});
}

enum class Ending { heading, explanation, page, either };  // what may come after a sample

// A paste may print a formula twice, first with a line for each symbol.
bool ends_in_copy_of(PageCursor begin, PageCursor prose) {
  const std::string start = replace_all(prose->text, " ", "");
  std::string copy;
  for (auto line = prose; line - begin > 1 && copy.size() < 20;) {
    if (start.starts_with(copy.insert(0, (--line)->text))) return true;
  }
  return prose->text.starts_with(' ') ||
         (prose - begin > 1 && prose[-1].text.size() < 4 && prose[-1].text.ends_with(' '));
}

// Nothing but its looks tells where a sample without fences ends, unless a heading does.
std::optional<std::string> take_unfenced(Page& lines, Ending ending) {
  const auto begin = std::ranges::find_if_not(lines, is_filler);
  if (begin == lines.end()) return std::nullopt;
  auto stop = ending == Ending::heading
                  ? lines.end()
                  : std::find_if(begin, lines.end(), reads_as_prose(*begin) ? is_blank_line : reads_as_prose);
  // After a blank line, what looks unlike the lines before it is no part of them.
  const auto gap = std::find_if(begin, stop, is_blank_line);
  if (ending != Ending::heading && std::all_of(begin, gap, looks_like_output) &&
      !std::all_of(gap, stop, looks_like_output))
    stop = gap;
  auto end = stop;
  while (end != begin && is_filler(end[-1])) --end;
  const bool is_closed = stop == lines.end() && ending == Ending::explanation;
  const bool is_set_apart = end != stop || stop == lines.end() || is_blank_line(*stop);
  const bool is_alike = std::all_of(begin, end, looks_like_output);
  const bool is_sure = ending == Ending::heading ||
                       (is_set_apart && (is_alike || !looks_like_output(*begin))) ||
                       (is_closed && std::none_of(begin, end, holds_explanation)) ||
                       (!is_set_apart && (is_alike || (end - begin == 1 && !contains(begin->text, " "))) &&
                        ending != Ending::page && gap == stop && !ends_in_copy_of(begin, stop));
  if (!is_sure) return std::nullopt;
  std::string text = sample_text(begin, end);
  lines.erase(lines.begin(), end);
  return text;
}

// HackerRank explains each line of a sample on its right, below "STDIN   Function" and a rule.
void drop_annotations(Page& lines) {
  const auto head =
      std::ranges::find_if(lines, [](const PageLine& line) { return !is_fence(line) && !is_filler(line); });
  if (lines.end() - head < 3 || heading_of(head->text.substr(0, head->text.find("  "))) != Heading::stream)
    return;
  if (!contains(head[1].text, "--  ")) return;
  for (auto line = lines.erase(head, head + 2); line != lines.end(); ++line)
    line->text.resize(std::min(line->text.size(), line->text.find("  ", span_of(line->text, is_space))));
}

// The cells of a row, whose output starts near `column`. The first row sets that.
std::pair<std::string, std::string> cells_of(const std::string& row, std::size_t& column) {
  std::size_t cut = row.find('\t');
  if (cut == row.npos) {
    const std::size_t first = row.find_first_not_of(' ');
    const std::size_t gap =
        column != row.npos && first + 4 >= column && first > 4 ? 0 : row.find("   ", first);
    cut = std::min(row.find_first_not_of(' ', std::min(gap, row.size())), row.size());
  }
  if (column == row.npos && cut < row.size()) column = cut;
  return {std::string(trim(row.substr(0, cut))), std::string(trim(row.substr(cut)))};
}

// A PDF prints the columns side by side. A browser prints one cell after the other, and may not part them.
void take_table(Page& lines, bool holds_several, Document& document) {
  const auto begin = std::ranges::find_if_not(lines, is_filler);
  if (begin == lines.end()) return;
  auto end = std::find_if(begin + 1, lines.end(), reads_as_prose);
  while (is_filler(end[-1])) --end;
  const Page rows(begin, end);
  lines.erase(lines.begin(), end);
  SampleList& samples = document.facts.samples;
  std::size_t column = std::string::npos;
  if (cells_of(rows[0].text, column).second.empty()) {
    const auto border =
        rows.size() == 2
            ? rows.begin() + 1
            : std::ranges::find_if(rows, [](const PageLine& row) { return contains(row.text, "\t"); });
    if (border == rows.end() || (rows.size() > 2 && (holds_several || !is_blank_line(*border))))
      return document.joined_samples.push_back(sample_text(rows.begin(), rows.end()));
    return samples.push_back({sample_text(rows.begin(), border),
                              sample_text(std::find_if_not(border, rows.end(), is_filler), rows.end())});
  }
  const bool is_one_line_each = std::ranges::all_of(rows, [&](const PageLine& row) {
    const auto [input, output] = cells_of(row.text, column);
    return input.empty() == output.empty();
  });
  bool starts = true;
  for (const PageLine& row : rows) {
    const auto [input, output] = cells_of(row.text, column);
    const bool is_full = !input.empty() && !output.empty();
    if (is_full && starts) samples.push_back({"", ""});
    if (samples.empty()) continue;
    if (!input.empty()) samples.back().input += input + '\n';
    if (!output.empty()) *samples.back().output += output + '\n';
    starts = holds_several && (!is_full || is_one_line_each);
  }
}

// Under headings that no lexicon has, a sample is a label and numbers, and then another label and more lines.
void take_unnamed(Page& lines, SampleList& samples) {
  const auto is_label = [](const PageLine& line) {
    return count_words(line.text) > 0 && count_words(line.text) < 5;
  };
  Page kept;
  for (auto at = lines.cbegin(); at != lines.cend();) {
    const auto next = [&](PageCursor from) {
      return std::find_if(from, lines.cend(),
                          [](const PageLine& line) { return !is_fence(line) && !is_filler(line); });
    };
    const auto end_of = [&](PageCursor from) {
      return std::find_if(from, lines.cend(), [](const PageLine& line) {
        return is_fence(line) || (line.kind == PageLine::Kind::ordinary && !is_numeric(line));
      });
    };
    const auto input = is_label(*at) ? next(at + 1) : lines.cend();
    const auto label = input != lines.cend() && is_numeric(*input) ? next(end_of(input)) : lines.cend();
    const auto output = label != lines.cend() && is_label(*label) ? next(label + 1) : lines.cend();
    if (output == lines.cend() || reads_as_prose(*output) || label->text == at->text) {
      kept.push_back(*at++);
      continue;
    }
    at = end_of(output + 1);
    samples.push_back({sample_text(input, end_of(input)), sample_text(output, at)});
  }
  lines = std::move(kept);
}

std::string number_in(std::string heading) {
  std::erase_if(heading, [](char c) { return !is_digit(c); });
  return heading;
}

// Sites that say only "Output" explain their samples under a heading of its own.
Ending ending_of(const Chapters& chapters, std::size_t at) {
  const auto& [topic, heading, lines] = chapters[at];
  const Heading next = at + 1 < chapters.size() ? chapters[at + 1].topic : Heading::footer;
  if (topic == Heading::sample_input) return next == Heading::sample_output ? Ending::heading : Ending::page;
  if (heading_of(heading) != Heading::output)
    return next == Heading::footer ? Ending::either : Ending::explanation;
  const auto starts_paragraph = [](const PageLine& one, const PageLine& two) {
    return is_blank_line(one) && reads_as_prose(two);
  };
  const bool is_closed =
      next != Heading::footer && std::ranges::adjacent_find(lines, starts_paragraph) == lines.end();
  return is_closed ? Ending::heading : Ending::page;
}

}  // namespace

void take_samples(Chapters& chapters, Document& document) {
  SampleList& samples = document.facts.samples;
  std::map<std::string, std::size_t> awaiting_output;  // by the number in the heading
  for (std::size_t i = 0; i < chapters.size(); ++i) {
    auto& [topic, heading, lines] = chapters[i];
    if (topic < Heading::example) continue;
    if (topic == Heading::sample_input) drop_annotations(lines);
    const std::vector<Fenced> fenced = fenced_in(lines);
    if (topic <= Heading::sample_table) {
      add_pairs(fenced, samples);
      if (topic == Heading::sample_table && fenced.empty())
        take_table(lines, i > 0 && chapters[i - 1].topic == Heading::examples && number_in(heading).empty(),
                   document);
    } else {
      const Ending ending = ending_of(chapters, i);
      // A lone "Input" below a statement is a box of the site's.
      if (topic == Heading::sample_input && ending == Ending::page && heading_of(heading) == Heading::input &&
          fenced.empty())
        continue;
      const auto text = fenced.empty() ? take_unfenced(lines, ending) : fenced[0].text;
      const auto awaiting = awaiting_output.extract(number_in(heading));
      if (topic == Heading::sample_output) {
        if (awaiting) samples[awaiting.mapped()].output = text;
      } else if (text) {
        awaiting_output[number_in(heading)] = samples.size();
        samples.push_back({*text, std::nullopt});
      }
    }
    if (!fenced.empty())
      std::erase_if(lines, [](const PageLine& line) { return line.kind != PageLine::Kind::ordinary; });
  }
  const bool has_input = std::ranges::count(chapters, Heading::input, &Chapter::topic) > 0;
  for (Chapter& chapter : chapters) {
    if (samples.empty() && (!has_input || chapter.topic >= Heading::example))
      take_unnamed(chapter.lines, samples);
  }
}

}  // namespace stress::statement
