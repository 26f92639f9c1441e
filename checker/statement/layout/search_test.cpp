#include "statement/layout/search.hpp"

#include <gtest/gtest.h>

#include "statement/layout/naming.hpp"
#include "statement/layout/pictured.hpp"
#include "statement/layout/prose/prose.hpp"

namespace stress::statement::layout {
namespace {

// The likeliest layout for a section on the input, after a ? if it departs from the text.
std::string likeliest_for(const std::string& section, const Words& inputs = {}) {
  const Document document = read_document("## Input\n\n" + section + "\n\n## Output\n\nPrint it.\n").value();
  const Sentences sentences = sentences_in(document);
  const Terms forms = forms_shown(document, sentences);
  const Wording prose = prose_wording(sentences, forms);
  const Wording wording = pictured_wording(document, forms, prose, true).value_or(prose);
  std::vector<SampleLines> samples;
  for (const std::string& input : inputs) samples.push_back(without_blank_lines(input));
  const std::vector<Layout> layouts = search_layouts(samples, wording);
  if (layouts.empty()) return "none";
  const std::string notation = layouts[0].notation(naming_of(layouts[0], wording).of_slots);
  Words lines;
  for (const std::string_view line : lines_of(notation)) lines.emplace_back(trim(line));
  return (layouts[0].disagreement > 1 ? "? " : "") + join(lines, "; ");
}

const std::string kCountLine = "The first line contains an integer $n$. ";
const std::string kTestsLine = "The first line contains the number of test cases $t$. ";

TEST(LayoutOfProse, NeedsNoSampleWhereTheWordsAreClear) {
  const std::pair<std::string, std::string> examples[] = {
      {"The only line has three integers $a$, $b$ and $c$.", "a b c"},
      {kCountLine + "The second line holds $n$ integers $p_1, \\dots, p_n$.", "n; p[n]"},
      {kCountLine + "Then $n-1$ lines follow, each with two integers $u$ and $v$.", "n; n-1 lines: u v"},
      {kCountLine + "Each of the next $n$ lines contains $2n$ integers.", "n; n lines: a[2*n]"},
      {kCountLine + "The next line contains a string $s$ of length $n$.", "n; s; |s| = n"},
      {kCountLine + "Each of the next $n$ roads has two integers $u_i$ and $v_i$.", "n; n lines: u v"},
      {kCountLine + "Each of the next $n$ lines is `1 x` or `2 l r`.", "n; n lines: 1 x | 2 l r"},
      {kTestsLine + "The first line of each test case contains an integer $k$. The second line contains $k$ "
                    "integers $b_i$.",
       "t; t cases:; k; b[k]"},
  };
  for (const auto& [section, layout] : examples) EXPECT_EQ(likeliest_for(section), layout) << section;
}

TEST(LayoutOfProse, TakesNoValuesFromWhatOnlyExplains) {
  EXPECT_EQ(likeliest_for("The line contains two integers $n$ and $q$, size of array $a$, and the number of "
                          "queries."),
            "n q");
  EXPECT_EQ(likeliest_for(kCountLine + "Note that an answer may take two lines with $n$ integers."), "n");
  EXPECT_EQ(likeliest_for(kCountLine + "The next $n$ lines contain the elements: each of the next $n$ lines "
                                       "contains two integers $x_i$ and $y_i$.",
                          {"2\n5 6\n7 8\n"}),
            "n; n lines: x y");
}

TEST(LayoutOfProse, LetsTheSamplesChooseAmongItsMeanings) {
  const std::string words = kCountLine + "Then come $n$ strings.";
  EXPECT_EQ(likeliest_for(words, {"2\nab\nc\n"}), "n; n lines: s");
  EXPECT_EQ(likeliest_for(words, {"2\nab c\n"}), "n; s[n]");
}

TEST(LayoutOfProse, KeepsTheStatedCountWhereAnotherFitsToo) {
  EXPECT_EQ(
      likeliest_for("The first line has integers $n$ and $m$. Each of the next $m$ lines has an integer "
                    "$x_i$.",
                    {"2 2\n7\n8\n"}),
      "n m; m lines: x");
}

TEST(LayoutOfProse, GoesOnToTheEndOrToAClosingLine) {
  EXPECT_EQ(likeliest_for("Each line contains two integers $a$ and $b$, until the end of file.",
                          {"5 6\n7 8\n9 9\n"}),
            "lines until end: a b");
  EXPECT_EQ(
      likeliest_for("Each line contains two integers $a$ and $b$. The input is terminated by two zeros.",
                    {"5 6\n7 8\n0 0\n"}),
      "lines until \"0 0\": a b");
}

TEST(LayoutOfProse, HasTheBlankLinesOfItsSamplesButNotThoseOfAPaste) {
  const std::string tests = kTestsLine +
                            "The first line of each test case contains an integer $k$. The second "
                            "line contains $k$ integers $b_i$.";
  EXPECT_EQ(likeliest_for(tests, {"2\n1\n5\n\n2\n6 7\n"}), "t; t cases:; blank between; k; b[k]");
  EXPECT_EQ(likeliest_for(tests, {"2\n\n1\n\n5\n\n2\n\n6 7\n"}), "t; t cases:; k; b[k]");
}

TEST(LayoutOfProse, OwnsUpToWhatOnlyTheSamplesShow) {
  EXPECT_EQ(likeliest_for(kCountLine, {"3\n7 8 9\n", "1\n4\n"}), "? n; a[n]");
  EXPECT_EQ(
      likeliest_for(kCountLine + "The next $n$ lines describe the events.", {"4\n1 5 6\n2 7\n1 8 8\n2 9\n"}),
      "? n; n lines: 1 a b | 2 c");
  EXPECT_EQ(
      likeliest_for(kCountLine + "The next $n$ lines describe the events.", {"3\n15 26\n37 48 59\n61 72\n"}),
      "? n; n lines: a b | c d e");
  EXPECT_EQ(likeliest_for("It is as usual."), "none");
}

TEST(LayoutOfPictures, FollowsTheirDots) {
  const std::pair<std::string, std::string> examples[] = {
      {"N\nA_1 A_2 ... A_N", "N; A[N]"},
      {"N\nP_2 ... P_N", "N; P[N-1]"},
      {"N M\nu_1 v_1\n...\nu_M v_M", "N M; M lines: u v"},
      {"H W\nA_{1,1} ... A_{1,W}\n...\nA_{H,1} ... A_{H,W}", "H W; H lines: A[W]"},
      {"T\ncase_1\n...\ncase_T\n```\n\nEach case is:\n\n```\nN\nA_1 ... A_N", "T; T cases:; N; A[N]"},
  };
  for (const auto& [picture, layout] : examples)
    EXPECT_EQ(likeliest_for("```\n" + picture + "\n```"), layout);
}

}  // namespace
}  // namespace stress::statement::layout
