#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace stress {

// Something that the user gave us is wrong. The message names the cause and the remedy.
class UsageError : public std::runtime_error {
 public:
  template <class... Args>
  explicit UsageError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// Unwinds work that nobody waits for any more. It is no std::exception, so no handler takes it for a fault.
struct Cancelled {};

}  // namespace stress
