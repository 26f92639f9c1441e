#include "problem/stored_cases.hpp"

namespace stress {
namespace {

std::vector<Path> inputs_in(const Path& folder) {
  std::vector<Path> files = os::entries_of(folder);
  std::erase_if(files, [](const Path& file) { return file.extension() != ".in"; });
  return files;
}

// Editors and clipboards drop the last line break, which a strict reader expects.
std::string read_lines(const Path& path) {
  std::string text = os::read_text(path);
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

Path cases_folder(const Problem& problem) { return (problem.folder / "cases").lexically_normal(); }

}  // namespace

std::vector<Path> stored_case_files(const Problem& problem) {
  std::vector<Path> files = inputs_in(cases_folder(problem));
  if (const Path& folder = problem.settings.samples; !folder.empty()) {
    const std::vector<Path> samples = inputs_in(folder);
    if (samples.empty())
      throw UsageError("{} holds no cases; name them like 1.in and 1.out", folder.string());
    for (const Path& sample : samples) {
      if (!has(files, sample)) files.push_back(sample);
    }
  }
  return files;
}

Case read_stored_case(const Path& input) {
  if (!fs::exists(input)) throw UsageError("there is no file {}; check the path", input.string());
  Case stored{.origin = Origin::stored, .input = read_lines(input), .file = input};
  if (input.extension() != ".in") return stored;
  for (const char* extension : {".out", ".ans"}) {
    const Path answer = Path(input).replace_extension(extension);
    if (!stored.answer && fs::exists(answer)) stored.answer = read_lines(answer);
  }
  return stored;
}

Path store_case(const Problem& problem, const std::string& name, std::string_view input,
                const std::optional<std::string>& answer) {
  if (name.empty() || name.starts_with('.') || contains(name, "/")) {
    throw UsageError("--save-as: '{}' is not a plain name; use one like overflow", name);
  }
  const Path stem = cases_folder(problem) / name;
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
