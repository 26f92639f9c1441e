#pragma once

#include <map>
#include <mutex>

#include "os/files.hpp"

namespace stress::os {

// Notices saves by looking at names, not at open files, so an editor may save by renaming. Safe across
// threads.
class FileWatch {
 public:
  // The file need not exist yet.
  void add_file(const Path& file);

  // Every file in the folder with one of these extensions, now or later.
  void add_folder(const Path& folder, const Words& extensions);

  // Whether anything has changed since the last call, or since it was added.
  bool poll();

 private:
  bool look_in(const Path& folder, const Words& extensions);

  std::mutex mutex_;
  std::map<Path, std::string> stamps_;
  std::map<Path, Words> folders_;
};

}  // namespace stress::os
