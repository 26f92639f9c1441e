#include <csignal>
#include <fstream>

#include "sandbox.hpp"

namespace stress::test {
namespace {

class Isolation : public Sandbox {
 protected:
  // A solution that notes its process id in `pid`, and then waits for the file `go`.
  [[nodiscard]] std::string waiting(const std::string& before = "") const {
    return summing("FILE* note = fopen(\"" + path("pid").string() + R"(", "w");)" + before +
                   R"(fprintf(note, "%d\n", getpid()); fclose(note); while (access(")" + path("go").string() +
                   R"(", F_OK)) usleep(1000);)");
  }

  [[nodiscard]] bool has_started() const {
    return eventually([&] { return exists("pid") && read("pid").ends_with('\n'); });
  }

  static bool is_stopped(int pid) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(pid) + "/stat"), status);
    return status.find(") T") != std::string::npos;
  }
};

TEST_F(Isolation, AWriteBesideALargeBlockCrashesOnWarmEnginesToo) {
  for (const std::string index : {"101000", "-2000"}) {
    program("sol.c",
            summing("volatile int* block = malloc(400000); block[sum == 53 ? " + index + " : n] = 1;"));
    for (const std::string engine : {"rewind", "fork"}) {
      const Reply reply = run({"--iters", "5000", "--seed", "1", "--no-steer", "--engine", engine});
      EXPECT_TRUE(failed_with(reply, "runtime_error")) << index << " on " << engine;
    }
  }
}

TEST_F(Isolation, AProgramThatDamagesItsInputHarmsNoOther) {
  program("brute.c", summing(R"(if (n == 3) fclose(fopen("in.txt", "w"));
                                if (n == 4) { FILE* f = fopen("/proc/self/fd/0", "r+"); fputs("1", f); fclose(f); })"));
  program("sol.c", summing(R"(if (n == 5) fclose(fopen("in.txt", "w"));)"));
  for (const std::string engine : {"auto", "spawn"})
    EXPECT_TRUE(passed(run({"--reads", "in.txt", "--engine", engine})));
}

TEST_F(Isolation, NamedFilesMayLieInOtherFolders) {
  const std::string right = summing();
  const auto using_files = [&](const std::string& redirect) {
    return right + "\n__attribute__((constructor)) void redirect(void) {" + redirect + "}\n";
  };
  const std::string reads = R"(if (!freopen("../res/in.txt", "r", stdin)) abort();)";
  program("brute.c", using_files(reads));
  program("sol.c", using_files(reads + R"(if (!freopen("../../out.txt", "w", stdout)) abort();)"));
  const Reply reply = run({"--reads", "../res/in.txt", "--writes", "../../out.txt"});
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/warnings"), "[]");
}

TEST_F(Isolation, CleaningSparesWhatARunIsUsing) {
  program("sol.c", waiting());
  Job job = start({"run", "--json", "--iters", "20", "--engine", "spawn", "--time-limit", "1h"});
  ASSERT_TRUE(has_started());
  EXPECT_EQ(stress({"clean"}).status, 0);
  write("go", "");
  EXPECT_TRUE(passed(job.wait()));
}

TEST_F(Isolation, ProgramsStopAndContinueWithTheDriver) {
  program("sol.c",
          "#include <sys/wait.h>\n" + waiting("if (fork()) { waitpid(-1, 0, 0); return 0; } setsid();"));
  Job job = start({"run", "--json", "--iters", "1", "--jobs", "1", "--time-limit", "1h"});
  ASSERT_TRUE(has_started());
  const int pid = std::stoi(read("pid"));
  job.signal(SIGSTOP);
  EXPECT_TRUE(eventually([&] { return is_stopped(pid); }));
  job.signal(SIGCONT);
  EXPECT_TRUE(eventually([&] { return !is_stopped(pid); }));
  write("go", "");
  EXPECT_TRUE(passed(job.wait()));
}

TEST_F(Isolation, APathIsNeverSearchedForPlaceholders) {
  write("{memory_mb}{stack_kb}/gen.py", "print(1)\nprint(5)\n");
  EXPECT_TRUE(passed(run({"--gen", "{memory_mb}{stack_kb}/gen.py", "--iters", "5"})));
}

TEST_F(Isolation, AReportForStdoutJoinsWhatIsPrintedThere) {
  std::filesystem::create_symlink("/proc/self/fd/1", path("report.xml"));
  const Reply reply = stress({"run", "--iters", "5", "--junit", "report.xml"});
  EXPECT_THAT(reply.out, testing::AllOf(HasSubstr("PASS"), HasSubstr("</testsuite>"))) << reply;
  EXPECT_TRUE(std::filesystem::is_symlink(path("report.xml")));
}

}  // namespace
}  // namespace stress::test
