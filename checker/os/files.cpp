#include "os/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "util/error.hpp"

namespace stress::os {
namespace {

constexpr std::string_view kTempPrefix = ".partial-";

Fd lock_folder(const Path& path, int how) {
  Fd folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  return folder && retry([&] { return ::flock(folder.get(), how); }) == 0 ? std::move(folder) : Fd();
}

void remove_abandoned(const Path& parent) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(parent, ignored)) {
    if (!entry.path().filename().string().starts_with(kTempPrefix)) continue;
    if (const Fd lock = lock_folder(entry, LOCK_EX | LOCK_NB)) fs::remove_all(entry, ignored);
  }
}

}  // namespace

std::optional<std::string> try_read_file(const Path& path) {
  const Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  std::string bytes;
  std::array<char, 65536> chunk;
  while (const ssize_t size = retry([&] { return ::read(file.get(), chunk.data(), chunk.size()); })) {
    if (size < 0) return std::nullopt;
    bytes.append(chunk.data(), static_cast<std::size_t>(size));
  }
  return bytes;
}

std::string read_file(const Path& path) {
  auto bytes = try_read_file(path);
  if (!bytes) fail("read " + path.string());
  return std::move(*bytes);
}

std::string read_text(const Path& path) {
  const std::string bytes = read_file(path);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    throw UsageError("{} is saved as UTF-16; save it as UTF-8", path.string());
  }
  return replace_all(without_byte_order_mark(bytes), "\r\n", "\n");
}

void write_file(const Path& path, std::string_view bytes) {
  const Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file || !write_all(file.get(), bytes)) fail("write " + path.string());
}

void replace_file(const Path& path, std::string_view bytes) {
  const TempFolder staging(fs::absolute(path).parent_path());
  const Path draft = staging.path() / path.filename();
  write_file(draft, bytes);
  check(::rename(draft.c_str(), path.c_str()), "write " + path.string());
}

void make_folders(const Path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw std::system_error(error, "cannot create the folder " + path.string());
}

void empty_folder(const Path& path) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(path, ignored)) fs::remove_all(entry, ignored);
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  if (!fs::is_directory(folder)) return entries;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry);
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

Path shortest(const Path& path) {
  // The current folder has no links in it, so a leading ".." means what it says.
  const Path relative = fs::absolute(path).lexically_relative(fs::current_path());
  return !relative.empty() && relative.native().size() < path.native().size() ? relative : path;
}

bool is_executable(const Path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
}

std::optional<Path> find_on_path(const std::string& name) {
  if (contains(name, "/")) return is_executable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  const std::string folders = environment_variable("PATH");
  for (const std::string_view folder : split(folders, ':')) {
    if (const Path path = Path(folder) / name; is_executable(path)) return fs::absolute(path);
  }
  return std::nullopt;
}

Path own_executable() { return fs::read_symlink("/proc/self/exe"); }

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Words environment() {
  Words variables;
  for (char** variable = environ; *variable != nullptr; ++variable) variables.emplace_back(*variable);
  return variables;
}

TempFolder::TempFolder(const Path& parent) {
  make_folders(parent);
  remove_abandoned(parent);
  do {  // another sweep may take the folder in the moment before it is locked
    std::string name = (parent / kTempPrefix).string() + "XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) fail("write in the folder " + parent.string());
    path_ = name;
    lock_ = lock_folder(path_, LOCK_EX);
  } while (!fs::exists(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

bool TempFolder::commit(const Path& target) {
  fs::permissions(path_, fs::status(target.parent_path()).permissions());
  if (::rename(path_.c_str(), target.c_str()) != 0) {
    if (errno == ENOTEMPTY || errno == EEXIST) return false;
    fail("create " + target.string());
  }
  path_.clear();
  return true;
}

}  // namespace stress::os
