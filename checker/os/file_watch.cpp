#include "os/file_watch.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

namespace stress::os {
namespace {

std::string stamp_of(const Path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

}  // namespace

void FileWatch::add_file(const Path& file) {
  const std::scoped_lock lock(mutex_);
  stamps_.emplace(file, stamp_of(file));
}

void FileWatch::add_folder(const Path& folder, const Words& extensions) {
  const std::scoped_lock lock(mutex_);
  if (folders_.emplace(folder, extensions).second) look_in(folder, extensions);
}

bool FileWatch::poll() {
  const std::scoped_lock lock(mutex_);
  bool changed = false;
  for (const auto& [folder, extensions] : folders_) changed = look_in(folder, extensions) || changed;
  for (auto& [file, stamp] : stamps_) {
    const std::string before = std::exchange(stamp, stamp_of(file));
    changed = changed || stamp != before;
  }
  return changed;
}

// True if the folder has a new file.
bool FileWatch::look_in(const Path& folder, const Words& extensions) {
  bool found = false;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    const Path& file = entry.path();
    if (file.filename().string().starts_with('.') || !has(extensions, file.extension().string())) continue;
    found = stamps_.emplace(file, stamp_of(file)).second || found;
  }
  return found;
}

}  // namespace stress::os
