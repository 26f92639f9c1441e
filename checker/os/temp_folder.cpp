#include "os/temp_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cstdlib>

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
