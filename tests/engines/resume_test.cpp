#include <sys/prctl.h>

#include "sandbox.hpp"

namespace stress::test {
namespace {

// A solution to the default problem that does something, then builds a table, and only then reads.
struct Prelude {
  std::string name;
  std::string engine;  // on which it must end up, or "" for any but `resume`
  std::string file;
  std::string text;
};

void PrintTo(const Prelude& prelude, std::ostream* stream) { *stream << prelude.name; }

// `early` runs before the table and `late` after it. They may set `bias`, which is added to the sum.
std::string c_with_table(const std::string& early, const std::string& late, const std::string& twist = "") {
  return R"(#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
volatile int table[1 << 21];
int bias;
void* lower(void* unused) { --bias; return unused; }
int main(void) {
)" + early +
         "\nfor (int k = 0; k < 8; ++k) for (int i = 0; i < 1 << 21; ++i) table[i] = i;\n" + late + R"(
  int n, x, sum = 0;
  scanf("%d", &n);
  while (n-- && scanf("%d", &x) == 1) sum += table[x];
  for (int i = 0; i < 100; ++i) table[i] = -1;
)" + twist +
         R"(printf("%d\n", sum + bias); })";
}

std::string python_with_table(const std::string& early, const std::string& late,
                              const std::string& read = "sys.stdin.read()", const std::string& twist = "") {
  return "import os, sys\nbias = 0\n" + early + "\ntable = [i * i // (i or 1) for i in range(250000)]\n" +
         late + "\ntotal = sum([table[int(x)] for x in (" + read +
         ").split()[1:]])\ntable[:100] = [-1] * 100\n" + twist + "\nprint(total + bias)\n";
}

Prelude c_prelude(const std::string& name, const std::string& engine, const std::string& early,
                  const std::string& late) {
  return {"C" + name, engine, "sol.c", c_with_table(early, late)};
}

Prelude python_prelude(const std::string& name, const std::string& engine, const std::string& early,
                       const std::string& late, const std::string& read = "sys.stdin.read()") {
  return {"Python" + name, engine, "sol.py", python_with_table(early, late, read)};
}

// Each is right only if every case sees what a fresh process would.
std::vector<Prelude> right_preludes() {
  return {
      c_prelude("BufferedOutput", "resume", R"(printf("+");)", ""),
      c_prelude("FlushedOutput", "resume", "", R"(printf("+"); fflush(stdout);)"),
      c_prelude("SizeAndMapOfStdin", "resume", "",
                "struct stat s; fstat(0, &s); char* text = mmap(0, s.st_size, PROT_READ, MAP_PRIVATE, 0, 0);"
                "bias = lseek(0, 0, SEEK_END) != s.st_size || text[s.st_size]; lseek(0, 0, SEEK_SET);"),
      c_prelude("File", "resume", "", R"(bias = open("mark", O_CREAT | O_EXCL | O_WRONLY, 0600) < 0;)"),
      c_prelude("SharedMemory", "",
                "int* runs = mmap(0, 4, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);",
                "lseek(0, 0, SEEK_CUR); bias = (*runs)++;"),
      c_prelude("Thread", "", "",
                "pthread_t t; ++bias; pthread_create(&t, 0, lower, 0); pthread_join(t, 0);"),
      c_prelude("CpuClock", "", "", "bias = clock() < 1000;"),
      python_prelude("BoundReadline", "resume", "input = sys.stdin.readline", "", "input() + ' ' + input()"),
      python_prelude("Buffer", "resume", "print(end='+')", "", "sys.stdin.buffer.read()"),
      python_prelude("OpenZero", "resume", "import random, time", "", "open(0).read()"),
      python_prelude("ReadBySize", "resume", "", "", "os.read(0, os.fstat(0).st_size)"),
      python_prelude("FlushedOutput", "resume", "", "print(end='+', flush=True)"),
      python_prelude("File", "resume", "", "open('mark', 'x').close()"),
      python_prelude("Thread", "", "import threading",
                     "t = threading.Thread(target=table.append, args=[0]); t.start(); t.join()"),
      python_prelude("CpuClock", "", "from time import process_time", "bias = process_time() < 0.005"),
      {"PythonFinalizer", "resume", "sol.py",
       "class Last:\n  def __del__(self): print(self.total)\nlast = Last()\nlast.me = last\n"
       "table = [i * i for i in range(400000)]\ninput()\nlast.total = sum(map(int, input().split()))\n"},
  };
}

class Resuming : public Sandbox {
 protected:
  void SetUp() override {
#if defined(__x86_64__)
    constexpr int kSetSyscallUserDispatch = 59;
    if (::prctl(kSetSyscallUserDispatch, 0UL, 0UL, 0UL, 0UL) == 0) return;
#endif
    GTEST_SKIP() << "this system cannot resume programs";
  }

  Reply run_cases(const std::string& count, const Words& more = {}) {
    Words flags{"--iters", count, "--jobs=1", "--seed=1", "--no-steer", "--no-shrink"};
    flags.insert(flags.end(), more.begin(), more.end());
    return run(flags);
  }
};

class RightPrelude : public Resuming, public testing::WithParamInterface<Prelude> {};

TEST_P(RightPrelude, Passes) {
  const Prelude& prelude = GetParam();
  program(prelude.file, prelude.text);
  if (prelude.text.find("'+'") != std::string::npos || prelude.text.find("\"+\"") != std::string::npos)
    program("brute.c", summing(R"(printf("+");)"));
  const Reply reply = run_cases("12");
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/warnings"), "[]");
  EXPECT_EQ(reply.at("/engines/solution") == "resume", prelude.engine == "resume") << reply;
}

INSTANTIATE_TEST_SUITE_P(, RightPrelude, testing::ValuesIn(right_preludes()),
                         testing::PrintToStringParamName());

// Each notes its seed in a file after the read, which is all that tells one seed from another.
std::vector<Prelude> seeding_preludes() {
  const auto in_c = [](const std::string& name, const std::string& seeding) {
    return Prelude{"C" + name, "", "sol.c",
                   c_with_table("unsigned long seed;", seeding,
                                R"(FILE* log = fopen("@", "a"); fprintf(log, "%lu\n", seed); fclose(log);)")};
  };
  const auto in_python = [](const std::string& name, const std::string& seeding, const std::string& seed) {
    return Prelude{"Python" + name, "", "sol.py",
                   python_with_table("import datetime, random, time", seeding, "sys.stdin.read()",
                                     "with open('@', 'a') as log: print(" + seed + ", file=log)")};
  };
  return {
    in_c("Getrandom", "getrandom(&seed, sizeof seed, 0);"),
        in_c("Urandom", R"(read(open("/dev/urandom", O_RDONLY), &seed, sizeof seed);)"),
        in_c("Clock", "struct timespec t; clock_gettime(CLOCK_REALTIME, &t); seed = t.tv_nsec;"),
#if defined(__x86_64__)
        in_c("TimeStampCounter", "seed = __builtin_ia32_rdtsc();"),
#endif
        {"CppRandomDevice", "", "sol.cpp",
         "#include <random>\n" +
             c_with_table("", "unsigned seed = std::random_device()();",
                          R"(FILE* log = fopen("@", "a"); fprintf(log, "%u\n", seed); fclose(log);)")},
        in_python("RandomBefore", "seed = random.random()", "seed"),
        in_python("RandomAfter", "", "random.random()"),
        in_python("OwnGenerator", "own = random.Random()", "own.random()"),
        in_python("Time", "seed = time.time_ns()", "seed"),
        in_python("Now", "seed = datetime.datetime.now()", "seed"),
  };
}

class SeedingPrelude : public RightPrelude {};

TEST_P(SeedingPrelude, IsNotFrozenToOneSeed) {
  std::string text = GetParam().text;
  program(GetParam().file, text.replace(text.find('@'), 1, path("seeds").string()));
  EXPECT_TRUE(passed(run_cases("10")));
  EXPECT_GE(std::stoi(shell("wc -l <seeds").out), 10);
  EXPECT_EQ(shell("sort seeds | uniq -d").out, "");
}

INSTANTIATE_TEST_SUITE_P(, SeedingPrelude, testing::ValuesIn(seeding_preludes()),
                         testing::PrintToStringParamName());

TEST_F(Resuming, FindsTheFailureThatFreshProcessesFind) {
  for (const auto& [file, text] :
       {std::pair{"sol.c", c_with_table("", "", "if (sum % 23 == 7) abort();")},
        std::pair{"sol.py", python_with_table("", "", "sys.stdin.read()", "assert total % 23 != 7")}}) {
    program(file, text);
    const Reply warm = run_cases("120");
    ASSERT_TRUE(failed_with(warm, "runtime_error"));
    EXPECT_GT(std::stoi(warm.at("/cases")), 8) << "the first cases are audited, so they prove little";
    program("sol.c", summing("if (sum % 23 == 7) abort();"));
    EXPECT_EQ(warm.at("/failure/seed"), run_cases("120", {"--engine=spawn"}).at("/failure/seed"));
  }
}

TEST_F(Resuming, LinesBeforeTheReadCountAsRun) {
  program("sol.c", c_with_table("", "", "if (sum < 0)\nputs(\"never\");\n"));
  const Reply reply = run({"--iters=60", "--guided", "--no-sanitize"});
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/reach/lines_never_run"), R"(["sol.c:22"])");
}

TEST_F(Resuming, RustToo) {
  if (shell("rustc --version").status != 0) GTEST_SKIP() << "rustc is not installed";
  program("sol.rs", R"(fn main() {
  let mut table: Vec<usize> = (0..4_000_000).collect();
  let mut text = String::new();
  std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
  println!("{}", text.split_whitespace().skip(1).map(|x| table[x.parse::<usize>().unwrap()]).sum::<usize>());
  table[..100].fill(0);
  assert!(table[text.len() % 100] == 0);
})");
  const Reply reply = run_cases("12");
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/engines/solution"), "resume");
}

TEST_F(Resuming, AProgramNeedNotRead) {
  program("brute.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }");
  program("sol.py", "print(sum([i * i for i in range(400000)]) > 0 and 1)");
  const Reply reply = run_cases("12");
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/engines/solution"), "resume");
}

TEST_F(Resuming, ATableOfOverHalfTheMemoryStaysWarmAndStillCounts) {
  const std::string fill = "volatile char* p = malloc(%); for (int i = 0; i < %; i += 4096) p[i] = 1;";
  const auto filling = [&](const std::string& size) {
    std::string text = fill;
    for (int i = 0; i < 2; ++i) text.replace(text.find('%'), 1, size);
    return "{" + text + "}";
  };
  program("sol.c", c_with_table(filling("32 << 20"), ""));
  const Reply light = run_cases("20", {"--memory-limit=64MB"});
  EXPECT_TRUE(passed(light));
  EXPECT_EQ(light.at("/engines/solution"), "resume");
  program("sol.c", c_with_table(filling("32 << 20"), "", "if (sum % 23 == 7) " + filling("30 << 20")));
  EXPECT_TRUE(failed_with(run_cases("120", {"--memory-limit=64MB"}), "memory_limit"));
}

}  // namespace
}  // namespace stress::test
