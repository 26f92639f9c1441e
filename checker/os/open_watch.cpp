#include "os/open_watch.hpp"

#include <sys/inotify.h>

namespace stress::os {

OpenWatch::OpenWatch(const Path& file)
    : events_(check(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC), "watch " + file.string())) {
  check(::inotify_add_watch(events_.get(), file.c_str(), IN_OPEN), "watch " + file.string());
}

}  // namespace stress::os
