#include "sandbox.hpp"

namespace stress::test {
namespace {

class JavaEngine : public Sandbox {
 protected:
  // Runs a solution that reads n and the sum, and then does `ending`.
  Reply run_ending(const std::string& ending) {
    program("sol.java", R"(import java.io.*; import java.util.*;
      public class Main { static long sum; public static void main(String[] a) throws Exception {
        Scanner in = new Scanner(System.in); int n = in.nextInt();
        while (in.hasNextLong()) sum += in.nextLong();)" +
                            ending + "} }");
    return run({"--iters", "60"});
  }

  void expect_pass_on(const std::string& engine, const std::string& ending) {
    const Reply reply = run_ending(ending);
    ASSERT_TRUE(passed(reply));
    EXPECT_EQ(reply.at("/engines/solution"), engine) << reply;
    EXPECT_THAT(reply.out, Not(HasSubstr("two different results")));
  }
};

TEST_F(JavaEngine, ThreadsMayFinishAfterMainAndCloseTheStreams) {
  expect_pass_on("java", R"(in.close(); new Thread(() -> {
    try (PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out))) { out.println("" + sum); }
  }).start();)");
}

TEST_F(JavaEngine, TheFirstExitIsFinal) {
  expect_pass_on("java", R"(System.out.println(sum);
    try { Runtime.getRuntime().halt(0); } finally { System.out.println(1); System.exit(3); })");
}

TEST_F(JavaEngine, TheLocaleIsReset) {
  expect_pass_on("java", R"(if (Locale.getDefault() == Locale.FRANCE) sum++;
    Locale.setDefault(Locale.FRANCE); System.out.println(sum);)");
}

TEST_F(JavaEngine, ShutdownHooksNeedFreshJvms) {
  expect_pass_on("spawn", "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(sum)));");
}

TEST_F(JavaEngine, AnUncaughtExceptionFails) {
  EXPECT_TRUE(
      failed_with(run_ending("System.out.println(sum); if (n == 7) throw new Error();"), "runtime_error"));
}

}  // namespace
}  // namespace stress::test
