#include "format/string_seeker.hpp"

namespace stress::format {
namespace {

constexpr int kNeighboursTried = 4;
constexpr std::int64_t kLengthsTried = 64;

}  // namespace

bool StringSeeker::seek(int id, std::size_t mark, std::string& text) {
  const Variable& string = tree_.variables[id];
  if (values_.loop(string.place.scope).turn == 1) {
    std::erase_if(searches_, [&](const auto& search) { return search.first.first == id; });
  }
  if (seek_as_long(id, text)) return true;
  const std::int64_t drawn = std::ssize(text);
  for (std::int64_t change = 1; change <= kLengthsTried; ++change) {
    for (const std::int64_t length : {drawn + change, drawn - change}) {
      ranges_.undo(mark);
      if (!ranges_.of(string.length).holds(length) || !seeker_.admits(string.length, length)) continue;
      text.resize(length, static_cast<char>(tree_.variables[string.characters].choices[0]));
      if (seek_as_long(id, text)) return true;
    }
  }
  return false;
}

bool StringSeeker::seek_as_long(int id, std::string& text) {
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
    const std::optional<Number>& previous = seeker_.ledger(property).previous();
    if (previous && has_neighbour(previous->digits())) return true;
  }
  for (int other = 0; other < std::ssize(tree_.variables) && !string.consequences.empty(); ++other) {
    if (tree_.variables[other].kind != Variable::Kind::string || !values_.is_known(other)) continue;
    const auto& alphabet = tree_.variables[tree_.variables[other].characters].choices;
    if (alphabet == tree_.variables[string.characters].choices &&
        has_neighbour(values_.current(other).digits()))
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

bool StringSeeker::admits(int string, const std::string& text) {
  ranges_.spend(1 + std::ssize(text) / 8);
  return seeker_.admits(string, Number::from_string(text));
}

bool StringSeeker::advance(int string, std::string& text) const {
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
