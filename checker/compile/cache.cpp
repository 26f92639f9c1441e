#include "compile/cache.hpp"

#include <map>
#include <mutex>

#include "compile/embedded.hpp"
#include "os/environment.hpp"
#include "os/folder_lock.hpp"
#include "os/temp_folder.hpp"
#include "util/error.hpp"

namespace stress::cache {
namespace {

using FileClock = fs::file_time_type::clock;
constexpr auto kKeepUnused = std::chrono::days(14);

Path entries() { return root() / "builds"; }
Path input_list(const Digest& key) { return entries() / (key.hex() + ".inputs"); }

Path folder_for(Digest key, const std::vector<Path>& inputs) {
  for (const Path& input : inputs) {
    const auto bytes = os::try_read_file(input);
    key.add(input.string(), bytes ? "=" + *bytes : "missing");
  }
  return entries() / key.hex();
}

fs::file_time_type modified(const Path& path) {
  std::error_code ignored;
  return fs::last_write_time(path, ignored);
}

// Keeps an entry from being discarded until this process ends. False if it is gone already.
bool hold(const Path& folder) {
  static std::mutex mutex;
  static std::map<Path, os::Fd> held;
  os::Fd use = os::use_folder(folder);
  if (!use) return false;
  const std::scoped_lock lock(mutex);
  held[folder] = std::move(use);
  return true;
}

// Spares an entry that a run holds. Renames first: no run may meet half an entry.
void discard(const Path& entry, const os::TempFolder& bin) {
  std::error_code ignored;
  const os::Fd claim = os::claim_folder(entry);
  if (!claim && fs::is_directory(entry, ignored)) return;
  fs::rename(entry, bin.path() / entry.filename(), ignored);
}

void discard_unused() {
  const os::TempFolder bin(scratch_root());
  for (const Path& entry : os::entries_of(entries())) {
    if (modified(entry) < FileClock::now() - kKeepUnused) discard(entry, bin);
  }
}

std::mutex& mutex_of(const Digest& key) {
  static std::mutex mutex;
  static std::map<std::string, std::mutex> by_key;
  const std::scoped_lock lock(mutex);
  return by_key[key.hex()];
}

Entry find_or_make(const Digest& key, const Recipe& recipe) {
  if (auto entry = find(key)) return *entry;
  for (;;) {
    os::TempFolder draft(scratch_root());
    const auto start = FileClock::now();
    Entry entry{.inputs = recipe(draft.path())};
    entry.folder = folder_for(key, entry.inputs);
    // A file saved during the build would label the old program with the new text.
    const auto saved_meanwhile = [&](const Path& input) {
      return modified(input) > start && modified(input) <= FileClock::now();
    };
    if (std::any_of(entry.inputs.begin(), entry.inputs.end(), saved_meanwhile)) continue;
    os::make_folders(entries());
    static std::once_flag swept;
    std::call_once(swept, discard_unused);
    draft.commit(entry.folder);
    if (!hold(entry.folder)) continue;  // another run's came first, and has just been discarded
    std::string list;
    for (const Path& input : entry.inputs) list.append(input.string()).push_back('\0');
    os::replace_file(input_list(key), list);
    return entry;
  }
}

}  // namespace

Path root() {
  const auto folder = os::user_folder("XDG_CACHE_HOME", ".cache");
  if (!folder) throw UsageError("there is no folder for the build cache; set XDG_CACHE_HOME or HOME");
  return *folder;
}

Path scratch_root() { return root() / "scratch"; }

std::optional<Entry> find(const Digest& key) {
  const auto list = os::try_read_file(input_list(key));
  if (!list) return std::nullopt;
  Entry entry;
  for (const std::string_view input : split(*list, '\0')) {
    if (!input.empty()) entry.inputs.emplace_back(input);
  }
  entry.folder = folder_for(key, entry.inputs);
  if (!hold(entry.folder)) return std::nullopt;
  std::error_code ignored;
  for (const Path& used : {entry.folder, input_list(key)})
    fs::last_write_time(used, FileClock::now(), ignored);
  return entry;
}

Entry obtain(const Digest& key, const Recipe& recipe) {
  const std::scoped_lock turn(mutex_of(key));
  return find_or_make(key, recipe);
}

void prepare(const Digest& key, const Recipe& recipe) {
  if (const std::unique_lock turn(mutex_of(key), std::try_to_lock); turn) find_or_make(key, recipe);
}

std::string remember(const Digest& key, const std::function<std::string()>& work_out) {
  const Entry entry = obtain(key, [&](const Path& folder) {
    os::write_file(folder / "text", work_out());
    return std::vector<Path>();
  });
  return os::read_file(entry.folder / "text");
}

Path runtime_folder() {
  static const Digest key = [] {
    Digest digest;
    for (const EmbeddedFile& file : embedded_files()) digest.add(file.name, file.bytes);
    return digest;
  }();
  const auto unpack = [](const Path& folder) {
    for (const EmbeddedFile& file : embedded_files()) {
      os::make_folders((folder / file.name).parent_path());
      os::write_file(folder / file.name, file.bytes);
    }
    return std::vector<Path>();
  };
  return obtain(key, unpack).folder;
}

Bytes clear() {
  if (!fs::exists(root())) return 0;
  const os::TempFolder bin(scratch_root());
  for (const Path& entry : os::entries_of(entries())) discard(entry, bin);
  Bytes freed = 0;
  for (const auto& file : fs::recursive_directory_iterator(bin.path())) {
    if (file.is_regular_file()) freed += file.file_size();
  }
  return freed;
}

}  // namespace stress::cache
