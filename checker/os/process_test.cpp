#include "os/process.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include "os/environment.hpp"

namespace stress::os {
namespace {

using namespace std::chrono_literals;

Command script(const std::string& text) { return {.arguments = {"/bin/sh", "-c", text}}; }

// Starts a script whose grandchild leaves its session and loses its parent. Returns that orphan.
pid_t start_with_orphan(Process& process, const std::string& next) {
  const Pipe pipe = make_pipe();
  Command command = script("echo $(setsid sh -c 'echo $$; exec sleep 300 >&-' &); " + next);
  const Fd nothing = open_null();
  command.environment = environment();
  command.descriptors = {{0, nothing.get()}, {1, pipe.write.get()}, {2, STDERR_FILENO}};
  process.start(command);
  std::string line(32, ' ');
  check(::read(pipe.read.get(), line.data(), line.size()), "read the orphan's id");
  return to_number<pid_t>(trim(line)).value();
}

bool is_alive(pid_t pid) { return ::kill(pid, 0) == 0; }

TEST(Process, RunsOneCommandAfterAnother) {
  Process process;
  for (const int code : {3, 0}) {
    process.start(script("exit " + std::to_string(code)));
    EXPECT_EQ(process.wait().wait_status, W_EXITCODE(code, 0));
  }
}

TEST(Process, ThrowsIfItCannotStartAndStaysUsable) {
  Process process;
  EXPECT_THROW(process.start({.arguments = {"/absent"}}), std::system_error);
  process.start(script("true"));
  EXPECT_EQ(process.wait().wait_status, 0);
}

// Exits with the number of the error that keeps a command from starting.
[[noreturn]] void start_without_room_for_a_process() {
  constexpr uid_t kNobody = 65534;
  const rlimit none{};
  if (::geteuid() == 0) check(::setuid(kNobody), "give up root, which has no limit");
  ::setrlimit(RLIMIT_NPROC, &none);
  try {
    Process().start(script("true"));
  } catch (const std::system_error& error) {
    ::_exit(error.code().value());
  }
  ::_exit(0);
}

TEST(ProcessDeathTest, ThrowsIfItCannotFork) {
  EXPECT_EXIT(start_without_room_for_a_process(), testing::ExitedWithCode(EAGAIN), "");
}

TEST(Process, OrphansEndWithTheCommand) {
  Process process;
  const pid_t orphan = start_with_orphan(process, "true");
  process.wait();
  EXPECT_FALSE(is_alive(orphan));
}

TEST(Process, OrphansEndWhenItIsKilled) {
  Process process;
  const pid_t orphan = start_with_orphan(process, "sleep 300");
  EXPECT_TRUE(is_alive(orphan));
  EXPECT_EQ(process.kill().wait_status, W_EXITCODE(0, SIGKILL));
  EXPECT_FALSE(is_alive(orphan));
}

TEST(Process, OrphansEndWithTheObject) {
  std::optional<Process> process(std::in_place);
  const pid_t orphan = start_with_orphan(*process, "sleep 300");
  process.reset();
  EXPECT_FALSE(is_alive(orphan));
}

TEST(Process, CaptureJoinsBothStreamsAndGivesUpAtItsLimit) {
  const Captured both = capture(script("echo $A; echo b >&2").arguments, 5min, {"A=a"});
  EXPECT_TRUE(both.succeeded);
  EXPECT_EQ(both.output, "a\nb\n");
  EXPECT_FALSE(capture(script("sleep 300").arguments, 10ms).succeeded);
}

}  // namespace
}  // namespace stress::os
