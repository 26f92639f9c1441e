#include "statement/text/document.hpp"

#include <iterator>

#include "statement/text/characters.hpp"
#include "statement/text/facts.hpp"
#include "statement/text/paste.hpp"
#include "statement/text/samples.hpp"
#include "statement/text/unmarked.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

constexpr std::string_view kWordsOfProse = "the integer integers contains consists given follows following";

Document::Section section_of(Chapter::Topic topic) {
  switch (topic) {
    case Chapter::Topic::story:
      return Document::Section::story;
    case Chapter::Topic::constraints:
      return Document::Section::constraints;
    case Chapter::Topic::input:
      return Document::Section::input;
    case Chapter::Topic::output:
    case Chapter::Topic::interaction:
      return Document::Section::output;
    default:
      return Document::Section::notes;
  }
}

// In the short notation "# Input" is a comment, and "input" a name; what follows either is no sentence.
bool describes_input(const Chapter& chapter) {
  if (chapter.topic != Chapter::Topic::input && chapter.topic != Chapter::Topic::interaction) return false;
  if (!chapter.heading.starts_with('#') && chapter.heading != lowercase(chapter.heading)) return true;
  if (std::ranges::count(chapter.lines, PageLine::Kind::fence, &PageLine::kind) > 0) return true;
  for (const PageLine& line : chapter.lines) {
    const std::string_view text = trim(line.text);
    if (text.empty() || text.starts_with('#')) continue;
    if (starts_with_any(text, ">|*`") || text.starts_with("- ") || text.find_first_of("$\\") != text.npos)
      return true;
    const auto words = split(text, ' ');
    if (words.size() > 5 && text.ends_with('.')) return true;
    return std::ranges::any_of(words, [](auto word) { return is_among(lowercase(word), kWordsOfProse); });
  }
  return false;
}

Document::Block plain_block(const MarkedBlock& marked) {
  Document::Block block = marked.block;
  for (const Spans& row : marked.rows) {
    if (block.kind == Document::Block::Kind::text) {
      append(block.lines, sentences_of(row));
    } else if (std::string line = layout_line_of(row); !line.empty()) {
      const bool repeats_dots = line == "..." && !block.lines.empty() && block.lines.back() == line;
      if (!repeats_dots) block.lines.push_back(std::move(line));
    }
  }
  return block;
}

}  // namespace

std::optional<Document> read_document(std::string_view text) {
  if (text.size() > kLargestStatement) {
    throw UsageError(
        "a statement may have at most {}; keep only its sections on the input and the constraints",
        format_size(kLargestStatement));
  }
  std::vector<Chapter> chapters = chapters_of(page_of(text));
  if (std::ranges::none_of(chapters, describes_input)) return std::nullopt;

  std::vector<Sample> samples = take_samples(chapters);
  mend_paste(chapters);
  std::vector<MarkedBlock> blocks;
  for (const Chapter& chapter : chapters) {
    std::ranges::move(blocks_of(chapter.lines, section_of(chapter.topic)), std::back_inserter(blocks));
  }

  Document document;
  document.doubts = mark_formulas(blocks);
  for (const MarkedBlock& marked : blocks) {
    Document::Block block = plain_block(marked);
    if (!block.lines.empty()) document.blocks.push_back(std::move(block));
  }
  document.facts = facts_of(document.blocks);
  document.facts.samples = std::move(samples);
  document.facts.interactive |=
      std::ranges::count(chapters, Chapter::Topic::interaction, &Chapter::topic) > 0;
  return document;
}

}  // namespace stress::statement
