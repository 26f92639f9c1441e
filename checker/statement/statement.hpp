#pragma once

#include "format/format.hpp"
#include "statement/fixed_part.hpp"
#include "util/units.hpp"

namespace stress::statement {

constexpr Bytes kLargestStatement = 256 * kKilobyte;

struct Sample {
  std::string input;
  std::optional<std::string> output;
};

// What a statement says besides the form of an input.
struct Facts {
  std::vector<Sample> samples;
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
  std::optional<double> tolerance;
  bool ignores_case = false;  // "in any case"
  bool several_answers = false;
  bool asks_for_construction = false;  // so they may be, though it does not say so
  FixedPart fixed;
  bool interactive = false;
  std::string input_file = {};  // empty for the standard streams
  std::string output_file = {};
};

// Where a constraint came from.
struct Source {
  std::string rule;      // a line of the short notation
  std::string passage;   // empty if the statement does not give the rule
  std::size_t line = 0;  // of the statement, from 1
  bool is_from_samples = false;
};

struct Statement {
  format::Format format;
  Words unread;  // why a drawn input may be invalid: passages that are not in the format, then the doubts
  Facts facts;
  Words assumptions = {};  // readings that were chosen, as "109 was read as 10^9"
  Words doubts = {};  // those of `unread` that are no passages, as "the bounds of `a` come from the samples"
  std::vector<Source> sources = {};
  // Where prose is unread: the format with all that the samples share, whose inputs are likelier to be valid.
  std::optional<format::Format> like_samples = {};

  void doubt(const std::string& sentence) {
    if (has(doubts, sentence)) return;
    doubts.push_back(sentence);
    unread.push_back(sentence);
  }
};

// Reads the short notation, or a statement as it was published. Throws a UsageError that starts with `name`
// and the line, and says what to write instead.
Statement read(std::string_view text, const std::string& name);

// What can be had of any text, even one that `read` refuses.
Facts read_facts(std::string_view text);

}  // namespace stress::statement
