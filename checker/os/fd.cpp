#include "os/fd.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <string>
#include <system_error>

namespace stress::os {

void fail(std::string_view action) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot " + std::string(action));
}

Fd::~Fd() {
  if (fd_ >= 0) ::close(fd_);
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  check(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  return {Fd(ends[0]), Fd(ends[1])};
}

void reuse(Pipe& pipe) {
  for (int waiting = 0; ::ioctl(pipe.read.get(), FIONREAD, &waiting) == 0 && waiting > 0;)
    read_some(pipe.read);
  if (pipe.write.get() >= 0) return;
  const std::string path = "/proc/self/fd/" + std::to_string(pipe.read.get());
  pipe.write = Fd(check(::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC), "reopen a pipe"));
}

Fd open_null() { return Fd(check(::open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null")); }

void set_nonblocking(const Fd& fd) { check(::fcntl(fd.get(), F_SETFL, O_NONBLOCK), "set up a pipe"); }

std::string read_some(const Fd& fd) {
  std::array<char, 65536> chunk;
  const ssize_t size = ::read(fd.get(), chunk.data(), chunk.size());
  return {chunk.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = retry([&] { return ::write(fd, bytes.data(), bytes.size()); });
    if (written < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

void prepare_descriptors() {
  for (int fd = 0; fd <= 2; ++fd) {
    if (::fcntl(fd, F_GETFD) < 0) check(::open("/dev/null", O_RDWR), "open /dev/null");
  }
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace stress::os
