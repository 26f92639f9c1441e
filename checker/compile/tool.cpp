#include "compile/tool.hpp"

#include "compile/flag_files.hpp"
#include "compile/start_failure.hpp"
#include "os/environment.hpp"
#include "os/limits.hpp"
#include "os/temp_folder.hpp"

namespace stress {
namespace {

std::string file_identity(const Path& path) {
  const Path real = fs::canonical(path);
  return fmt::format("{} {} {} {}", path.string(), real.string(), fs::file_size(real),
                     fs::last_write_time(real).time_since_epoch().count());
}

// Those that act as flags do, for one compiler or another.
std::string build_variables() {
  Words variables = os::environment();
  std::erase_if(variables, [](const std::string& variable) {
    const auto starts = {"CPATH=",
                         "C_INCLUDE_PATH=",
                         "CPLUS_INCLUDE_PATH=",
                         "LIBRARY_PATH=",
                         "CARGO_",
                         "RUSTC",
                         "RUSTFLAGS=",
                         "GOFLAGS=",
                         "GOARCH=",
                         "GOAMD64=",
                         "GOEXPERIMENT=",
                         "GOROOT=",
                         "GOTOOLCHAIN=",
                         "CGO_"};
    return std::ranges::none_of(starts, [&](const char* start) { return variable.starts_with(start); });
  });
  std::ranges::sort(variables);
  return shell_join(variables);
}

}  // namespace

Tool find_tool(const std::string& name, const Language& language, std::string_view setting) {
  const auto path = os::find_on_path(name);
  if (!path) {
    throw UsageError(
        "the {} {} '{}' was not found; install it, or set `{}` under [language.{}] in problem.toml",
        language.name, setting, name, setting, language.name);
  }
  return tool_at(*path);
}

Tool tool_at(const Path& path, const Path& folder) {
  Tool tool{path, file_identity(path) + build_variables()};
  std::error_code absent;
  const Path rustup = fs::canonical(path).replace_filename("rustup");
  if (!fs::equivalent(path, rustup, absent)) return tool;
  const os::Captured found = try_tool(in_folder(folder, {rustup, "which", path.filename()}));
  for (const std::string_view line : lines_of(found.output)) {
    if (fs::is_regular_file(line, absent)) tool.identity += file_identity(line);
  }
  return tool;
}

os::Captured try_tool(const Words& command) {
  // A compiler's temporary files go where they are swept up, even if we are killed.
  const os::TempFolder temporary(cache::scratch_root());
  os::Captured result = os::capture(command, std::chrono::minutes(5),
                                    {"LC_ALL=C.UTF-8", "TMPDIR=" + temporary.path().string()});
  if (const auto lack = result.succeeded ? std::nullopt : os::shortage_in(result.output))
    throw std::system_error(*lack, "cannot build in " + cache::root().string());
  if (!result.succeeded && machine_stopped_tool(result.output)) {
    throw std::runtime_error(
        fmt::format("{} cannot run on this machine; lift any limit on address space (ulimit -v), or free "
                    "some memory:\n{}",
                    command.front(), abridge(trim(result.output), 1024)));
  }
  return result;
}

std::string run_tool(const Words& command) {
  os::Captured result = try_tool(command);
  if (!result.succeeded) throw CompileError(result.output);
  return std::move(result.output);
}

Digest build_key(const Tool& tool, const Language& language, const BuildRequest& request) {
  Digest key;
  for (const Path& file : files_named_by(language.flags))
    key.add(file.string(), os::try_read_file(file).value_or(""));
  return key.add("tool", tool.identity)
      .add("language", language.name)
      .add("flags", shell_join(language.flags))
      .add("folder", fs::current_path().string())  // flags and includes may be relative to it
      .add("source", request.source.string())
      .add("runtime", cache::runtime_folder().string());
}

bool is_installed(const Path& file) { return file.native().starts_with("/usr/"); }

void note_inputs(Program& program, const std::vector<Path>& files) {
  const std::string ours = cache::root().string();
  Digest digest;
  for (const Path& file : files) {
    const bool library = is_installed(file) || file.native().starts_with(ours);
    if (library && &file != &files.front()) continue;
    program.inputs.push_back(file);
    digest.add("file", os::read_file(file));
  }
  program.fingerprint = digest.hex();
}

std::string no_tape_warning(const Path& source, std::string_view needs) {
  return fmt::format(
      "the draws of {} cannot be recorded (that needs {}), so it runs as it is: failures will not shrink by "
      "its draws, and if the clock seeds it, a seed will not repeat its input",
      source.string(), needs);
}

Words in_folder(const Path& folder, const Words& command) {
  Words moved{"/bin/sh", "-c", R"(cd "$0" && exec "$@")", fs::absolute(folder)};
  append(moved, command);
  return moved;
}

std::optional<Path> find_above(const Path& source, const Path& name) {
  for (Path folder = fs::absolute(source).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (std::error_code absent; fs::is_regular_file(folder / name, absent)) return folder / name;
  }
  return std::nullopt;
}

std::vector<Path> existing(std::vector<Path> paths) {
  std::erase_if(paths, [](const Path& path) {
    std::error_code absent;
    return !fs::is_regular_file(path, absent);
  });
  return paths;
}

std::string as_argument(const Path& path) {
  const bool ambiguous = path.native().starts_with('-') || path.native().starts_with('@');
  return (ambiguous ? "./" : "") + path.string();
}

}  // namespace stress
