#include "statement/text/sections/trimming.hpp"

#include "statement/lexicon/lexicon.hpp"
#include "statement/text/characters.hpp"
#include "statement/text/sections/facts.hpp"
#include "statement/text/sections/headings.hpp"

namespace stress::statement {
namespace {

enum class Reach { unsaid, some_tests, all_tests };

bool holds_formula(std::string_view line) {
  return contains(line, "$") || contains(line, "≤") || contains(line, "<");
}

// What the start of a sentence says: "Subtask 2 (30 points)", "For 40% of the tests", "In all tests".
Reach reach_of(std::string_view sentence) {
  std::string start(sentence.substr(0, 60));
  std::erase_if(start, [](char c) { return contains("$\\*#", {&c, 1}); });
  if (count_words(start) == 0) return Reach::unsaid;
  const Tokens tokens = tokens_of(clean_characters(start));
  for (const auto& [begin, end, meaning] : headings().all(tokens)) {
    if (begin > 5) break;
    if (meaning == Heading::all_tests) return Reach::all_tests;
    if (meaning == Heading::some_tests)
      return begin > 0 && tokens[begin - 1].text == "100" ? Reach::all_tests : Reach::some_tests;
    if (meaning == Heading::scoring && begin < 2 && end < tokens.size() &&
        tokens[end].kind != Token::Kind::word)
      return Reach::some_tests;
  }
  return Reach::unsaid;
}

std::size_t length_of_sentence(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    const std::string_view before = text.substr(0, at);
    const bool starts =
        text[at] >= 'A' && text[at] <= 'Z' && before.ends_with(". ") && !before.ends_with(".. ");
    if (starts || before.ends_with("。") || before.ends_with("；")) return at;
  }
  return text.size();
}

}  // namespace

void drop_page_top(Chapters& chapters) {
  Page& top = chapters[0].lines;
  const auto tells = [](const PageLine& line) {
    return line.kind != PageLine::Kind::ordinary || holds_formula(line.text) ||
           (is_prose(line.text) && !gives_limit(line.text) && !heading_of(line.text));
  };
  // Limits stand right below the title, unless the whole story is above them.
  const auto limits = std::ranges::find_if(top, [](const PageLine& line) { return gives_limit(line.text); });
  const bool has_own_chapter = chapters.size() > 1 && chapters[1].topic == Heading::story;
  if (limits != top.end() && has_own_chapter) return top.clear();
  const auto story = std::find_if(limits, top.end(), tells);
  top.erase(top.begin(), story != top.end() ? story : std::ranges::find_if(top, tells));
}

void drop_subtasks(Chapters& chapters) {
  Chapter general{Heading::constraints, "", {}};
  for (Chapter& chapter : chapters) {
    const bool is_read = chapter.topic <= Heading::input;
    Reach list = chapter.topic == Heading::scoring ? Reach::some_tests : Reach::unsaid;  // under a label
    const Reach usual = list;
    for (PageLine& line : chapter.lines) {
      if (line.kind != PageLine::Kind::ordinary || trim(line.text).empty()) continue;
      if (!starts_with_any(trim(line.text), "-*+") && count_words(line.text) > 0) list = usual;
      std::string kept;
      for (std::string_view rest = line.text; !rest.empty();) {
        const std::string_view sentence = rest.substr(0, length_of_sentence(rest));
        rest.remove_prefix(sentence.size());
        const Reach said = reach_of(sentence);
        const Reach reach = said == Reach::unsaid ? list : said;
        if (said != Reach::unsaid && rest.empty() && !holds_formula(sentence) && !sentence.ends_with('.')) {
          list = said;
          continue;
        }
        if (reach == Reach::all_tests && !is_read && chapter.topic >= Heading::scoring) {
          general.lines.push_back({std::string(sentence), line.number});
        } else if (reach != Reach::some_tests) {
          kept += sentence;
        }
      }
      line.text = kept;
    }
  }
  chapters.push_back(std::move(general));
}

}  // namespace stress::statement
