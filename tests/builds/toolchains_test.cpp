#include "sandbox.hpp"

namespace stress::test {
namespace {

class Toolchains : public Sandbox {
 protected:
  Reply run_few() { return run({"--iters", "3", "--no-shrink", "--no-replay"}); }

  void write_java(const std::string& offset) {
    program("sol.java", R"(public class Main { public static void main(String[] a) {
      java.util.Scanner in = new java.util.Scanner(System.in); in.nextInt(); long sum = )" +
                            offset + R"(;
      while (in.hasNextLong()) sum += in.nextLong();
      System.out.println(sum); } })");
  }

  // A `java` that runs `lines` first.
  void wrap_java(const std::string& lines) {
    write_java("0");
    write_executable("java.sh", "#!/bin/sh\n" + lines + "\nexec java \"$@\"\n");
    write("problem.toml", "[language.java]\ninterpreter = './java.sh'\n");
  }
};

TEST_F(Toolchains, AClassOnTheSourcePathIsAnInput) {
  write_java("p.Offset.VALUE");
  write("problem.toml", "[language.java]\nflags = '-sourcepath lib'\n");
  write("lib/p/Offset.java", "package p; public class Offset { public static int VALUE = 0; }");
  ASSERT_TRUE(passed(run_few()));
  write("lib/p/Offset.java", "package p; public class Offset { public static int VALUE = 1; }");
  EXPECT_TRUE(failed_with(run_few(), "wrong_answer"));
}

TEST_F(Toolchains, AJarIsAnInputAndIsThereAtRunTime) {
  write_java("Offset.INLINED + Offset.called()");
  write("problem.toml", "[language.java]\nflags = '-cp offset.jar'\n");
  const auto pack = [&](const std::string& value) {
    write("lib/Offset.java",
          "class Offset { static final int INLINED = " + value + "; static int called() { return 0; } }");
    return shell("cd lib && javac Offset.java && jar cf ../offset.jar Offset.class").status;
  };
  ASSERT_EQ(pack("0"), 0);
  ASSERT_TRUE(passed(run_few()));
  ASSERT_EQ(pack("1"), 0);
  EXPECT_TRUE(failed_with(run_few(), "wrong_answer"));
}

TEST_F(Toolchains, ALibraryThatTheFlagsNameCausesARebuild) {
  write("sol.c", summing("extern int offset; sum += offset;"));
  write("problem.toml", "[language.c]\nflags = '-L lib -loffset'\n");
  const auto pack = [&](const std::string& value) {
    write("lib/offset.c", "int offset = " + value + ";");
    return shell("cd lib && gcc -c offset.c && ar rc liboffset.a offset.o").status;
  };
  ASSERT_EQ(pack("0"), 0);
  ASSERT_TRUE(passed(run_few()));
  ASSERT_EQ(pack("1"), 0);
  EXPECT_TRUE(failed_with(run_few(), "wrong_answer"));
}

TEST_F(Toolchains, AChangedOrNewFileOfAGoModuleCausesARebuild) {
  if (lacks("go")) GTEST_SKIP() << "go is not installed";
  set_variable("GOCACHE", lasting_cache() / "go");
  write("go.mod", "module contest\n");
  program("sol.go", R"(package main
    import ("fmt"; "contest/offset")
    func main() {
      var n, x int; sum := offset.Value; fmt.Scan(&n)
      for ; n > 0; n-- { fmt.Scan(&x); sum += x }
      fmt.Println(sum)
    })");
  write("offset/a.go", "package offset\nvar Value = 0\n");
  ASSERT_TRUE(passed(run_few()));
  write("offset/a.go", "package offset\nvar Value = 1\n");
  ASSERT_TRUE(failed_with(run_few(), "wrong_answer"));
  write("offset/b.go", "package offset\nfunc init() { Value = 0 }\n");
  EXPECT_TRUE(passed(run_few()));
}

TEST_F(Toolchains, ACompilerThatCannotStartIsTheSystemsFault) {
  write_java("0");
  write_executable("javac.sh", "#!/bin/sh\nulimit -v 500000\nexec javac \"$@\"\n");
  write("problem.toml", "[language.java]\ncompiler = './javac.sh'\n");
  const Reply reply = run_few();
  EXPECT_TRUE(blamed(reply, "system"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("ulimit -v"));
}

TEST_F(Toolchains, ACompilerMayQuoteTheWordsOfAFailedStart) {
  write("sol.c", "char* text = \"Error occurred during initialization of VM\" oops;\n");
  EXPECT_TRUE(blamed(run_few(), "solution"));
}

TEST_F(Toolchains, AJvmMayLackOneOfOurOptions) {
  // What -Xlog is to JDK 8.
  wrap_java(R"sh(for word; do shift; set -- "$@" "$(echo "$word" | sed s/^-Xlog/-Xunknown/)"; done)sh");
  EXPECT_TRUE(passed(run_few()));
}

TEST_F(Toolchains, PythonMustBeUtf8UnlessItSaysOtherwise) {
  const std::string script = "# \xc7\xd1\nprint(sum(map(int, open(0).read().split()[1:])))\n";
  program("sol.py", script);
  const Reply reply = run_few();
  EXPECT_EQ(reply.status, 2) << reply;
  EXPECT_THAT(reply.out, HasSubstr("sol.py:1: Python will not run this file, because it is not UTF-8"));
  write("sol.py", "# coding: cp949\n" + script);
  EXPECT_TRUE(passed(run_few()));
}

TEST_F(Toolchains, Py3IsPython) {
  program("sol.py3", "print(sum(map(int, open(0).read().split()[1:])))\n");
  EXPECT_TRUE(passed(run_few()));
}

TEST_F(Toolchains, ACompactMainThatReadsLinesStaysWarm) {
  const Reply found = shell("grep -lE 'JAVA_VERSION=\"(2[5-9]|[3-9][0-9])' /usr/lib/jvm/*/release");
  if (found.out.empty()) GTEST_SKIP() << "JDK 25 is not installed";
  const Path javac = Path(found.out.substr(0, found.out.find('\n'))).replace_filename("bin/javac");
  write("problem.toml", "[language.java]\ncompiler = '" + javac.string() + "'\n");
  program("sol.java", R"(long sum; public record Unused() {}
    void main() {
      IO.readln();
      for (String line; (line = IO.readln("")) != null; )
        for (String word : line.split(" ")) if (!word.isEmpty()) sum += Long.parseLong(word);
      IO.println(sum);
    })");
  const Reply reply = run({"--iters", "60"});
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/engines/solution"), "java") << reply;
}

TEST_F(Toolchains, TheClocksOfLibcxxFollowTheSeed) {
  write("probe.cpp", "#include <chrono>\n");
  if (shell("clang++ -stdlib=libc++ -E probe.cpp").status != 0) GTEST_SKIP() << "libc++ is not installed";
  program("gen.cpp", R"(#include <chrono>
    #include <cstdio>
    using namespace std::chrono;
    int main() {
      std::printf("2\n%d %d\n", int(steady_clock::now().time_since_epoch().count() % 1000000),
                  int(duration_cast<seconds>(system_clock::now().time_since_epoch()).count()));
    })");
  write("sol.c", summing("sum++;"));
  // An archive's calls to clock_gettime are hooked in any case; the shared library's are not.
  const Words flags{"--cxx",  "clang++", "--cxxflags=-stdlib=libc++ -l:libc++.so.1",
                    "--seed", "7",       "--no-shrink"};
  const std::string input = read(run(flags).at("/failure/input"));
  EXPECT_THAT(input, testing::EndsWith(" 7\n"));
  EXPECT_EQ(read(run(flags).at("/failure/input")), input);
}

// The hooks know testlib's options by these names and signatures.
constexpr const char* kOptionsShape = R"(#include <cstdio>
#include <map>
#include <string>
#include <vector>
class random_t {};
std::vector<std::string> __testlib_argv;
std::map<std::string, std::string> __testlib_opts;
size_t parseOpt(size_t count, char* words[], size_t at, std::map<std::string, std::string>& into) {
  if (words[at][0] != '-') return 1;
  const std::string name = words[at] + 1;
  if (at + 1 < count && words[at + 1][0] != '-') return into[name] = words[at + 1], 2;
  if (isdigit(name[1])) return into[name.substr(0, 1)] = name.substr(1), 1;
  return into[name] = "true", 1;
}
void prepareOpts(int count, char* words[]) {
  __testlib_argv.assign(words, words + count);
  for (int at = 1; at < count;) at += parseOpt(count, words, at, __testlib_opts);
}
bool has_opt(const std::string& key) { return __testlib_opts.count(key); }
std::string __testlib_keyToOpts(const std::string& key) { return __testlib_opts.at(key); }
bool opt(std::true_type, std::true_type, const std::string& key) {
  return has_opt(key) && __testlib_keyToOpts(key) == "true";
}
int main(int argc, char* argv[]) {
  prepareOpts(argc, argv);
  const auto number = [](const char* key) { return has_opt(key) ? __testlib_keyToOpts(key) : "-1"; };
  std::printf("4\n%d %s %s %s\n", opt({}, {}, "sorted"), number("n").c_str(), number("seed").c_str(),
              argv[argc - 1]);
})";

TEST_F(Toolchains, TestlibsOptionsDoNotSwallowTheSeed) {
  program("gen.cpp", kOptionsShape);
  write("sol.c", summing("sum++;"));
  const auto input = [&](const std::string& arguments, const std::string& seed) {
    return read(run({"--gen-args=" + arguments, "--seed", seed, "--no-shrink"}).at("/failure/input"));
  };
  EXPECT_EQ(input("-sorted", "77"), "4\n1 -1 -1 77\n");
  EXPECT_EQ(input("-sorted", "0"), "4\n1 -1 -1 0\n");
  EXPECT_EQ(input("-n5", "77"), "4\n0 5 -1 77\n");
  EXPECT_EQ(input("-n 5 -seed", "77"), "4\n0 5 77 77\n");
  EXPECT_EQ(input("{seed} -sorted 0", "0"), "4\n0 -1 -1 0\n");
}

}  // namespace
}  // namespace stress::test
