#include "store/failure_store.hpp"

#include <array>
#include <fstream>
#include <nlohmann/json.hpp>

#include "os/temp_folder.hpp"
#include "problem/settings_text.hpp"
#include "store/input_printer.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t kLongestMessage = 64 * kKilobyte;
constexpr std::size_t kLargestPastedHack = 256 * kKilobyte;
constexpr int kMostKeysAndLists = 500;

// Paths are kept relative to the root, so that a workspace can be moved.
Json record_of(const Failure& failure, const std::string& problem, const Layer& flags, const Path& root) {
  const auto from_root = [&](const Path& path) {
    return (fs::current_path() / path).lexically_normal().lexically_relative(root).string();
  };
  Json settings = Json::object();
  for (const Layer::Entry& entry : flags.entries) settings[entry.name] = entry.values;
  return {{"format", SavedFailure::kFormat},
          {"problem", problem},
          {"verdict", name_of(failure.reported())},
          {"blame", name_of(failure.blame)},
          {"program", from_root(failure.program)},
          {"message", abridge(failure.message, kLongestMessage)},
          {"seed", failure.on.seed ? failure.on.seed->text() : ""},
          {"generator", failure.on.generator},
          {"stored_case", failure.on.file.empty() ? "" : from_root(failure.on.file)},
          {"flags", settings},
          {"flags_folder", from_root(flags.base)},
          {"made_up", failure.on.made_up},
          {"sanitized", failure.on.sanitized && !failure.doubts.empty()}};
}

std::string text_of(const Json& record) {
  return record.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

// The same failure must get the same name, whatever time its message quotes and wherever it is found from.
std::string identity_of(Json record) {
  record.erase("message");
  record["flags_folder"] = ".";
  return text_of(record);
}

// The library copies a value by recursion, and searches an object's keys one by one.
Json read_record(const Path& folder) {
  int parts = 0;
  const auto count = [&](int, Json::parse_event_t event, const Json&) {
    if (event == Json::parse_event_t::key || event == Json::parse_event_t::array_start ||
        event == Json::parse_event_t::object_start)
      ++parts;
    if (parts > kMostKeysAndLists)
      throw UsageError("its record has more than {} keys and lists", kMostKeysAndLists);
    return true;
  };
  return Json::parse(read_settings_text(folder / SavedFailure::kRecord), count);
}

std::vector<Layer::Entry> entries_in(const Json& flags) {
  std::vector<Layer::Entry> entries;
  for (const auto& flag : flags.items()) {
    if (find_setting(flag.key()) == nullptr || flag.value().empty())
      throw UsageError("it has an unknown flag");
    entries.push_back({flag.key(), flag.value().get<Words>(), "the saved failure's --" + flag.key()});
  }
  return entries;
}

// The files that, with the record, give a failure its name.
auto texts_of(const Failure& failure) {
  return std::array{std::pair{SavedFailure::kInput, &failure.on.input},
                    std::pair{SavedFailure::kOriginalInput, &failure.on.original_input},
                    std::pair{SavedFailure::kExpected, &failure.expected},
                    std::pair{SavedFailure::kActual, &failure.actual}};
}

void write_failure(const Path& folder, const Failure& failure, const Json& record) {
  os::write_file(folder / SavedFailure::kRecord, text_of(record));
  if (!failure.errors.empty()) os::write_file(folder / "stderr.txt", failure.errors);
  if (!failure.transcript.empty()) os::write_file(folder / SavedFailure::kTranscript, failure.transcript);
  for (const auto& [name, text] : texts_of(failure)) {
    if (text->has_value()) os::write_file(folder / name, **text);
  }
  if (!failure.is_counterexample() || !failure.on.input || failure.on.input->size() <= kLargestPastedHack)
    return;
  if (const auto printer = python_that_prints(*failure.on.input))
    os::write_file(folder / SavedFailure::kInputPrinter, *printer);
}

// Reads in pieces, as an input may be most of our memory.
bool holds(const Path& path, std::string_view text) {
  if (!fs::is_regular_file(path) || fs::file_size(path) != text.size()) return false;
  std::ifstream file(path, std::ios::binary);
  for (std::string piece; !text.empty(); text.remove_prefix(piece.size())) {
    piece.resize(std::min<std::size_t>(text.size(), kMegabyte));
    if (!file.read(piece.data(), std::ssize(piece)) || !text.starts_with(piece)) return false;
  }
  return true;
}

bool is_intact(const Path& folder, const Failure& failure, const Json& record) {
  try {
    for (const auto& [name, text] : texts_of(failure)) {
      if (text->has_value() ? !holds(folder / name, **text) : fs::exists(folder / name)) return false;
    }
    const Json saved = read_record(folder);
    return saved.at("flags_folder").is_string() && identity_of(saved) == identity_of(record);
  } catch (const std::runtime_error&) {
    return false;
  } catch (const Json::exception&) {
    return false;
  }
}

}  // namespace

Case SavedFailure::load() const {
  return {.origin = Origin::replayed,
          .made_up = made_up,
          .sanitized = sanitized,
          .seed = seed,
          .input = os::read_file(folder / kInput),
          .original_input = os::try_read_file(folder / kOriginalInput),
          .file = stored_case,
          .generator = generator};
}

Path FailureStore::save(const Failure& failure, const std::string& problem, const Layer& flags,
                        const Layer& left_out) const {
  prepare(failures());
  Json record = record_of(failure, problem, flags, root_);
  for (const Layer::Entry& entry : left_out.entries) record["left_out"][entry.name] = entry.values;
  Digest content = Digest().add("record", identity_of(record));
  for (const auto& [name, text] : texts_of(failure)) {
    if (text->has_value()) content.add(name, **text);
  }
  const Path folder = failures() / ((problem.empty() ? "" : problem + "-") + content.hex().substr(0, 12));
  const bool is_there = fs::exists(fs::symlink_status(folder));
  if (!is_there || !is_intact(folder, failure, record)) {
    os::TempFolder draft(failures());
    write_failure(draft.path(), failure, record);
    if (is_there) set_aside(folder);
    draft.commit(folder);
  }
  fs::last_write_time(folder / SavedFailure::kRecord, fs::file_time_type::clock::now());
  return os::shortest(folder);
}

void FailureStore::set_aside(const Path& folder) const {
  const Path shelf = root_ / ".stress/edited";
  prepare(shelf);
  Path kept = shelf / folder.filename();
  for (int i = 2; fs::exists(fs::symlink_status(kept)); ++i)
    kept = shelf / fmt::format("{}-{}", folder.filename().string(), i);
  std::error_code error;
  fs::rename(folder, kept, error);
  if (error == std::errc::no_such_file_or_directory) return;  // another command was quicker
  if (error) throw std::system_error(error, "cannot move " + folder.string());
  warnings_.add(
      fmt::format("the saved failure {} had been edited or damaged, and is saved anew; what it held is in {}",
                  os::shortest(folder).string(), os::shortest(kept).string()));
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
    const Json record = read_record(folder);
    if (record.at("format") != SavedFailure::kFormat) throw UsageError("a newer stress saved it; upgrade");
    if (!fs::exists(folder / SavedFailure::kInput)) throw UsageError("its input is missing");
    SavedFailure saved{
        .folder = os::shortest(folder), .problem = record.at("problem"), .generator = record.at("generator")};
    if (const std::string seed = record.at("seed"); !seed.empty()) saved.seed = Seed::parse(seed);
    if (const std::string file = record.at("stored_case"); !file.empty())
      saved.stored_case = os::shortest(root_ / file);
    saved.flags.base = root_ / record.at("flags_folder").get<std::string>();
    saved.flags.entries = entries_in(record.at("flags"));
    saved.left_out.entries = entries_in(record.value("left_out", Json::object()));
    // A record without this field had to name a statement or a guess to draw from it.
    const bool was_drawn =
        saved.seed && !saved.flags.sets("gen") &&
        (saved.flags.sets("statement") || saved.flags.sets("input-format") || saved.flags.sets("guess"));
    saved.made_up = record.value("made_up", was_drawn);
    saved.sanitized = record.value("sanitized", false);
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
