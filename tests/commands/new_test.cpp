#include "sandbox.hpp"

namespace stress::test {
namespace {

class NewCommand : public Sandbox {
 protected:
  NewCommand() {
    remove("gen.c");
    remove("brute.c");
    write("statement.txt", "n; a[n]; 1 <= n <= 8; 1 <= a <= 99");
  }

  // Writes a program, and returns its file.
  std::string create(const std::string& job, const std::string& language = "py") {
    return stress({"new", job, "--lang", language, "--json"}).at("/files/0");
  }

  void fill_in(const Path& file, const std::string& code) const {
    std::string text = read(file);
    write(file, text.insert(text.rfind('\n', text.find("TODO")) + 1, code + "\n"));
  }

  // One of each part of the notation that a reader must tell apart.
  static constexpr const char* kEverything =
      "t; t cases:; n q x; p[n]; n-1 lines: u v; n lines: s; q lines: 1 l r | 2 c; 1 <= t <= 3; 2 <= n <= 6; "
      "1 <= q <= 4; x is real with 2 decimals; 0 <= x <= 5; p is a permutation; 1 <= u, v <= n; u v is a "
      "tree; "
      "s is a string of .#; |s| = q; 1 <= l <= r <= n; c is one of L R; sum n <= 12";
};

TEST_F(NewCommand, AReferenceIsIgnoredUntilItIsFilledIn) {
  ASSERT_EQ(create("brute"), "brute.py");
  EXPECT_THAT(run().at("/warnings"), HasSubstr("brute.py is still the placeholder"));
  fill_in("brute.py", "print(sum(a))");
  EXPECT_TRUE(passed(run()));
  program("sol.c", summing("sum += n == 3;"));
  EXPECT_TRUE(failed_with(run(), "wrong_answer"));
}

TEST_F(NewCommand, SoIsAChecker) {
  const std::string checker = create("checker");
  program("sol.c", summing("sum += n == 3;"));
  EXPECT_TRUE(passed(run()));
  fill_in(checker, "if take(out) != sum(a): wrong('not the sum')");
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("not the sum"));
}

TEST_F(NewCommand, AnInteractorReadsTheInputOfAHack) {
  write("statement.txt", R"(Repeat a number. This is an interactive problem.
Interaction
Read a number, and print it.
Hacks
The only line contains an integer $x$ ($1 \le x \le 9$).
)");
  program("sol.py", "print(min(int(input()), 6))");
  ASSERT_EQ(create("interactor"), "interactor.py");
  EXPECT_TRUE(refused(stress({"run"}), {"interactor.py is still the placeholder"}));
  fill_in("interactor.py", "print(x, flush=True)\nif take(out) != x: wrong('another number')");
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "7\n");
}

TEST_F(NewCommand, AValidatorAndAGeneratorAgreeWithTheStatement) {
  write("statement.txt", kEverything);
  program("sol.c", R"(#include <stdio.h>
int main() { int t; scanf("%d", &t); while (t--) puts("1"); })");
  const std::string validator = create("validator");
  EXPECT_TRUE(passed(run({"--validator", validator})));
  write("loop.in", "1\n2 1 0.5\n1 2\n1 1\n.\n#\n2 L\n");
  EXPECT_EQ(shell("python3 validator.py <loop.in").status, 1);
  EXPECT_EQ(shell("sed 4s/1/2/ loop.in | python3 validator.py").status, 0);
  const Reply reply = run({"--validator", validator, "--gen", create("gen")});
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/dropped"), "0");
}

TEST_F(NewCommand, ReadersInBothLanguagesHoldTheSameValues) {
  write("statement.txt", kEverything);
  std::filesystem::rename(path(create("brute")), path("reader.py"));
  fill_in("reader.py", "    print(p[-1], v[-1], s[-1], form[-1], c[-1] or r[-1])");
  fill_in(create("brute", "cpp"),
          "cout << p.back() << ' ' << v.back() << ' ' << s.back() << ' ' << form.back() << ' '"
          " << (form.back() == 1 ? to_string(r.back()) : string(1, c.back())) << '\\n';");
  EXPECT_TRUE(passed(run({"--solution", "reader.py", "--brute", "brute.cpp"})));
}

TEST_F(NewCommand, AnUnreadRuleLeavesWhatAWrittenGeneratorFindsUndecided) {
  write("statement.txt", "n; a[n]; 1 <= n <= 8; 1 <= a <= 99\nThe list is a lucky one.\n");
  EXPECT_THAT(read(create("gen")), HasSubstr("# UNCHECKED RULE: The list is a lucky one."));
  program("brute.c", summing("sum += n == 3;"));
  EXPECT_TRUE(suspected(run(), "wrong_answer"));
}

TEST_F(NewCommand, ReplacesNothingAndSaysWhatItLacks) {
  write("brute.c", "mine");
  EXPECT_TRUE(refused(stress({"new", "brute"}), {"brute.c exists already"}));
  EXPECT_EQ(read("brute.c"), "mine");
  EXPECT_TRUE(refused(stress({"new", "solver"}), {"interactor"}));
  EXPECT_TRUE(refused(stress({"new", "gen", "--lang", "java"}), {"cpp and python"}));
  remove("statement.txt");
  EXPECT_TRUE(refused(stress({"new", "gen"}), {"statement.txt", "--input-format"}));
}

}  // namespace
}  // namespace stress::test
