#include "statement/text/sections/outline.hpp"

#include "statement/lexicon/lexicon.hpp"
#include "statement/text/characters.hpp"
#include "statement/text/sections/facts.hpp"
#include "statement/text/sections/headings.hpp"

namespace stress::statement {
namespace {

// A line that may be a heading.
struct Title {
  std::size_t at;
  Heading topic;
  std::string_view heading;
  std::string_view rest;  // "Input: The first line..." is a heading with its first sentence
  bool has_prose = false;
};

bool names_a_stream(std::string_view line) {
  line = trim(line);
  return heading_of(line) == Heading::stream || (!line.empty() && file_named_in(line) == line);
}

// "input   output", "standard input   standard output" or "a.in   a.out", side by side.
bool heads_columns(std::string_view line) {
  line = trim(line.starts_with('|') ? line.substr(1) : line);
  const std::size_t gap = std::min({line.find("  "), line.find('\t'), line.find('|')});
  if (gap == line.npos || line.size() > 200) return false;
  const std::string_view left = line.substr(0, gap);
  const std::string_view right = line.substr(gap + 1);
  if (names_a_stream(left) && names_a_stream(right)) return true;
  const auto first = heading_of(left);
  const auto second = heading_of(right);
  return (first == Heading::input || first == Heading::sample_input) &&
         (second == Heading::output || second == Heading::sample_output);
}

bool claims_copyright(std::string_view line) {
  if (line.size() > 200 || count_words(line) < 2 || line.find_first_of("0123456789") == line.npos)
    return false;
  return contains(line, "©") || std::ranges::any_of(headings().all(tokens_of(line)), [](const auto& phrase) {
           return phrase.meaning == Heading::copyright;
         });
}

std::optional<Title> title_at(const Page& page, std::size_t at) {
  const std::string_view text = trim(page[at].text);
  if (page[at].kind != PageLine::Kind::ordinary) {  // a fence may be labelled as a sample, as in "```input1"
    const bool labelled = page[at].kind == PageLine::Kind::fence && ends_with_any(text, "0123456789");
    const auto topic = labelled ? heading_of(text) : std::nullopt;
    if (topic != Heading::input && topic != Heading::output) return std::nullopt;
    return Title{at, topic == Heading::input ? Heading::sample_input : Heading::sample_output, text, ""};
  }
  if (count_words(text) == 0 || text.starts_with("- ") || text.starts_with("* ")) return std::nullopt;
  if (heads_columns(text)) return Title{at, Heading::sample_table, text, ""};
  if (claims_copyright(text)) return Title{at, Heading::footer, "", ""};
  Title title{at, Heading::filler, text, ""};
  const std::size_t colon = std::min(text.find(':'), text.find("："));
  if (colon != text.npos && !text.starts_with('#') && (text[0] < 'a' || text[0] > 'z')) {
    title.heading = text.substr(0, colon);
    title.rest = text.substr(colon + (text[colon] == ':' ? 1 : 3));
    title.rest = trim(title.rest.substr(title.rest.starts_with("**") ? 2 : 0));
  }
  title.topic = text.starts_with('|') ? Heading::filler : heading_of(title.heading).value_or(Heading::filler);
  return title.topic < Heading::filler ? std::optional(title) : std::nullopt;
}

std::vector<Title> titles_in(const Page& page) {
  std::vector<Title> titles;
  for (std::size_t at = 0; at < page.size(); ++at) {
    auto title = title_at(page, at);
    if (!title) continue;
    std::string_view first = title->rest;
    for (std::size_t next = at + 1; first.empty() && next < page.size(); ++next)
      first = trim(page[next].text);
    // "input / standard input" is a page's header.
    if (title->topic < Heading::interaction && names_a_stream(first)) continue;
    title->has_prose =
        is_prose(first) || (count_words(first) > 2 && !heading_of(first)) || contains(first, "$");
    titles.push_back(*title);
  }
  return titles;
}

// Where the section on the input starts. An earlier "Input" that no section on the output follows is a
// menu's.
std::size_t start_of_input(const std::vector<Title>& titles) {
  std::optional<std::size_t> start;
  for (const Title& title : titles) {
    const bool is_on_input = title.topic == Heading::input || (!start && title.topic == Heading::interaction);
    if (is_on_input && title.has_prose) {
      start = title.at;
    } else if (start && title.topic > Heading::input &&
               (title.has_prose || title.topic >= Heading::example)) {
      break;
    }
  }
  return start.value_or(0);
}

class Outliner {
 public:
  explicit Outliner(const Page& page) {
    const std::vector<Title> titles = titles_in(page);
    start_ = start_of_input(titles);
    for (std::size_t at = start_; at-- > 0;) top_ = gives_limit(page[at].text) ? at : top_;
    auto title = titles.begin();
    for (std::size_t at = 0; at < page.size(); ++at) {
      const Title* here = title != titles.end() && title->at == at ? &*title++ : nullptr;
      const bool opens = here != nullptr && is_heading(*here);
      if (opens) open(*here);
      if (!opens || page[at].kind == PageLine::Kind::fence) chapters.back().lines.push_back(page[at]);
      if (opens && !here->rest.empty())
        chapters.back().lines.push_back({std::string(here->rest), page[at].number});
    }
  }

  Chapters chapters{1};

 private:
  [[nodiscard]] bool is_heading(const Title& title) const {
    const Heading topic = title.topic;
    const Heading last = chapters.back().topic;
    const bool is_marked = title.heading.starts_with('#');
    if (topic == Heading::story && (title.at < top_ || (!title.has_prose && !is_marked))) return false;
    if (last == Heading::footer && !title.has_prose && topic < Heading::example) return false;
    if (title.at < start_) {
      if (topic == Heading::input || topic == Heading::footer) return false;
      if (topic > Heading::constraints && topic < Heading::sample_input && !is_marked) return false;
    }
    if (topic == Heading::footer) return has_output_ || last >= Heading::example;
    // Within a section, "Note: ..." and "Example: ..." are remarks that belong to it.
    const bool is_remark = topic != Heading::constraints && topic != Heading::input &&
                           topic != Heading::output && topic < Heading::sample_table;
    if (!title.rest.empty() && is_remark && (last < Heading::example || topic == Heading::story))
      return false;
    // A line of a sample may be any word.
    const bool is_data =
        last > Heading::examples && is_latin(title.heading[0]) && title.heading == lowercase(title.heading);
    return !is_data || topic == Heading::input || topic == Heading::output || topic >= Heading::sample_table;
  }

  void open(const Title& title) {
    const Heading last = chapters.back().topic;
    Heading topic = title.topic;
    const bool is_ascii_title = std::ranges::all_of(title.heading, is_ascii);
    // The same statement starts again in another language.
    if (topic <= Heading::input && title.has_prose && has_output_ && is_ascii_title != is_in_ascii_)
      has_input_ = has_output_ = is_past_samples_ = false;
    const bool among_samples = last >= Heading::example && title.at != start_;
    if (topic == Heading::input && ((has_input_ && has_output_) || is_past_samples_ ||
                                    (among_samples && (has_input_ || !title.has_prose))))
      topic = Heading::sample_input;
    if (topic == Heading::output && last == Heading::sample_input) {
      // With nothing between them, the two head the columns of a table.
      const auto is_empty = [](const PageLine& line) { return trim(line.text).empty(); };
      if (heading_of(chapters.back().heading) == Heading::input &&
          std::ranges::all_of(chapters.back().lines, is_empty)) {
        chapters.back().topic = Heading::sample_table;
        return;
      }
      topic = Heading::sample_output;
    }
    if (topic == Heading::input) is_in_ascii_ = is_ascii_title;
    has_input_ |= topic == Heading::input;
    has_output_ |= topic == Heading::output || topic == Heading::interaction;
    is_past_samples_ |= topic == Heading::sample_output && title.at > start_ && has_input_;
    chapters.push_back({topic, std::string(title.heading), {}});
  }

  std::size_t top_ = 0;    // where the limits stand, below the menus
  std::size_t start_ = 0;  // of the section on the input
  bool has_input_ = false;
  bool has_output_ = false;
  bool is_past_samples_ = false;
  bool is_in_ascii_ = true;
};

void keep_one_language(Chapters& chapters) {
  const auto is_foreign = [](const Chapter& chapter) {
    return !std::ranges::all_of(chapter.heading, is_ascii);
  };
  const auto is_twice = [&](Heading topic) {
    bool seen[2] = {};
    for (const Chapter& chapter : chapters) seen[is_foreign(chapter) ? 1 : 0] |= chapter.topic == topic;
    return seen[0] && seen[1];
  };
  if (!is_twice(Heading::input)) return;
  const bool with_samples = is_twice(Heading::sample_input);
  std::erase_if(chapters, [&](const Chapter& chapter) {
    return is_foreign(chapter) && (with_samples || chapter.topic < Heading::example);
  });
}

}  // namespace

Chapters chapters_of(const Page& page) {
  Chapters chapters = Outliner(page).chapters;
  keep_one_language(chapters);
  return chapters;
}

}  // namespace stress::statement
