#include "sandbox.hpp"

namespace stress::test {
namespace {

using NativeBuilds = Sandbox;

TEST_F(NativeBuilds, FallBackToTheStandardThatAcceptsTheSource) {
  program("sol.cpp", "int concept;\n" + summing());
  const Reply reply = run();
  EXPECT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("(see sol.cpp:1), so it was built as C++17"));
  EXPECT_THAT(run().at("/warnings"), HasSubstr("C++17"));
  EXPECT_TRUE(blamed(run({"--cxxflags=-std=c++20"}), "solution"));
  write("sol.cpp", "int concept;\n" + summing("typo;"));
  EXPECT_THAT(stress({"run"}).err, testing::AllOf(HasSubstr("typo"), Not(HasSubstr("concept"))));
}

TEST_F(NativeBuilds, FindALibraryInAFolderAbove) {
  write("atcoder/abc1/sol.c", "#include <atcoder/zero>\n" + summing("sum += ZERO;"));
  const Words flags{"run", "--solution", "atcoder/abc1/sol.c", "--iters", "20"};
  EXPECT_TRUE(refused(stress(flags), {"atcoder/zero was not found; put", "or in a folder above"}));
  write("lib/ac-library/atcoder/zero", "#define ZERO 0\n");
  EXPECT_EQ(stress(flags).status, 0);
  write("atcoder/abc1/atcoder/zero", "#define ZERO 1\n");
  EXPECT_EQ(stress(flags).status, 1);
}

TEST_F(NativeBuilds, AddAProblemsIncludeFoldersToThePersonalOnes) {
  write("sol.c", "#include <mine.h>\n#include \"theirs.h\"\n" + summing("sum += MINE + THEIRS;"));
  write("../config/stress/my library/mine.h", "#define MINE 0\n");
  write(kQuickSettings, read(kQuickSettings) + "include = 'my library'\n");
  write("headers/theirs.h", "#define THEIRS 1\n");
  EXPECT_TRUE(refused(stress({"run"}), {"theirs.h", "--include"}));
  EXPECT_TRUE(refused(stress({"run", "--include", "absent"}), {"no folder absent"}));
  EXPECT_TRUE(failed_with(run({"--include", "headers"}), "wrong_answer"));
  write("headers/theirs.h", "#define THEIRS 0\n");
  EXPECT_TRUE(passed(stress({"repro", "--json"})));
}

TEST_F(NativeBuilds, PrecompileAnOpeningWithPragmas) {
  write("lib/bits/stdc++.h", "#include <stdio.h>\n");
  write_executable("cxx", "#!/bin/sh\necho \"$@\" >> '" + path("calls").string() + "'\nexec g++ \"$@\"\n");
  write("problem.toml", "cxx = './cxx'\ninclude = 'lib'\n");
  const std::string opening = "#pragma GCC optimize(\"O3\")\n#include <bits/stdc++.h>\n";
  program("sol.cpp", opening + summing());
  ASSERT_TRUE(passed(run()));
  remove("calls");
  write("sol.cpp", opening + summing("sum += 0;"));
  EXPECT_TRUE(passed(run()));
  EXPECT_THAT(read("calls"), HasSubstr("opening.hpp"));
}

TEST_F(NativeBuilds, ShareAPrecompiledHeaderThatNoFlagChanges) {
  write("lib/bits/stdc++.h", R"(#ifndef WHOLE
    #define WHOLE
    #include <stdio.h>
    #ifdef OFFSET
    int offset = 1;
    #else
    int offset = 0;
    #endif
    #endif)");
  write("mine/my_own_header.h", "");
  write_executable("cxx", "#!/bin/sh\necho \"$@\" >> '" + path("calls").string() + "'\nexec g++ \"$@\"\n");
  write("problem.toml", "cxx = './cxx'\n");
  program("sol.cpp", "#include <bits/stdc++.h>\n" + summing("sum += offset;"));
  ASSERT_TRUE(passed(run({"--include", "lib"})));
  remove("calls");
  EXPECT_TRUE(passed(run({"--include", "lib", "--include", "mine", "--cxxflags=-DLOCAL"})));
  EXPECT_THAT(read("calls"), HasSubstr("opening.hpp"));
  EXPECT_THAT(read("calls"), Not(HasSubstr("c++-header")));
  EXPECT_TRUE(failed_with(run({"--include", "lib", "--cxxflags=-DOFFSET"}), "wrong_answer"));
}

class NativeGraders : public Sandbox {
 protected:
  NativeGraders() {
    write("task/add.h", "int add(int a, int b);\n");
    write("task/grader.c", R"(#include <stdio.h>
      #include "add.h"
      int main(void) {
        int sum = 0, x;
        for (scanf("%*d"); scanf("%d", &x) == 1;) sum = add(sum, x);
        printf("%d\n", sum);
      })");
    write("brute.c", adding("a + b"));
    write("sol.c", adding("b + a"));
  }

  static std::string adding(const std::string& sum) {
    return "#include \"add.h\"\nint add(int a, int b) { return " + sum + "; }\n";
  }
  Reply graded(Words flags = {}) {
    flags.insert(flags.end(), {"--grader", "task/grader.c"});
    return run(flags);
  }
};

TEST_F(NativeGraders, RunWarmAndAreTraced) {
  const Reply reply = graded({"--guided"});
  EXPECT_TRUE(passed(reply));
  EXPECT_NE(reply.at("/engines/solution"), "spawn");
  EXPECT_EQ(reply.at("/reach/lines_never_run"), "[]");
}

TEST_F(NativeGraders, AreDiagnosedSavedAndRebuilt) {
  write("sol.c", adding("(a + b + 2) * 2147483647"));
  const Reply reply = graded();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/diagnosis"), HasSubstr("sol.c:2"));
  EXPECT_TRUE(failed_with(stress({"repro", "--json"}), "wrong_answer"));
  write("task/grader.c", summing("if (n < 0) sum = add(0, 0);").insert(0, "#include \"add.h\"\n"));
  EXPECT_TRUE(passed(stress({"repro", "--json"})));
}

TEST_F(NativeGraders, MayIncludeTheSolution) {
  write("add.h", read("task/add.h"));
  write("task/grader.c", "#include \"../sol.c\"\n" + read("task/grader.c"));
  program("brute.c", summing());
  EXPECT_TRUE(passed(graded()));
  write("sol.c", adding("a - b"));
  EXPECT_TRUE(failed_with(graded({"--no-shrink"}), "wrong_answer"));
}

TEST_F(NativeGraders, MistakesAreNamed) {
  EXPECT_TRUE(refused(stress({"run", "--include", "task"}), {"no main function", "--grader"}));
  write("brute.c", summing());
  EXPECT_THAT(graded().at("/warnings"), HasSubstr("brute.c has a main function, so it runs without"));
  write("sol.c", summing());
  EXPECT_TRUE(blamed(graded(), "solution"));
  write("task/grader.c", "oops");
  EXPECT_THAT(graded().at("/failure/message"), HasSubstr("the grader task/grader.c does not compile"));
}

TEST_F(NativeBuilds, ShareTestlibsFunctionsAndObjects) {
  write("testlib.h", R"(#include <stdio.h>
    class random_t {};
    static int calls = 0;
    struct Guard { int n; Guard() : n(1) {} ~Guard(); } guard;
    Guard::~Guard() { printf("%d\n", calls); }
    static int next(int step = 1) { return calls += step * guard.n; }
    inline int twice() { return next(2); })");
  write_executable("cxx", "#!/bin/sh\necho \"$@\" >> '" + path("calls").string() + "'\nexec g++ \"$@\"\n");
  write("problem.toml", "cxx = './cxx'\n");
  program("gen.cpp", "#include \"testlib.h\"\nint main() { printf(\"%d\\n\", next()); }");
  ASSERT_TRUE(passed(run({"--iters", "1"})));
  remove("calls");
  write("gen.cpp", "#include \"testlib.h\"\nint main() { printf(\"%d\\n\", next()); twice(); }");
  EXPECT_EQ(stress({"gen", "--seed", "1"}).out, "1\n3\n");
  EXPECT_THAT(read("calls"), HasSubstr("definitions.o"));
}

class Drafts : public Sandbox {
 protected:
  Reply validated_by(const std::string& body, Words flags) {
    write("testlib.h",
          "#include <stdio.h>\n#include <signal.h>\n"
          "bool is_optimized() { int x = 1; return __builtin_constant_p(x); }\n");
    write("valid.cpp", "#include \"testlib.h\"\nint main() { while (getchar() != EOF) {}\n" + body + "}");
    flags.insert(flags.end(), {"--validator", "valid.cpp"});
    return run(flags);
  }
};

TEST_F(Drafts, AreReplacedDuringASearch) {
  const Reply reply = validated_by("return is_optimized() ? 3 : 0;", {"--duration", "3m", "--no-steer"});
  EXPECT_TRUE(blamed(reply, "generator"));
  EXPECT_NE(reply.at("/cases"), "1") << reply;
}

TEST_F(Drafts, AreNotBlamedForACrashThatOptimizationMends) {
  EXPECT_TRUE(passed(validated_by("if (!is_optimized()) raise(SIGSEGV);", {"--no-steer"})));
}

}  // namespace
}  // namespace stress::test
