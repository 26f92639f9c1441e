#include "statement/claims/read_claims.hpp"

#include <gtest/gtest.h>

#include <random>

namespace stress::statement {
namespace {

using Section = Document::Section;

// N M K; x_1 x_2; S; R; a[N]; b[N]; q_2 ... q_N; N lines: w; N lines: g[M]; N rows of M characters c;
// M lines: u v; K lines: 1 l r y | 2 y | 3 y
Names names_of_everything() {
  Names names;
  const auto axis = [&](const char* size, int first = 1) {
    const Term last{Term::Kind::written, size, {}};
    const int id = static_cast<int>(names.sizes.size()) + 1;
    names.sizes[id] = plus(last, number_term(1 - first));
    return Axis{id, number_term(first), last};
  };
  const auto add = [&](const char* symbol, const std::vector<Axis>& axes, bool is_text = false) {
    Variable variable{.symbol = symbol, .is_in_cases = true, .is_text = is_text};
    for (const Axis& one : axes) {
      variable.places.push_back({std::nullopt, one});
      if (!one.is_characters) variable.scope.push_back(one.id);
    }
    names.declare(variable);
  };
  for (const char* symbol : {"N", "M", "K"}) add(symbol, {});
  for (const int place : {1, 2}) names.declare({.symbol = "x", .places = {{number_term(place), {}}}});
  for (const char* symbol : {"S", "R"}) add(symbol, {}, true);
  for (const char* symbol : {"a", "b"}) add(symbol, {axis("N")});
  add("q", {axis("N", 2)});
  add("w", {axis("N")}, true);
  add("g", {axis("N"), axis("M")});
  std::vector<Axis> grid{axis("N"), axis("M")};
  grid[1].is_characters = true;
  add("c", grid, true);
  const Axis edges = axis("M");
  for (const char* symbol : {"u", "v"}) add(symbol, {edges});
  names.variables.back().shares_line = true;
  const int queries = axis("K").id;
  for (const char* symbol : {"l", "r"}) names.declare({.symbol = symbol, .scope = {queries}, .forms = {1}});
  names.declare({.symbol = "y", .scope = {queries}, .forms = {1, 2, 3}});
  names.form_labels = {"1", "2", "3"};
  return names;
}

struct ClaimReading {
  std::string notation;
  std::set<std::size_t> unread;  // sentences
};

ClaimReading claims_in(const std::vector<std::pair<Section, std::string_view>>& texts) {
  Sentences sentences;
  for (const auto& [section, text] : texts)
    sentences.push_back({std::string(text), tokens_of(text), section});
  const std::string_view edges = "Edge $i$ joins $u_{i}$ and $v_{i}$.";
  sentences.push_back({std::string(edges), tokens_of(edges), Section::story});
  Names names = names_of_everything();
  const Claims claims = read_claims(sentences, names);
  Words lines;
  for (const Claim& claim : claims.read) append(lines, claim.lines);
  ClaimReading reading{join(lines, "; "), {}};
  for (const Passage& passage : claims.unread) reading.unread.insert(passage.sentence);
  return reading;
}

struct ClaimExample {
  std::string_view sentence;
  std::string_view notation;  // or "unread"
  Section section = Section::constraints;
};

// clang-format off
constexpr ClaimExample kClaimExamples[] = {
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
    {"(It is guaranteed that $N <= M$.)", "N <= M"},
    {"That is:", ""},
    {"$N != M$, that is, $N < M$ or $M < N$.", "N != M"},
    {"$a_{i} >= 0$ for $1 <= i$ and $i <= N$.", "a >= 0"},

    // Numbers.
    {"All input values are integers.", ""},
    {"All values in the input except for $S$ are integers.", ""},
    {"$N$ is an odd number between $1$ and $99$, inclusive.", "N is odd; 1 <= N <= 99"},
    {"$N$ and $M$ are even positive integers such that $N < M$.", "N is even; N > 0; M is even; M > 0; N < M"},
    {"$K$ is a non-negative integer at least $3$ and less than $M$.", "K >= 0; K >= 3; K < M"},
    {"$K$ is non-zero and is not greater than $N$.", "K != 0; K <= N"},
    {"$K$ is greater than $1$ and does not exceed $9$.", "K > 1; K <= 9"},
    {"$K$ is $2$ or more, $N$ is $9$ or less, and $M$ equals $4$.", "K >= 2; N <= 9; M = 4"},
    {"$K$ is not $0$.", "K != 0"},
    {"$K$ is prime, and $N$ and $M$ are primes.", "K is prime; N is prime; M is prime"},
    {"$K$ is a multiple of $5$, and $N$ is an integer divisible by $3$.", "K%5 = 0; N%3 = 0"},
    {"$K$ is not divisible by $7$.", "K%7 != 0"},
    {"$K$ is neither a multiple of $2$ nor a multiple of $5$.", "K%2 != 0; K%5 != 0"},
    {"$K$ is a three-digit integer.", "K >= 10^2; K < 10^3"},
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

    // Strings.
    {"$S$ is a string of length $N$ consisting of `.` and `#`.", "|S| = N; S is a string of #."},
    {"$S$ and $w_{i}$ are non-empty strings of lowercase English letters with lengths between $1$ and $9$ (inclusive).",
     "|S| >= 1; S is a string of a-z; 1 <= |S| <= 9; |w| >= 1; w is a string of a-z; 1 <= |w| <= 9"},
    {"$S$ consists of uppercase and lowercase letters, digits, and `-`.", "S is a string of 0-9A-Za-z-"},
    {"$S$ is an odd-length binary string.", "|S|%2 != 0; S is a string of 01"},
    {"$S$ is a length-$4$ string consisting of English letters.", "|S| = 4; S is a string of A-Za-z"},
    {"$S$ is a $01$-sequence of length $2$ to $8$.", "S is a string of 01; |S| >= 2; |S| <= 8"},
    {"$S$ is a string with three characters containing each of `a`, `b`, `c` exactly once.", "|S| = 3; count(S, \"a\") = 1; count(S, \"b\") = 1; count(S, \"c\") = 1"},
    {"$S$ is a string with exactly two `a`s and `b`s.", "count(S, \"a\") = 2; count(S, \"b\") = 2"},
    {"$S$ is a permutation of `stream`.", "S is a string of stream; |S| = 6; characters of S is distinct"},
    {"$S$ contains only `(` and `)` and has a length of $N$.", "S is a string of \"()\"; |S| = N"},
    {"$S$ is a string whose length is an even number between $2$ and $8$.", "|S|%2 = 0; 2 <= |S| <= 8"},
    {"$S$ is an uppercase letter.", "S is a string of A-Z; |S| = 1"},
    {"$S$ is `Yes` or `No`.", "S is one of Yes No"},
    {"$S$ contains all of `a` and `b`.", "count(S, \"a\") >= 1; count(S, \"b\") >= 1"},
    {"$S$ starts with `a` and ends with `b`.", "S[1] = \"a\"; S[|S|] = \"b\""},
    {"$S$ does not start with `a` and does not end with `b`.", "S[1] != \"a\"; S[|S|] != \"b\""},
    {"$S$ has no leading zeros.", "S[1] != \"0\""},
    {"Each character of $S$ is `L` or `R`.", "S is a string of LR"},
    {"The $2$-nd character of $S$ is `L`.", "S[2] = \"L\""},
    {"The lengths of $S$ and $R$ are equal and at most $9$.", "|S| = |R|; |S| <= 9; |R| <= 9"},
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
    {"$S$ is a string consisting of $N$ `a`s and $M$ `b`s.", "count(S, \"a\") = N; count(S, \"b\") = M"},
    {"$w_{i}$ does not contain repeated letters.", "characters of w is distinct"},
    {"$K$ has no leading zeros.", ""},

    // Graphs.
    {"The given graph is a tree.", "u v is a tree"},
    {"$H$ is a simple connected undirected graph.", "u v is simple; u v is connected"},
    {"The graph is a forest.", "u v is a forest"},
    {"The graph is acyclic.", "u v is a forest"},
    {"$(u_{i}, v_{i})$ form a tree.", "u v is a tree"},
    {"The graph has no multi-edges or self-loops.", "u v is simple; u != v"},
    {"There are no loops and no multiple edges.", "u != v; u v is simple"},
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

    // Dollars in odd places, and letters without quotes.
    {"$1 <= N$, $M <= 9$", "1 <= N, M <= 9"},
    {"$u_{i}$ $!=$ $v_{i}$", "u != v"},
    {"$a_{i} (1 <= i <= N)$ is even.", "a is even"},
    {"Each integer from $1$ to $K$ appears exactly twice in $a$.", "count(a, x) = 2"},
    {"$sum_{1 <= i <= N} a_{i} <= K$", "each sum a <= K"},
    {"$K = 0$ or $1$", "K is one of 0 1"},
    {"$S$ consists of characters a-z.", "S is a string of a-z"},
    {"$S$ consists of the letters U and D.", "S is a string of DU"},
    {"$S$ contains at least one character '1'.", "count(S, \"1\") >= 1"},
    {"At least one of $N$ and $M$ is not zero.", "N != 0 or M != 0"},

    {"$1 <= K <= 8$ $000$", "1 <= K <= 8000"},
    {"$S$ consists of letters ('a'-'f') or is a question mark.", "S is a string of ?a-f"},
    {"$S$ consists of walls (`#`) and floors (`.`).", "S is a string of #."},

    // Commas, brackets and ranges.
    {"$u_{i} <= a_{i}, v_{i} <= b_{i}$", "unread"},
    {"$1 <= u_{i}, v_{i} <= N (u_{i} != v_{i})$", "1 <= u, v <= N; u != v"},
    {"Each element of $a$ belongs to the segment $[2, K]$.", "2 <= a <= K"},
    {"$a_{1...N}$ is a permutation.", "a is a permutation"},
    {"$a_{1...K}$ is a permutation.", "unread"},
    {"$1 <= type <= 3$", ""},
    {"$1 <= type <= 4$", "unread"},
    {"$K <= min(2^{N}, 99)$", "K <= min(2^min(N, 62), 99)"},
    {"$2 <= N*M <= 99$", "1 <= N; 1 <= M; 2 <= N*M <= 99"},

    // Negations, totals and ends.
    {"No element of $a$ exceeds $K$.", "a <= K"},
    {"No two towers have the same $a_{i}$ or the same $b_{i}$.", "a is distinct; b is distinct"},
    {"No two edges share the same endpoints.", "u v is simple"},
    {"The total number of guests (the sum of all $a_{i}$) is at most $99$.", "each sum a <= 99"},
    {"The first and the last characters of $S$ are `.`.", "S[1] = \".\"; S[|S|] = \".\""},
    {"For each tower, $u_{i} < v_{i}$.", "u < v"},

    // What other sections say is read or unread, and never lost.
    {"Self-loops are forbidden.", "u != v", Section::input},
    {"The lines give the edges of a connected graph.", "u v is connected", Section::input},
    {"All edges are different.", "u v is simple", Section::input},
    {"$S$ is a binary string that starts with 1.", "S is a string of 01; S[1] = \"1\"", Section::input},
    {"If $K$ is 1, all elements are ones.", "unread", Section::input},
    {"It is guaranteed that $N$ is even, and it can be shown that an answer exists.", "N is even", Section::input},
    {"It can be shown that an answer exists, and it is guaranteed that it is small.", "unread", Section::story},
    {"The number of walls in all test cases does not exceed $9$.", "unread", Section::input},
    {"The first line has a limit (<= $9$).", "unread", Section::input},
    {"The first line has a binary number $K$.", "unread", Section::input},
    {"The first line has an integer $|K|$.", "unread", Section::input},
    {"Given $N$ alternating arrays.", "unread", Section::story},
    {"The last value is the luckiest.", "unread", Section::input},
    {"You are given a convex polygon.", "unread", Section::story},
    {"No two circles touch.", "unread", Section::story},
    {"The first character of $S$ is guaranteed to be `1`.", "S[1] = \"1\"", Section::story},

    // What only describes.
    {"It is not guaranteed that all $a_{i}$ are distinct.", "", Section::input},
    {"There are two different operations.", "", Section::story},
    {"A list where no two neighbours are equal is called good.", "", Section::story},
    {"Find whether it is guaranteed that she wins.", "", Section::story},
    {"The constraints guarantee that the answer is small.", "", Section::output},
};
// clang-format on

TEST(Claims, AreReadFromSentences) {
  for (const auto& [sentence, notation, section] : kClaimExamples) {
    const ClaimReading reading = claims_in({{section, sentence}});
    EXPECT_EQ(reading.unread.empty() ? reading.notation : "unread", notation) << sentence;
  }
}

TEST(Claims, NoOtherConstraintHidesAnUnreadClause) {
  std::mt19937 random(20);
  for (const ClaimExample& unread : kClaimExamples) {
    for (int trial = 0; unread.notation == "unread" && trial < 6; ++trial) {
      const ClaimExample& other = kClaimExamples[random() % std::size(kClaimExamples)];
      // One that says what kind of value K is does settle "K is a real number".
      if (contains(other.notation, "K is real") || other.notation == "unread") continue;
      const bool comes_first = random() % 2 == 0;
      std::vector texts{std::pair(unread.section, unread.sentence), std::pair(other.section, other.sentence)};
      if (comes_first) std::swap(texts[0], texts[1]);
      EXPECT_TRUE(claims_in(texts).unread.contains(comes_first ? 1 : 0))
          << unread.sentence << " beside " << other.sentence;
    }
  }
}

}  // namespace
}  // namespace stress::statement
