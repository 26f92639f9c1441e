#include "format/draw/word_lines.hpp"

#include <charconv>

namespace stress::format {

std::optional<std::vector<WordColumn>> word_columns(const Node& repetition,
                                                    const std::vector<Planned>& planned, const Ranges& ranges,
                                                    const Tree& tree) {
  const Node& first = repetition.children[0];
  const Scope& scope = tree.scopes[repetition.id];
  if (repetition.children.size() > 1 || scope.is_remembered || scope.counter != kNone ||
      scope.kind == Scope::Kind::cases) {
    return std::nullopt;
  }
  std::vector<WordColumn> columns;
  for (const Node& node : first.kind == Node::Kind::line ? first.children : repetition.children) {
    if (node.kind != Node::Kind::value) return std::nullopt;
    const Variable& variable = tree.variables[node.id];
    const Interval& range = ranges.of(node.id);
    const bool is_planned = !planned[node.id].offsets.empty();
    const bool is_word = variable.kind == Variable::Kind::number && variable.decimals == 0 &&
                         range.low.is_word() && range.high.is_word();
    if (!is_word || !(is_planned || (variable.is_free && variable.choices.empty() && !variable.is_length)))
      return std::nullopt;
    columns.push_back({node.id, is_planned ? &planned[node.id] : nullptr, range});
  }
  return columns;
}

void draw_words(const std::vector<WordColumn>& columns, std::size_t turns, char end_of_turn,
                Proposer& proposer, Picker& picker, std::string& text) {
  constexpr std::size_t kLongestWord = sizeof "-9223372036854775807";
  std::vector<std::vector<std::int64_t>> proposals;
  std::size_t width = 0;
  for (const WordColumn& column : columns) {
    proposals.push_back(column.planned != nullptr ? std::vector<std::int64_t>()
                                                  : proposer.words(column.variable, column.range, turns));
    width += std::max(column.range.low.text().size(), column.range.high.text().size()) + 1;
  }
  const std::size_t start = text.size();
  text.resize(start + turns * width + kLongestWord);
  char* end = &text[start];
  for (std::size_t turn = 0; turn < turns; ++turn) {
    auto proposed = proposals.begin();
    for (const auto& [variable, planned, range] : columns) {
      const std::int64_t word =
          planned != nullptr ? planned->origin + planned->offsets[turn]
                             : picker.word(variable, range.low.word(), range.high.word(), (*proposed)[turn]);
      end = std::to_chars(end, end + kLongestWord, word).ptr;
      *end++ = ' ';
      ++proposed;
    }
    end[-1] = end_of_turn;
  }
  text.resize(end - text.data());
}

}  // namespace stress::format
