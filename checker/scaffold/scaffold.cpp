#include "scaffold/scaffold.hpp"

#include <toml++/toml.h>

#include <sstream>

#include "problem/dormant.hpp"
#include "problem/problem_file.hpp"

namespace stress {
namespace {

constexpr std::size_t kLongestProblemName = 48;

void check_name(const std::string& name) {
  const auto is_allowed = [](char c) { return is_alphanumeric(c) || c == '_' || c == '-' || !is_ascii(c); };
  if (name.empty() || name.starts_with('-') || name.size() > 100 ||
      !std::all_of(name.begin(), name.end(), is_allowed)) {
    throw UsageError("'{}' cannot name a problem; use letters, digits, _ and -, as in {}", name,
                     name_from(name));
  }
}

// Fit for a comment.
std::string printable(std::string text) {
  std::erase_if(text, [](char c) { return c < ' ' || c == '\x7f'; });
  return text;
}

std::string problem_toml(const Outline& outline) {
  toml::table table{{"format", ProblemFile::kFormat}};
  // Limits that are left out come from the statement.
  if (outline.time_limit) table.insert("time_limit", fmt::format("{}s", seconds(*outline.time_limit)));
  if (outline.memory_limit)
    table.insert("memory_limit", fmt::format("{}M", *outline.memory_limit / kMegabyte));
  for (const auto& [key, value] : {std::pair{"title", outline.title}, std::pair{"reads", outline.reads},
                                   std::pair{"writes", outline.writes}}) {
    if (!value.empty()) table.insert(key, value);
  }
  std::ostringstream text;
  text << table << "\n";
  if (!outline.url.empty()) text << "# " << printable(outline.url) << "\n";
  return text.str();
}

std::string place_for_statement(const Outline& outline, bool is_the_sum) {
  const std::string advice =
      "# Paste the problem's statement over this file, or describe its input like this:\n";
  const Words sum{"n", "a[n]", "1 <= n <= 10", "1 <= a <= 100"};
  if (is_the_sum) return advice + join(sum, "\n") + "\n";
  if (!outline.is_real) return advice + "# " + join(sum, "; ") + "\n";
  return fmt::format("# {}\n# {}\n{}# {}\n", replace_all(outline.title, "\n", " "), printable(outline.url),
                     advice, join(sum, "; "));
}

}  // namespace

NewProblem scaffold(const Outline& outline, const Templates& templates) {
  check_name(outline.name);
  const Path home = Path("problems") / outline.name;
  NewProblem problem{.name = outline.name};
  problem.texts[Path("solutions") / (outline.name + templates.solution.extension)] = templates.solution.text;
  // Only our placeholders, all together, solve a problem: a sum.
  const bool is_the_sum = !outline.is_real && !templates.solution.is_users && !templates.generator &&
                          templates.reference && !templates.reference->is_users;
  for (const auto& [folder, helper] :
       {std::pair{"brute", templates.reference}, {"generators", templates.generator}}) {
    if (!helper) continue;
    const Path file = Path(folder) / (outline.name + helper->extension);
    const std::string text = helper->is_users
                                 ? helper->text
                                 : fmt::format("{} The reference: slow, and obviously right.\n{}",
                                               comment_sign(file), helper->text);
    problem.texts[file] = is_the_sum ? text : make_dormant(file, text);
  }
  problem.texts[home / "problem.toml"] = problem_toml(outline);
  problem.texts[home / "statement.md"] = place_for_statement(outline, is_the_sum);
  // An interactive problem's samples are dialogues, which no program can be given as input.
  const Path samples = home / (outline.interactive ? "dialogues" : "cases");
  for (std::size_t i = 0; i < outline.samples.size(); ++i) {
    problem.texts[samples / fmt::format("sample{}.in", i + 1)] = outline.samples[i].input;
    problem.texts[samples / fmt::format("sample{}.out", i + 1)] = outline.samples[i].output;
  }
  return problem;
}

std::string name_from(std::string_view title) {
  std::string words(title);
  for (char& c : words) c = is_alphanumeric(c) ? lowercase(c) : ' ';
  std::string name;
  for (std::string_view rest = words, word; !(word = take_token(rest)).empty();)
    name.append(name.empty() ? "" : "_").append(word);
  return name.empty() ? "problem" : name.substr(0, kLongestProblemName);
}

}  // namespace stress
