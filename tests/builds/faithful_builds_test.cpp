// What runs is the program that was named, as it is now, with the meaning that a judge gives it.
#include "sandbox.hpp"

namespace stress::test {
namespace {

class FaithfulBuilds : public Sandbox {
 protected:
  Reply few(Words flags = {}) {
    flags.insert(flags.end(), {"--iters=4", "--no-shrink", "--no-replay", "--no-sanitize"});
    return run(flags);
  }
  testing::AssertionResult is_wrong(const Words& flags = {}) {
    return failed_with(few(flags), "wrong_answer");
  }

  static std::string total_plus(const std::string& offset) {
    return "int total(int sum) { return sum + " + offset + "; }\n";
  }

  void write_cargo_project(const std::string& offset) {
    write("round/Cargo.toml", "[package]\nname = 'round'\nversion = '0.1.0'\nedition = '2021'\n");
    write("round/src/main.rs", rust_main("round::offset()"));
    write_library(offset);
  }
  void write_library(const std::string& offset) {
    write("round/src/lib.rs", "pub fn offset() -> u32 { " + offset + " }");
  }
  static std::string rust_main(const std::string& offset) {
    return R"(fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
      let sum: u32 = text.split_whitespace().skip(1).map(|x| x.parse::<u32>().unwrap()).sum();
      println!("{}", sum + )" +
           offset + "); }";
  }
  const Words in_cargo_{"--solution=round/src/main.rs"};
};

TEST_F(FaithfulBuilds, AGraderThatIncludesOneSolutionRunsEach) {
  write("grader.c", "#include \"parts/all.h\"\n" + summing("sum = total(sum) + zero();"));
  write("parts/all.h", "#include \"zero.c\"\n#include \"../sol.c\"\n");
  write("parts/zero.c", "int zero(void) { return 0; }\n");
  write("sol.c", total_plus("1"));
  write("brute.c", total_plus("0"));
  write("other.c", total_plus("0"));
  EXPECT_TRUE(is_wrong({"--grader=grader.c"}));
  const Words other{"--grader=grader.c", "--solution=other.c"};
  EXPECT_TRUE(passed(few(other)));
  write("other.c", total_plus("1"));
  EXPECT_TRUE(is_wrong(other));
  write("other.c", "int misnamed(int sum) { return sum; }\n");
  EXPECT_THAT(few(other).at("/failure/message"), HasSubstr("is a whole program without other.c"));
  remove("sol.c");
  write("other.c", total_plus("1"));
  EXPECT_TRUE(is_wrong(other));
}

TEST_F(FaithfulBuilds, AGraderIsLinkedIfItsIncludeIsSwitchedOff) {
  write("grader.c",
        "#ifdef LOCAL\n#include \"sol.c\"\n#endif\nint total(int);\n" + summing("sum = total(sum);"));
  write("sol.c", total_plus("1"));
  write("brute.c", total_plus("0"));
  EXPECT_TRUE(is_wrong({"--grader=grader.c"}));
}

TEST_F(FaithfulBuilds, AReferenceThatLacksItsGraderBlamesNoSolution) {
  write("grader.c", "int total(int);\n" + summing("sum = total(sum);"));
  write("sol.c", total_plus("0"));
  program("brute.py", "def total(sum): return sum\n");
  const Reply reply = few({"--grader=grader.c"});
  EXPECT_TRUE(blamed(reply, "brute"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("has no grader in its language"));
}

TEST_F(FaithfulBuilds, APythonGraderRunsEachSolutionHoweverItDefinesItsNames) {
  write("parsing.py", "def numbers(): return list(map(int, input().split()))\n");
  write("lib.py", "def total(a): return sum(a)\n");
  program("sol.py",
          "import sys\ninput = sys.stdin.readline\nMOD: int = 1000\ndef total(a): return sum(a) + 1\n");
  const std::string call = "\nfrom parsing import numbers\ninput()\nprint(total(numbers()) % MOD)\n";
  write("grader.py", "from sol import *" + call);
  for (const char* reference : {"MOD: int = 1000\nfrom lib import total\ndef numbers(): return []\n",
                                "from sol import *\nimport sol\ndef total(a): return sol.total(a) - 1\n"}) {
    program("brute.py", reference);
    EXPECT_TRUE(is_wrong({"--grader=grader.py"})) << reference;
  }
  write("other.py", "from lib import *\nfrom parsing import numbers\nMOD, _ = 1000, 0\n");
  const Words other{"--grader=grader.py", "--solution=other.py"};
  for (const char* way : {"from sol import *", "from sol import total, MOD", "from task import total, MOD"}) {
    write("grader.py", way + call);
    EXPECT_TRUE(passed(few(other))) << way;
  }
  write("grader.py", "from sol import *" + call);
  write("other.py", "from parsing import numbers\nMOD = 1000\ndef misnamed(a): return 0\n");
  EXPECT_THAT(few(other).out, HasSubstr("other.py does not define what grader.py calls"));
}

TEST_F(FaithfulBuilds, AHeaderThatAppearsOrGoesCausesARebuild) {
  write("sol.c",
        "#include \"bias.h\"\n" + summing("\n#if __has_include(<mark.h>)\nsum++;\n#endif\nsum += BIAS;"));
  write("lib/bias.h", "#define BIAS 0\n");
  write("problem.toml", "include = 'lib'\n[language.c]\nflags = '-I later'\n");
  ASSERT_TRUE(passed(few()));
  write("later/mark.h", "");
  EXPECT_TRUE(is_wrong());
  remove("later/mark.h");
  EXPECT_TRUE(passed(few()));
  write("bias.h", "#define BIAS 1\n");
  EXPECT_TRUE(is_wrong());
}

TEST_F(FaithfulBuilds, APrecompiledHeaderDefinesNoMacroOfItsOwn) {
  write("lib/bits/stdc++.h", "#include <stdio.h>\n");
  write_executable("cxx", "#!/bin/sh\necho \"$@\" >> '" + path("calls").string() + "'\nexec g++ \"$@\"\n");
  write("problem.toml", "cxx = './cxx'\ninclude = 'lib'\n");
  const std::string source = R"(#pragma GCC optimize("Ofast")
    #ifdef X86
    #pragma GCC target("popcnt")
    #endif
    #include <bits/stdc++.h>
    int main() {
    #ifdef __POPCNT__
      puts("1");
    #endif
    #if defined __FAST_MATH__ || __FINITE_MATH_ONLY__
      puts("2");
    #endif
      puts("3");
    })";
#if defined(__x86_64__)
  write("problem.toml", read("problem.toml") + "cxxflags = '-DX86'\n");
#endif
  program("sol.cpp", source);
  program("brute.cpp", source);
  ASSERT_TRUE(passed(few()));
  remove("calls");
  write("sol.cpp", source + "\n");
  EXPECT_TRUE(passed(few()));
  EXPECT_THAT(read("calls"), HasSubstr("opening.hpp"));
}

TEST_F(FaithfulBuilds, TheSizesOfWindowsWorkInPrintfAndScanf) {
  write("sol.c", R"(#include <stdio.h>
    #include <string.h>
    #define LLD "%I" "64d"
    int main(void) {
      long long sum = 0, x = -1;
      int n;
      char text[99];
      for (scanf("%I32d", &n); n-- && scanf("%I64d", &x) == 1;) sum += x;
      if (sprintf(text, "%%I64d %+3I64d", 1LL) != 9 || strcmp(text, "%I64d  +1")) return 1;
      snprintf(text, sizeof text, LLD, sum << 33);
      sscanf(text, "%I64u", &sum);
      fprintf(stdout, "%.0I64d", 0LL);
      printf(LLD "\n", sum >> 33);
    })");
  EXPECT_TRUE(passed(run()));
  write("problem.toml", "[language.c]\nflags = '-D_FORTIFY_SOURCE=2'\n");
  EXPECT_TRUE(passed(few()));
}

TEST_F(FaithfulBuilds, AMissingHeaderGetsFittingAdvice) {
  write("sol.c", "#include <conio.h>\n" + summing());
  EXPECT_THAT(stress({"run"}).err, testing::AllOf(HasSubstr("only on Windows"), Not(HasSubstr("--include"))));
  write("sol.c",
        "#if __has_include(<atcoder/zero>)\n#include <atcoder/zero>\n#endif\n" + summing("sum += ZERO;"));
  EXPECT_TRUE(refused(stress({"run"}), {"ZERO", "atcoder/zero was not found", "atcoder/ac-library"}));
}

TEST_F(FaithfulBuilds, GoKeepsToTheVersionOfItsModule) {
  if (lacks("go")) GTEST_SKIP() << "go is not installed";
  set_variable("GOCACHE", lasting_cache() / "go");
  set_variable("GOTOOLCHAIN", "local");
  program("sol.go", R"(package main
    import "fmt"
    func main() {
      var n, x, sum int; var turns []*int
      for i := 0; i < 0b10; i++ { turns = append(turns, &i) }
      if turns[0] != turns[1] { sum++ }
      for fmt.Scan(&n); n > 0; n-- { fmt.Scan(&x); sum += x }
      fmt.Println(sum)
    })");
  write("go.mod", "module contest\n\ngo 1.12\n");
  EXPECT_THAT(few().out, HasSubstr("go1.13"));
  write("go.mod", "module contest\n\ngo 1.16\n");
  EXPECT_TRUE(passed(few()));
  write("go.mod", "module contest\n\ngo 1.22\n");
  EXPECT_THAT(few().out, testing::AnyOf(HasSubstr("wrong_answer"), HasSubstr("install a newer Go")));
}

TEST_F(FaithfulBuilds, CargoForgetsALibraryFromABuildThatFailed) {
  if (lacks("cargo")) GTEST_SKIP() << "cargo is not installed";
  write_cargo_project("0");
  write("round/src/main.rs", "broken");
  ASSERT_TRUE(blamed(few(in_cargo_), "solution"));
  write_cargo_project("1");
  shell("touch -d 2001-01-01 round/src/lib.rs");
  EXPECT_TRUE(is_wrong(in_cargo_));
  write_library("0");
  write("round/src/main.rs", "broken");
  ASSERT_TRUE(blamed(few(in_cargo_), "solution"));
  write_library("1");
  write("round/src/main.rs", rust_main("round::offset() + 0"));
  shell("touch -d 2001-01-01 round/src/lib.rs");
  EXPECT_TRUE(is_wrong(in_cargo_));
}

TEST_F(FaithfulBuilds, ACargoLibraryIsBuiltForAJudgeAndByThePersonalConfiguration) {
  if (lacks("cargo")) GTEST_SKIP() << "cargo is not installed";
  set_variable("CARGO_HOME", path("cargo"));
  write_cargo_project("(!cfg!(ONLINE_JUDGE) || cfg!(mine)) as u32");
  ASSERT_TRUE(passed(few(in_cargo_)));
  write("cargo/config.toml", "[build]\nrustflags = '--cfg mine'\n");
  EXPECT_TRUE(is_wrong(in_cargo_));
}

TEST_F(FaithfulBuilds, AnotherToolchainOfRustupsCausesARebuild) {
  if (lacks("rustc")) GTEST_SKIP() << "rustc is not installed";
  write_executable("bin/rustup", R"sh(#!/bin/sh
    chosen=$(dirname "$0")/$(cat "$(dirname "$0")/default")
    if [ "$1" = which ]; then echo "$chosen"; else exec "$chosen" "$@"; fi)sh");
  write_executable("bin/stable", "#!/bin/sh\nexec rustc \"$@\"\n");
  write_executable("bin/nightly", "#!/bin/sh\nexec rustc --cfg nightly \"$@\"\n");
  shell("ln -s rustup bin/rustc");
  write("problem.toml", "[language.rust]\ncompiler = 'bin/rustc'\n");
  program("sol.rs", rust_main("cfg!(nightly) as u32"));
  write("bin/default", "stable");
  ASSERT_TRUE(passed(few()));
  write("bin/default", "nightly");
  EXPECT_TRUE(is_wrong());
}

}  // namespace
}  // namespace stress::test
