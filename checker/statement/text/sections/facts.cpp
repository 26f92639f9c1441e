#include "statement/text/sections/facts.hpp"

#include <cmath>

#include "statement/lexicon/lexicon.hpp"
#include "statement/text/characters.hpp"
#include "statement/text/sections/headings.hpp"

namespace stress::statement {
namespace {

struct LimitUnit {
  FactWord limit;
  FactWord name;
  double size;
};

constexpr LimitUnit kLimitUnits[] = {
    {FactWord::time_limit, FactWord::seconds, 1e6},
    {FactWord::time_limit, FactWord::milliseconds, 1e3},
    {FactWord::memory_limit, FactWord::kilobytes, kKilobyte},
    {FactWord::memory_limit, FactWord::megabytes, kMegabyte},
    {FactWord::memory_limit, FactWord::gigabytes, 1024 * kMegabyte},
};

constexpr std::size_t kLongestLabel = 160;

// The words of judging in some text.
struct FactSentence {
  explicit FactSentence(std::string_view text) {
    std::string spaced;  // a paste has "per test2 seconds"
    for (const char c : text) {
      if (is_digit(c) && !spaced.empty() && !ends_with_any(spaced, "0123456789.,")) spaced += ' ';
      if (c != '$' && c != '*') spaced += c;
    }
    tokens = tokens_of(spaced);
    phrases = fact_words().all(tokens);
  }

  template <class... Word>
  [[nodiscard]] bool says(Word... any_of) const {
    return std::ranges::any_of(phrases,
                               [&](const auto& phrase) { return ((phrase.meaning == any_of) || ...); });
  }

  // The first quantity after the label that has a unit of its kind.
  [[nodiscard]] std::optional<double> limit(FactWord label) const {
    for (auto at = std::ranges::find(phrases, label, &Phrase<FactWord>::meaning); at != phrases.end(); ++at) {
      const double number = at->begin > 0 ? to_number<double>(tokens[at->begin - 1].text).value_or(0) : 0;
      for (const auto& [kind, name, size] : kLimitUnits) {
        if (kind == label && name == at->meaning && number * size >= 1 && number * size < 1e12)
          return number * size;
      }
    }
    return std::nullopt;
  }

  // "At least 6 digits after the decimal point" is 10^-6.
  [[nodiscard]] std::optional<double> last_decimal() const {
    const auto decimals = std::ranges::find(phrases, FactWord::decimals, &Phrase<FactWord>::meaning);
    if (decimals == phrases.end() || !says(FactWord::precise)) return std::nullopt;
    for (std::size_t back = 1; back <= std::min<std::size_t>(3, decimals->begin); ++back) {
      const auto word = number_words().at(tokens, decimals->begin - back);
      const auto count = word ? word->meaning : to_number<int>(tokens[decimals->begin - back].text);
      if (count > 0 && count < 20) return to_number<double>(fmt::format("1e-{}", *count));
    }
    return std::nullopt;
  }

  // Not so in "if you cannot reach any town, print 0".
  [[nodiscard]] bool offers_any() const {
    bool is_negated = false;
    for (const auto& phrase : phrases) {
      if (phrase.meaning == FactWord::any && !is_negated) return true;
      is_negated = phrase.meaning == FactWord::negation || (is_negated && phrase.meaning != FactWord::print);
    }
    return false;
  }

  // To miss a choice blames a right solution, so in the section on the output little is enough.
  [[nodiscard]] bool leaves_choice(bool is_on_output) const {
    using enum FactWord;
    if (says(any_case)) return says(several, many_answers) && says(any, any_answer);
    if (says(any_answer) || (says(any, any_order) && says(many_answers))) return true;
    if (!is_on_output) return says(print) && (says(any_order) || (says(any) && says(several, accepted)));
    return says(any_order) || (says(any) && says(several, accepted)) || (offers_any() && says(print)) ||
           (says(many_answers) && !says(tie_break));
  }

  Tokens tokens;
  std::vector<Phrase<FactWord>> phrases;
};

// The first small number: "10^{-6}", "1e-6", "0.001", or the "10 - 6" of a paste.
std::optional<double> tolerance_in(const std::string& sentence) {
  std::string tight = sentence;
  std::erase_if(tight, [](char c) { return c == ' ' || c == '^' || c == '{' || c == '('; });
  tight = replace_all(replace_all(tight, "*10-", "e-"), "10-", "1e-");
  for (const char *at = tight.data(), *end = at + tight.size(); at < end; ++at) {
    if (!is_digit(*at)) continue;
    double number = 0;
    at = std::from_chars(at, end, number).ptr;
    if (number > 0 && number <= 0.1) return number;
  }
  return std::nullopt;
}

// "INPUT FORMAT (file a.in):", "input: a.in", "inputa.in", or the name on the line after "input".
void read_file_name(std::string_view before, std::string_view line, Facts& facts) {
  std::string_view name = file_named_in(line);
  if (name.empty()) return;
  const std::string_view label = line.substr(0, static_cast<std::size_t>(name.data() - line.data()));
  auto topic = heading_of(label.empty() ? before : label.substr(0, label.find('(')));
  for (std::size_t glued = 1; !topic && label.empty() && glued < name.find('.'); ++glued) {
    topic = heading_of(name.substr(0, glued));
    if (topic) name.remove_prefix(glued);
  }
  if (topic == Heading::input && facts.input_file.empty()) facts.input_file = name;
  if (topic == Heading::output && facts.output_file.empty() && name != facts.input_file)
    facts.output_file = name;
}

}  // namespace

bool gives_limit(std::string_view line) {
  return line.size() <= kLongestLabel && count_words(line) > 1 && !line.ends_with('.') &&
         FactSentence(line).says(FactWord::time_limit, FactWord::memory_limit);
}

void read_limits_and_files(const Page& page, Facts& facts) {
  std::vector<std::string_view> lines;
  for (const PageLine& line : page) {
    const std::string_view text = trim(line.text);
    if (line.kind == PageLine::Kind::ordinary && !text.empty() && text.size() <= kLongestLabel)
      lines.push_back(text);
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    read_file_name(i > 0 ? lines[i - 1] : "", lines[i], facts);
    if (count_words(lines[i]) < 2) continue;
    const FactSentence line(lines[i]);
    facts.several_answers |= line.says(FactWord::special_judge) && !facts.time_limit;  // beside the title
    if (!line.says(FactWord::time_limit, FactWord::memory_limit)) continue;
    const FactSentence label(fmt::format("{} {}", lines[i], i + 1 < lines.size() ? lines[i + 1] : ""));
    if (const auto time = label.limit(FactWord::time_limit); time && !facts.time_limit)
      facts.time_limit = Duration(std::llround(*time));
    if (const auto size = label.limit(FactWord::memory_limit); size && !facts.memory_limit)
      facts.memory_limit = static_cast<Bytes>(*size);
  }
}

void read_judging(const std::vector<Document::Block>& blocks, Facts& facts) {
  using enum FactWord;
  std::optional<double> last_decimal;
  for (const Document::Block& block : blocks) {
    const bool is_on_output = block.section == Document::Section::output;
    for (const std::string& line : block.lines) {
      const FactSentence sentence(line);
      facts.interactive |= sentence.says(interactive) && block.section != Document::Section::notes;
      facts.ignores_case |= sentence.says(any_case) && (is_on_output || sentence.says(print));
      if (sentence.leaves_choice(is_on_output)) {
        const bool is_of_order = sentence.says(any_order) && !sentence.says(any, any_answer, many_answers);
        facts.fixed.is_all_but_order =
            is_of_order && (facts.fixed.is_all_but_order || !facts.several_answers);
        facts.several_answers = true;
      }
      const bool is_on_input =
          block.section == Document::Section::input || block.section == Document::Section::constraints;
      if (!facts.tolerance && sentence.says(error, precise) && sentence.says(measure, print) &&
          (!is_on_input || (sentence.says(error) && sentence.says(print))))
        facts.tolerance = tolerance_in(lowercase(replace_all(line, "$", "")));
      if (is_on_output && !last_decimal) last_decimal = sentence.last_decimal();
    }
  }
  if (!facts.tolerance) facts.tolerance = last_decimal;
}

}  // namespace stress::statement
