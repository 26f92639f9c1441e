#include "statement/text/formulas/tex.hpp"

#include <gtest/gtest.h>

#include "statement/text/document.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

void expect_plain(std::initializer_list<std::pair<const char*, const char*>> formulas) {
  for (const auto& [tex, plain] : formulas) EXPECT_EQ(plain_formula(tex), plain) << tex;
}

TEST(Tex, SpellsFormulasPlainly) {
  expect_plain({
      {R"(1\le a_i \lt 2 \cdot 10^5)", "1 <= a_{i} < 2*10^{5}"},
      {R"(u_{N - 1} \not= x _ {i, j})", "u_{N-1} != x_{i,j}"},
      {R"(10^18 + 10^-6 + 2**k + a[i][j])", "10^{18} + 10^{-6} + 2^{k} + a_{i,j}"},
      {R"(\left\lfloor \dfrac{n+1}2 \right\rfloor)", "floor(((n+1)/(2)))"},
      {R"(\min \{ a, b \} \in \lbrace 1, 2 \rbrace)", "min(a, b) in {1, 2}"},
      {R"(\displaystyle\sum\limits_{i=1}^N\lvert S_i \rvert)", "sum_{i=1}^{N} |S_{i}|"},
      {R"({\rm query}_Q \hspace{1cm} \mathrm{case}_1)", "query_{Q} case_{1}"},
      {R"(c = \texttt{\#})", "c = `#`"},
      {R"(x\_1)", "x_{1}"},
  });
}

TEST(Tex, KeepsTheSpacesThatSeparateItems) {
  expect_plain({
      {R"(A_1\ A_2 \ldots A_N)", "A_{1} A_{2} ... A_{N}"},
      {R"(C_{1,1}C_{1,2}\dots C_{1,W})", "C_{1,1}C_{1,2}...C_{1,W}"},
  });
}

TEST(Tex, JoinsGroupsOfDigitsButNotLists) {
  expect_plain({
      {R"(200\,000)", "200000"},
      {"1,000,000", "1000000"},
      {R"(n \le 262 144)", "n <= 262144"},
      {R"(x \in [1,100])", "x in [1,100]"},
      {R"(\{100,200,300\})", "{100,200,300}"},
  });
}

TEST(Tex, KeepsWhatItDoesNotKnow) {
  expect_plain({{R"(k \le \sqrt{n} \oplus 1)", R"(k <= \sqrt{n} \oplus 1)"}});
}

TEST(Tex, RefusesDeepGroups) {
  std::string tex = "x";
  for (std::size_t i = 0; i < kDeepestMarkup; ++i) tex = "2^{" + tex + "}";
  EXPECT_EQ(plain_formula(tex), tex);
  EXPECT_THROW(plain_formula("2^{" + tex + "}"), UsageError);
}

}  // namespace
}  // namespace stress::statement
