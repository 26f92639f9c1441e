#include <csignal>

#include "sandbox.hpp"

namespace stress::test {
namespace {

// Prints 1 to 30 numbers below 1000. `pick` is an expression for a number below m.
struct Style {
  std::string name;
  std::string top;
  std::string start;
  std::string pick;
  std::string before_printing;

  [[nodiscard]] std::string text() const {
    return "#include <cstdio>\n#include <cstdlib>\n" + top + "\nint main(int, char** argv) {\n" + start +
           "\nconst auto pick = [&](int m) -> int { return " + pick + R"(; };
  int n = 1 + pick(30), a[30];
  for (int i = 0; i < n; i++) a[i] = pick(1000);
)" + before_printing +
           R"(
  std::printf("%d\n", n);
  for (int i = 0; i < n; i++) std::printf("%d%c", a[i], i + 1 < n ? ' ' : '\n');
})";
  }
};

void PrintTo(const Style& style, std::ostream* stream) { *stream << style.name; }

// The hooks know testlib by this class's name and signatures.
constexpr const char* kTestlibShape = R"(class random_t {
  unsigned long long state = 0;
  long long bits() { return (state = state * 6364136223846793005ULL + 1) >> 11; }
 public:
  void setSeed(long long seed) { state = seed; }
  int next(int n) { return bits() % n; }
  long long next(long long n) { return bits() % n; }
  double next() { return bits() / double(1LL << 53); }
} rnd;)";

constexpr const char* kSeedEngine = "std::mt19937 rng(std::atoi(argv[1]));";

std::vector<Style> seeded_styles() {
  return {{"Rand", "", "std::srand(std::atoi(argv[1]));", "std::rand() % m"},
          {"EngineRemainder", "#include <random>", kSeedEngine, "rng() % m"},
          {"DistributionAndShuffle", "#include <algorithm>\n#include <random>", kSeedEngine,
           "std::uniform_int_distribution<int>(0, m - 1)(rng)", "std::shuffle(a, a + n, rng);"},
          {"Testlib", kTestlibShape, "rnd.setSeed(std::atoi(argv[1]));",
           "m == 30 ? rnd.next(m) : rnd.next(1LL * m)", "if (rnd.next() > 0.5) a[0] /= 2;"}};
}

class Shrinking : public Sandbox {
 protected:
  void SetUp() override { program("sol.c", summing("if (n >= 3 && sum >= 50) sum++;")); }

  [[nodiscard]] std::string input_of(const Reply& reply) const { return read(reply.at("/failure/input")); }

  void expect_the_minimum(const Reply& reply) const {
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_THAT(input_of(reply), testing::AnyOf("3\n0 0 50\n", "3\n0 50 0\n", "3\n50 0 0\n"));
  }
};

class SeededGenerators : public Shrinking, public testing::WithParamInterface<Style> {};

INSTANTIATE_TEST_SUITE_P(, SeededGenerators, testing::ValuesIn(seeded_styles()),
                         testing::PrintToStringParamName());

TEST_P(SeededGenerators, ShrinkFullyAndPrintWhatAPlainBuildPrints) {
  program("gen.cpp", GetParam().text());
  const Reply reply = run();
  expect_the_minimum(reply);
  EXPECT_THAT(reply.at("/warnings"), Not(HasSubstr("hooks")));
  ASSERT_EQ(shell("g++ gen.cpp -o plain").status, 0);
  for (const std::string seed : {"1", "2", "123456789"})
    EXPECT_EQ(stress({"gen", "--seed", seed}).out, shell("./plain " + seed).out);
}

TEST_F(Shrinking, AClockSeededGeneratorVariesByCaseAndReplaysBySeed) {
  program("gen.cpp", Style{"", "#include <ctime>", "srand(time(0));", "rand() % m"}.text());
  const std::string first = stress({"gen", "--seed", "1"}).out;
  EXPECT_NE(stress({"gen", "--seed", "2"}).out, first);
  expect_the_minimum(run());
  EXPECT_EQ(stress({"gen", "--seed", "1"}).out, first);
}

TEST_F(Shrinking, AGeneratorThatRefusesTheHooksRunsPlain) {
  write("gen.c", "#ifdef STRESS_TAPE\n#error no hooks\n#endif\n" + read("gen.c"));
  const Reply reply = run();
  EXPECT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("does not compile with the hooks"));
}

TEST_F(Shrinking, APrivateEngineGetsOtherSeeds) {
  program("gen.cpp", Style{"", "", "unsigned long long state = std::atoi(argv[1]);",
                           "((state = state * 6364136223846793005ULL + 1) >> 33) % m"}
                         .text());
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(input_of(reply), testing::StartsWith("3\n"));
}

TEST_F(Shrinking, KeepsTheVerdict) {
  program("sol.c", summing("if (n < 4) abort(); sum++;"));
  std::string seed = "1";
  while (std::stoi(stress({"gen", "--seed", seed}).out) < 5) seed += "1";
  const Reply reply = run({"--seed", seed, "--iters", "1"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(input_of(reply), "4\n0 0 0 0\n");
}

TEST_F(Shrinking, KeepsTheOriginalAndCanBeTurnedOff) {
  program("sol.c", summing("sum++;"));
  const std::string original = stress({"gen", "--seed", "1"}).out;
  EXPECT_EQ(input_of(run({"--seed", "1", "--no-shrink"})), original);
  const Reply reply = run({"--seed", "1"});
  EXPECT_EQ(input_of(reply), "1\n0\n");
  EXPECT_EQ(read(reply.at("/failure/original_input")), original);
}

TEST_F(Shrinking, NeverMakesAnInputLonger) {
  program("gen.c",
          "#include <stdio.h>\n#include <stdlib.h>\n"
          R"(int main(void) { printf("1\n%d\n", rand() % 1000000 ? 5 : 1000); })");
  program("sol.c", summing("sum++;"));
  EXPECT_EQ(input_of(run({"--seed", "1"})), "1\n5\n");
}

TEST_F(Shrinking, GoesAsFarAsItCanWithoutALongerInput) {
  program("gen.c",
          "#include <stdio.h>\n#include <stdlib.h>\n"
          R"(int main(void) { printf("1\n%d\n", rand() % 1000 - 100); })");
  program("sol.c", summing("sum++;"));
  std::string seed = "1";
  while (stress({"gen", "--seed", seed}).out.size() != 6) seed += "1";
  EXPECT_EQ(input_of(run({"--seed", seed})), "1\n-99\n");
}

TEST_F(Shrinking, EditsTheTextIfTheGeneratorPrintsNothingSmall) {
  program(
      "gen.c",
      "#include <stdio.h>\n#include <stdlib.h>\n"
      R"(int main(void) { puts("10000"); for (int i = 0; i < 10000; i++) printf("%d ", rand() % 100); })");
  program("validator.c", R"(#include <stdio.h>
int main(void) {
  int n = -1, x;
  if (scanf("%d", &n) != 1 || getchar() != '\n') return 1;
  while (scanf("%d", &x) == 1) n--;
  return n != 0;
})");
  EXPECT_THAT(input_of(run({"--validator", "validator.c"})), testing::StartsWith("3\n"));
}

TEST_F(Shrinking, CopesWithAHang) {
  program("sol.c", summing("if (n >= 3) for (;;) {}"));
  const Reply reply = run({"--time-limit", "200ms", "--shrink-budget", "2m"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_EQ(input_of(reply), "3\n0 0 0\n");
}

TEST_F(Shrinking, StopsShortOfAnInputThatOnlyJustTimesOut) {
  program("sol.c", "#include <time.h>\n" + summing("while (n > 1 && (sum > 0 || clock() < 250000)) {}"));
  const Reply reply = run({"--seed=1", "--time-limit=200ms", "--shrink-budget=2m"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_THAT(reply.at("/failure/message"), testing::HasSubstr("200 ms"));
  EXPECT_THAT(input_of(reply), testing::ContainsRegex("\n.*[1-9]"));
}

TEST_F(Shrinking, CopesWithAHangThatLaterReachesAnotherLimit) {
  program("sol.c", "#include <time.h>\n" + summing(R"(while (n >= 3 && clock() < 300000) {}
                                                      while (n >= 3) printf("%9999999s", "");)"));
  const Reply reply = run({"--seed=1", "--time-limit=200ms", "--output-limit=1MB", "--shrink-budget=2m"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_EQ(input_of(reply), "3\n0 0 0\n");
}

TEST_F(Shrinking, AnInterruptKeepsTheBestSoFar) {
  program("gen.c",
          "#include <stdio.h>\n#include <stdlib.h>\n"
          R"(int main(void) { printf("1\n%d\n", rand() % 1000000); })");
  const int original = std::stoi(stress({"gen", "--seed", "1"}).out.substr(2));
  // It stalls on the first input below a smaller failure, which means that a step was taken.
  program("sol.c", summing("const char *step = \"" + path("step").string() + "\", *stuck = \"" +
                           path("stuck").string() + "\";\nconst int original = " + std::to_string(original) +
                           R"(;
  int best = 0;
  FILE* file = fopen(step, "r");
  if (file) fscanf(file, "%d", &best);
  if (sum < best && access(stuck, F_OK) != 0) { fclose(fopen(stuck, "w")); sleep(100); }
  const int fails = sum > original / 7 * 5;
  if (!file && fails && sum < original) fprintf(fopen(step, "w"), "%d", sum);
  sum += fails;)"));
  Job job = start({"run", "--json", "--seed", "1", "--iters", "1", "--shrink-budget", "2m"});
  ASSERT_TRUE(eventually([&] { return exists("stuck"); }));
  job.signal(SIGINT);
  const Reply reply = job.wait();
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("interrupted"));
  EXPECT_LT(std::stoi(input_of(reply).substr(2)), original);
}

using Diagnosis = Sandbox;

TEST_F(Diagnosis, NamesTheFileAndLine) {
  program("sol.c", summing("volatile int most = 2147483647; most += n; sum++;"));
  EXPECT_THAT(run().at("/failure/diagnosis"), HasSubstr("sol.c:9: signed integer overflow"));
}

TEST_F(Diagnosis, IsSilentAboutAPlainMistake) {
  program("sol.c", summing("sum++;"));
  EXPECT_EQ(run().at("/failure/diagnosis"), "");
}

TEST_F(Diagnosis, NotesAResultThatChangesFromRunToRun) {
  program("sol.c", summing("sum += getpid();"));
  EXPECT_THAT(run().at("/failure/diagnosis"), HasSubstr("changes from run to run"));
}

}  // namespace
}  // namespace stress::test
