#include "judge/diagnose/file_names.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostGuesses = 4;

std::string base_name(const std::string& name) { return lowercase(name.substr(name.rfind('/') + 1)); }

bool has_extension(const std::string& name) {
  const std::string base = base_name(name);
  const std::size_t dot = base.rfind('.');
  return dot != std::string::npos && dot + 1 < base.size() && base[dot + 1] >= 'a' && base[dot + 1] <= 'z';
}

bool mentions(const std::string& name, const Words& signs) {
  return std::any_of(signs.begin(), signs.end(),
                     [&](const std::string& sign) { return contains(base_name(name), sign); });
}

bool is_code(const std::string& name) {
  return name.ends_with(".h") || name.ends_with(".hpp") || name.ends_with(".cpp");
}

// Names with one of `signs`, an extension alone joined to each stem, and then names with none of `others`.
Words guess(const Words& names, const Words& signs, const Words& others) {
  Words guesses;
  for (const std::string& name : names) {
    if (!has_extension(name) || is_code(name) || !mentions(name, signs)) continue;
    if (!base_name(name).starts_with('.')) guesses.push_back(name);
    for (const std::string& stem : name.starts_with('.') && !contains(name, "/") ? names : Words()) {
      if (!contains(stem, ".")) guesses.push_back(stem + name);
    }
  }
  for (const std::string& name : names) {
    const bool is_whole = has_extension(name) && !base_name(name).starts_with('.');
    if (is_whole && !is_code(name) && !mentions(name, signs) && !mentions(name, others))
      guesses.push_back(name);
  }
  guesses.resize(std::min(guesses.size(), kMostGuesses));
  return guesses;
}

}  // namespace

Words quoted_names(std::string_view source) {
  const std::string text = replace_all(source, "'", "\"");
  const auto is_allowed = [](char c) {
    return is_alphanumeric(c) || contains("._-/", {&c, 1}) || !is_ascii(c);
  };
  Words names;
  for (const std::string_view part : split(text, '"')) {
    if (part.size() > 2 && part.size() < 256 && std::all_of(part.begin(), part.end(), is_allowed) &&
        !has(names, part))
      names.emplace_back(part);
  }
  return names;
}

Words likely_inputs(const Words& names) { return guess(names, {"in"}, {"out", "ans"}); }

Words likely_outputs(const Words& names) { return guess(names, {"out", "ans"}, {"in"}); }

}  // namespace stress
