#include "store/stored_cases.hpp"

#include "problem/cph_file.hpp"
#include "store/nearby_cases.hpp"

namespace stress {
namespace {

// A sample that is quietly left out would pass for one that was judged.
void warn_of_strays(const std::vector<Path>& strays, std::string_view remedy, Warnings& warnings) {
  if (strays.empty()) return;
  const std::string others = strays.size() == 1 ? " is" : fmt::format(" and {} more are", strays.size() - 1);
  warnings.add(fmt::format("{}{} not used; {}", strays.front().string(), others, remedy));
}

std::vector<StoredCase> taken_from(Paired paired, Warnings& warnings) {
  warn_of_strays(paired.strays, "name stored cases in pairs, like 1.in and 1.out", warnings);
  return std::move(paired.cases);
}

Paired pairs_in(const Path& folder) { return pair_files(files_in_folder(folder, is_in_side_folder)); }

std::vector<StoredCase> named_samples(const Problem& problem, Warnings& warnings) {
  const Path& place = problem.settings.samples;
  const Path bundle = cph_file_in(place, problem.settings).value_or(place);
  if (!fs::is_directory(place) && !is_bundle(place)) {
    throw UsageError(
        "--samples takes a folder, a zip, or a file of CPH or CompetiTest; for one input, use `stress repro "
        "--input {}`",
        place.string());
  }
  Paired paired = is_bundle(bundle) ? pair_files(files_in_bundle(bundle)) : pairs_in(place);
  if (paired.cases.empty() && !is_bundle(bundle))
    paired = pair_files(files_in_folder(place, [](const Path& /*folder*/) { return true; }));
  const auto is_a_neighbours = belongs_to_a_neighbour(problem.settings);
  std::erase_if(paired.cases, [&](const StoredCase& stored) {
    return problem.name.empty() && !has_input_extension(stored.input.name) && is_a_neighbours(stored);
  });
  std::vector<StoredCase> cases = taken_from(std::move(paired), warnings);
  if (cases.empty()) {
    throw UsageError(
        "{} holds no cases for this solution; name them in pairs, like 1.in and 1.out, or pass CPH's file "
        "itself",
        place.string());
  }
  return cases;
}

Path cases_folder(const Problem& problem) { return (problem.folder / "cases").lexically_normal(); }

}  // namespace

std::vector<StoredCase> stored_cases_of(const Problem& problem, Warnings& warnings) {
  const Settings& settings = problem.settings;
  std::vector<StoredCase> cases = taken_from(pairs_in(cases_folder(problem)), warnings);
  std::vector<StoredCase> more;
  if (!settings.samples.empty()) {
    std::error_code no_cases;
    if (cases.empty() || !fs::equivalent(settings.samples, cases_folder(problem), no_cases))
      more = named_samples(problem, warnings);
  } else if (!problem.name.empty()) {
    std::vector<Path> misplaced = os::entries_of(problem.folder);
    std::erase_if(misplaced, std::not_fn(has_input_extension));
    warn_of_strays(misplaced, "stored cases go in " + cases_folder(problem).string(), warnings);
  } else if (settings.finds_samples && settings.interactor.value_or("").empty()) {  // else they are dialogues
    more = nearby_cases(settings, warnings);
  }
  cases.insert(cases.end(), more.begin(), more.end());
  return cases;
}

std::optional<StoredCase> find_stored_case(const Path& input) {
  Path bundle = input;
  while (bundle.has_relative_path() && !fs::exists(bundle)) bundle = bundle.parent_path();
  Path folder = input.parent_path();
  for (Path above = folder; above.has_filename(); above = above.parent_path()) {
    if (is_in_side_folder(above.filename())) folder = above.parent_path();
  }
  const auto find_among = [&](const Paired& paired) -> std::optional<StoredCase> {
    for (const StoredCase& stored : paired.cases) {
      if (stored.input.path.lexically_normal() == input.lexically_normal()) return stored;
    }
    return std::nullopt;
  };
  if (bundle != input)
    return is_bundle(bundle) ? find_among(pair_files(files_in_bundle(bundle))) : std::nullopt;
  for (const Path& start : {input.parent_path(), folder}) {
    if (auto found = find_among(pairs_in(start.empty() ? "." : start)); found && found->answer) return found;
  }
  return StoredCase{SampleFile::on_disk(input, input.filename())};
}

Case read_stored_case(const Path& input) {
  if (input == "-") {
    Case piped = StoredCase{SampleFile::on_disk(os::kStandardInput, {})}.load();
    piped.file.clear();
    return piped;
  }
  auto stored = find_stored_case(input);
  if (!stored) throw UsageError("there is no file {}; check the path", input.string());
  // Beside input.txt, output.txt holds whatever was run last.
  if (shared_words(stored->input.name).empty() && !has_input_extension(input)) stored->answer.reset();
  return stored->load();
}

Path store_case(const Problem& problem, const std::string& name, std::string_view input,
                const std::optional<std::string>& answer) {
  if (name.empty() || name.starts_with('.') || contains(name, "/")) {
    throw UsageError("--save-as: '{}' is not a plain name; use one like overflow", name);
  }
  const Path stem = cases_folder(problem) / (has_input_extension(name) ? Path(name).stem() : Path(name));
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
