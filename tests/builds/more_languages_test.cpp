#include "sandbox.hpp"

namespace stress::test {
namespace {

struct Sample {
  std::string tool;
  std::string extension;
  std::string text;  // sums the input after a recursion 300,000 calls deep, and adds OFFSET
};

const Sample kRust{"rustc", ".rs", R"(
fn depth(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }
#[cfg(ONLINE_JUDGE)]
fn main() {
  let text = std::io::read_to_string(std::io::stdin()).unwrap();
  let sum: u32 = text.split_whitespace().skip(1).map(|x| x.parse::<u32>().unwrap()).sum();
  println!("{}", sum + depth(300000) - 300000 + OFFSET);
})"};

const Sample kGo{"go", ".go", R"(package main
import "fmt"
func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }
func main() {
  var n, x, sum int
  for fmt.Scan(&n); n > 0; n-- { fmt.Scan(&x); sum += x }
  fmt.Println(sum + depth(300000) - 300000 + OFFSET)
})"};

const Sample kKotlin{"kotlinc", ".kt", R"(
fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1
fun main() {
  check(System.getProperty("ONLINE_JUDGE") != null)
  readLine()
  println(readLine()!!.split(" ").map { it.toInt() }.sum() + depth(300000) - 300000 + OFFSET)
})"};

const Sample kJavaScript{"node", ".js", R"(
const depth = n => n == 0 ? 0 : depth(n - 1) + 1;
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).slice(1);
console.log(numbers.reduce((sum, x) => sum + +x, 0) + depth(300000) - 300000 + OFFSET);
)"};

const std::string kCsharpSum = R"(using System; using System.Linq;
class Program {
  static int Depth(int n) { return n == 0 ? 0 : Depth(n - 1) + 1; }
#if ONLINE_JUDGE
  static void Main() {
    Console.ReadLine();
    Console.WriteLine(Console.ReadLine().Trim().Split(' ').Sum(x => int.Parse(x)) + Depth(300000) - 300000 + OFFSET);
  }
#endif
})";
const Sample kMono{"mcs", ".cs", kCsharpSum};
const Sample kDotnet{"dotnet", ".cs", kCsharpSum};

const Sample kRuby{"ruby", ".rb", R"(
def depth(n); n == 0 ? 0 : depth(n - 1) + 1; end
puts $stdin.read.split.drop(1).sum(&:to_i) + depth(300000) - 300000 + OFFSET
)"};

std::string with_offset(const Sample& sample, const std::string& offset) {
  std::string text = sample.text;
  return text.replace(text.find("OFFSET"), 6, offset);
}

std::ostream& operator<<(std::ostream& stream, const Sample& sample) { return stream << sample.tool; }

using MoreLanguages = Sandbox;

class EachLanguage : public MoreLanguages, public testing::WithParamInterface<Sample> {
 protected:
  void SetUp() override {
    if (lacks(GetParam().tool)) GTEST_SKIP() << GetParam().tool << " is not installed";
    if (GetParam().tool == "mcs") write("stress.toml", "[language.csharp]\ncompiler = 'mcs'\n");
    set_variable("GOCACHE", lasting_cache() / "go");  // or every test compiles Go's standard library
  }
};

TEST_P(EachLanguage, RunsADeepRecursionUnderAnyFileName) {
  const std::string name = "-my sum.deep_test" + GetParam().extension;
  write(name, with_offset(GetParam(), "0"));
  EXPECT_TRUE(passed(run({"--solution=" + name, "--iters", "3"})));
}

TEST_P(EachLanguage, BlamesACompileErrorOnTheProgram) {
  remove("sol.c");
  write("sol" + GetParam().extension, with_offset(GetParam(), ")"));
  const Reply reply = run();
  EXPECT_EQ(reply.at("/failure/blame"), "solution") << reply;
  EXPECT_THAT(reply.out, testing::ContainsRegex("sol" + GetParam().extension + "[:(]"));
}

INSTANTIATE_TEST_SUITE_P(Table, EachLanguage,
                         testing::Values(kRust, kGo, kKotlin, kJavaScript, kMono, kDotnet, kRuby));

TEST_F(MoreLanguages, RustIsRebuiltWhenAModuleChanges) {
  if (lacks("rustc")) GTEST_SKIP() << "rustc is not installed";
  remove("sol.c");
  write("problem.toml", "[language.rust]\nflags = '--edition 2018'\n");
  write("sol.rs", "mod offset;" + with_offset(kRust, "offset::VALUE"));
  write("offset.rs", "pub const VALUE: u32 = 0;");
  EXPECT_TRUE(passed(run({"--iters", "3"})));
  write("offset.rs", "pub const VALUE: u32 = 1;");
  EXPECT_TRUE(failed_with(run({"--no-shrink"}), "wrong_answer"));
}

TEST_F(MoreLanguages, JavaScriptIsChargedOnlyForWhatItKeeps) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  remove("sol.c");
  const Words flags{"--memory-limit=32M", "--stack-limit=64M", "--time-limit=20s",
                    "--no-shrink",        "--iters",           "1"};
  const std::string allocate = "const a = []; for (let i = 0; i < 500; i++) ";
  write("sol.js", allocate + "a[0] = Array(1e5).fill(i);" + with_offset(kJavaScript, "0"));
  EXPECT_TRUE(passed(run(flags)));
  write("sol.js", allocate + "a[i] = Array(1e5).fill(i);");
  EXPECT_TRUE(failed_with(run(flags), "memory_limit"));
}

TEST_F(MoreLanguages, AMissingToolIsNamedWithTheRemedy) {
  write("other.go", "");
  write("problem.toml", "[language.go]\ncompiler = 'absent-go'\n");
  EXPECT_TRUE(refused(stress({"run", "--solution", "other.go"}), {"absent-go", "install", "[language.go]"}));
}

TEST_F(MoreLanguages, AnUnknownExtensionGetsAdviceThatFitsTheFile) {
  const auto with = [&](const std::string& name) { return stress({"run", "--solution", name}); };
  write_executable("a.hs", "main = print 0\n");
  EXPECT_TRUE(refused(with("a.hs"), {"[language.hs]", "extensions = [\".hs\"]"}));
  write("a.pl", "#!/usr/bin/perl\n");
  EXPECT_TRUE(refused(with("a.pl"), {"chmod +x a.pl"}));
  write("b.cpp.txt", "");
  EXPECT_TRUE(refused(with("b.cpp.txt"), {"rename it to b.cpp"}));
  write("b.PY", "");
  EXPECT_TRUE(refused(with("b.PY"), {"rename it to b.py"}));
}

constexpr const char* kUserFile = "../config/stress/config.toml";
constexpr const char* kAwk = "format = 1\n[language.awk]\nextensions = ['.awk']\nrun = 'awk -f {source}'\n";
constexpr const char* kAwkSum = "NR == 2 { for (i = 1; i <= NF; i++) sum += $i; print sum + offset }\n";

class ConfiguredLanguages : public Sandbox {
 protected:
  Reply with_file(const std::string& text) {
    write("stress.toml", text);
    return stress({"run"});
  }
};

TEST_F(ConfiguredLanguages, EachFileCanAddOne) {
  remove("sol.c");
  write("sol.awk", kAwkSum);
  for (const char* file : {kUserFile, "stress.toml", "problem.toml"}) {
    write(file, kAwk);
    EXPECT_TRUE(passed(run({"--iters", "3"}))) << file;
    remove(file);
  }
}

TEST_F(ConfiguredLanguages, LaterFilesOverrideEarlierOnesAndFlagsComeLast) {
  remove("sol.c");
  write("sol.awk", kAwkSum);
  write(kUserFile, "no_shrink = true\n" + std::string(kAwk) + "flags = '-v offset=1'\n");
  EXPECT_TRUE(failed_with(run(), "wrong_answer"));
  write("stress.toml", "[language.awk]\nflags = '-v offset=0'\n");
  EXPECT_TRUE(passed(run({"--iters", "3"})));
  write("problem.toml", "[language.awk]\nflags = '-v offset=0.001'\n");
  EXPECT_TRUE(failed_with(run(), "wrong_answer"));
  write("stress.toml", "tolerance = 0.1\n");
  EXPECT_TRUE(passed(run({"--iters", "3"})));
  EXPECT_TRUE(failed_with(run({"--tolerance=1e-9"}), "wrong_answer"));
}

TEST_F(ConfiguredLanguages, AWorkspaceFindsProblemsAndVariantsByTheirExtensions) {
  make_workspace("sum");
  write("stress.toml", kAwk);
  write("solutions/sum.fields.awk", kAwkSum);
  write("solutions/total.awk", kAwkSum);
  EXPECT_THAT(stress({"list"}).out, testing::AllOf(HasSubstr("fields"), HasSubstr("total")));
  enter("solutions");
  EXPECT_TRUE(passed(run({"sum", "--solution", "fields", "--iters", "3"})));
}

TEST_F(ConfiguredLanguages, ABuildIsCachedAndKeepsPathsWhole) {
  write_executable("build", "#!/bin/sh\necho built >> log\ncp \"$1\" \"$2\"\n");
  write("stress.toml",
        "[language.awk]\nextensions = '.awk'\ncompile = './build {source} {program}'\n"
        "run = 'awk -f {program}'\n");
  write("a {folder}.awk", kAwkSum);
  for (int i = 0; i < 2; ++i) EXPECT_TRUE(passed(run({"--solution", "a {folder}.awk", "--iters", "3"})));
  EXPECT_EQ(read("log"), "built\n");
}

TEST_F(ConfiguredLanguages, ANewLanguageCanTakeOverAnExtension) {
  remove("sol.c");
  write("sol.py", kAwkSum);
  write("stress.toml", "[language.awk]\nextensions = '.py'\nrun = 'awk -f {source}'\n");
  EXPECT_TRUE(passed(run({"--iters", "3"})));
}

TEST_F(ConfiguredLanguages, AUsersOwnRubyRowReplacesOurs) {
  program("sol.rb", kAwkSum);
  write("stress.toml", "[language.ruby]\nextensions = ['.rb']\nrun = 'awk -f {source}'\n");
  EXPECT_TRUE(passed(run({"--iters", "3"})));
}

TEST_F(ConfiguredLanguages, MistakesAreExplained) {
  const std::string start = "[language.x]\nextensions = '.x'\n";
  EXPECT_TRUE(refused(with_file("[language.pyhton]\nflags = '-O'"), {"stress.toml:2", "mean 'python'"}));
  EXPECT_TRUE(refused(with_file("[language.x]\nrun = 'sh {source}'"), {"`extensions`"}));
  EXPECT_TRUE(refused(with_file("[language.x]\nextensions = 'x'"), {"not an extension"}));
  EXPECT_TRUE(refused(with_file(start), {"needs `run`"}));
  EXPECT_TRUE(refused(with_file(start + "run = '{program}'"), {"needs `compile`"}));
  EXPECT_TRUE(refused(with_file(start + "run = '{interpreter} {source}'"), {"needs `interpreter`"}));
  EXPECT_TRUE(refused(with_file(start + "run = 'sh {sorce}'"), {"{sorce}", "{source}"}));
  EXPECT_TRUE(refused(with_file("format = 2"), {"reads format 1"}));
  EXPECT_TRUE(refused(with_file("brute = 'brute.c'"), {"problem.toml"}));
}

}  // namespace
}  // namespace stress::test
