#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "os/temp_folder.hpp"
#include "util/error.hpp"

namespace stress::os {
namespace {

void write_through(const Path& path, std::string_view bytes) {
  const std::string action = "write " + path.string();
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    // Opening /dev/stdout anew would wipe out what has been printed to a file.
    if (!is_open_as(path, stream)) continue;
    if (!write_all(stream, bytes)) fail(action);
    return;
  }
  // A wait for a FIFO's reader could last for ever, and Ctrl-C would not end it.
  const Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666));
  if (!file && errno == ENXIO && fs::is_fifo(path))
    throw UsageError("{} is a FIFO that nothing reads; start its reader first", path.string());
  if (!file || ::fcntl(file.get(), F_SETFL, 0) < 0 || !write_all(file.get(), bytes)) fail(action);
}

}  // namespace

std::optional<std::string> try_read_file(const Path& path) {
  const Fd file(path == kStandardInput ? ::fcntl(0, F_DUPFD_CLOEXEC, 0)
                                       : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  std::string bytes;
  if (struct stat status{}; ::fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode))
    bytes.reserve(static_cast<std::size_t>(status.st_size));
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

std::string read_text(const Path& path) { return as_text(read_file(path), path); }

std::string as_text(std::string text, const Path& path) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw UsageError("{} is saved as UTF-16; save it as UTF-8", path.string());
  }
  text.erase(0, text.size() - without_byte_order_mark(text).size());
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

void write_file(const Path& path, std::string_view bytes) {
  const Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file || !write_all(file.get(), bytes)) fail("write " + path.string());
}

void replace_file(const Path& path, std::string_view bytes) {
  if (struct stat status{}; ::lstat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode))
    return write_through(path, bytes);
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
  for (const auto& entry : fs::directory_iterator(path, ignored)) {
    if (entry.path().filename() == kLastingFolder && fs::is_directory(entry.symlink_status(ignored))) {
      empty_folder(entry);
    } else {
      fs::remove_all(entry, ignored);
    }
  }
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

bool is_open_as(const Path& path, int fd) {
  struct stat named {};
  struct stat opened {};
  return ::stat(path.c_str(), &named) == 0 && ::fstat(fd, &opened) == 0 && named.st_dev == opened.st_dev &&
         named.st_ino == opened.st_ino;
}

bool is_executable(const Path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
}

}  // namespace stress::os
