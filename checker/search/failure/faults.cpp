#include "search/failure/faults.hpp"

namespace stress {
namespace {

constexpr const char* kLowMemory = "; free some, raise `ulimit -v`, or use fewer --jobs or smaller inputs";

const char* remedy(std::error_code code) {
  if (code == std::errc::not_enough_memory) return kLowMemory;
  if (code == std::errc::no_space_on_device || code == std::errc::file_too_large || code.value() == EDQUOT) {
    return "; free some space (`stress clean` empties the build cache)";
  }
  if (code == std::errc::permission_denied || code == std::errc::read_only_file_system ||
      code == std::errc::not_a_directory) {
    return "; check the path and its permissions (XDG_CACHE_HOME moves the build cache)";
  }
  if (code == std::errc::too_many_files_open) return "; raise `ulimit -n`, or try fewer --jobs";
  if (code == std::errc::resource_unavailable_try_again) return "; raise `ulimit -u`, or try fewer --jobs";
  return code == std::errc::executable_format_error ? "; a script needs a #! line" : "";
}

}  // namespace

Result catch_faults(const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const Cancelled&) {
    return {.interrupted = true};
  } catch (const Fault& fault) {
    return {.fault = fault.failure};
  } catch (const UsageError& error) {
    return {.fault = Failure{.blame = Blame::usage, .message = error.what()}};
  } catch (const std::system_error& error) {
    return {.fault =
                Failure{.blame = Blame::system, .message = std::string(error.what()) + remedy(error.code())}};
  } catch (const std::bad_alloc&) {
    return {.fault = Failure{.blame = Blame::system,
                             .message = std::string("stress ran out of memory") + kLowMemory}};
  } catch (const std::exception& error) {
    return {.fault = Failure{.blame = Blame::system, .message = error.what()}};
  }
}

}  // namespace stress
