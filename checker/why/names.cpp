#include "why/names.hpp"

#include "format/notation.hpp"
#include "guess/guess.hpp"
#include "util/error.hpp"

namespace stress::why {
namespace {

constexpr int kGuesses = 6;
constexpr std::size_t kSamplesAGuess = 5;  // more than the one before had
constexpr std::size_t kLargestGuessedFrom = 2 * kKilobyte;

// So many inputs leave a guess nothing to ask.
class NoWitnesses final : public guess::Witnesses {
 public:
  std::optional<std::string> answer(const std::string& /*input*/) override { return std::nullopt; }
  bool accepts(const std::string& /*input*/) override { return false; }
};

std::optional<format::Format> guessed_from(const Examples& examples) {
  std::optional<format::Format> format;
  Words samples;
  NoWitnesses none;
  for (int round = 0; round < kGuesses; ++round) {
    Words misfits;
    for (const Example& example : examples) {
      if (example.input().size() <= kLargestGuessedFrom &&
          (!format || format->check(example.input()).violation))
        misfits.push_back(example.input());
    }
    if (misfits.empty()) break;
    const std::size_t taken = std::min(kSamplesAGuess, misfits.size());
    for (std::size_t i = 0; i < taken; ++i) samples.push_back(misfits[i * misfits.size() / taken]);
    format = format::read_notation(guess::guess_notation(samples, none)).format;
  }
  return format;
}

}  // namespace

std::optional<format::Format> format_of(const Inquiry& inquiry, const Examples& examples) {
  if (inquiry.programs.input_format) return inquiry.programs.input_format;
  const auto attempt = [&](const auto& reading) -> std::optional<format::Format> {
    try {
      std::optional<format::Format> format = reading();
      return format && !format->check(examples[0].input()).violation ? format : std::nullopt;
    } catch (const std::runtime_error&) {  // it cannot be read, or no layout fits
      return std::nullopt;
    }
  };
  const Path& file = inquiry.problem.statement_file;
  const auto stated = file.empty() ? std::nullopt : attempt([&] { return read_statement(file).format; });
  return stated ? stated : attempt([&] { return guessed_from(examples); });
}

}  // namespace stress::why
