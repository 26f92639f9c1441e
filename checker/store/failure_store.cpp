#include "store/failure_store.hpp"

#include <nlohmann/json.hpp>

#include "os/temp_folder.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

using Json = nlohmann::ordered_json;

// Paths are kept relative to the root, so that a workspace can be moved.
Json record_of(const Failure& failure, const std::string& problem, const Layer& flags, const Path& root) {
  const auto from_root = [&](const Path& path) {
    return (fs::current_path() / path).lexically_normal().lexically_relative(root).string();
  };
  Json settings = Json::object();
  for (const Layer::Entry& entry : flags.entries) settings[entry.name] = entry.values;
  return {{"format", SavedFailure::kFormat},
          {"problem", problem},
          {"verdict", name_of(failure.verdict)},
          {"blame", name_of(failure.blame)},
          {"program", from_root(failure.program)},
          {"message", failure.message},
          {"seed", failure.on.seed ? failure.on.seed->text() : ""},
          {"generator", failure.on.generator},
          {"stored_case", failure.on.file.empty() ? "" : from_root(failure.on.file)},
          {"flags", settings},
          {"flags_folder", from_root(flags.base)}};
}

}  // namespace

Case SavedFailure::load() const {
  return {.origin = Origin::replayed,
          .seed = seed,
          .input = os::read_file(folder / kInput),
          .original_input = os::try_read_file(folder / kOriginalInput),
          .generator = generator};
}

Path FailureStore::save(const Failure& failure, const std::string& problem, const Layer& flags) const {
  prepare(failures());
  Json record = record_of(failure, problem, flags, root_);
  const auto dump = [&] { return record.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"; };
  os::TempFolder draft(failures());
  os::write_file(draft.path() / SavedFailure::kRecord, dump());
  if (!failure.errors.empty()) os::write_file(draft.path() / "stderr.txt", failure.errors);

  if (!failure.transcript.empty())
    os::write_file(draft.path() / SavedFailure::kTranscript, failure.transcript);

  // The same failure must get the same name, whatever time its message quotes and wherever it is found from.
  record.erase("message");
  record["flags_folder"] = ".";
  Digest content = Digest().add("record", dump());
  for (const auto& [name, text] : {std::pair{SavedFailure::kInput, &failure.on.input},
                                   std::pair{SavedFailure::kOriginalInput, &failure.on.original_input},
                                   std::pair{SavedFailure::kExpected, &failure.expected},
                                   std::pair{SavedFailure::kActual, &failure.actual}}) {
    if (!text->has_value()) continue;
    os::write_file(draft.path() / name, **text);
    content.add(name, **text);
  }
  const Path folder = failures() / ((problem.empty() ? "" : problem + "-") + content.hex().substr(0, 12));
  draft.commit(folder);
  fs::last_write_time(folder / SavedFailure::kRecord, fs::file_time_type::clock::now());
  return os::shortest(folder);
}

Path FailureStore::save_slowest(const std::string& problem, std::string_view input) const {
  const Path folder = root_ / ".stress/slowest";
  prepare(folder);
  const Path file =
      folder / fmt::format("{}{}{:08x}.txt", problem, problem.empty() ? "" : "-", hash(input) >> 32);
  os::replace_file(file, input);
  return os::shortest(file);
}

void FailureStore::prepare(const Path& folder) const {
  os::make_folders(folder);
  if (const Path ignore = root_ / ".stress/.gitignore"; !fs::exists(ignore)) os::replace_file(ignore, "*\n");
}

std::optional<SavedFailure> FailureStore::read(const Path& folder) const {
  try {
    const Json record = Json::parse(os::read_file(folder / SavedFailure::kRecord));
    if (record.at("format") != SavedFailure::kFormat) throw UsageError("a newer stress saved it; upgrade");
    if (!fs::exists(folder / SavedFailure::kInput)) throw UsageError("its input is missing");
    SavedFailure saved{
        .folder = os::shortest(folder), .problem = record.at("problem"), .generator = record.at("generator")};
    if (const std::string seed = record.at("seed"); !seed.empty()) saved.seed = Seed::parse(seed);
    if (const std::string file = record.at("stored_case"); !file.empty())
      saved.stored_case = os::shortest(root_ / file);
    saved.flags.base = root_ / record.at("flags_folder").get<std::string>();
    for (const auto& flag : record.at("flags").items()) {
      if (find_setting(flag.key()) == nullptr || flag.value().empty())
        throw UsageError("it has an unknown flag");
      saved.flags.entries.push_back(
          {flag.key(), flag.value().get<Words>(), "the saved failure's --" + flag.key()});
    }
    return saved;
  } catch (const std::exception& error) {
    warnings_.add(
        fmt::format("the saved failure {} was skipped: {}", os::shortest(folder).string(), error.what()));
    return std::nullopt;
  }
}

std::vector<SavedFailure> FailureStore::list(const std::optional<std::string>& problem) const {
  std::vector<std::pair<fs::file_time_type, Path>> folders;
  for (const Path& folder : os::entries_of(failures())) {
    std::error_code ignored;
    folders.emplace_back(fs::last_write_time(folder / SavedFailure::kRecord, ignored), folder);
  }
  std::sort(folders.rbegin(), folders.rend());
  std::vector<SavedFailure> found;
  for (const auto& [time, folder] : folders) {
    auto saved = read(folder);
    if (saved && (!problem || saved->problem == *problem)) found.push_back(std::move(*saved));
  }
  return found;
}

std::optional<SavedFailure> FailureStore::owner_of(const Path& input) const {
  const Path folder = input.parent_path();
  if (input.filename() != SavedFailure::kInput || !fs::exists(folder / SavedFailure::kRecord))
    return std::nullopt;
  return read(folder);
}

void FailureStore::remove(const SavedFailure& failure) const {
  const os::TempFolder bin(failures());
  fs::rename(failure.folder, bin.path() / "failure");
}

}  // namespace stress
