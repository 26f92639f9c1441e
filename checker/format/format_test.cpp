#include "format/format.hpp"

#include <gtest/gtest.h>

#include <set>

#include "format/testing.hpp"
#include "runtime/dice.hpp"

namespace stress::format::testing {
namespace {

struct Example {
  const char* notation;
  const char* simplest;  // with a slash for each line break
};

constexpr Example kExamples[] = {
    {"n; a[n]; 1 <= n <= 2e5; |a| <= 1e9", "1/0/"},
    {"k n; 1 <= k <= n <= 1e18", "1 1/"},
    {"n; p[n-1]; 1 <= n <= 1e5; 1 <= p[i] <= i", "1//"},
    {"n m; n lines: a[m]; 1 <= n, m; n*m <= 10^6; -5 <= a <= -2", "1 1/-2/"},
    {"n q; q lines: l r; 2 <= n, q <= 1e5; 1 <= l < r <= n", "2 2/1 2/1 2/"},
    {"t; t cases:; n k; a[n]; 1 <= t <= 1e4; 1 <= k <= n; sum n <= 30; 1 <= a <= 1e9", "1/1 1/1/"},
    {"t; t cases:; n; a[n]; 1 <= t, n <= 50; 0 <= a; each sum a <= 1000", "1/1/0/"},
    {"h w; h lines: a[w]; 1 <= h, w <= 9; 0 <= a <= 9; row sum a = w", "1 1/1/"},
    {"n k; a[n]; 2 <= n <= 99; 1 <= k <= 1e9; 1 <= a <= 1e8; sum a = k", "2 2/1 1/"},
    {"t; t cases:; h w; h lines: s; 1 <= t, h, w <= 99; sum h*w <= 200; s is a string of .#; |s| = w",
     "1/1 1/./"},
    {"N M K; c[M]; p[K]; 1 <= M <= N <= 4e6; 1 <= K <= min(M, 1e4); 1 <= c, p <= N; c is distinct",
     "1 1 1/1/1/"},
    {"n; a[n]; 3 <= n <= 99; 1 <= a <= 12; a is distinct", "3/1 2 3/"},
    {"n; n lines: x y; 3 <= n <= 99; 1 <= x, y <= 3; x y is distinct", "3/1 1/1 2/1 3/"},
    {"h w; h lines: a[w]; 2 <= h, w <= 9; all a is a permutation", "2 2/1 2/3 4/"},
    {"n; a[n]; 2 <= n <= 1e5; |a| <= 1e9; a is sorted", "2/0 0/"},
    {"n; a[n]; 3 <= n <= 99; 1 <= a <= 20; a is decreasing", "3/3 2 1/"},
    {"n; a[n]; 3 <= n <= 99; 1 <= a <= 20; a[i] < a[i+1]", "3/1 2 3/"},
    {"n m; m lines: l r; 1 <= n <= 99; 2 <= m <= 99; 1 <= l <= r <= n; r[i] < l[i+1]", "2 2/1 1/2 2/"},
    {"n; p[n]; 3 <= n <= 1e5; p is a permutation", "3/1 2 3/"},
    {"n; p[n]; 2 <= n <= 1e5; 0 <= p < n; p is a permutation", "2/0 1/"},
    {"n; n-1 lines: u v w; 3 <= n <= 1e5; 1 <= u, v <= n; u v is a tree; 1 <= w <= 9", "3/1 2 1/1 3 1/"},
    {"n; n-1 lines: u v; 1 <= n <= 1e5; 0 <= v < u < n; u v is a tree", "1/"},
    {"n; n-1 lines: u v; 3 <= n <= 99; 1 <= u <= n; 2 <= v <= n; u v is a tree", "3/1 2/1 3/"},
    {"n m; m lines: u v; 1 <= n <= 99; 0 <= m <= 99; 1 <= u < v <= n; u v is simple", "1 0/"},
    {"m n; m lines: u v; 1 <= n <= 99; 4 <= m <= 99; 1 <= u, v <= n; u v is simple; u v is connected",
     "4 4/1 2/1 3/1 4/2 3/"},
    {"n m; m lines: u v; 2 <= n <= 1e9; 1 <= m <= 99; 1 <= u, v <= n; u v is a forest", "2 1/1 2/"},
    {"n m; m lines: u v; 2 <= n, m <= 99; 1 <= u, v <= n; u v is acyclic", "2 2/1 2/1 2/"},
    {"n m; m lines: u v; 2 <= n, m <= 99; 1 <= u, v <= n; u != v; u v is distinct", "2 2/1 2/2 1/"},
    {"n q; q lines: 1 i x | 2 l r | \"pop\" | 3 k b[k]; 1 <= n, q, k <= 50; 1 <= i, b <= n; 1 <= l < r <= n;"
     "|x| <= 5; some form = 3",
     "1 1/pop/"},
    {"q; q lines: 1 x | 2 x; 1 <= q <= 50; if form = 1: 5 <= x <= 9; if form = 2: -9 <= x <= -5", "1/1 5/"},
    {"n; n times: { m; m lines: p e }; 1 <= n, m <= 99; sum m <= 99; 2 <= p <= 1e9; p is prime; p is "
     "increasing;"
     "1 <= e <= 9",
     "1/1/2 1/"},
    {"n\nn times:\n  k\n  a[k]\nx\n1 <= n <= 9\n0 <= k <= 9\n1 <= a, x <= 50\na <= x", "1/0//1/"},
    {"n; n-1 lines with i: d[n-i]; 3 <= n <= 16; i <= d <= 99", "3/1 1/2/"},
    {"lines until end: a b; 1 <= a <= b <= 9", "1 1/"},
    {"lines until \"0 0\": a b; 0 <= a, b <= 2; 1 <= repeats <= 20", "0 1/0 0/"},
    {"cases until \"0\":; n; a[n]; 0 <= n <= 9; 1 <= a <= 9; sum n <= 40", "1/1/0/"},
    {"a b; 1 <= a <= 10^100; -10^30 <= b < a", "1 0/"},
    {"x y; -1.5 <= x < y <= 10^9; x, y is real with 3 decimals", "0.000 0.001/"},
    {"c w x; c is one of L R; w is one of For Against; x is one of 1 -1; c = \"R\" or x = 1", "L For 1/"},
    {"n k p; 3 <= n, k <= 1e9; n is even; k % n = 0; 90 <= p <= 1e18; p is prime", "4 4 97/"},
    {"a b c; 1 <= a, b, c <= 3; a, b, c is different", "1 2 3/"},
    {"a b; 2 <= a, b <= 1e9; gcd(a, b) = 1", "2 3/"},
    {"n; a[n]; 1 <= n <= 99; a = -1 or 1000 <= a <= 1e9; some a != -1", "1/1000/"},
    {"n; a[n]; b[n]; 1 <= n <= 99; 1 <= a < b <= 9", "1/1/2/"},
    {"n; a[n]; b[n]; 2 <= n <= 9; 1 <= a, b <= 99; a[i] != b[j]; a[1] = 7", "2/7 1/2 2/"},
    {"n; n lines: a[n]; 2 <= n <= 30; 0 <= a <= 9; a[i][j] = a[j][i]; a[i][i] = 0", "2/0 0/0 0/"},
    {"s; t; s, t is a string of a-z; 1 <= |s| <= |t| <= 1e5; s != t", "a/b/"},
    {"n; n lines: s; 3 <= n <= 99; s is a string of ab; |s| <= 5; s is distinct", "3/a/b/aa/"},
    {"n; s; 0 <= n <= 99; |s| = n; s is a string of A-Z", "0//"},
    {"s; s is a string of 0-9; 3 <= |s| <= 99; s[1] != \"0\"; s[i] != s[i+1]", "101/"},
    {"s; s is a string of a-z; 3 <= |s| <= 99; characters of s is distinct", "abc/"},
    {"s; s is balanced; 3 <= |s| <= 99", "(())/"},
    {"h w; h lines: s; 1 <= h, w <= 30; |s| = w; s is a string of .#SG; sum count(s, \"S\") = 1;"
     "sum count(s, \"G\") = 1",
     "1 2/SG/"},
    {"n k; s; 1 <= k <= n <= 99; |s| = n; s is a string of 01; count(s, \"1\") = k", "1 1/1/"},
    {"n x y; n lines: s; 1 <= x, y <= n <= 9; |s| = n; s is a string of #.; s[x][y] = \".\"", "1 1 1/./"},
    {"h w; h lines: s; 2 <= h, w <= 30; |s| = w; s is a string of #.; s[1][1] = \".\"; s[h][w] != \"#\"",
     "2 2/.#/#./"},
    {"s; s is a string of 01; 3 <= |s| <= 99; s[1] = \"1\"; s[|s|] = \"1\"", "101/"},
    {"t; blank; t cases:; n; a[n]; blank between; 2 <= t <= 9; 0 <= n, a <= 9", "2//0///0//"},
    {"n; n times: { blank; s }; 1 <= n <= 9; s is a string of ab; 0 <= |s| <= 5", "1///"},
    {"cases until \"0\":; blank between; n; 0 <= n <= 9; 2 <= repeats <= 9", "1//1/0/"},
    {"blank; 1 <= blank <= 99", "1/"},
    {"n; a[n]; 3 <= n <= 99; |a| <= 1e9; count(a, 0) = 1", "3/0 1 1/"},
    {"n k; n lines: a b; 2 <= n <= 99; 1 <= k, a, b <= 1e9; count(b, k + 1) >= 1", "2 1/1 1/1 2/"},
    {"n; a[n]; 1 <= n <= 99; 0 <= a <= 99; count(a, 7) = 1; count(a, 8) = 1", "2/7 8/"},
    {"h w; h lines: a[w]; 2 <= h, w <= 9; 0 <= a <= 9; sum count(a, 5) = 1", "2 2/0 0/0 5/"},
    {"n; a[2*n]; 2 <= n <= 99; 1 <= a <= n; count(a, x) = 2", "2/1 1 2 2/"},
    {"n; a[n]; 3 <= n <= 99; 1 <= a <= 1e9; count(a, a) = 2", "4/1 1 2 2/"},
    {"n; a[n]; 3 <= n <= 99; 1 <= a <= 5; count(a, x) <= 2", "3/1 1 2/"},
    {"n m; a[n]; 3 <= n <= 99; 2 <= m <= 99; 1 <= a <= m; count(a, x) >= 1", "3 2/1 1 2/"},
    {"s; s is a string of a-z; 3 <= |s| <= 99; count(s, c) <= 2", "aab/"},
    {"n; n lines: k s; 2 <= n, k <= 9; s is a string of \" ab\"; 3 <= |s| <= 9; s is distinct",
     "2/2 aaa/2 aab/"},
    {"s; s is a string of \"a \"; 3 <= |s| <= 99; s[i] != \" \" or s[i+1] != \" \"", "aaa/"},
};

void PrintTo(const Example& example, std::ostream* out) { *out << replace_all(example.notation, "\n", "; "); }

class EachFormat : public ::testing::TestWithParam<Example> {
 protected:
  void SetUp() override {
    const Notation notation = read_notation(GetParam().notation);
    ASSERT_TRUE(notation.unread.empty()) << notation.unread[0].text << ": " << notation.unread[0].why;
    format_.emplace(notation.format);
  }

  void expect_valid(const std::string& input) const {
    const auto violation = format_->check(input).violation;
    ASSERT_FALSE(violation) << input << violation->cause;
    const auto tape = format_->parse(input);
    ASSERT_TRUE(tape) << input;
    EXPECT_EQ(replayed(*format_, *tape, style_of(*format_, 7, 3, 3)), input);
  }

  std::optional<Format> format_;
};

TEST_P(EachFormat, DrawsItsSimplestInputFromZeros) {
  EXPECT_EQ(replayed(*format_, {}), replace_all(GetParam().simplest, "/", "\n"));
}

TEST_P(EachFormat, DrawsValidInputsThatParseBack) {
  constexpr std::uint64_t kSeeds = 60;
  std::set<std::string> inputs;
  std::uint64_t failures = 0;
  for (std::uint64_t seed = 0; seed < kSeeds && !HasFailure(); ++seed) {
    const auto input =
        drawn(*format_, style_of(*format_, seed, seed % 12, seed % 2 == 0 ? seed : UINT64_MAX));
    failures += input ? 0 : 1;
    if (input && inputs.insert(*input).second) expect_valid(*input);
  }
  EXPECT_LE(failures, kSeeds / 10);
  EXPECT_GE(inputs.size(), 5);
}

TEST_P(EachFormat, DrawsValidInputsFromAnyTape) {
  constexpr int kTapes = 30;
  Dice dice(1);
  int failures = 0;
  for (int round = 0; round < kTapes && !HasFailure(); ++round) {
    Tape tape(dice.up_to(60));
    for (std::uint64_t& value : tape) value = dice.up_to(dice.one_in(2) ? 2 : 12);
    const auto input = replayed(*format_, tape);
    failures += input ? 0 : 1;
    if (input) expect_valid(*input);
  }
  EXPECT_LE(failures, kTapes / 10);
}

TEST_P(EachFormat, ReadsItsOwnNotationBack) {
  const Format again = read_notation(format_->notation()).format;
  EXPECT_EQ(again.notation(), format_->notation());
  const Style style = style_of(*format_, 1, 5, 100);
  EXPECT_EQ(drawn(again, style), drawn(*format_, style));
}

INSTANTIATE_TEST_SUITE_P(Format, EachFormat, ::testing::ValuesIn(kExamples));

}  // namespace
}  // namespace stress::format::testing
