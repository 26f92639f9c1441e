#include "store/stored_cases.hpp"
#include <functional>

namespace stress {
namespace {

bool is_input(const Path& file) { return lowercase(file.extension().string()) == ".in"; }

std::optional<Path> answer_to(const Path& input) {
  for (const char* extension : {".out", ".ans", ".OUT", ".ANS"}) {
    if (Path answer = Path(input).replace_extension(extension); fs::exists(answer)) return answer;
  }
  return std::nullopt;
}

// A sample that is quietly left out would pass for one that was judged.
void warn_of_strays(const std::vector<Path>& strays, std::string_view remedy, Warnings& warnings) {
  if (strays.empty()) return;
  const std::string others = strays.size() == 1 ? " is" : fmt::format(" and {} more are", strays.size() - 1);
  warnings.add(fmt::format("{}{} not used; {}", strays.front().string(), others, remedy));
}

std::vector<Path> inputs_in(const Path& folder, Warnings& warnings) {
  const Words data_extensions{"",     ".a",     ".ans", ".dat",    ".exp", ".expected",
                              ".inp", ".input", ".out", ".output", ".txt"};
  std::vector<Path> inputs;
  std::vector<Path> strays;
  std::set<Path> answers;
  for (const Path& file : os::entries_of(folder)) {
    if (is_input(file)) {
      inputs.push_back(file);
      answers.insert(answer_to(file).value_or(""));
    } else if (has(data_extensions, lowercase(file.extension().string())) && !os::is_executable(file)) {
      strays.push_back(file);
    }
  }
  std::erase_if(strays, [&](const Path& file) { return answers.contains(file); });
  warn_of_strays(strays, "name stored cases like 1.in and 1.out", warnings);
  return inputs;
}

// A web page's look-alikes of plain characters, which no program reads as meant. Text in other scripts is
// left as it is.
std::string as_typed(const std::string& pasted) {
  if (std::all_of(pasted.begin(), pasted.end(), is_ascii)) return pasted;
  std::string text = pasted;
  for (const auto& [odd, plain] : {std::pair<const char*, const char*>{"\u00a0", " "},
                                   {"\u2009", " "},
                                   {"\u202f", " "},
                                   {"\u200b", ""},
                                   {"\u2212", "-"}})
    text = replace_all(text, odd, plain);
  return std::all_of(text.begin(), text.end(), is_ascii) ? text : pasted;
}

// Editors and clipboards drop the last line break, which a strict reader expects.
std::string read_lines(const Path& path) {
  std::string text = as_typed(os::read_text(path));
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

Path cases_folder(const Problem& problem) { return (problem.folder / "cases").lexically_normal(); }

}  // namespace

std::vector<Path> stored_case_files(const Problem& problem, Warnings& warnings) {
  std::vector<Path> files = inputs_in(cases_folder(problem), warnings);
  if (!problem.name.empty() && problem.settings.samples.empty()) {
    std::vector<Path> misplaced = os::entries_of(problem.folder);
    std::erase_if(misplaced, std::not_fn(is_input));
    warn_of_strays(misplaced, "stored cases go in " + cases_folder(problem).string(), warnings);
  }
  if (const Path& folder = problem.settings.samples; !folder.empty()) {
    std::error_code no_cases;
    if (fs::equivalent(folder, cases_folder(problem), no_cases) && !files.empty()) return files;
    const std::vector<Path> samples = inputs_in(folder, warnings);
    if (samples.empty())
      throw UsageError("{} holds no cases; name them like 1.in and 1.out", folder.string());
    files.insert(files.end(), samples.begin(), samples.end());
  }
  return files;
}

Case read_stored_case(const Path& input) {
  if (input == "-") return {.origin = Origin::stored, .input = read_lines(os::kStandardInput)};
  if (!fs::exists(input)) throw UsageError("there is no file {}; check the path", input.string());
  Case stored{.origin = Origin::stored, .input = read_lines(input), .file = input};
  if (const auto answer = is_input(input) ? answer_to(input) : std::nullopt)
    stored.answer = read_lines(*answer);
  return stored;
}

Path store_case(const Problem& problem, const std::string& name, std::string_view input,
                const std::optional<std::string>& answer) {
  if (name.empty() || name.starts_with('.') || contains(name, "/")) {
    throw UsageError("--save-as: '{}' is not a plain name; use one like overflow", name);
  }
  const Path stem = cases_folder(problem) / (is_input(name) ? Path(name).stem() : Path(name));
  for (const char* extension : {".in", ".out", ".ans"}) {
    if (fs::exists(stem.string() + extension)) {
      throw UsageError("{}{} exists already; choose another name", stem.string(), extension);
    }
  }
  if (answer) os::replace_file(stem.string() + ".out", *answer);
  os::replace_file(stem.string() + ".in", input);
  return stem.string() + ".in";
}

}  // namespace stress
