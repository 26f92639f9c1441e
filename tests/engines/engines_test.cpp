#include <nlohmann/json.hpp>

#include "sandbox.hpp"

namespace stress::test {
namespace {

// A solution to the default problem. Those that fail do so rarely, so that a warm engine meets the case.
struct Specimen {
  std::string name;
  std::string verdict;
  std::string file;
  std::string text;
};

void PrintTo(const Specimen& specimen, std::ostream* stream) { *stream << specimen.name; }

// In these two, `twist` may use n, sum (`total` in Python) and `rare`.
Specimen in_c(const std::string& name, const std::string& verdict, const std::string& twist) {
  const std::string headers =
      "#include <pthread.h>\n#include <sys/mman.h>\n#include <sys/wait.h>\n#include <time.h>\n"
      "void* increment(void* number) { ++*(int*)number; return 0; }\n";
  return {"C" + name, verdict, "sol.c", headers + summing("const int rare = sum % 23 == 7;\n" + twist)};
}

Specimen in_python(const std::string& name, const std::string& verdict, const std::string& twist) {
  return {"Python" + name, verdict, "sol.py",
          "import os, sys\nn, *rest = map(int, sys.stdin.read().split())\n"
          "total = sum(rest)\nrare = total % 23 == 7\n" +
              twist + "\n"};
}

std::vector<Specimen> specimens() {
  return {
      in_c("Wrong", "wrong_answer", "sum += rare;"),
      in_c("Crash", "runtime_error", "if (rare) *(volatile int*)0 = 1;"),
      in_c("ExitStatus", "runtime_error", R"(if (rare) { printf("%d\n", sum); exit(3); })"),
      in_c("ExitWithoutFlushing", "wrong_answer", R"(if (rare) { printf("%d\n", sum); _exit(0); })"),
      in_c("ClosedStdout", "wrong_answer", "if (rare) close(1);"),
      in_c("BigArray", "pass", "static int runs, seen[20000000]; sum += runs++ + seen[sum * 20011]++;"),
      in_c("BigArrayReadBeforeItIsWritten", "pass",
           "static volatile char seen[4 << 20]; for (int i = 0; i < 4 << 20; i += 4096) sum += seen[i];"
           "seen[(200 + sum % 800) * 4096] = 1;"),
      in_c("Leaks", "pass", R"(volatile char* p = calloc(1, 300000); sum += p[9]++ + (dup(0) > 20);)"),
      in_c("Mmap", "pass", "sum += *(char*)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0) - '0' - n;"),
      in_c("Clock", "pass",
           "clock_t start = clock(); while (clock() < start + 500) {} sum += start > 50000;"),
      in_c("RareThread", "wrong_answer",
           "pthread_t t; if (rare) { pthread_create(&t, 0, increment, &sum); pthread_join(t, 0); }"),
      in_c("Fork", "pass", "if (rare && fork()) { wait(0); return 0; }"),
      {"CppDestructor", "wrong_answer", "sol.cpp", R"(#include <cstdio>
struct Total { int sum = 0; ~Total() { std::printf("%d\n", sum + (sum % 23 == 7)); } } total;
int main() { int n, x; std::scanf("%d", &n);
  while (n-- && std::scanf("%d", &x) == 1) total.sum += x;
})"},
      {"CppStreamStateAndException", "runtime_error", "sol.cpp", R"(#include <iostream>
int main() { std::ios::sync_with_stdio(false); int n, sum = 0; std::cin >> n; while (std::cin >> n) sum += n;
  std::cout << sum << std::endl << std::hex; if (sum % 23 == 7) throw sum; })"},
      in_python("Exception", "runtime_error", "print(total)\nassert not rare"),
      in_python("ExitStatus", "runtime_error", "print(total)\nsys.exit(0.0 if rare else 0)"),
      in_python("ExitWithoutFlushing", "wrong_answer", "print(total)\nif rare: os._exit(0)"),
      in_python("ClosedStdout", "runtime_error", "print(total, flush=True)\nif rare: print(); os.close(1)"),
      in_python("LateThread", "wrong_answer",
                "import threading\nprint(total)\nif rare: threading.Timer(0.01, print, [0]).start()"),
      in_python("Atexit", "wrong_answer", "import atexit\nprint(total)\nif rare: atexit.register(print, 0)"),
      in_python("Finalizer", "wrong_answer",
                "class Last:\n  def __del__(self): print(0)\nprint(total)\nif rare: last = Last()"),
      in_python("UnflushedFile", "wrong_answer",
                "print(total)\nif rare: out = open(1, 'w', closefd=False); out.write('0')"),
      in_python("RecursionDepth", "runtime_error",
                "sys.setrecursionlimit(500)\ndef down(k): return k and down(k - 1)\n"
                "print(total + down(498 + rare))"),
      in_python("LooksFresh", "pass",
                "import math, __main__\nassert __main__.total == total and sys.argv == [__file__]\n"
                "assert sys.path[0] == os.path.dirname(os.path.realpath(__file__))\n"
                "math.runs = getattr(math, 'runs', -1) + 1\nprint(total + math.runs)"),
      in_python("ReplacedStreams", "wrong_answer",
                "import io\nsys.stdin = io.StringIO()\nsys.stdout = "
                "io.TextIOWrapper(sys.stdout.buffer)\nprint(total + rare)"),
      in_python("ClosedStreams", "wrong_answer",
                "open(0).close()\nwith open(1, 'w') as out: print(total + rare, file=out)\nexit()"),
      in_python("LostStdout", "wrong_answer", "import io\nif rare: sys.stdout = io.StringIO()\nprint(total)"),
      in_python("ExitWithMessage", "runtime_error", "print(total)\nif rare: sys.exit('no')"),
      in_python("ErrorInFlush", "runtime_error",
                "class Out:\n  closed = False\n  def flush(self): assert not rare\nos.write(1, b'%d' % "
                "total)\nsys.stdout = Out()"),
  };
}

class Engines : public Sandbox {
 protected:
  // What must not depend on the engine.
  [[nodiscard]] Words outcome_of(const Reply& reply) const {
    if (reply.at("/verdict") == "pass") return {"pass", reply.at("/cases")};
    const std::string actual = reply.json()["failure"].value("actual", nlohmann::json()).is_string()
                                   ? read(reply.at("/failure/actual"))
                                   : "";
    return {reply.at("/verdict"), reply.at("/failure/seed"), reply.at("/failure/flaky"), actual};
  }
};

class EveryEngine : public Engines, public testing::WithParamInterface<Specimen> {};

TEST_P(EveryEngine, GivesTheSameOutcome) {
  const Specimen& specimen = GetParam();
  program(specimen.file, specimen.text);
  const bool python = specimen.file == "sol.py";
  const auto run_on = [&](const std::string& engine) {
    const char* cases = python ? "20" : "120";
    const char* shrinking =
        python ? "--no-shrink" : "--shrink-budget=3m";  // the result must not hang on time
    return run({"--engine", engine, "--seed=1", "--iters", cases, "--jobs=1", "--no-steer", shrinking});
  };
  const Reply fresh = run_on("spawn");
  ASSERT_EQ(fresh.at("/verdict"), specimen.verdict) << fresh;
  ASSERT_GT(std::stoi(fresh.at("/cases")), 5) << "the first cases are audited, so they prove little";
  const Words expected = outcome_of(fresh);
  for (const char* engine : {"fork", "rewind", "auto"}) {
    const Reply warm = run_on(engine);
    EXPECT_EQ(outcome_of(warm), expected) << engine << warm;
    EXPECT_EQ(warm.at("/warnings"), fresh.at("/warnings")) << engine;
    if (python && engine == std::string("auto")) {
      EXPECT_EQ(warm.at("/engines/solution"), "python");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryEngine, testing::ValuesIn(specimens()), testing::PrintToStringParamName());

TEST_F(Engines, UnreadInputDoesNotReachTheNextCase) {
  program("sol.c", "#include <stdio.h>\nint main(void) { putchar(getchar()); }");
  program("brute.c",
          "#include <stdio.h>\nint main(void) { putchar(getchar()); while (getchar() != EOF) {} }");
  const Reply reply = run();
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/warnings"), "[]");
}

TEST_F(Engines, AUsersModuleShadowsTheStandardOne) {
  write("heapq.py", "add = sum\n");
  program("sol.py", "import heapq\nprint(heapq.add(map(int, open(0).read().split()[1:])))\n");
  const Reply reply = run({"--iters", "8"});
  EXPECT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings"), Not(HasSubstr("two different results")));
}

TEST_F(Engines, AGeneratorsModuleShadowsOneThatTheHooksImport) {
  write("struct.py", "def pair(): return '1 5'");
  program("gen.py", "import struct\nprint(struct.pair())");
  EXPECT_TRUE(passed(run({"--iters", "5"})));
}

}  // namespace
}  // namespace stress::test
