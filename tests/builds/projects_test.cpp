// Programs of several files, in languages other than C and C++.
#include "sandbox.hpp"

namespace stress::test {
namespace {

class Projects : public Sandbox {
 protected:
  Reply try_out(const std::string& solution, Words flags = {}) {
    flags.insert(flags.end(), {"--solution", solution, "--iters=4", "--no-shrink", "--no-replay"});
    return run(flags);
  }

  static std::string java_main(const std::string& name, const std::string& answer) {
    return "import java.util.*; public class " + name + R"( { public static void main(String[] a) {
      Scanner in = new Scanner(System.in); in.nextInt(); long sum = 0;
      while (in.hasNextLong()) sum += in.nextLong();
      System.out.println()" +
           answer + "); } }";
  }
};

TEST_F(Projects, JavaFindsClassesBesideItAndInPackages) {
  write("src/round/A.java", "package round; import lib.math.*;" + java_main("A", "sum + Near.zero()"));
  write("src/round/utilities.java",
        "\xef\xbb\xbfpackage round; // \xe9\r\nclass Unused { broken }\r\n"
        "class Near { static int zero() { return lib.math.Far.VALUE; } }");
  write("src/round/sum.java", "package round; class sum { broken }");
  write("src/lib/math/Far.java", "package lib.math; public class Far { public static final int VALUE = 0; }");
  const Reply reply = try_out("src/round/A.java");
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/engines/solution"), "java") << reply;
  write("src/lib/math/Far.java", "package lib.math; public class Far { public static final int VALUE = 1; }");
  EXPECT_TRUE(failed_with(try_out("src/round/A.java"), "wrong_answer"));
  write("src/lib/math/Far.java", "package lib.math;\nclass Other {}\npublic class Far { broken }");
  EXPECT_THAT(try_out("src/round/A.java").out, HasSubstr("src/lib/math/Far.java:3"));
}

TEST_F(Projects, AWholeJavaFileIgnoresItsNeighbours) {
  write("Scanner.java", "class Scanner {}");
  write("A.java", java_main("A", "sum"));
  EXPECT_TRUE(passed(try_out("A.java")));
}

TEST_F(Projects, AJavaGraderCallsEachSolution) {
  write("grader.java", java_main("grader", "new total().of(sum)"));
  write("total.java", "public class total { long of(long sum) { return sum; } }");
  write("wrong.java", "public class total { long of(long sum) { return sum + 1; } }");
  write("misnamed.java", "public class Total { long of(long sum) { return 0; } }");
  const Words flags{"--grader=grader.java", "--brute=total.java"};
  EXPECT_TRUE(failed_with(try_out("wrong.java", flags), "wrong_answer"));
  EXPECT_THAT(try_out("misnamed.java", flags).out, HasSubstr("grader.java uses no class of misnamed.java"));
  write("grader.java", java_main("grader", "new total().of(sum + Shared.ZERO)"));
  write("misnamed.java", "class Shared { static int ZERO; } class Total {}");
  write("total.java", read("total.java") + "class Shared { static int ZERO; }");
  EXPECT_THAT(try_out("misnamed.java", flags).out, HasSubstr("which total.java has and misnamed.java lacks"));
}

TEST_F(Projects, APythonGraderCallsEachSolutionWhateverItImports) {
  write("parsing.py", "def numbers(): return list(map(int, open(0).read().split()[1:]))\n");
  write("right.py", "def total(a): return sum(a)\nif __name__ == '__main__': print('a test')\n");
  write("wrong.py", "def total(a): return sum(a) + 1\n");
  const Words flags{"--grader=grader.py", "--brute=right.py"};
  for (const std::string way :
       {"from task import total", "from right import *", "import wrong as w; total = w.total", ""}) {
    write("grader.py",
          "from parsing import numbers\n" + way + "\nif __name__ == '__main__': print(total(numbers()))\n");
    EXPECT_TRUE(failed_with(try_out("wrong.py", flags), "wrong_answer")) << way;
  }
  EXPECT_TRUE(passed(try_out("right.py", {"--grader=grader.py"})));
  write("grader.py", "from right import total\n");
  write("wrong.py", "def totl(a): return 0\n");
  EXPECT_THAT(try_out("wrong.py", flags).out,
              HasSubstr("does not define what grader.py calls: total from right"));
}

TEST_F(Projects, AGraderInAnotherLanguageIsRefused) {
  write("grader.js", "");
  write("a.js", "");
  EXPECT_TRUE(
      refused(stress({"run", "--solution=a.js", "--grader=grader.js"}), {"grader", "Java or Python"}));
}

TEST_F(Projects, AGoProgramHasItsModuleAndTheRestOfItsPackage) {
  if (lacks("go")) GTEST_SKIP() << "go is not installed";
  set_variable("GOCACHE", lasting_cache() / "go");
  write("m/go.mod", "module contest\n");
  write("m/internal/offset/a.go", "package offset\nvar Value = 0\n");
  write("m/a/other.go", "package main\nfunc main() { broken }\n");
  write("m/a/io.go", "package main\nimport \"fmt\"\nfunc next() (x int) { fmt.Scan(&x); return }\n");
  write("m/a/a.go", R"(package main
    import ("fmt"; "contest/internal/offset")
    func main() { sum := offset.Value; for n := next(); n > 0; n-- { sum += next() }; fmt.Println(sum) })");
  ASSERT_TRUE(passed(try_out("m/a/a.go")));
  write("m/a/new.go", "package main\nimport \"contest/internal/offset\"\nfunc init() { offset.Value++ }\n");
  ASSERT_TRUE(failed_with(try_out("m/a/a.go"), "wrong_answer"));
  write("m/internal/offset/a.go", "package offset\nvar Value = -1\n");
  EXPECT_TRUE(passed(try_out("m/a/a.go")));
}

TEST_F(Projects, ACargoTargetHasItsDependencies) {
  if (lacks("cargo")) GTEST_SKIP() << "cargo is not installed";
  const std::string package = "[package]\nversion = '0.1.0'\nedition = '2021'\nname = ";
  write("my lib/Cargo.toml", package + "'offset'\n[features]\nmore = []\n");
  write("my lib/src/lib.rs", "pub const VALUE: u32 = cfg!(feature = \"more\") as u32;");
  const std::string manifest = package + "'round'\n[dependencies.offset]\npath = '../my lib'\n";
  write("round/Cargo.toml", manifest);
  const std::string source = R"(fn main() {
      let text = std::io::read_to_string(std::io::stdin()).unwrap();
      let sum: u32 = text.split_whitespace().skip(1).map(|x| x.parse::<u32>().unwrap()).sum();
      println!("{}", sum + offset::VALUE); })";
  write("round/src/bin/a.rs", source);
  write("round/src/bin/b.rs", "broken");
  const Reply reply = try_out("round/src/bin/a.rs");
  ASSERT_TRUE(passed(reply));
  EXPECT_NE(reply.at("/engines/solution"), "spawn");
  EXPECT_FALSE(exists("round/target"));
  write("round/Cargo.toml", manifest + "features = ['more']\n");
  ASSERT_TRUE(failed_with(try_out("round/src/bin/a.rs"), "wrong_answer"));
  write("my lib/src/lib.rs", "pub const VALUE: u32 = 0;");
  shell("touch -d 2001-01-01 'my lib/src/lib.rs'");  // as a restored copy is, which Cargo alone would miss
  EXPECT_TRUE(passed(try_out("round/src/bin/a.rs")));
  write("round/loose.rs", source);
  EXPECT_THAT(try_out("round/loose.rs").out, HasSubstr("move it to src/bin/"));
}

}  // namespace
}  // namespace stress::test
