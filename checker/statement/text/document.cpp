#include "statement/text/document.hpp"

#include <iterator>

#include "statement/lexicon/english/small_words.hpp"
#include "statement/lexicon/lexicon.hpp"
#include "statement/text/characters.hpp"
#include "statement/text/copying/paste.hpp"
#include "statement/text/formulas/unmarked.hpp"
#include "statement/text/sections/facts.hpp"
#include "statement/text/sections/headings.hpp"
#include "statement/text/sections/output_section.hpp"
#include "statement/text/sections/samples.hpp"
#include "statement/text/sections/trimming.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

Document::Section section_of(Heading topic) {
  using enum Document::Section;
  constexpr Document::Section kSections[] = {story, constraints, input, output, interaction, hacks};
  return topic <= Heading::hacks ? kSections[static_cast<std::size_t>(topic)] : notes;
}

// In the short notation "# Input" is a comment, and "input" a name; what follows either is no sentence.
bool describes_input(const Chapter& chapter) {
  if (chapter.topic != Heading::input && chapter.topic != Heading::interaction) return false;
  if (!chapter.heading.starts_with('#') && chapter.heading != lowercase(chapter.heading)) return true;
  if (std::ranges::count(chapter.lines, PageLine::Kind::fence, &PageLine::kind) > 0) return true;
  for (const PageLine& line : chapter.lines) {
    const std::string_view text = trim(line.text);
    if (text.empty() || text.starts_with('#')) continue;
    if (starts_with_any(text, ">|*`") || text.starts_with("- ") || text.find_first_of("$\\") != text.npos)
      return true;
    const auto words = split(text, ' ');
    if ((words.size() > 2 && text.ends_with('.')) || !is_ascii(text[0])) return true;
    return std::ranges::any_of(
        words, [](auto word) { return is_among(lowercase(word), small_words::kNotInNotation); });
  }
  return false;
}

// The notation may hold sentences, but it starts with names, lists or bounds.
bool starts_as_notation(const Page& page) {
  for (const PageLine& line : page) {
    const std::string_view text = trim(line.text);
    if (text.empty() || text.starts_with('#')) continue;
    const bool is_sentence =
        is_prose(text) && (text.ends_with('.') || !is_ascii(text[0]) || count_words(text) > 9);
    if (is_sentence && !contains(text, "[") && !contains(text, "; ")) return false;
    if (count_words(text) == 0 || text.find_first_of("[;<=:") != text.npos) return true;
  }
  return true;
}

// A paste of a sample alone has only "Input" and "Output" above its numbers.
void name_bare_sample(Chapters& chapters) {
  if (chapters.size() != 3 || chapters[1].topic != Heading::input || chapters[2].topic != Heading::output)
    return;
  const Page& lines = chapters[1].lines;
  const auto is_data = [](const PageLine& line) {
    return line.text.find_first_not_of("0123456789-. ") == line.text.npos;
  };
  if (!std::ranges::all_of(lines, is_data)) return;
  chapters[1].topic = Heading::sample_input;
  chapters[2].topic = Heading::sample_output;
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

// What an interactor reads is told only to hackers, and the samples are dialogues.
void take_hacks_for_input(Document& document) {
  using enum Document::Section;
  bool has_begun = false;
  for (Document::Block& block : document.blocks) {
    if (block.section == interaction && !has_begun) {
      const auto phrases = headings().all(tokens_of(block.lines[0]));
      has_begun = std::ranges::count(phrases, Heading::hacks, &Phrase<Heading>::meaning) > 0;
    }
    const bool is_on_hacks = block.section == hacks || (block.section == interaction && has_begun);
    if (is_on_hacks || block.section == input) block.section = is_on_hacks ? input : story;
  }
  document.facts.samples.clear();
  document.joined_samples.clear();
  document.facts.several_answers = false;
}

}  // namespace

std::optional<Document> read_document(std::string_view text) {
  if (text.size() > kLargestStatement) {
    throw UsageError(
        "a statement may have at most {}; keep only its sections on the input and the constraints",
        format_size(kLargestStatement));
  }
  const Page page = page_of(text);
  Chapters chapters = chapters_of(page);
  name_bare_sample(chapters);
  const auto has_chapter = [&](Heading topic) {
    return std::ranges::count(chapters, topic, &Chapter::topic) > 0;
  };
  const bool has_sample = has_chapter(Heading::sample_output) || has_chapter(Heading::sample_table);
  if (std::ranges::none_of(chapters, describes_input) && !has_sample && starts_as_notation(page))
    return std::nullopt;

  Document document;
  read_limits_and_files(page, document.facts);
  take_samples(chapters, document);
  std::erase_if(chapters, [](const Chapter& chapter) { return chapter.topic == Heading::footer; });
  document.facts.interactive = has_chapter(Heading::interaction);
  const bool is_all_one = !has_chapter(Heading::input) && !document.facts.interactive;
  for (Chapter& chapter : chapters) {
    if (is_all_one && chapter.topic == Heading::story) chapter.topic = Heading::input;
  }
  mend_paste(chapters);
  drop_page_top(chapters);
  drop_subtasks(chapters);
  std::vector<MarkedBlock> blocks;
  for (const Chapter& chapter : chapters) {
    std::ranges::move(blocks_of(chapter.lines, section_of(chapter.topic)), std::back_inserter(blocks));
  }
  document.doubts = mark_formulas(blocks, document.facts.samples);
  for (const MarkedBlock& marked : blocks) {
    Document::Block block = plain_block(marked);
    if (!block.lines.empty()) document.blocks.push_back(std::move(block));
  }
  read_judging(document.blocks, document.facts);
  read_output_section(document.blocks, document.facts);
  if (document.facts.interactive) take_hacks_for_input(document);
  return document;
}

}  // namespace stress::statement
