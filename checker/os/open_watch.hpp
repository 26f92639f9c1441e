#pragma once

#include "os/files.hpp"

namespace stress::os {

// Notices whether anyone opens a file while it lives.
class OpenWatch {
 public:
  explicit OpenWatch(const Path& file);

  [[nodiscard]] bool saw_it_opened() const { return !read_some(events_).empty(); }

 private:
  Fd events_;
};

}  // namespace stress::os
