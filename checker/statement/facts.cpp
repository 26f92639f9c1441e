#include "statement/facts.hpp"

#include <cmath>
#include <span>

#include "statement/characters.hpp"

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

// A sentence says a thing if it has, for each part between "+", one of the phrases between "|".
constexpr std::string_view kIgnoresCase[] = {
    "in any case|in any register|in either case|in arbitrary case+print|output|letter|answer",
    "case-insensitive|case insensitive|not case-sensitive|not case sensitive+checker|judge|answer|output|yes",
};

constexpr std::string_view kSeveralAnswers[] = {
    "print any|output any|find any|printing any|report any|construct any|print one such|print one of them|"
    "any valid solution|any valid answer|any correct answer",
    "multiple|several|more than one|many |not unique+"
    "any of them|any one of them|any of these|any of those|any of which|any will|any one will|either of them|"
    "any one is|any such|print either|whichever",
    "print|output+in any order|in arbitrary order|in an arbitrary order",
    "any of them|any one of them|any such|any solution|any output|any answer+accepted|considered correct",
};

constexpr std::string_view kInteractive[] = {
    "interactive problem|interactive task|problem is interactive|task is interactive",
};

constexpr std::string_view kTolerates[] = {
    "error|precision|accuracy|differ|within+absolute|relative|answer|output|print",
};

bool says(std::string_view sentence, std::span<const std::string_view> ways) {
  const auto has_one = [sentence](std::string_view phrases) {
    return std::ranges::any_of(split(phrases, '|'), [&](auto phrase) { return contains(sentence, phrase); });
  };
  return std::ranges::any_of(ways, [&](auto way) { return std::ranges::all_of(split(way, '+'), has_one); });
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

}  // namespace

Facts facts_of(const std::vector<Document::Block>& blocks) {
  Facts facts;
  std::string all;
  for (const Document::Block& block : blocks) {
    for (const std::string& line : block.lines) {
      const std::string sentence = lowercase(replace_all(line, "$", ""));
      (all += sentence) += ' ';
      facts.interactive |= says(sentence, kInteractive);
      if (block.section == Document::Section::input || block.section == Document::Section::constraints)
        continue;
      facts.ignores_case |= says(sentence, kIgnoresCase);
      facts.several_answers |= says(sentence, kSeveralAnswers) && !says(sentence, kIgnoresCase);
      if (!facts.tolerance && says(sentence, kTolerates)) facts.tolerance = tolerance_in(sentence);
    }
  }
  if (const auto time = limit_after(all, "time limit", kTimeUnits))
    facts.time_limit = Duration(std::llround(*time));
  if (const auto size = limit_after(all, "memory limit", kMemoryUnits))
    facts.memory_limit = static_cast<Bytes>(*size);
  return facts;
}

}  // namespace stress::statement
