#include "problem/cph_file.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "problem/loose_files.hpp"

namespace stress {
namespace {

std::optional<CphProblem> try_read_cph_file(const Path& file) {
  try {
    return read_cph_file(file);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

enum class CphMatch { other_source, moved_source, same_source };

// The name is .SOURCE_HASH.prob, with a hash of the source's whole path. So a folder that has moved holds
// several for one source, and the folder of the setting saveLocation holds those of every contest's B.cpp.
CphMatch match_cph_file(const Path& file, const Path& source) {
  const std::string name = file.filename();
  if (!name.ends_with(".prob") || name.substr(0, name.rfind('_')) != "." + source.filename().string())
    return CphMatch::other_source;
  const Path saved_for = try_read_cph_file(file).value_or(CphProblem()).source;
  std::error_code ignored;
  if (fs::equivalent(saved_for, source, ignored)) return CphMatch::same_source;
  const bool is_beside = fs::equivalent(file.parent_path(), source.parent_path() / ".cph", ignored);
  const bool has_moved =
      !fs::is_regular_file(saved_for, ignored) || os::try_read_file(saved_for) == os::try_read_file(source);
  return is_beside && has_moved ? CphMatch::moved_source : CphMatch::other_source;
}

}  // namespace

CphProblem read_cph_file(const Path& file) {
  using Parsed = nlohmann::json;
  const std::string bytes = os::read_file(file);
  try {
    const Parsed saved =
        Parsed::parse(bytes, [](int depth, Parsed::parse_event_t, Parsed&) { return depth < 8; });
    CphProblem problem{.source = saved.value("srcPath", ""),
                       .checker = trim(saved.value("customCheckerPath", ""))};
    // A problem that was made by hand has placeholders for limits.
    const auto limit = [&](const char* key, const char* unit) {
      const Parsed value = saved.value(key, Parsed());
      return saved.value("local", Parsed()) != true && value.is_number() && value > 0 ? value.dump() + unit
                                                                                      : "";
    };
    if (const std::string time = limit("timeLimit", "ms"); !time.empty())
      problem.time_limit = parse_time_limit(time);
    if (const std::string size = limit("memoryLimit", "M"); !size.empty())
      problem.memory_limit = parse_size(size);
    if (saved.value("interactive", Parsed()) == true) return problem;
    for (const Parsed& test : saved.at("tests"))
      problem.tests.push_back({test.at("input"), test.at("output")});
    return problem;
  } catch (const std::exception& error) {
    throw UsageError("{} is not as CPH writes it: {}", file.string(), error.what());
  }
}

std::optional<Path> cph_file_in(const Path& folder, const Settings& settings) {
  std::set<std::tuple<CphMatch, fs::file_time_type, Path>> files;
  std::error_code ignored;
  for (const Path& solution : loose_solutions(settings)) {
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
      if (const CphMatch match = match_cph_file(entry, solution); match != CphMatch::other_source)
        files.emplace(match, entry.last_write_time(ignored), entry);
    }
  }
  return files.empty() ? std::nullopt : std::optional(std::get<Path>(*files.rbegin()));
}

std::optional<Path> cph_file_of(const Settings& settings) {
  const auto file =
      settings.samples.extension() == ".prob" ? settings.samples : cph_file_in(settings.samples, settings);
  return file ? file : cph_file_in(loose_folders(settings).back() / ".cph", settings);
}

std::optional<CphProblem> cph_problem_of(const Settings& settings) {
  const auto file = cph_file_of(settings);
  return file ? try_read_cph_file(*file) : std::nullopt;
}

}  // namespace stress
