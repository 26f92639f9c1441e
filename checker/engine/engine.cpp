#include "engine/engine.hpp"

#include <algorithm>

#include "os/environment.hpp"
#include "runtime/tape.hpp"

namespace stress {
namespace {

std::ptrdiff_t levels_up(const Words& files) {
  std::ptrdiff_t most = 0;
  for (const Path file : files) {
    const Path normal = file.lexically_normal();
    most = std::max(most, std::count(normal.begin(), normal.end(), ".."));
  }
  return most;
}

}  // namespace

Path working_folder(const Wiring& wiring) {
  Path folder = wiring.folder;
  for (auto levels = std::max(levels_up(wiring.reads), levels_up(wiring.writes)); levels > 0; --levels)
    folder /= os::kLastingFolder;
  return folder;
}

void prepare_run(const Wiring& wiring) {
  if (wiring.before_run) wiring.before_run();
  wiring.input->flush();
  if (wiring.reads.empty() && wiring.writes.empty()) return;
  const Path folder = working_folder(wiring);
  for (const Path name : wiring.writes) {
    if (name.has_parent_path()) os::make_folders((folder / name).parent_path());
    fs::remove(folder / name);
  }
  for (const std::string& name : wiring.reads) {
    const Path link = folder / name;
    if (fs::is_symlink(link)) continue;
    os::make_folders(link.parent_path());
    fs::create_symlink(wiring.input->path(), link);
  }
}

void collect_output(const Wiring& wiring, std::size_t length) {
  wiring.output->written(length);
  for (const std::string& name : wiring.writes) {
    const Path file = working_folder(wiring) / name;
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) continue;  // a FIFO would never end
    if (const auto written = os::try_read_file(file); written && !written->empty())
      return wiring.output->assign(*written);
  }
}

os::Command make_command(const Program& program, const Words& line, const Words& arguments,
                         const Limits& limits, const Wiring& wiring) {
  os::Command command{.environment = {"LANG=C.UTF-8", "ONLINE_JUDGE=1"},
                      .folder = working_folder(wiring),
                      .stack_limit = limits.stack,
                      .file_size_limit = limits.output + 1};  // one byte more shows that the limit was passed
  if (command.folder != wiring.folder) os::make_folders(command.folder);
  // Within what a JVM accepts.
  const auto stack_kb =
      std::to_string(std::clamp(limits.stack, 256 * kKilobyte, 1024 * kMegabyte) / kKilobyte);
  const auto memory_mb = std::to_string(std::max<Bytes>(limits.memory / kMegabyte, 8));
  for (const std::string& word : line) {
    command.arguments.push_back(
        replace_all(replace_all(word, kStackKilobytes, stack_kb), kMemoryMegabytes, memory_mb));
  }
  append(command.arguments, arguments);
  append(command.environment, program.environment);
  if (program.uses_tape && wiring.tape >= 0) {
    command.environment.push_back(fmt::format("{}=1", Tape::kVariable));
    command.descriptors[Tape::kFd] = wiring.tape;
  }
  // These only say where a program's libraries are.
  for (const char* name : {"PATH", "HOME", "LD_LIBRARY_PATH", "PYTHONPATH"}) {
    const std::string value = os::environment_variable(name);
    if (!value.empty()) command.environment.push_back(fmt::format("{}={}", name, value));
  }
  return command;
}

}  // namespace stress
