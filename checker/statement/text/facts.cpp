#include "statement/text/facts.hpp"

#include <cmath>
#include <span>

#include "statement/text/characters.hpp"

namespace stress::statement {
namespace {

struct LimitUnit {
  std::string_view names;
  double size;
};

constexpr LimitUnit kTimeUnits[] = {{"s sec secs second seconds", 1e6},
                                    {"ms msec millisecond milliseconds", 1e3}};
constexpr LimitUnit kMemoryUnits[] = {{"kb kib kilobytes", kKilobyte},
                                      {"mb mib megabyte megabytes mebibytes", kMegabyte},
                                      {"gb gib gigabyte gigabytes", 1024 * kMegabyte}};

// A sentence says a thing if it has, for each part between "+", one of the phrases between "|", as whole
// words.
constexpr std::string_view kIgnoresCase[] = {
    "in any case|in any register|in either case|in arbitrary case+print|output|letter|letters|answer",
    "case insensitive|not case sensitive+checker|judge|answer|print|output|yes",
};

constexpr std::string_view kSeveralAnswers[] = {
    "print any|output any|find any|printing any|report any|print one such|print one of them",
    "any valid|any correct|any optimal+solution|answer",
    ("multiple|several|more than one|many|not unique+"
     "any of them|any one of them|any of these|any of those|any will|any one will|either of them|any one is|"
     "any such|print either|whichever"),
    "print|output+in any order|in arbitrary order|in an arbitrary order",
    "any of them|any one of them|any such|any solution|any output|any answer+accepted|considered correct",
};

constexpr std::string_view kInteractive[] = {
    "interactive problem|interactive task|problem is interactive|task is interactive",
};

constexpr std::string_view kTolerates[] = {
    "error|errors|inaccuracy|precision|accuracy|differ|differs|difference|within+absolute|relative|answer|"
    "output|print",
};

constexpr std::string_view kCountsDecimals[] = {
    "accurate|accuracy|precision|at least+after the decimal|after decimal|decimal places|decimal digits",
};

std::string without_punctuation(std::string_view sentence) {
  std::string words;
  for (const char c : sentence) {
    if (is_alphanumeric(c) || !words.ends_with(' ')) words += is_alphanumeric(c) ? c : ' ';
  }
  return words;
}

bool has_any_phrase(std::string_view words, std::string_view phrases) {
  return std::ranges::any_of(split(phrases, '|'), [words](auto phrase) { return is_among(phrase, words); });
}

bool says(std::string_view words, std::span<const std::string_view> ways) {
  const auto is_there = [words](std::string_view phrases) { return has_any_phrase(words, phrases); };
  return std::ranges::any_of(ways, [&](auto way) { return std::ranges::all_of(split(way, '+'), is_there); });
}

bool is_in_decimal(char c) { return is_digit(c) || c == '.'; }

// The quantity soon after a label, as in "time limit per test2 seconds".
std::optional<double> limit_after(std::string_view text, std::string_view label,
                                  std::span<const LimitUnit> units) {
  for (std::size_t at = text.find(label); at != text.npos; at = text.find(label, at + 1)) {
    std::string_view rest = text.substr(at + label.size(), 48);
    rest.remove_prefix(span_of(rest.substr(0, 16), [](char c) { return !is_in_decimal(c); }));
    const std::size_t length = span_of(rest, is_in_decimal);
    const auto number = to_number<double>(rest.substr(0, length));
    rest = trim(rest.substr(length));
    for (const auto& [names, size] : units) {
      const bool plausible = number && *number * size >= 1 && *number * size < 1e12;
      if (plausible && is_among(rest.substr(0, span_of(rest, is_latin)), names)) return *number * size;
    }
  }
  return std::nullopt;
}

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

// "At least 6 digits after the decimal point" is 10^-6.
std::optional<double> last_decimal_in(std::string_view words) {
  for (std::string_view word; !(word = take_token(words)).empty();) {
    const auto count = to_number<int>(word);
    if (count > 0 && count < 20 && (words.starts_with(" digits") || words.starts_with(" decimal"))) {
      return to_number<double>("1e-" + std::string(word));
    }
  }
  return std::nullopt;
}

}  // namespace

Facts facts_of(const std::vector<Document::Block>& blocks) {
  Facts facts;
  std::string all;
  std::optional<double> last_decimal;
  for (const Document::Block& block : blocks) {
    for (const std::string& line : block.lines) {
      const std::string sentence = lowercase(replace_all(line, "$", ""));
      (all += sentence) += ' ';
      const std::string words = without_punctuation(sentence);
      facts.interactive |= says(words, kInteractive);
      if (block.section == Document::Section::input || block.section == Document::Section::constraints)
        continue;
      facts.ignores_case |= says(words, kIgnoresCase);
      facts.several_answers |= says(words, kSeveralAnswers) && !says(words, kIgnoresCase);
      if (!facts.tolerance && says(words, kTolerates)) facts.tolerance = tolerance_in(sentence);
      if (block.section == Document::Section::output && says(words, kCountsDecimals))
        last_decimal = last_decimal_in(words);
    }
  }
  if (!facts.tolerance) facts.tolerance = last_decimal;
  if (const auto time = limit_after(all, "time limit", kTimeUnits))
    facts.time_limit = Duration(std::llround(*time));
  if (const auto size = limit_after(all, "memory limit", kMemoryUnits))
    facts.memory_limit = static_cast<Bytes>(*size);
  return facts;
}

}  // namespace stress::statement
