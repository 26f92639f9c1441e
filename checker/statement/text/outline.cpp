#include "statement/text/outline.hpp"

#include "statement/text/characters.hpp"

namespace stress::statement {
namespace {

using Topic = Chapter::Topic;

constexpr std::pair<Topic, std::string_view> kHeadings[] = {
    {Topic::story, "statement problem problemstatement description problemdescription task legend story"},
    {Topic::constraints, "constraints constraint limits restrictions inputconstraints 制約"},
    {Topic::input,
     "input inputs inputformat inputspecification inputdata inputdescription theinput inputandoutput 入力"},
    {Topic::output,
     "output outputs outputformat outputspecification outputdata outputdescription theoutput 出力"},
    {Topic::interaction, "interaction interactionprotocol"},
    {Topic::notes,
     "note notes hint hints explanation sampleexplanation explanationofsample scoring subtasks partialscore "
     "sampleinteraction sampleinputandoutput"},
    {Topic::examples,
     "sampleinputsampleoutput example examples sample samples sampletests sampletest サンプル"},
    {Topic::sample_input, "sampleinput exampleinput inputexample inputsample 入力例"},
    {Topic::sample_output,
     "sampleoutput exampleoutput outputexample outputsample outputforsampleinput 出力例"},
};

// Headings differ in their decoration: "## Input", "-----Input-----", "Sample Input 1 Copy",
// "@{keyword.input}".
std::optional<Topic> topic_named(std::string_view heading) {
  if (heading.size() > 60) return std::nullopt;
  std::string name;
  for (const char c : replace_all(heading, kZeroWidthSpace, "")) {
    if (is_latin(c) || !is_ascii(c)) name += lowercase(c);
    if (contains(",;<$\"`|", {&c, 1})) return std::nullopt;
  }
  for (const std::string_view command : {"keyword", "section", "subsection"}) {
    if (name.starts_with(command)) name.erase(0, command.size());
  }
  while (name.ends_with("copy")) name.resize(name.size() - 4);
  if (trim(heading).ends_with('.')) return std::nullopt;  // the end of a wrapped sentence
  for (const auto& [topic, names] : kHeadings) {
    if (is_among(name, names)) return topic;
  }
  return std::nullopt;
}

// As the second line of "input / standard input" does, in the header of a page.
bool names_a_stream(std::string_view line) {
  const std::string name = lowercase(trim(line));
  return name.size() < 40 && (name.starts_with("standard input") || name.starts_with("standard output") ||
                              is_among(name, "stdin stdout input.txt output.txt"));
}

class Outliner {
 public:
  explicit Outliner(const Page& page) {
    for (std::size_t i = 0; i < page.size(); ++i) {
      const PageLine& line = page[i];
      if (line.kind == PageLine::Kind::ordinary) {
        std::size_t next = i + 1;
        if (next < page.size() && trim(page[next].text).empty()) ++next;
        if ((next < page.size() && names_a_stream(page[next].text)) || !heading(line)) add(line);
      } else {
        code(line);
      }
    }
  }

  std::vector<Chapter> chapters{1};

 private:
  void add(const PageLine& line) { chapters.back().lines.push_back(line); }

  void open(Topic topic, std::string_view heading) {
    const Topic last = chapters.back().topic;
    const bool among_samples = last >= Topic::examples;
    const bool marked = heading.starts_with('#');
    if (topic == Topic::input &&
        ((has_input_ && has_output_) || (among_samples && (has_input_ || !marked)))) {
      topic = Topic::sample_input;
    }
    if (topic == Topic::output && last == Topic::sample_input) topic = Topic::sample_output;
    has_input_ |= topic == Topic::input;
    has_output_ |= topic == Topic::output || topic == Topic::interaction;
    chapters.push_back({topic, std::string(heading), {}});
  }

  bool heading(const PageLine& line) {
    const std::string_view text = trim(line.text);
    if (text.starts_with("- ") || text.starts_with("* ")) return false;
    if (const auto topic = topic_named(text)) {
      // A line of a sample may be any word.
      const bool data =
          chapters.back().topic > Topic::examples && is_latin(text[0]) && text == lowercase(text);
      if (data && topic != Topic::input && topic != Topic::output) return false;
      open(*topic, text);
      return true;
    }
    // "Input: The first line..." is a heading with its first sentence.
    const std::size_t colon = text.find(':');
    if (colon == text.npos || text.starts_with('#')) return false;
    const std::string_view label = text.substr(0, colon + 1);
    std::string_view rest = text.substr(colon + 1);
    if (rest.starts_with("**")) rest.remove_prefix(2);
    const auto topic = topic_named(label);
    if (!topic || label == lowercase(label) || names_a_stream(rest)) return false;
    // Within a section, "Note: ..." and "Example: ..." are remarks that belong to it.
    const bool remark = topic == Topic::notes || topic == Topic::examples || topic == Topic::story;
    if (remark && chapters.back().topic < Topic::examples) return false;
    open(*topic, label);
    add({std::string(trim(rest)), line.number});
    return true;
  }

  // A fence may be labelled as a sample, as in "```input1".
  void code(const PageLine& line) {
    if (line.kind == PageLine::Kind::fence && !line.text.empty() && is_digit(line.text.back())) {
      const auto topic = topic_named(line.text);
      if (topic == Topic::input) open(Topic::sample_input, line.text);
      if (topic == Topic::output) open(Topic::sample_output, line.text);
    }
    add(line);
  }

  bool has_input_ = false;
  bool has_output_ = false;
};

}  // namespace

std::vector<Chapter> chapters_of(const Page& page) { return Outliner(page).chapters; }

}  // namespace stress::statement
