#include "problem/file_roles.hpp"

namespace stress {
namespace {

constexpr auto kRoleWords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"brute", "brute bruteforce brut bf force slow naive stupid"},
    {"gen", "gen generator generate testgen"},
    {"checker", "checker check chk spj"},
    {"validator", "validator validate val verifier"},
    {"interactor", "interactor"},
    {"grader", "grader"},
    {"statement", "statement"},
});

Words letter_words(const Path& file) {
  Words words = words_in_name(file.stem().native());
  std::erase_if(words, [](const std::string& word) { return is_digit(word.front()); });
  return words;
}

}  // namespace

bool is_only_a_role(const Path& file) {
  const Words words = letter_words(file);
  return !words.empty() &&
         std::ranges::all_of(words, [](const Path word) { return !flag_for_name(word).empty(); });
}

Words words_in_name(std::string_view name) {
  const auto is_upper = [](char c) { return c != lowercase(c); };
  const auto is_part = [](char c) { return is_alphanumeric(c) || !is_ascii(c); };
  Words words;
  char before = ' ';
  for (const char c : name) {
    const bool opens =
        !is_part(before) || is_digit(c) != is_digit(before) || (is_upper(c) && !is_upper(before));
    if (is_part(c)) (opens ? words.emplace_back() : words.back()) += lowercase(c);
    before = c;
  }
  return words;
}

std::string flag_for_name(const Path& file) {
  const Words words = letter_words(file);
  if (words.empty()) return "";
  for (const std::string& word : {words.front(), words.back()}) {
    for (const auto& [flag, names] : kRoleWords) {
      if (has(split(names, ' '), word)) return std::string(flag);
    }
  }
  return "";
}

std::vector<Layer::Entry> flags_for_files(const Words& files, const Layer& flags) {
  Words roles;
  for (const Path file : files) roles.push_back(flag_for_name(file));
  if (!flags.sets("solution") && !files.empty()) {
    if (!is_only_a_role(files.front())) roles.front() = "";
    if (!has(roles, "")) roles.front() = "";
  }
  std::vector<Layer::Entry> entries;
  for (std::size_t i = 0; i < files.size(); ++i) {
    for (const char* role : {"solution", "brute", "gen"}) {
      if (roles[i].empty() && !flags.sets(role) && !has(roles, role)) roles[i] = role;
    }
    const auto earlier = roles.begin() + static_cast<std::ptrdiff_t>(i);
    if (roles[i].empty() || flags.sets(roles[i]) || std::find(roles.begin(), earlier, roles[i]) != earlier) {
      throw UsageError("it is unclear what {} is for; give it a flag, such as --solution, --brute or --gen",
                       files[i]);
    }
    entries.push_back({roles[i], {files[i]}, files[i]});
  }
  return entries;
}

}  // namespace stress
