#include "os/limits.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "os/fd.hpp"

namespace stress::os {
namespace {

std::optional<rlim_t> hard_limit(int resource) {
  rlimit limit{};
  check(::getrlimit(resource, &limit), "read a resource limit");
  if (limit.rlim_max == RLIM_INFINITY) return std::nullopt;
  return limit.rlim_max;
}

}  // namespace

std::optional<Bytes> largest_stack() { return hard_limit(RLIMIT_STACK); }
std::optional<Bytes> largest_file() { return hard_limit(RLIMIT_FSIZE); }
std::optional<Bytes> largest_address_space() { return hard_limit(RLIMIT_AS); }

std::optional<Duration> longest_cpu_time() {
  constexpr rlim_t kLongest = std::chrono::duration_cast<std::chrono::seconds>(Duration::max()).count();
  const auto seconds = hard_limit(RLIMIT_CPU);
  if (!seconds) return std::nullopt;
  return std::chrono::seconds(std::min(*seconds, kLongest));
}

}  // namespace stress::os
