#pragma once

#include "format/draw/whole_draws.hpp"

// A quicker way through a long repetition of machine words that no rule ties together.
namespace stress::format {

struct WordColumn {
  int variable;
  const Planned* planned;  // or else it is free in this range:
  Interval range;
};

// The repetition's values, if all of them are such.
std::optional<std::vector<WordColumn>> word_columns(const Node& repetition,
                                                    const std::vector<Planned>& planned, const Ranges& ranges,
                                                    const Tree& tree);

// Takes the same draws as going turn by turn would, and appends what that would.
void draw_words(const std::vector<WordColumn>& columns, std::size_t turns, char end_of_turn,
                Proposer& proposer, Picker& picker, std::string& text);

}  // namespace stress::format
