#include "os/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

namespace stress::os {
namespace {

Fd open_folder(const Path& path) {
  return Fd(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

}  // namespace

Fd use_folder(const Path& path) {
  for (;;) {
    Fd folder = open_folder(path);
    if (!folder && errno != ENOENT) fail("open the folder " + path.string());
    if (!folder) return folder;
    retry([&] { return ::flock(folder.get(), LOCK_SH); });  // where this fails, so does every claim
    if (is_open_as(path, folder.get())) return folder;      // else it was removed while we waited
  }
}

Fd claim_folder(const Path& path) {
  Fd folder = open_folder(path);
  const bool claimed = folder && ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0;
  return claimed && is_open_as(path, folder.get()) ? std::move(folder) : Fd();
}

}  // namespace stress::os
