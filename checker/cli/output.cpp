#include "cli/output.hpp"

#include "report/json.hpp"
#include "report/text.hpp"
#include "report/workspace_text.hpp"

namespace stress {
namespace {

const char* remedy(std::error_code code) {
  if (code == std::errc::no_space_on_device || code == std::errc::file_too_large || code.value() == EDQUOT) {
    return "; free some space (`stress clean` empties the build cache)";
  }
  if (code == std::errc::permission_denied || code == std::errc::read_only_file_system ||
      code == std::errc::not_a_directory) {
    return "; check the path and its permissions (XDG_CACHE_HOME moves the build cache)";
  }
  if (code == std::errc::too_many_files_open || code == std::errc::resource_unavailable_try_again)
    return "; try fewer --jobs";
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
  } catch (const std::exception& error) {
    return {.fault = Failure{.blame = Blame::system, .message = error.what()}};
  }
}

void print_stop(const Result& stopped, bool json) {
  if (json) {
    os::print(os::kStdout, json::result(stopped));
    return;
  }
  print_warnings(stopped.warnings);
  os::print(os::kStderr,
            stopped.fault ? text::failure(*stopped.fault, {}, Style::of(os::kStderr)) : "interrupted\n");
}

void print_created(const NewProblem& problem, const Path& root, bool json) {
  Words files;
  for (const auto& [file, text] : problem.texts) files.push_back(os::shortest(root / file));
  os::print(os::kStdout, (json ? json::created : text::created)(problem.name, files));
}

void print_warnings(const Words& warnings) {
  os::print(os::kStderr, text::warnings(warnings, Style::of(os::kStderr)));
}

}  // namespace stress
