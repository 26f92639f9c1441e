#include <csignal>
#include <sstream>

#include "sandbox.hpp"

namespace stress::test {
namespace {

class Survivors : public Sandbox {
 protected:
  // The solution starts a child in a session of its own, waits until both are on record, then does `next`.
  void solution_with_child(const std::string& next) const {
    write("pids", "");
    program("sol.c", "#define PIDS \"" + path("pids").string() + "\"\n" + summing(R"(
      int parent = getpid(), ready[2];
      pipe(ready);
      if (fork() == 0) {
        setsid();
        FILE* pids = fopen(PIDS, "a");
        fprintf(pids, "%d %d\n", parent, getpid());
        fclose(pids);
        write(ready[1], "", 1);
        sleep(300);
        _exit(0);
      }
      read(ready[0], &n, 1);)" + next));
  }

  [[nodiscard]] bool has_started() const { return !read("pids").empty(); }

  [[nodiscard]] int survivors() const {
    std::istringstream pids(read("pids"));
    int count = 0;
    for (pid_t pid = 0; pids >> pid;) count += is_alive(pid) ? 1 : 0;
    return count;
  }
};

TEST_F(Survivors, NoneAfterAPass) {
  solution_with_child("");
  EXPECT_TRUE(passed(run({"--iters", "10"})));
  EXPECT_TRUE(has_started());
  EXPECT_EQ(survivors(), 0);
}

TEST_F(Survivors, NoneAfterATimeOut) {
  solution_with_child("for (volatile int spin = 1; spin;) {}");
  EXPECT_TRUE(failed_with(run({"--time-limit", "50ms"}), "time_limit"));
  EXPECT_EQ(survivors(), 0);
}

TEST_F(Survivors, NoneAfterAnInterrupt) {
  solution_with_child("sleep(300);");
  Job job = start({"run", "--json", "--time-limit", "5m"});
  ASSERT_TRUE(eventually([&] { return has_started(); }));
  EXPECT_GT(survivors(), 0);
  job.signal(SIGINT);
  const Reply reply = job.wait();
  EXPECT_EQ(reply.status, 130) << reply;
  EXPECT_EQ(reply.at("/verdict"), "interrupted");
  EXPECT_EQ(survivors(), 0);
}

TEST_F(Survivors, NoneAfterStressIsKilled) {
  for (const char* engine : {"spawn", "auto"}) {
    solution_with_child("sleep(300);");
    Job job = start({"run", "--time-limit", "5m", "--engine", engine});
    ASSERT_TRUE(eventually([&] { return has_started(); }));
    job.signal(SIGKILL);
    job.wait();
    EXPECT_TRUE(eventually([&] { return survivors() == 0; })) << engine;
  }
}

}  // namespace
}  // namespace stress::test
