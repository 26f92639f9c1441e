#include "os/launch.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>
#include <string>
#include <system_error>
#include <utility>  // Boost 1.74 needs it first under C++20

#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
namespace process = boost::process;
#endif

namespace stress::os {

pid_t launch_self(std::string_view argument, const Fd& input) {
  // Boost's error pipe is not close-on-exec: a launch beside another would inherit it.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  const Fd nothing = open_null();
  const auto set_up = [&](auto& /*executor*/) {
    ::setpgid(0, 0);
    ::dup2(input.get(), 0);
    ::dup2(nothing.get(), 1);
    ::dup2(nothing.get(), 2);
  };
  // Some versions of Boost throw nothing when fork fails, and return a child with the id -1.
  const auto refuse = [](auto& /*executor*/, const std::error_code& error) {
    throw std::system_error(error, "cannot start a process");
  };
  process::child child(process::exe = std::string("/proc/self/exe"),
                       process::args = std::vector{std::string(argument)},
                       process::extend::on_exec_setup = set_up, process::extend::on_error = refuse);
  child.detach();
  return child.id();
}

}  // namespace stress::os
