#include "os/limits.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "os/fd.hpp"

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

}  // namespace stress::os
