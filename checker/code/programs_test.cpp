#include "code/programs.hpp"

#include <gmock/gmock.h>

#include "code/template.hpp"
#include "format/notation.hpp"

namespace stress::code {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr char kWeightedTrees[] =
    "t; t cases:; n; n-1 lines: u v w; 1 <= t <= 1e4; 2 <= n; sum n <= 2e5; 1 <= u, v <= n; u v is a tree; "
    "|w| <= 1e12";

std::string program_for(std::string_view notation, Order order, std::string_view model = "") {
  const Template frame(model, order.syntax);
  order.taken = frame.macros();
  return frame.around(write_program(format::read_notation(notation).format, order));
}

TEST(WrittenProgram, AReferenceInCppReadsIntoTheStatementsNames) {
  EXPECT_EQ(program_for(kWeightedTrees, {Job::brute, Syntax::cpp}), R"(#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (int test = 0; test < t; test++) {
        int n;
        cin >> n;
        vector<int> u(n - 1), v(n - 1);
        vector<long long> w(n - 1);
        for (int i = 0; i < n - 1; i++) cin >> u[i] >> v[i] >> w[i];
        // TODO: print the answer, in the slowest way that is obviously right.
    }
}
)");
}

TEST(WrittenProgram, SoDoesOneInPython) {
  EXPECT_EQ(program_for("n k; a[n]; s; 1 <= k <= n <= 9; 1 <= a <= 9; s is a string of a-z; |s| = n",
                        {Job::brute, Syntax::python}),
            R"(n, k = map(int, input().split())
a = list(map(int, input().split()))
s = input().strip()
# TODO: print the answer, in the slowest way that is obviously right.
)");
}

TEST(WrittenProgram, AValidatorInCppIsStrictTestlib) {
  const std::string text = program_for(kWeightedTrees, {Job::validator, Syntax::cpp});
  for (const char* part :
       {"registerValidation(argc, argv);", "setTestCase(test + 1);", "u[i] = inf.readInt(1, n, \"u\");",
        "inf.readSpace();", "inf.readLong(-1'000'000'000'000, 1'000'000'000'000LL, \"w\");",
        "ensure(sum_n <= 200000);", "ensure(count_joins(u, v) ==", "inf.readEof();"})
    EXPECT_THAT(text, HasSubstr(part));
}

TEST(WrittenProgram, AProductIsWidenedBeforeItCanOverflow) {
  EXPECT_THAT(program_for("n m; 1 <= n, m <= 1e6; n*m <= 1e7", {Job::validator, Syntax::cpp}),
              HasSubstr("(long long)n * m"));
  EXPECT_THAT(program_for("n k; 1 <= n <= 200; 1 <= k <= 1e9; k <= 2^n", {Job::validator, Syntax::cpp}),
              HasSubstr("ensure(k <= powl(2, n));"));
}

TEST(WrittenProgram, AGeneratorPrintsTheClosingLine) {
  EXPECT_THAT(program_for("lines until \"0 0\": a b; 0 <= a, b <= 2", {Job::gen, Syntax::python}),
              HasSubstr("\n    print(\"0 0\", file=out)\n"));
}

TEST(WrittenProgram, AGeneratorLeavesOutTheSumsThatOnlyHelpToDraw) {
  for (const char* notation : {"n m; n lines: a[m]; 1 <= n, m; n*m <= 10^6; 1 <= a <= 2",
                               "n; a[n]; 1 <= n <= 99; 0 <= a <= 99; count(a, 7) = 1; count(a, 8) = 1"})
    EXPECT_THAT(program_for(notation, {Job::gen, Syntax::python}),
                Not(::testing::ContainsRegex("sum_|in \"")));
}

TEST(WrittenProgram, ANameThatTheLanguageOrTheTemplateHasGivesWay) {
  EXPECT_THAT(program_for("do pb; 1 <= do, pb <= 9", {Job::brute, Syntax::cpp}, "#define pb push_back\n"),
              HasSubstr("cin >> do_ >> pb_;"));
  EXPECT_THAT(program_for("len x; 1 <= len, x <= 9", {Job::brute, Syntax::python}), HasSubstr("len_, x = "));
}

TEST(WrittenProgram, AStatementsTextStaysOneLineOfComment) {
  const Words unread{"one\nexit(3);\r two \xe2\x80\xae \xff", "ends in \\", "or in ?\?/"};
  for (const Syntax syntax : {Syntax::cpp, Syntax::python}) {
    const std::string text = program_for("n; 1 <= n <= 9", {Job::validator, syntax, unread});
    EXPECT_THAT(unchecked_rules(text), ElementsAre("one exit(3);  two", "ends in \\ .", "or in ?\?/ ."));
  }
}

TEST(WrittenProgram, ATemplateKeepsItsDefinitionsAndLosesWhatItRuns) {
  const std::string cpp = program_for("n; 1 <= n <= 9", {Job::brute, Syntax::cpp}, R"(#include <bits/stdc++.h>
using namespace std;
using ll = long long;
signed main() {
    ios::sync_with_stdio(false);
    int tests; cin >> tests;
}
)");
  EXPECT_THAT(cpp, HasSubstr("using ll = long long;\n\nsigned main() {\n    ios::sync_with_stdio(false);\n"));
  EXPECT_THAT(cpp, Not(HasSubstr("tests")));
  const std::string python = program_for("n; 1 <= n <= 9", {Job::brute, Syntax::python},
                                         "MOD = 7\nfor _ in range(int(input())):\n    pass\n");
  EXPECT_THAT(python, ::testing::StartsWith("MOD = 7\n\n\nn = int(input())\n"));
}

TEST(WrittenProgram, FormsThatNothingTellsApartAreRefused) {
  EXPECT_THROW(program_for("q; q lines: a b | c d; 1 <= q, a, b, c, d <= 9", {Job::brute, Syntax::python}),
               Unwritable);
}

}  // namespace
}  // namespace stress::code
