#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace stress::test {

using Path = std::filesystem::path;
using Words = std::vector<std::string>;
using testing::HasSubstr;
using testing::Not;

// What a command left behind. Stream it into an assertion to see all of it on a failure.
struct Reply {
  int status = 0;  // as a shell gives it: 128 + N after signal N
  std::string out;
  std::string err;

  // The value at a JSON pointer into stdout, such as "/failure/blame": a string as it is, anything else as
  // JSON ("300", "true", "null"). Throws if stdout is not one JSON document or lacks that place.
  [[nodiscard]] std::string at(const std::string& pointer) const;
  [[nodiscard]] nlohmann::json json() const;  // the caller includes <nlohmann/json.hpp>
};

std::ostream& operator<<(std::ostream& stream, const Reply& reply);

// Each checks a --json reply and the exit status that goes with it: EXPECT_TRUE(passed(run())).
testing::AssertionResult passed(const Reply& reply);
testing::AssertionResult failed_with(const Reply& reply, const std::string& verdict);
testing::AssertionResult suspected(const Reply& reply, const std::string& verdict);
testing::AssertionResult blamed(const Reply& reply, const std::string& culprit);

// Checks a reply without --json: exit status 2, and a message that has all of `parts`.
testing::AssertionResult refused(const Reply& reply, const Words& parts);

// A command that runs in the background. It is killed if nobody waits for it.
class Job {
 public:
  Job(const Words& command, const Words& environment, const Path& folder, Path log);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  void signal(int number) const;
  Reply wait();  // throws if the command hangs

 private:
  Path log_;
  pid_t pid_ = 0;
};

// Whether `condition` comes true before a deadline that only a hang would miss.
bool eventually(const std::function<bool()>& condition);
bool is_alive(pid_t pid);

// A C program for the default problem, "n, then n numbers: print their sum". `twist` runs just before the
// printing, and may use n and sum: summing("if (n == 3) abort();").
std::string summing(const std::string& twist = "");

// A temporary folder in which commands run, with a build cache of its own. It starts with a right sol.c and
// brute.c, and a gen.c that prints 1 to 8 numbers below 100. Names are relative to the folder.
// Every search starts at seed 1, unless a test gives another.
class Sandbox : public testing::Test {
 protected:
  Sandbox();
  ~Sandbox() override;

  static constexpr const char* kQuickSettings = "../config/stress/config.toml";

  static Path binary();
  static Path repository();
  static Path lasting_cache();  // for programs that are slow to build and stay in one place

  [[nodiscard]] Path path(const Path& name = ".") const;
  [[nodiscard]] bool exists(const Path& name) const;
  [[nodiscard]] std::string read(const Path& name) const;
  void write(const Path& name, const std::string& text) const;
  void write_executable(const Path& name, const std::string& text) const;
  void remove(const Path& name) const;

  // Writes a program in place of its namesakes in other languages: sol.py replaces sol.c.
  void program(const Path& name, const std::string& text) const;

  // Moves the three default programs to solutions/, brute/ and generators/.
  void make_workspace(const std::string& problem) const;

  // These two affect the commands that follow.
  void set_variable(const std::string& name, const std::string& value);
  void enter(const Path& folder);

  Job start(const Words& arguments);
  Reply stress(const Words& arguments);
  Reply run(const Words& flags = {});  // stress run --json, with 200 cases unless the flags set a budget
  Reply shell(const std::string& command);
  bool lacks(const std::string& tool) { return shell("command -v " + tool).status != 0; }

  Job launch(const Words& command);

 private:
  Path root_;
  Path cache_;
  Path current_;
  std::map<std::string, std::string> variables_;
  int jobs_ = 0;
};

}  // namespace stress::test
