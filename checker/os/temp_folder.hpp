#pragma once

#include "os/files.hpp"

namespace stress::os {

// A folder that is removed with its owner, unless it is committed. Making one also removes those in the
// same parent whose owners were killed.
class TempFolder {
 public:
  explicit TempFolder(const Path& parent);
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] const Path& path() const { return path_; }

  // Moves the folder to `target` in one step. False, and nothing changes, if `target` holds anything.
  bool commit(const Path& target);

 private:
  Path path_;
  Fd lock_;
};

}  // namespace stress::os
