#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <utility>

namespace stress::os {

// Throws a std::system_error for errno: "cannot <action>: <reason>".
[[noreturn]] void fail(std::string_view action);

template <class Result>
Result check(Result result, std::string_view action) {
  if (result < 0) fail(action);
  return result;
}

// Repeats a system call that a signal cut short.
template <class Call>
auto retry(Call call) {
  for (;;) {
    const auto result = call();
    if (result >= 0 || errno != EINTR) return result;
  }
}

// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int fd) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Fd();

  [[nodiscard]] int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_ = -1;
};

struct Pipe {
  Fd read;
  Fd write;
};

// Every descriptor made here is close-on-exec.
Pipe make_pipe();

// Empties a pipe and, if its writing end was closed, opens a nonblocking one: its readers then wait again.
void reuse(Pipe& pipe);

Fd open_null();
void set_nonblocking(const Fd& fd);

// What one read gives, up to a pipe's capacity; nothing if it fails or would block.
std::string read_some(const Fd& fd);

// False, with errno set, if not all of `bytes` could be written.
bool write_all(int fd, std::string_view bytes);

// Opens any of descriptors 0 to 2 that is closed, and allows as many descriptors as the system does.
void prepare_descriptors();

}  // namespace stress::os
