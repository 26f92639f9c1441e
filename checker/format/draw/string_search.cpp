#include "format/draw/string_search.hpp"

namespace stress::format {
namespace {

constexpr int kNeighboursTried = 4;
constexpr std::int64_t kLengthsTried = 64;

}  // namespace

bool StringSearch::seek(int id, std::size_t mark, std::string& text) {
  const Variable& string = tree_.variables[id];
  if (values_.loop(string.context.scope).turn == 1) {
    std::erase_if(searches_, [&](const auto& search) { return search.first.first == id; });
  }
  const std::int64_t drawn = std::ssize(text);
  if (seek_as_long(id, text) || seek_literal(id, mark, text)) return true;
  for (std::int64_t change = 1; change <= kLengthsTried; ++change) {
    for (const std::int64_t length : {drawn + change, drawn - change}) {
      ranges_.undo(mark);
      if (!ranges_.of(string.length).holds(length) || !value_search_.admits(string.length, length)) continue;
      text.resize(length, static_cast<char>(tree_.variables[string.characters].choices[0]));
      if (seek_as_long(id, text)) return true;
    }
  }
  return false;
}

// `s = "none" or ...` allows what no search would find.
bool StringSearch::seek_literal(int id, std::size_t mark, std::string& text) {
  const Variable& string = tree_.variables[id];
  Words literals;
  for (const int rule : string.consequences) {
    visit(tree_.rules[rule].truth, [&](const Expression& part) {
      if (part.op == Op::collate && part[0].is_variable(id) && part[1].op == Op::constant)
        literals.push_back(part[1].number.string());
    });
  }
  const auto is_letter = [&](char c) { return has(tree_.variables[string.characters].choices, c); };
  for (std::size_t at = 0; at < literals.size(); ++at) {
    const std::string& literal =
        literals[(at + (text.empty() ? 0 : static_cast<unsigned char>(text[0]))) % literals.size()];
    ranges_.undo(mark);
    if (std::all_of(literal.begin(), literal.end(), is_letter) &&
        value_search_.admits(string.length, std::ssize(literal)) && admits(id, literal)) {
      text = literal;
      return true;
    }
  }
  return false;
}

bool StringSearch::seek_as_long(int id, std::string& text) {
  const Variable& string = tree_.variables[id];
  const std::string first(text.size(), static_cast<char>(tree_.variables[string.characters].choices[0]));
  const auto has_neighbour = [&](const std::string& start) {
    text = start + first;
    text.resize(first.size());
    for (int tried = 0; tried < kNeighboursTried; ++tried, advance(id, text)) {
      if (admits(id, text)) return true;
    }
    return false;
  };
  if (has_neighbour(std::string(text))) return true;
  // An order or a comparison mostly allows what is close to the string on its other side.
  for (const int property : string.properties) {
    const std::optional<Number>& previous = value_search_.tracker(property).previous();
    if (previous && has_neighbour(previous->string())) return true;
  }
  for (int other = 0; other < std::ssize(tree_.variables) && !string.consequences.empty(); ++other) {
    if (tree_.variables[other].kind != Variable::Kind::string || !values_.is_known(other)) continue;
    const auto& alphabet = tree_.variables[tree_.variables[other].characters].choices;
    if (alphabet == tree_.variables[string.characters].choices &&
        has_neighbour(values_.current(other).string()))
      return true;
  }
  std::optional<std::string>& search = searches_.try_emplace({id, text.size()}, first).first->second;
  // Only repeats are worth a long search.
  const bool is_distinct = string.direction == 0 && string.consequences.empty() && string.hooks.empty();
  if (!is_distinct) return has_neighbour(first);
  while (search && !admits(id, *search)) {
    if (!advance(id, *search)) search.reset();
  }
  if (search) text = *search;
  return search.has_value();
}

bool StringSearch::admits(int string, const std::string& text) {
  ranges_.spend(1 + std::ssize(text) / 8);
  return trim(text) == text && value_search_.admits(string, Number::from_string(text));
}

bool StringSearch::advance(int string, std::string& text) const {
  const std::vector<std::int64_t>& alphabet = tree_.variables[tree_.variables[string].characters].choices;
  for (auto c = text.rbegin(); c != text.rend(); ++c) {
    const std::size_t next =
        (std::find(alphabet.begin(), alphabet.end(), *c) - alphabet.begin() + 1) % alphabet.size();
    *c = static_cast<char>(alphabet[next]);
    if (next > 0) return true;
  }
  return false;
}

}  // namespace stress::format
