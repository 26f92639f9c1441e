#include <csignal>

#include "sandbox.hpp"

namespace stress::test {
namespace {

class Watch : public Sandbox {
 protected:
  // As many editors do.
  void save_by_rename(const Path& name, const std::string& text) const {
    write(".draft", text);
    std::filesystem::rename(path(".draft"), path(name));
  }

  [[nodiscard]] bool reports(const std::string& verdict, int times) const {
    return eventually([&] {
      const std::string report = exists("report") ? read("report") : "";
      int seen = 0;
      for (std::size_t at = 0; (at = report.find(verdict, at)) != std::string::npos; ++at) ++seen;
      return seen >= times;
    });
  }
};

TEST_F(Watch, FollowsSavesThroughFailuresAndCompileErrors) {
  write("lib/bug.h", "#define BUG 1\n");
  const std::string solution = "#include \"lib/bug.h\"\n" + summing("if (n == 3) sum += BUG;");
  program("sol.c", solution);
  Job job = launch({"/bin/sh", "-c", "exec \"$0\" watch >report 2>&1", binary()});
  ASSERT_TRUE(reports("waiting for a save", 1));
  EXPECT_THAT(read("report"), HasSubstr("WRONG ANSWER"));

  save_by_rename("sol.c", "int main(void) { return nothing; }");
  ASSERT_TRUE(reports("does not compile", 1));
  save_by_rename("sol.c", solution);
  ASSERT_TRUE(reports("a saved failure", 1));

  save_by_rename("lib/bug.h", "#define BUG 0\n");
  ASSERT_TRUE(reports("PASS", 1));
  ASSERT_TRUE(reports("more cases", 1));  // the search goes on, until a save interrupts it
  EXPECT_THAT(read("report"), Not(HasSubstr(" h left")));
  save_by_rename("sol.c", summing("if (n == 4) abort();"));
  ASSERT_TRUE(reports("RUNTIME ERROR", 1));
  job.signal(SIGINT);
  EXPECT_EQ(job.wait().status, 130);
}

TEST_F(Watch, RefusesWhatNoSaveCanMend) {
  EXPECT_TRUE(refused(stress({"watch", "--time-limit", "soon"}), {"--time-limit"}));
  EXPECT_TRUE(refused(stress({"watch", "nothing"}), {"no problem"}));
}

TEST_F(Watch, SeesAHeaderThatHasNeverCompiled) {
  program("sol.c", "#include \"lib/deep/new.h\"\n" + summing());
  const Job job = launch({"/bin/sh", "-c", "exec \"$0\" watch --iters 3 >report 2>&1", binary()});
  ASSERT_TRUE(reports("waiting for a save", 1));
  write("lib/deep/new.h", "nonsense");
  ASSERT_TRUE(reports("does not compile", 2));
  write("lib/deep/new.h", "");
  EXPECT_TRUE(reports("PASS", 1));
}

TEST_F(Watch, ReviewsAPassAndThenFindsWhatItMissed) {
  write(kQuickSettings, "no_sanitize = true\niters = 20\n");
  program("sol.c",
          summing("if (n > 99)\nabort();\nif (access(\"" + path("mark").string() + "\", F_OK) == 0) sum++;"));
  const Job job = launch({"/bin/sh", "-c", "exec \"$0\" watch >report 2>&1", binary()});
  ASSERT_TRUE(reports("PASS", 1));
  EXPECT_TRUE(reports("never ran", 1));
  write("mark", "");
  ASSERT_TRUE(reports("waiting for a save", 1));
  EXPECT_THAT(read("report"), HasSubstr("WRONG ANSWER"));
  EXPECT_THAT(read("report"), Not(HasSubstr("running again")));
}

}  // namespace
}  // namespace stress::test
