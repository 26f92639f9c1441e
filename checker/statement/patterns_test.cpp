#include <gtest/gtest.h>

#include "statement/claims.hpp"
#include "statement/layout.hpp"
#include "statement/matcher.hpp"

namespace stress::statement {
namespace {

struct Example {
  std::string_view sentence;
  std::string_view notation;
};

// clang-format off
constexpr Example kExamples[] = {
    // Relations.
    {"$1 <= K <= N <= 2*10^{5}$", "1 <= K <= N <= 2*10^5"},
    {"$1 <= a_{i}, b_{i} <= 10^{9} (1 <= i <= N)$", "1 <= a <= 10^9; 1 <= b <= 10^9"},
    {"$1 <= u_{i},v_{i} <= N, u_{i} != v_{i}$", "1 <= u, v <= N; u != v"},
    {"$0 <= M <= min{100, ((N(N-1))/(2))}$", "0 <= M <= min(100, N*(N-1)/2)"},
    {"$((N)/(2)) <= K$ holds.", "(N+1)/2 <= K"},
    {"$NM^{2} <= 1000$ and $K >= 1$.", "N*M^2 <= 1000; K >= 1"},
    {"$a_{i} <= b_{i}$", "a[i] <= b[i]"},
    {"$0 <= q_{i} < i (2 <= i <= N)$", "0 <= q; q[i] < i+1"},
    {"$1 <= a_{i} <= 5 (2 <= i <= N-1)$",
     "if 2 <= i and i <= N-1: 1 <= a[i]; if 2 <= i and i <= N-1: a[i] <= 5"},
    {"$a_{i} < a_{i+1}$ for all $i$ such that $1 <= i < N$.", "a[i] < a[i+1]"},
    {"$a_{1} = 0$", "a[1] = 0"},
    {"$0 = a_{1} < a_{2} < ... < a_{N} <= K$", "0 = a[1]; 0 <= a <= K; a is increasing"},
    {"$a_{i} = -1$ or $1 <= a_{i} <= N$", "a = -1 or 1 <= a and a <= N; -1 <= a <= N"},
    {"$K = 1$, $K = 2$, $K = 4$, or $K = 8$", "K is one of 1 2 4 8"},
    {"$K = 1$ or $N = 1$ or $M = 1$", "K = 1 or N = 1 or M = 1"},
    {"$K <= 9$, $N = 1$ or $M = 1$", "K <= 9; N = 1 or M = 1"},
    {"$K in {1, 2, ..., 9}$", "1 <= K; K <= 9"},
    {"$|x_{i}| <= 100$", "|x_1| <= 100; |x_2| <= 100"},
    {"$(x_{1}, x_{2}) != (0, 0)$", "x_1 != 0 or x_2 != 0"},
    {"$g_{ij} = g_{ji}$ for all $i$ and $j$.", "g[i][j] = g[j][i]"},
    {"Here, if $K = 1$, then $N = M$.", "if K = 1: N = M"},
    {"$N = M$ if $K = 1$.", "if K = 1: N = M"},
    {"$1 <=$ the length of $S$", "1 <= |S|"},
    {"$1 <=$ the length of $S$ $<= 9$", "1 <= |S| <= 9"},
    {"$|S| <= 9$ ($|S|$ denotes the length of $S$)", "|S| <= 9"},
    {"$|S| <= 9$, where $|S|$ is the length of the string $S$.", "|S| <= 9"},
    {"$|S|$ denotes the length of $S$.", ""},
    {"The length of $S$, $|S|$, satisfies $|S| <= 9$.", "|S| <= 9"},
    {"(It is guaranteed that $N <= M$.)", "N <= M"},
    {"That is:", ""},
    {"$N != M$, that is, $N < M$ or $M < N$.", "N != M; N < M or M < N"},
    {"$a_{i} >= 0$ for $1 <= i$ and $i <= N$.", "a >= 0"},

    // Numbers.
    {"All input values are integers.", ""},
    {"All values in the input except for $S$ are integers.", ""},
    {"$N$ is an odd number between $1$ and $99$, inclusive.", "N is odd; 1 <= N <= 99"},
    {"$N$ and $M$ are even positive integers such that $N < M$.",
     "N is even; N > 0; N < M; M is even; M > 0"},
    {"$K$ is a non-negative integer at least $3$ and less than $M$.", "K >= 0; K >= 3; K < M"},
    {"$K$ is non-zero and is not greater than $N$.", "K != 0; K <= N"},
    {"$K$ is greater than $1$ and does not exceed $9$.", "K > 1; K <= 9"},
    {"$K$ is $2$ or more, $N$ is $9$ or less, and $M$ equals $4$.", "K >= 2; N <= 9; M = 4"},
    {"$K$ is not $0$.", "K != 0"},
    {"$K$ is prime, and $N$ and $M$ are primes.", "K is prime; N is prime; M is prime"},
    {"$K$ is a multiple of $5$, and $N$ is an integer divisible by $3$.", "K%5 = 0; N%3 = 0"},
    {"$K$ is not divisible by $7$.", "K%7 != 0"},
    {"$K$ is neither a multiple of $2$ nor a multiple of $5$.", "K%2 != 0; K%5 != 0"},
    {"$K$ is a three-digit integer.", "10^(3-1) <= K < 10^3"},
    {"$K$ is given with at most two decimal places.", "K is real with 2 decimals"},
    {"$K$ is $0$, $1$, or $-1$.", "K is one of 0 1 -1"},
    {"$N+M$ is odd.", "(N+M)%2 != 0"},
    {"$K$ is guaranteed to be positive.", "K > 0"},

    // Lists.
    {"$a_{i} != a_{j}$", "a is distinct"},
    {"$a_{i} != a_{j}$ if $i != j$.", "a is distinct"},
    {"$i != j => (u_{i}, v_{i}) != (u_{j}, v_{j})$", "u v is distinct"},
    {"If $1 <= i < j <= M$, then $u_{i} != u_{j}$ or $v_{i} != v_{j}$.", "u v is distinct"},
    {"$a_{1}, a_{2}, ..., a_{N}$ are pairwise distinct.", "a is distinct"},
    {"All $g_{i,j}$ are different.", "all g is distinct"},
    {"$g_{i,1}, ..., g_{i,M}$ are distinct for each $i$.", "g is distinct"},
    {"The pairs $(u_{i}, v_{i})$ are distinct.", "u v is distinct"},
    {"$N$, $M$, and $K$ are distinct.", "N, M, K is different"},
    {"The elements of $a$ are distinct.", "a is distinct"},
    {"Each element of $a$ is at most $K$.", "a <= K"},
    {"$a_{i} (1 <= i <= N)$ is $0$ or $1$.", "a is one of 0 1"},
    {"$(a_{1}, ..., a_{N})$ is a permutation of $(1, 2, ..., N)$.", "1 <= a <= N; a is a permutation"},
    {"$a$ and $b$ are permutations of $0$ to $N-1$.",
     "0 <= a <= N-1; a is a permutation; 0 <= b <= N-1; b is a permutation"},
    {"$a$ is a permutation.", "a is a permutation"},
    {"$a$ contains $1, 2, ..., N$ exactly once each.", "1 <= a <= N; a is a permutation"},
    {"$a$ is non-decreasing, and $b$ is non-increasing.", "a is sorted; b is non-increasing"},
    {"$a$ is strictly increasing, and $b$ is strictly decreasing.", "a is increasing; b is decreasing"},
    {"$a$ contains at least one even number and has at least one multiple of $K$.",
     "some a%2 = 0; some a%K = 0"},
    {"Not all of $a_{1}, ..., a_{N}$ are $0$.", "some a != 0"},
    {"It is not the case that all $a_{1}, ..., a_{N}$ are equal.", "some a[i] != a[1]"},

    // Sums.
    {"$sum_{i=1}^{N} (a_{i}+1) <= K$", "each sum (a+1) <= K"},
    {"$a_{1}+a_{2}+...+a_{N} = K$", "each sum a = K"},
    {"$sum_{j=1}^{M} g_{i,j} > 0$", "row sum g > 0"},
    {"$sum_{i=1}^{N} a_{i}$ is odd.", "(each sum a)%2 != 0"},
    {"The sum of $N$ over all test cases in a single input is at most $1000$.", "sum N <= 1000"},
    {"For each input file, the sum of $NM$ does not exceed $1000$.", "sum N*M <= 1000"},
    {"$N <= 9$ in each test case.", "N <= 9"},
    {"The sum of $a_{i}$ is at most $1000$.", "each sum a <= 1000"},
    {"The total length of $w_{1}, ..., w_{N}$ is at most $1000$.", "each sum |w| <= 1000"},
    {"The total number of elements, $sum_{i=1}^{N} a_{i}$, is at most $1000$.", "each sum a <= 1000"},

    // Strings.
    {"$S$ is a string of length $N$ consisting of `.` and `#`.", "|S| = N; S is a string of #."},
    {"$S$ and $w_{i}$ are non-empty strings of lowercase English letters with lengths between $1$ and $9$ (inclusive).",
     "|S| >= 1; S is a string of a-z; 1 <= |S| <= 9; |w| >= 1; w is a string of a-z; 1 <= |w| <= 9"},
    {"$S$ consists of uppercase and lowercase letters, digits, and `-`.", "S is a string of 0-9A-Za-z-"},
    {"$S$ is an odd-length binary string.", "|S|%2 = 1; S is a string of 01"},
    {"$S$ is a length-$4$ string consisting of English letters.", "|S| = 4; S is a string of A-Za-z"},
    {"$S$ is a $01$-sequence of length $2$ to $8$.", "S is a string of 01; 2 <= |S| <= 8"},
    {"$S$ is a string with three characters containing each of `a`, `b`, `c` exactly once.",
     "|S| = 3; S is a string of abc; characters of S is distinct"},
    {"$S$ is a string with exactly two `a`s and `b`s.", "count(S, \"a\") = 2; count(S, \"b\") = 2"},
    {"$S$ is a permutation of `stream`.", "S is a string of stream; |S| = 6; characters of S is distinct"},
    {"$S$ contains only `(` and `)` and has a length of $N$.", "S is a string of \"()\"; |S| = N"},
    {"$S$ is a string whose length is an even number between $2$ and $8$.", "|S|%2 = 0; 2 <= |S| <= 8"},
    {"$S$ is an uppercase letter.", "S is a string of A-Z; |S| = 1"},
    {"$S$ is `Yes` or `No`.", "S is one of Yes No"},
    {"$S$ contains all of `a` and `b`.", "count(S, \"a\") >= 1; count(S, \"b\") >= 1"},
    {"$S$ has exactly one uppercase letter and an even number of `\"`.",
     "count(S, \"ABCDEFGHIJKLMNOPQRSTUVWXYZ\") = 1; count(S, \"\\\"\")%2 = 0"},
    {"$S$ starts with `a` and ends with `b`.", "S[1] = \"a\"; S[|S|] = \"b\""},
    {"$S$ does not start with `a` and does not end with `b`.", "S[1] != \"a\"; S[|S|] != \"b\""},
    {"$S$ has no leading zeros.", "S[1] != \"0\""},
    {"Each character of $S$ is `L` or `R`.", "S is a string of LR"},
    {"The $2$-nd character of $S$ is `L`.", "S[2] = \"L\""},
    {"The lengths of $S$ and $R$ are equal and at most $9$.", "|S| = |R|; |S| <= 9"},
    {"$S$ and $R$ have the same length.", "|S| = |R|"},
    {"The length of $S$ is equal to that of $R$.", "|S| = |R|"},
    {"The length of $S$ $<= 9$", "|S| <= 9"},
    {"$c_{i,j}$ is `a`, `b`, $...$, or `z`.", "c is a string of a-z"},
    {"$0 <= c_{i,j} <= 9$", "c is a string of 0-9"},
    {"There is exactly one pair $(i, j)$ such that $c_{i,j} =$ `S`.", "each sum count(c, \"S\") = 1"},
    {"At most $5$ pairs $(i, j)$ satisfy $c_{i,j} =$ `o`.", "each sum count(c, \"o\") <= 5"},
    {"Each of `S` and `G` occurs exactly once among $c_{i,j}$.",
     "each sum count(c, \"S\") = 1; each sum count(c, \"G\") = 1"},
    {"`a` appears at least once in $S$, and `b` appears at most $3$ times in $S$.",
     "count(S, \"a\") >= 1; count(S, \"b\") <= 3"},
    {"$S$ is a string consisting of $N$ `a`s and $M$ `b`s.",
     "S is a string of ab; count(S, \"a\") = N; count(S, \"b\") = M"},
    {"$S$ is an $N$-digit integer whose first digit is not $0$.",
     "S is a string of 0-9; |S| = N; S[1] != \"0\""},
    {"$w_{i}$ does not contain repeated letters.", "characters of w is distinct"},
    {"$K$ has no leading zeros.", ""},

    // Graphs.
    {"The given graph is a tree.", "u v is a tree"},
    {"$G$ is a simple connected undirected graph.", "u v is simple; u v is connected"},
    {"The graph is a forest.", "u v is a forest"},
    {"The graph is acyclic.", "u v is a forest"},
    {"$(u_{i}, v_{i})$ form a tree.", "u v is a tree"},
    {"The graph has no multi-edges or self-loops.", "u v is simple"},
    {"There are no loops and no multiple edges.", "u v is simple"},
    {"There are no self-loops, and there are no multiple edges.", "u != v; u v is simple"},
    {"One can travel between any two cities using some roads.", "u v is connected"},

    // Queries.
    {"For each query of the first kind, $1 <= l <= r <= N$.", "1 <= l <= r <= N"},
    {"In a type-$2$ operation, $0 <= y <= 1$.", "if form = 2: 0 <= y <= 1"},
    {"$1 <= y <= N$ for queries of types $1$ and $3$.", "if form = 1 or form = 3: 1 <= y <= N"},
    {"There is at least one query of type $3$.", "some form = 3"},
    {"In queries of type $1$, $1 <= l, y <= N$.", "1 <= l; if form = 1: 1 <= y; l <= N; if form = 1: y <= N"},

    // What must not be read as something else.
    {"$a_{i}$ are distinct for $2 <= i <= N$.", "unread"},
    {"$a_{1}+...+a_{K} <= 9$", "unread"},
    {"$sum_{i=1}^{N} g_{i,1} = 1$", "unread"},
    {"$a != b$", "unread"},
    {"$|a| <= 9$", "unread"},
    {"$K = ((N)/(2))$", "unread"},
    {"$N < M, K < N$", "unread"},
    {"$1 <= z <= 9$", "unread"},
    {"$S$ ends with `ing`.", "unread"},
    {"$a$ is a permutation of $1, ..., M$.", "unread"},
    {"$a_{1} < a_{2} < ... < a_{K}$", "unread"},
    {"$K$ is a real number.", "unread"},
    {"All values except $K$ are integers.", "unread"},
    {"The graph is strongly connected.", "unread"},
    {"$K <= 9$, and the rest is lucky.", "unread"},
    {"$kind(true)$ $> 0$", "unread"},
};

struct OtherPhrase {
  std::string_view category;
  std::string_view sentence;
  std::string_view yield;
};

constexpr OtherPhrase kOtherPhrases[] = {
    {"lead-in", "For each query of type $1$:", ""},
    {"story", "You are given a simple graph on $N$ vertices.", "graph(`simple`) and true"},
    {"story", "In the park there is an $N$-vertex tree.", "graph(`a tree`)"},
    {"story", "You are given a string $S$ of length $N$.", "named((N), (S)) and named((true), (true))"},
    {"introducing", "We have a permutation $p$.", ""},
    {"form", "`1 x`: add $x$.", "`1 x`"},
    {"form", "$2 l r$: print the sum.", "2 l r"},
    {"caption", "Input is given from standard input.", ""},
    {"caption", "The input comes in this form:", ""},
    {"caption", "Each query is in one of these two forms:", ""},
    {"caption", "Here, $case_{i}$ means the $i$-th case.", ""},
    {"caption", "$T$ test cases follow.", ""},
    {"caption", "For a query of type $1$, the following is given:", ""},
    {"caption", "Note that the third line is given as a string.", ""},
    {"caption", "or:", ""},
};
// clang-format on

// One layout with a value of each kind.
Names example_names() {
  const Picture input = read_picture({"T", "case_{1}", "...", "case_{T}"}, true);
  const Picture one_case =
      read_picture({"N M K Q x_{1} x_{2}", "a_{1} ... a_{N}", "b_{1} ... b_{N}", "q_{2} ... q_{N}", "S R",
                    "w_{1} ... w_{N}", "u_{1} v_{1}", "...", "u_{M-1} v_{M-1}", "g_{1,1} ... g_{1,M}", "...",
                    "g_{N,1} ... g_{N,M}", "c_{1,1}...c_{1,M}", "...", "c_{N,1}...c_{N,M}", "query_{1}",
                    "...", "query_{Q}"},
                   true);
  Names names =
      translate_layout({input, one_case, read_picture({"1 l r y", "2 y", "3 y"}, true)}, {"c"}).names;
  names.edge = {"u", "v"};
  translate_claim(names, "each({S, R, w_{i}}, text(it))");
  return names;
}

std::string translated(std::string_view sentence) {
  const auto claim = match("sentence", sentence);
  if (!claim) return "unread";
  Names names = example_names();
  const Translation translation = translate_claim(names, *claim);
  return translation.why.empty() ? join(translation.lines, "; ") : "unread";
}

TEST(Patterns, TranslateSentences) {
  for (const auto& [sentence, notation] : kExamples) EXPECT_EQ(translated(sentence), notation) << sentence;
}

TEST(Patterns, RecognizeOtherPhrases) {
  for (const auto& [category, sentence, yield] : kOtherPhrases)
    EXPECT_EQ(match(category, sentence), yield) << sentence;
}

TEST(Patterns, EveryRowHasAnExample) {
  std::set<const Pattern*> used;
  const auto note = [&](std::string_view category, std::string_view sentence) {
    if (const auto phrase = Matcher(sentence).whole(category))
      used.insert(phrase->rows.begin(), phrase->rows.end());
  };
  for (const Example& example : kExamples) note("sentence", example.sentence);
  for (const OtherPhrase& phrase : kOtherPhrases) note(phrase.category, phrase.sentence);
  for (const Pattern& row : patterns())
    EXPECT_TRUE(used.contains(&row)) << row.category << ": " << row.pattern;
}

TEST(Patterns, KeepThePartOfASentenceThatIsUnderstood) {
  Names names = example_names();
  const Translation translation = translate_claim(names, "1 <= K <= z");
  EXPECT_EQ(translation.lines, Words{"1 <= K"});
  EXPECT_EQ(translation.why, "the layout has no z");
}

}  // namespace
}  // namespace stress::statement
