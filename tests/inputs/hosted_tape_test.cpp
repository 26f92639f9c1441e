#include "sandbox.hpp"

namespace stress::test {
namespace {

class HostedTape : public Sandbox {
 protected:
  // The input on which a solution that is wrong when `condition` holds is first caught.
  std::string failing_input(const std::string& condition, const Words& flags) {
    program("sol.c", summing("if (" + condition + ") sum++;"));
    const Reply reply = run(flags);
    EXPECT_TRUE(failed_with(reply, "wrong_answer"));
    return read(reply.at("/failure/input"));
  }

  void expect_bytes_of(const std::string& by_hand) {
    const Reply expected = shell(by_hand);
    ASSERT_EQ(expected.status, 0) << expected;
    EXPECT_EQ(failing_input("1", {"--no-shrink"}), expected.out);
  }

  void expect_variety_and_replay(const std::string& engine) {
    const Reply reply = run();
    ASSERT_TRUE(passed(reply));
    EXPECT_EQ(reply.at("/engines/generator"), engine) << reply;
    EXPECT_GT(std::stoi(reply.at("/distinct")), 150) << reply;
    EXPECT_THAT(reply.out, Not(HasSubstr("two different results")));
    const Words flags{"--seed", "5", "--no-shrink"};
    EXPECT_EQ(failing_input("1", flags), failing_input("1", flags));
  }
};

TEST_F(HostedTape, SeededPythonPrintsWhatItDoesByHand) {
  program("gen.py", R"(from random import *
seed(5); p = list(range(9)); shuffle(p)
p += sample(range(999), 3) + choices(p, k=2) + choices(range(4), [0, 1, 0, 3], k=4)
p += [randint(1, 10**30) % 97, getrandbits(70) % 97, int(uniform(1, 99)), Random(3).randrange(7)]
print(len(p)); print(*p))");
  expect_bytes_of("python3 gen.py");
}

TEST_F(HostedTape, UnseededPythonVariesAndReplays) {
  program("gen.py", R"(import os, random, secrets, time
print(5); print(random.randint(0, 99), random.Random(time.time()).randint(0, 99), secrets.randbelow(99),
                os.urandom(1)[0], os.getpid() % 99))");
  expect_variety_and_replay("python");
}

TEST_F(HostedTape, PythonShrinksByItsDraws) {
  program("gen.py", R"(from random import *
n = randint(1, 50); print(n); print(*sample(range(1, 100), n)))");
  EXPECT_EQ(failing_input("n >= 3", {}), "3\n1 2 3\n");
}

TEST_F(HostedTape, PythonSampleLosesTheItemsThatDoNotMatter) {
  program("gen.py", R"(from random import *
p = sample(range(1, 100), randint(1, 50)); print(len(p)); print(*[x * (x in (37, 73)) for x in p]))");
  EXPECT_THAT(failing_input("sum == 110", {"--seed", "1"}), testing::AnyOf("2\n37 73\n", "2\n73 37\n"));
}

TEST_F(HostedTape, SeededJavaPrintsWhatItDoesByHand) {
  program("gen.java", R"(import java.util.*;
    class Gen { static Random r = new Random(4); public static void main(String[] a) {
      List<Integer> p = new ArrayList<>(List.of(r.nextInt(9), r.nextInt(5, 70), r.nextInt() & 63));
      r.ints(4, 1, 99).forEach(p::add); p.add((int) (99 * r.nextDouble()));
      p.add(new SplittableRandom(5).split().nextInt(99)); Collections.shuffle(p, r);
      System.out.println(p.size()); p.forEach(System.out::println); } })");
  expect_bytes_of("java gen.java");
}

TEST_F(HostedTape, UnseededJavaVariesAndReplays) {
  program("gen.java", R"(import java.util.*;
    class Gen { public static void main(String[] a) {
      System.out.println("5\n" + new Random().nextInt(99) + " " + (int) (99 * Math.random()) + " "
        + java.util.concurrent.ThreadLocalRandom.current().nextInt(99) + " "
        + new java.security.SecureRandom().nextInt(99) + " " + System.nanoTime() % 99); } })");
  expect_variety_and_replay("java");
}

TEST_F(HostedTape, JavaWithAMethodThatHasNoStandInRunsPlain) {
  program("gen.java", R"(class Gen { public static void main(String[] a) {
    System.out.println("1\n" + new java.security.SecureRandom().generateSeed(1).length); } })");
  const Reply reply = run({"--iters", "3"});
  EXPECT_TRUE(passed(reply));
  EXPECT_THAT(reply.out, HasSubstr("cannot be recorded"));
}

}  // namespace
}  // namespace stress::test
