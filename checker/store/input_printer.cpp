#include "store/input_printer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "util/text.hpp"

namespace stress {
namespace {

constexpr std::size_t kLongestPrinter = 4096;
constexpr std::size_t kShortestLoop = 40;  // in bytes printed; less is clearer written out
constexpr std::size_t kMostAtoms = 48;     // in a turn that has progressions
constexpr std::size_t kLongestTurn = 1 << 16;
constexpr std::size_t kMostLinesOfTurn = 8;
constexpr std::int64_t kLargestTerm = 4'000'000'000'000'000'000;  // so that one more step fits a word

// An integer as Python would print it, or else one character.
struct Atom {
  std::string_view text;
  std::optional<std::int64_t> number;
  std::int64_t step = 0;  // from one turn of a loop to the next
};

Atom take_atom(std::string_view& rest) {
  constexpr std::size_t kLongestNumber = 19;
  const std::string_view start = rest.substr(0, kLongestNumber + 2);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(start.data(), start.data() + start.size(), number);
  const std::string_view digits(start.data(), end);
  const bool is_number = error == std::errc() && number >= -kLargestTerm / 2 && number <= kLargestTerm / 2 &&
                         digits == std::to_string(number);
  const Atom atom = is_number ? Atom{digits, number} : Atom{start.substr(0, 1), std::nullopt};
  rest.remove_prefix(atom.text.size());
  return atom;
}

// The start of a text, as turns that are alike but for their progressions.
struct TextLoop {
  std::string_view first_turn;
  std::vector<Atom> atoms;  // of that turn, if any of them has a step
  std::size_t turns = 0;
  std::size_t size = 0;
};

TextLoop repeats_in(std::string_view text, std::size_t period) {
  const std::string_view later = text.substr(period);
  const auto alike = std::mismatch(later.begin(), later.end(), text.begin()).first - later.begin();
  const std::size_t turns = 1 + static_cast<std::size_t>(alike) / period;
  return {text.substr(0, period), {}, turns, turns * period};
}

// The second turn gives the steps. Each turn is then printed, and counts only if the text has it.
TextLoop progressions_in(std::string_view text, std::size_t period) {
  TextLoop loop{text.substr(0, period), {}, 0, 0};
  std::string_view second = text.substr(period);
  for (std::string_view first = loop.first_turn; !first.empty();) {
    if (second.empty() || loop.atoms.size() == kMostAtoms) return {};
    Atom atom = take_atom(first);
    const Atom next = take_atom(second);
    if (atom.number && next.number) {
      atom.step = *next.number - *atom.number;
    } else if (atom.text != next.text) {
      return {};
    }
    loop.atoms.push_back(atom);
  }
  if (std::ranges::all_of(loop.atoms, [](const Atom& atom) { return atom.step == 0; })) return {};
  for (std::vector<Atom> turn = loop.atoms;; ++loop.turns) {
    std::string_view rest = text.substr(loop.size);
    for (Atom& atom : turn) {
      const std::string printed = atom.step == 0 ? std::string(atom.text) : std::to_string(*atom.number);
      if (!rest.starts_with(printed) || std::abs(atom.number.value_or(0)) > kLargestTerm) return loop;
      rest.remove_prefix(printed.size());
      if (atom.step != 0) *atom.number += atom.step;
    }
    loop.size = text.size() - rest.size();
  }
}

// Where a first turn may end, ascending: after a few atoms, after a few lines, or where the start comes
// again.
std::vector<std::size_t> periods_of(std::string_view text) {
  text = text.substr(0, kLongestTurn);
  std::vector<std::size_t> periods;
  for (std::string_view rest = text; !rest.empty() && periods.size() < kMostAtoms;) {
    take_atom(rest);
    periods.push_back(text.size() - rest.size());
  }
  std::size_t end = 0;
  for (std::size_t lines = 0; lines < kMostLinesOfTurn && (end = text.find('\n', end)) != text.npos; ++lines)
    periods.push_back(++end);
  if (const std::size_t again = text.find(text.substr(0, kShortestLoop), 1); again != text.npos)
    periods.push_back(again);
  std::ranges::sort(periods);
  return periods;
}

// One of no turns if none is worth writing.
TextLoop longest_loop(std::string_view text) {
  TextLoop longest;
  for (const std::size_t period : periods_of(text)) {
    if (2 * period <= longest.size) continue;  // it would only find the same loop
    TextLoop repeats = repeats_in(text, period);
    TextLoop progressions = progressions_in(text, period);
    if (repeats.turns >= 2 && repeats.size > longest.size) longest = std::move(repeats);
    if (progressions.turns >= 4 && progressions.size > longest.size) longest = std::move(progressions);
  }
  return longest.size >= kShortestLoop ? longest : TextLoop();
}

std::string in_python_string(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '\n') {
      escaped += "\\n";
    } else if (c < ' ' || c > '~' || c == '"' || c == '\\' || c == '{' || c == '}') {
      escaped += fmt::format("\\x{:02x}", static_cast<int>(c));
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string joined_turns(const TextLoop& loop) {
  std::string turn;
  for (const auto& [text, number, step] : loop.atoms) {
    const std::string multiple = std::abs(step) == 1 ? "i" : fmt::format("{} * i", std::abs(step));
    turn += step == 0 ? in_python_string(text)
                      : fmt::format("{{{} {} {}}}", text, step < 0 ? '-' : '+', multiple);
  }
  return fmt::format("\"\".join(f\"{}\" for i in range({}))", turn, loop.turns);
}

// Expressions that add up to the text. They take from `room`, and stop if it runs out.
Words expressions_for(std::string_view text, std::ptrdiff_t& room) {
  Words expressions;
  std::string literal;
  const auto end_literal = [&] {
    if (!literal.empty()) expressions.push_back('"' + std::exchange(literal, "") + '"');
  };
  while (!text.empty() && room > 0) {
    const TextLoop loop = longest_loop(text);
    if (loop.turns == 0) {
      const std::string atom = in_python_string(take_atom(text).text);
      literal += atom;
      room -= std::ssize(atom);
      continue;
    }
    end_literal();
    if (loop.atoms.empty()) {
      const Words turn = expressions_for(loop.first_turn, room);
      const std::string sum = join(turn, " + ");
      expressions.push_back(fmt::format("{} * {}", turn.size() == 1 ? sum : "(" + sum + ")", loop.turns));
    } else {
      expressions.push_back(joined_turns(loop));
      room -= std::ssize(expressions.back());
    }
    text.remove_prefix(loop.size);
  }
  end_literal();
  return expressions;
}

}  // namespace

std::optional<std::string> python_that_prints(std::string_view text) {
  if (!std::all_of(text.begin(), text.end(), is_ascii)) return std::nullopt;
  std::ptrdiff_t room = kLongestPrinter;
  std::string program;
  for (const std::string& expression : expressions_for(text, room))
    program += fmt::format("print({}, end=\"\")\n", expression);
  return room > 0 && program.size() <= kLongestPrinter ? std::optional(program) : std::nullopt;
}

}  // namespace stress
