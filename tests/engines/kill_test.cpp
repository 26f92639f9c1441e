#include <csignal>
#include <fstream>
#include <random>
#include <thread>

#include "sandbox.hpp"

namespace stress::test {
namespace {

namespace fs = std::filesystem;

class Kills : public Sandbox {
 protected:
  // Keepers, compilers and programs all inherit HOME.
  Kills() {
    set_variable("HOME", path("home"));
    set_variable("XDG_CACHE_HOME", "");
  }

  [[nodiscard]] bool has_survivors() const {
    for (const auto& process : fs::directory_iterator("/proc")) {
      std::ifstream file(process.path() / "environ");
      for (std::string variable; std::getline(file, variable, '\0');) {
        if (variable == "HOME=" + path("home").string()) return true;
      }
    }
    return false;
  }
};

TEST_F(Kills, AtRandomMomentsLeaveNoProcessAndNoDamage) {
  ASSERT_TRUE(passed(run()));
  const Words twists{"if (sum % 97 == 3) sum++;", "if (n == 7 && fork() == 0) { setsid(); sleep(600); }",
                     "while (*(volatile int*)&sum > 600) {}"};
  std::mt19937 random(1);
  for (int round = 0, kills = 0; kills < 200; ++round) {
    // A new text has to be built first; an old one is soon searched, shrunk and saved.
    const bool is_new = round % 4 == 0;
    if (is_new) program("sol.c", summing(twists[random() % twists.size()] + "// " + std::to_string(round)));
    Job job = start({"run", "--no-replay", "--duration", "1h", "--time-limit", "1h"});
    std::this_thread::sleep_for(std::chrono::microseconds(random() % (is_new ? 300'000 : 100'000)));
    job.signal(SIGKILL);
    const Reply reply = job.wait();
    ASSERT_THAT(reply.status, testing::AnyOf(1, 128 + SIGKILL)) << reply;
    kills += reply.status == 1 ? 0 : 1;
    ASSERT_TRUE(eventually([&] { return !has_survivors(); }));
  }

  const Reply programs = shell(R"(for program in home/.cache/stress/builds/*/program; do
    echo 1 5 | ASAN_OPTIONS=detect_leaks=0 "$program" 1 | grep -q . || echo "$program"; done)");
  EXPECT_EQ(programs.out, "");
  program("sol.c", summing(twists.front()));
  EXPECT_TRUE(failed_with(run({"--iters", "100000"}), "wrong_answer"));
  for (const auto& failure : fs::directory_iterator(path(".stress/failures"))) {
    if (failure.path().filename().string().starts_with('.')) continue;
    const Reply again = stress({"repro", "--json", "--input", failure.path() / "input.txt"});
    EXPECT_TRUE(failed_with(again, "wrong_answer")) << failure;
    EXPECT_EQ(again.at("/warnings"), "[]") << failure;
  }
  EXPECT_EQ(shell("ls -A home/.cache/stress/scratch").out, "");
}

}  // namespace
}  // namespace stress::test
