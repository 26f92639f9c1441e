#include "problem/file_roles.hpp"

#include <set>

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

// How a judge calls the problem: "b" for B_two_pointers or taskB, "1234b" for cf1234B. Empty for a mere
// title.
std::string label_in_name(const Path& source) {
  Words words = words_in_name(source.stem().native());
  const auto is_number = [](const std::string& word) { return is_digit(word.front()); };
  if (words.size() > 1 && !is_number(words[0]) &&
      (has(Words{"problem", "task"}, words[0]) || (is_number(words[1]) && words[1].size() >= 3)))
    words.erase(words.begin());
  if (words.empty()) return "";
  if (is_number(words[0])) return words[0] + (words.size() > 1 && words[1].size() == 1 ? words[1] : "");
  return words[0].size() == 1 ? words[0] : "";
}

std::string first_word(const Path& source) {
  const Words words = words_in_name(source.stem().native());
  return words.empty() ? "" : words.front();
}

}  // namespace

std::string stem_of(const Path& file) { return lowercase(file.stem().string()); }

const Words& accepted_stems() {
  static const Words kStems{"good", "correct", "editorial", "accepted", "ac", "std", "reference", "ref"};
  return kStems;
}

std::optional<Path> of_another_problem(const std::vector<Path>& solutions, const std::vector<Path>& sources) {
  constexpr std::size_t kMostAttempts = 5;  // with unrelated names, such as greedy and dp, and no main one
  std::set<std::string> labels;
  std::set<std::string> titles;
  for (const Path& solution : solutions) {
    labels.insert(label_in_name(solution));
    titles.insert(first_word(solution));
  }
  labels.erase("");
  std::optional<Path> unrelated;
  for (const Path& source : sources) {
    const std::string label = label_in_name(source);
    if (!labels.empty() && !label.empty() && !labels.contains(label)) return source;
    if (titles.insert(first_word(source)).second && !unrelated) unrelated = source;
  }
  const bool has_main = titles.contains("sol") || titles.contains("solution") || titles.contains("main");
  return titles.size() > kMostAttempts && !has_main ? unrelated : std::nullopt;
}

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
