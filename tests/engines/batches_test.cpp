#include <nlohmann/json.hpp>

#include "sandbox.hpp"

namespace stress::test {
namespace {

// Long enough searches that the cases come in batches.
class Batches : public Sandbox {
 protected:
  Words outcome_on(const std::string& engine, const std::string& jobs = "1") {
    const Reply reply = run({"--engine", engine, "--jobs", jobs, "--seed=1", "--iters=1500", "--no-shrink"});
    EXPECT_EQ(reply.at("/warnings"), "[]") << engine;
    if (reply.at("/verdict") == "pass") return {"pass", reply.at("/distinct")};
    return {reply.at("/verdict"), reply.at("/failure/seed"), read(reply.at("/failure/input"))};
  }
};

TEST_F(Batches, FindTheSameEarliestFailure) {
  for (const std::string bug : {"++sum;", "*(volatile int*)0 = 1;", "close(1);", "return 3;"}) {
    program("sol.c", summing("if (sum % 401 == 400) " + bug));
    const Words singly = outcome_on("fork");
    ASSERT_NE(singly[0], "pass") << bug;
    EXPECT_EQ(outcome_on("rewind"), singly) << bug;
    EXPECT_EQ(outcome_on("rewind", "2"), singly) << bug;
  }
}

// No cut leads from the common failure to the rare one, so only the random tries find it.
TEST_F(Batches, ShrinkPastRejectedInputsAndOtherFailures) {
  program("validator.c", summing("return n == 2 && sum == 3;"));
  program("sol.c", summing(R"(if (n == 2 && sum == 4) abort();
                              if ((n == 4 && sum > 200) || (n == 2 && sum == 6)) ++sum;)"));
  for (const std::string engine : {"fork", "rewind"}) {
    const Reply reply = run({"--engine", engine, "--validator=validator.c", "--seed=1", "--iters=1500"});
    ASSERT_TRUE(failed_with(reply, "wrong_answer")) << engine;
    EXPECT_EQ(read(reply.at("/failure/original_input")).front(), '4') << engine;
    EXPECT_EQ(read(reply.at("/failure/input")), "2\n0 6\n") << engine;
  }
}

TEST_F(Batches, LeaveAHangToTheTimeLimit) {
  program("sol.c", summing("while (*(volatile int*)&sum % 401 == 400) {}"));
  EXPECT_TRUE(
      failed_with(run({"--seed=1", "--iters=1500", "--no-shrink", "--time-limit=200ms"}), "time_limit"));
}

TEST_F(Batches, GiveEveryWayOfReadingAndWritingItsOwnCase) {
  const Words expected = outcome_on("fork");
  const std::string headers =
      "#include <fcntl.h>\n#include <sys/mman.h>\n#include <sys/stat.h>\n#include <sys/uio.h>\n"
      "char c; struct stat s;\n";
  for (const std::string twist : {
           "lseek(0, 0, SEEK_SET); read(0, &c, 1); sum += c - '0' - n;",
           "pread(0, &c, 1, 0); sum += c - '0' - n;",
           "if (sum % 5 == 0) sum += *(char*)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0) - '0' - n;",
           "read(open(\"/dev/stdin\", O_RDONLY), &c, 1); sum += c - '0' - n;",
           "fstat(0, &s); sum += s.st_size != lseek(0, 0, SEEK_END); close(0); sum += read(0, &c, 1) + 1;",
           R"(writev(1, (struct iovec[]){{" ", 1}, {"\n", 1}}, 2);
              if (sum % 97 == 0) printf("%3000000s", "");)",
       }) {
    program("sol.c", headers + summing(twist));
    EXPECT_EQ(outcome_on("rewind"), expected) << twist;
  }
}

TEST_F(Batches, ASlowReferenceSeesAnInputOnlyOnce) {
  program("gen.c",
          "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { printf(\"1\\n%d\\n\", rand() % 5); }");
  program("brute.c", summing("for (volatile int i = 0; i < 50000000; ++i) {}\nfputc('.', fopen(\"" +
                             path("runs").string() + "\", \"a\"));"));
  EXPECT_TRUE(passed(run({"--jobs=1", "--engine=spawn", "--iters=60"})));
  EXPECT_EQ(read("runs"), ".....");
}

}  // namespace
}  // namespace stress::test
