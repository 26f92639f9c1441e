#include "engine/engine.hpp"

#include "os/environment.hpp"
#include "runtime/tape.hpp"

namespace stress {

void prepare_run(const Wiring& wiring) {
  if (wiring.before_run) wiring.before_run();
  wiring.input->trim();
  if (!wiring.writes.empty()) fs::remove(wiring.folder / wiring.writes);
  if (!wiring.reads.empty() && !fs::is_symlink(wiring.folder / wiring.reads))
    fs::create_symlink(wiring.input->path(), wiring.folder / wiring.reads);
}

void collect_output(const Wiring& wiring, std::size_t length) {
  wiring.output->written(length);
  if (wiring.writes.empty()) return;
  const auto written = os::try_read_file(wiring.folder / wiring.writes);
  if (written && !written->empty()) wiring.output->assign(*written);
}

os::Command make_command(const Program& program, const Words& line, const Words& arguments,
                         const Limits& limits, const Wiring& wiring) {
  os::Command command{.environment = {"LANG=C.UTF-8", "ONLINE_JUDGE=1"},
                      .folder = wiring.folder,
                      .stack_limit = limits.stack,
                      .file_size_limit = limits.output + 1};  // one byte more shows that the limit was passed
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
