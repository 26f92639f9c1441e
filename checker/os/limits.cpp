#include "os/limits.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "os/fd.hpp"
#include "util/text.hpp"

namespace stress::os {
namespace {

std::optional<rlim_t> read_limit(int resource, rlim_t rlimit::*which) {
  rlimit limit{};
  check(::getrlimit(resource, &limit), "read a resource limit");
  if (limit.*which == RLIM_INFINITY) return std::nullopt;
  return limit.*which;
}

}  // namespace

std::optional<Bytes> largest_stack() { return read_limit(RLIMIT_STACK, &rlimit::rlim_max); }
std::optional<Bytes> largest_file() { return read_limit(RLIMIT_FSIZE, &rlimit::rlim_max); }
std::optional<Bytes> largest_address_space() { return read_limit(RLIMIT_AS, &rlimit::rlim_cur); }

std::optional<Duration> longest_cpu_time() {
  constexpr rlim_t kLongest = std::chrono::duration_cast<std::chrono::seconds>(Duration::max()).count();
  const auto seconds = read_limit(RLIMIT_CPU, &rlimit::rlim_cur);
  if (!seconds) return std::nullopt;
  return std::chrono::seconds(std::min(*seconds, kLongest));
}

std::optional<std::uint64_t> most_processes() { return read_limit(RLIMIT_NPROC, &rlimit::rlim_cur); }
std::optional<std::uint64_t> most_descriptors() { return read_limit(RLIMIT_NOFILE, &rlimit::rlim_cur); }

std::optional<std::error_code> shortage_in(std::string_view message) {
  const std::string text = lowercase(message);
  const auto shortage = [](int error) { return std::error_code(error, std::generic_category()); };
  for (const int error : {ENOSPC, EMFILE, EAGAIN}) {
    if (contains(text, lowercase(shortage(error).message()))) return shortage(error);
  }
  // The words of Python, the JVM, Go and dash, which leave the system's out.
  for (const char* sign : {"can't start new thread", "unable to create native thread",
                           "failed to create new os thread", ": cannot fork"}) {
    if (contains(text, sign)) return shortage(EAGAIN);
  }
  return std::nullopt;
}

}  // namespace stress::os
