#include "statement/text/document.hpp"

#include <gtest/gtest.h>

#include <random>

#include "statement/text/characters.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

// A line for each block: its section's initial, a dash for each level, and its lines; a layout's in brackets.
std::string sketch(const std::string& text) {
  std::string lines;
  const Document document = read_document(text).value();
  for (const Document::Block& block : document.blocks) {
    const std::string body = join(block.lines, " // ");
    lines += "SCIONXH"[static_cast<int>(block.section)] + std::string(block.depth, '-') + " ";
    lines += (block.kind == Document::Block::Kind::layout ? "[" + body + "]" : body) + "\n";
  }
  return lines;
}

void expect_inputs(std::initializer_list<std::pair<std::string, std::string>> paragraphs) {
  for (const auto& [source, plain] : paragraphs) EXPECT_EQ(sketch("Input\n" + source), "I " + plain + "\n");
}

Facts facts_after_input(const std::string& rest) {
  return read_document("Input\nOne line.\n" + rest).value().facts;
}

Words doubts_in(const std::string& text) {
  Words doubts;
  const Document document = read_document(text).value();
  for (const auto& [line, advice, assumption] : document.doubts)
    doubts.push_back(fmt::format("{}: {}", line, advice));
  return doubts;
}

constexpr const char* kMarkdownPage = R"(Count the *lit* lamps.

## Constraints

- $1 \leq N &amp;lt; 10^5$
- For each switch,-   - $1 \le x \le \min(N,$ <span style="color:red">$9$</span>$)$
-   - $c$ is `<` or `.`. It is **never** empty, i.e. $|c| = 1$.

## Input

> $N$
>
> $S_1$$S_2$$\ldots$$S_N$
>
> $\vdots$

> 2 $x$

```input1
1 2
```

```output1
3
```

Three are lit.
)";

constexpr const char* kKatexPaste =
    "Constraints\r\n1≤M≤ \r\n2\r\nN(N−1)\r\n\u200b\r\n \r\n1≤A \r\ni\r\n\u200b\r\n ≤10 \r\n9\r\n \r\n"
    "A \r\ni\r\n\u200b\r\n \r\n\r\n=M\r\nAll of them are even.\r\nInput\r\nIt looks like this:\r\n\r\nN M\r\n"
    "A \r\n1\r\n\u200b\r\n  … A \r\nK \r\nN\r\n\u200b\r\n \r\n\u200b\r\n \r\n⋮\r\nOutput\r\nPrint it.\r\n";

constexpr const char* kWholePage =
    "dark_lamp | Logout\nProblem\nInput\nHacks\nA pass here doesn't guarantee anything at all.\nB. Lamps\n"
    "time limit per test2 seconds\ninputlamps.in\noutput\nlamps.out\nCount the lamps.\nInput\n"
    "Take n (1≤n≤2⋅105) and m (m≤109).\nOutput\nPrint it.\nExample\nInputCopy\n1\n\n2\nOutputCopy\n3\n"
    "Lamps (c) Copyright 2020\nNo input is ever kept on this server.\nInput\n7\n";

constexpr const char* kSavedPage = R"(<!DOCTYPE html><html><head><title>Input</title>
<script>if (a<b) x = "<h2>Input</h2>";</script></head><body><nav>Home</nav><!-- <p>Never.</p> -->
<h2>Input</h2><p>Take <span class="MathJax"><i>n</i></span><script type="math/tex">n<9</script> and
<var><span class="katex"><math><semantics><mi>k</mi><annotation encoding="application/x-tex">k_i</annotation>
</semantics></math><span class="katex-html">ki</span></span></var>, with <mjx-container><mjx-math>?</mjx-math>
<math><mi>m</mi><mo>≤</mo><msup><mn>10</mn><mn>5</mn></msup></math></mjx-container>.<p style="x">Rest.
<div style="display: none">Hidden.</div><h2>Output</h2><p>Print it.</p>
<table><tr><th>Sample Input 1</th><th>Sample Output 1<button>Copy</button></th></tr>
<tr><td><pre><div>1 &lt; 2</div><div>3</div></pre></td><td><pre>
4<br>5</pre></td></tr></table></body></html>)";

constexpr const char* kPrintout = R"(                    Lamp Cup, round 1

Input
The ﬁrst line of the input has one inte-
ger n (1 6 n 6 50).

                           Page 1 of 2
)"
                                  "\f"
                                  R"(                    Lamp Cup, round 1

Output
Print it.
Examples
        standard input                  standard output
 2                              7
 3 4
 1                              5
 5

                           Page 2 of 2
)"
                                  "\f";

std::string samples_of(const std::string& text) {
  std::string all;
  const Document document = read_document(text).value();
  for (const Sample& sample : document.facts.samples)
    all += sample.input + "->" + sample.output.value_or("?") + ";";
  return all;
}

std::string samples_in(const std::string& rest) {
  return samples_of("Input\nOne line.\nOutput\nA number.\n" + rest);
}

TEST(Document, LeavesOutThePageAroundAStatement) {
  EXPECT_EQ(sketch(kWholePage),
            "S Count the lamps.\nI Take $n$ ($1 <= n <= 2*10^{5}$) and $m$ ($m <= 10^{9}$).\nO Print it.\n");
  EXPECT_EQ(samples_of(kWholePage), "1\n\n2\n->3\n;");
  const Document document = read_document(kWholePage).value();
  EXPECT_EQ(document.facts.input_file + " " + document.facts.output_file, "lamps.in lamps.out");
  EXPECT_FALSE(document.facts.interactive);
  ASSERT_EQ(document.doubts.size(), 1);
  EXPECT_EQ(document.doubts[0].assumption, "105 was read as 10^5, 109 as 10^9");
}

TEST(Document, ReadsASavedPage) {
  EXPECT_EQ(sketch(kSavedPage), "I Take $n < 9$ and $k_{i}$, with $m <= 10^{5}$.\nI Rest.\nO Print it.\n");
  EXPECT_EQ(samples_of(kSavedPage), "1 < 2\n3\n->4\n5\n;");
}

TEST(Document, ReadsAPrintout) {
  EXPECT_EQ(sketch(kPrintout),
            "I The first line of the input has one integer $n$ ($1 <= n <= 50$).\nO Print it.\n");
  EXPECT_EQ(samples_of(kPrintout), "2\n3 4\n->7\n;1\n5\n->5\n;");
}

TEST(Document, KeepsTheEnglishOfTwoHalves) {
  const std::string page =
      "問題文\n電球の個数を数えてください。\n入力\n入力は標準入力から与えられる。\n出力\n個数を出力せよ。\n入"
      "力例 1\n4\n出力例 1\n5\n"
      "Problem Statement\nCount the lamps.\nInput\nIt is one line.\nOutput\nPrint it.\nSample Input "
      "1\n4\nSample Output 1\n5\n";
  EXPECT_EQ(sketch(page), "S Count the lamps.\nI It is one line.\nO Print it.\n");
  EXPECT_EQ(samples_of(page), "4\n->5\n;");
}

TEST(Document, ReadsOtherScripts) {
  EXPECT_EQ(sketch("입력\n전구 K개의 밝기는 1,500 이하이다. (1 ≤ K ≤ 1,000)"),
            "I 전구 $K$개의 밝기는 $1500$ 이하이다. // ($1 <= K <= 1000$)\n");
  EXPECT_EQ(sketch("输入格式\n第一行有整数n。然后是m。"), "I 第一行有整数$n$。 // 然后是$m$。\n");
  const std::string russian =
      "ограничение по времени на тест2 секунды\nВходные данные\nДано число n (n ≤ 9).\nВыходные данные\n"
      "Выведите любую лампу.\nПример\nвходные данныеСкопировать\n1\nвыходные данныеСкопировать\n2\n";
  EXPECT_EQ(sketch(russian), "I Дано число $n$ ($n <= 9$).\nO Выведите любую лампу.\n");
  EXPECT_EQ(samples_of(russian), "1\n->2\n;");
  EXPECT_TRUE(read_document(russian)->facts.several_answers);
  EXPECT_EQ(read_document(russian)->facts.time_limit, std::chrono::seconds(2));
}

TEST(Document, ReadsWhatHasNoKnownHeading) {
  const std::string page =
      "Eingabe\nDie erste Zeile hat die Zahl n (1 ≤ n ≤ 9).\n\nBeispieleingabe\n2\n3 4\nBeispielausgabe\n7\n";
  EXPECT_EQ(sketch(page), "I Die erste Zeile hat die Zahl $n$ ($1 <= n <= 9$).\n");
  EXPECT_EQ(samples_of(page), "2\n3 4\n->7\n;");
  EXPECT_EQ(samples_of("Input\n1 2\nOutput\n3\n"), "1 2\n->3\n;");
}

TEST(Document, KeepsOnlyTheFullConstraints) {
  EXPECT_EQ(sketch("Input\nOne line.\nConstraints\n$n < 90$\nSubtask 1 (20 points): $n < 5$\nIn 40% of the "
                   "tests, $n < 7$.\n"
                   "Subtask 2\n- $n < 8$\nOutput\nPrint it.\nScoring\nIn all tests, $k < 3$.\nTests 2-4 have "
                   "$k < 2$.\n"),
            "I One line.\nC $n < 90$\nO Print it.\nC In all tests, $k < 3$.\n");
  EXPECT_EQ(sketch("输入格式\n一个整数。\n输出格式\n一个整数。\n说明/提示\n对于 $30\\%$ 的数据，$n<5$；对于 "
                   "$100\\%$ 的数据，$n<9$。"),
            "I 一个整数。\nO 一个整数。\nC 对于 $100%$ 的数据,$n < 9$。\n");
}

TEST(Document, KeepsTheInteractionAndTheHacks) {
  EXPECT_EQ(sketch("Interaction\nAsk for a lamp.\nHacks\nGive all the lamps."),
            "X Ask for a lamp.\nI Give all the lamps.\n");
}

TEST(Document, SettlesPowersByTheSamples) {
  const auto input_with = [](const std::string& text, const std::string& sample) {
    return sketch("Input\n" + text + "\nSample Input\n" + sample + "\nSample Output\n0\n");
  };
  EXPECT_EQ(input_with("Take n ≤ 230.", "5000"), "I Take $n <= 2^{30}$.\n");
  EXPECT_EQ(input_with("Take n ≤ 230.", "50"), "I Take $n <= 230$.\n");
  EXPECT_EQ(input_with("Take n ≤ 9 and 2n bits.", "3\n1 1 1 1 0 0 0 0"),
            "I Take $n <= 9$ and $2^{n}$ bits.\n");
  EXPECT_EQ(input_with("Take n ≤ 9 and 2n bits.", "3\n1 1 1 0 0 0"), "I Take $n <= 9$ and $2n$ bits.\n");
  EXPECT_EQ(doubts_in("Input\nTake n ≤ 9 and 2n bits.").size(), 1);
  EXPECT_EQ(doubts_in("Input\nTake n ≤ 900 and 2n bits."), Words{});
}

TEST(Document, TakesSamplesFromTables) {
  EXPECT_EQ(samples_in("Sample Input 1\tSample Output 1\n1 2\n3\n"), "1 2\n->3\n;");
  EXPECT_EQ(samples_in("Sample Input 1    Sample Output 1\n2       7\n3 4     8\n        9\n"),
            "2\n3 4\n->7\n8\n9\n;");
  EXPECT_EQ(samples_in("Sample 1:\nInput\nOutput\n```\n1\n```\n```\n2\n```\n"), "1\n->2\n;");
  EXPECT_EQ(samples_in("Sample Input 0\nSTDIN   Function\n-----   ----\n4 5     n = 4\nSample Output 0\n9\n"),
            "4 5\n->9\n;");
  EXPECT_EQ(read_document("Input\nOne line.\nOutput\nPrint it.\nSample 1:\nInput\nOutput\n1\n2\n3\n")
                ->joined_samples,
            Words{"1\n2\n3\n"});
}

TEST(Document, ReadsMarkdownWithTex) {
  EXPECT_EQ(sketch(kMarkdownPage),
            "S Count the lit lamps.\n"
            "C- $1 <= N < 10^{5}$\n"
            "C- For each switch,\n"
            "C-- $1 <= x <= min(N, 9)$\n"
            "C-- $c$ is `<` or `.`. // It is never empty, i.e. $|c| = 1$.\n"
            "I [N // S_{1}S_{2}...S_{N} // ...]\n"
            "I [2 x]\n"
            "N Three are lit.\n");
  EXPECT_EQ(read_document(kMarkdownPage)->blocks[1].line, 5);
}

TEST(Document, ReadsOnlyTheEnglishParts) {
  EXPECT_EQ(sketch("## @{keyword.input}\n@{lang.en}\nA row of lamps.\n@{lang.ja}\n電球\n@{lang.end}\n"
                   "~~~\n$a_0$ ... $a_{N - 1}$\n:\n~~~\n@{example.small}\n"),
            "I A row of lamps.\nI [a_{0} ... a_{N-1} // ...]\n");
}

TEST(Document, KnowsHeadingsInAnyDress) {
  for (const std::string heading : {"Input", "Input:", "-----Input-----", "**Input Format**", "### INPUT",
                                    "\\section*{Input}", "<h2>Input</h2>", "Input\n====="}) {
    EXPECT_EQ(sketch(heading + "\nThe lamps."), "I The lamps.\n") << heading;
  }
  EXPECT_EQ(sketch("Input: The lamps.\nNote: some are off."), "I The lamps.\nI Note: some are off.\n");
  EXPECT_FALSE(read_document("inputstandard input\ninput\nstandard input\nInput: standard input\n"));
}

TEST(Document, LeavesTheShortNotationAlone) {
  for (const char* text :
       {"n; a[n]; 1 <= n <= 5", "# Input\nn m\nm lines: u v\n# Constraints\n1 <= n, m <= 5\n",
        "input\n1 <= input <= 9\n", "# input: a list\nn\nIt is guaranteed that $n$ is odd.", ""}) {
    EXPECT_FALSE(read_document(text)) << text;
  }
}

TEST(Document, ReadsOtherMarkup) {
  expect_inputs({
      {R"(Take $$$n$$$ (\(n \le 5\)) “lamps”&nbsp;— all. Then rest.)",
       R"(Take $n$ ($n <= 5$) "lamps" - all. // Then rest.)"},
      {R"(<p>Take <span class="tex-span"><i>a</i><sub>1</sub> ≤ 10<sup>9</sup></span> or <tt>x</tt>.</p>)",
       "Take $a_{1} <= 10^{9}$ or `x`."},
      {"The lamps stand in a\nrow, see [this](https://a.b/c).", "The lamps stand in a row, see this."},
      {"| first | the lamps |\n| --- | --- |", "first | the lamps"},
      {"It costs 5$ or so.", "It costs $5$`$` or so."},
  });
}

TEST(Document, FindsUnmarkedFormulas) {
  expect_inputs({
      {"A line has n and a number k (1 ≤ k ≤ n ≤ 2×10⁵) — a size.",
       "A line has $n$ and a number $k$ ($1 <= k <= n <= 2*10^{5}$) - a size."},
      {"On line 2, n values a₁, …, aₙ follow, with |a_i| <= 1e9.",
       "On line $2$, $n$ values $a_{1}, ..., a_{n}$ follow, with $|a_{i}| <= 1e9$."},
      {"I give a and b (1 <= a, b <= min(n, 1,000)); it's the i-th of n-1 lines.",
       "I give $a$ and $b$ ($1 <= a, b <= min(n, 1000)$); it's the $i$-th of $n-1$ lines."},
      {"Then `n` letters, each `x` or 'y', where `1 <= n <= 100`.",
       "Then $n$ letters, each `x` or 'y', where $1 <= n <= 100$."},
      {"Then p2, p1, ..., pn - 1 ( - 5 ≤ pi ≤ n) as an array.",
       "Then $p_{2}, p_{1}, ..., p_{n-1}$ ($-5 <= p_{i} <= n$) as an array."},
      {"Values a1, a2 with ai < ai + 1.", "Values $a_{1}$, $a_{2}$ with $a_{i} < ai + 1$."},
      {"N\nA1 B1,2\n⋮\nAN BN-1,2", "[N // A_{1} B_{1,2} // ... // A_{N} B_{N-1,2}]"},
      {"In type 2, $n$ is x-like.", "In type 2, $n$ is x-like."},
  });
}

TEST(Document, MendsFormulasThatAPasteBroke) {
  EXPECT_EQ(
      sketch(kKatexPaste),
      "C $1 <= M <= ((N(N-1))/(2))$\nC $1 <= A_{i} <= 10^{9}$\nC $A_{i} != M$\nC All of them are even.\n"
      "I It looks like this:\nI [N M // A_{1} ... A_{K_{N}} // ...]\nO Print it.\n");
  expect_inputs({{"There are 𝑛\n lamps (1≤𝑛≤50\n).", "There are $n$ lamps ($1 <= n <= 50$)."}});
}

TEST(Document, KeepsOneCopyOfEachFormula) {
  const std::string plain = "Take $n$ values $a_{1}$ ($1 <= n <= 10^{5}$) over $11$ days.";
  expect_inputs({
      {R"(Take nn values a1a_1 (1≤n≤1051 \le n \le 10^5) over 1111 days.)", plain},
      {"Take nnn values a1a_1a1\u200b (1≤n≤1051 \\le n \\le 10^{5}1≤n≤105) over 111111 days.", plain},
      {"Take 𝑛\nn\n values 𝑎1\na\n1\n (1≤𝑛≤105\n1\n≤\nn\n≤\n10\n5\n) over 11\n11\n days.", plain},
      {"Take \nn\nn values \na\n1\na \n1\n\u200b\n  (\n1\n≤\nn\n≤\n1\n0\n5\n1≤n≤10 \n5\n ) over \n11\n11 "
       "days.",
       plain},
      {"Take 𝑎𝑖\na\ni\n (𝑎𝑖≤109\na\ni\n≤\n10\n9\n).", "Take $a_{i}$ ($a_{i} <= 10^{9}$)."},
      {"Take nn (1≤n≤9)(1 \\le n \\le 9).", "Take $n$ ($1 <= n <= 9$)."},
      {"Take SS and TT of up to 5050 letters.", "Take $S$ and $T$ of up to $50$ letters."},
      {"Take AA or BB for n ≤ 5050 days.", "Take AA or BB for $n <= 5050$ days."},
      {R"(Take 1≤k1 \le k1≤k and k≤n2k \le \frac{n}{2}k≤2n of "010101".)",
       R"(Take $1 <= k$ and $k <= ((n)/(2))$ of "010101".)"},
  });
}

TEST(Document, DoubtsNumbersThatMayHaveLostAnExponent) {
  EXPECT_EQ(doubts_in("Count modulo 109+7.\nInput\n\nTake n (1≤n≤2⋅105) lamps."),
            Words{"4: pasting flattens powers"});
  for (const std::string bound :
       {"1018", "109+7", "230", "10100", "n(n-1)2", "105, k ≤ 10^9", "1051≤m≤105"}) {
    EXPECT_EQ(doubts_in("Input\nTake m with 1≤m≤" + bound).size(), 1) << bound;
  }
  for (const std::string bound : {"100", "1000", "1024", "250", "10^5", "10 5", "105.0"}) {
    EXPECT_EQ(doubts_in("Input\nTake m with 1≤m≤" + bound), Words{}) << bound;
  }
  EXPECT_EQ(doubts_in("Input\nTake $m \\le 105$."), Words{});
  expect_inputs({{"Take m ≤ 105.0 and k ≤ 10 5.", "Take $m <= 105$ and $k <= 10^{5}$."}});
}

TEST(Document, TakesSamples) {
  EXPECT_EQ(samples_in("```input1\n1 \n\n```\n```input2\n# a\n```\n```output1\n3\n```\n```output2\n4\n```\n"),
            "1\n->3\n;# a\n->4\n;");
  EXPECT_EQ(samples_in("## Example\n```\n1\n```\n\n```\n2\n```\nLike so:\n```\n*\n```\n"), "1\n->2\n;");
  EXPECT_EQ(
      samples_in("Examples\ninputCopy\n1\nnote\noutputCopy\n2\nInput\nCopy\n3\nOutput\nCopy\n4\nNote\nEasy."),
      "1\nnote\n->2\n;3\n->4\n;");
  EXPECT_EQ(samples_in("Example\nInput:\n\n1\nOutput:\n\n2\n\nExplanation: two lamps are lit."), "1\n->2\n;");
  EXPECT_EQ(samples_in("Sample Input 1\n1\nSample Output 1\nYes\nThe only lamp is lit."), "1\n->Yes\n;");
  EXPECT_EQ(samples_in("Sample Input 1\n1\nSample Output 1\n2\n1+1=2\nSo two lamps are lit."), "1\n->?;");
}

TEST(Document, FindsLimits) {
  for (const std::string header : {"time limit per test1.5 seconds\nmemory limit per test256 megabytes",
                                   "Time Limit: 1500 ms / Memory Limit: 256 MiB",
                                   "* **Time limit:** 1.50 s\n* **Memory limit:** 262144 KB"}) {
    const Facts facts = read_document(header + "\nInput\nOne line.")->facts;
    EXPECT_EQ(facts.time_limit, std::chrono::milliseconds(1500)) << header;
    EXPECT_EQ(facts.memory_limit, 256 * kMegabyte) << header;
  }
  EXPECT_FALSE(facts_after_input("The time limit is tight for 2 lamps.").time_limit);
}

TEST(Document, FindsHowAnswersAreJudged) {
  for (const std::string sentence :
       {"An absolute or relative error of $10^{-6}$ is fine.", "Print 2 values with error at most 1e-6.",
        "Keep the relative error under 10 - 6.", "Print at least 6 digits after the decimal point."}) {
    EXPECT_EQ(facts_after_input("Output\n" + sentence).tolerance, 1e-6) << sentence;
  }
  EXPECT_TRUE(facts_after_input("Output\nYou may print each letter in any case.").ignores_case);
  EXPECT_TRUE(facts_after_input("Output\nIf several rows fit, any of them will do.").several_answers);
  EXPECT_TRUE(facts_after_input("Interaction\nAsk for a lamp.").interactive);
  for (const std::string sentence :
       {"Print the lamps in any order.", "Give any row that fits.",
        "If there are multiple answers, all are fine.", "If no row fits print 0, or else give any."})
    EXPECT_TRUE(facts_after_input("Output\n" + sentence).several_answers) << sentence;
  for (const std::string sentence :
       {"For any lamp print its colour.", "If there are multiple answers, print the smallest.",
        "If you cannot light any lamp, print 0."})
    EXPECT_FALSE(facts_after_input("Output\n" + sentence).several_answers) << sentence;
  const Facts none =
      facts_after_input("They come in any order.\nOutput\nPrint how many of them are under 0.01.");
  EXPECT_FALSE(none.several_answers || none.ignores_case || none.interactive || none.tolerance);
}

TEST(Document, RefusesWhatIsTooLargeOrTooDeep) {
  EXPECT_THROW(read_document(std::string(kLargestStatement + 1, 'a')), UsageError);
  std::string list = "Input\n";
  for (std::size_t depth = 0; depth < kDeepestMarkup; ++depth) list += std::string(depth, ' ') + "- lamp.\n";
  EXPECT_EQ(read_document(list)->blocks.back().depth, kDeepestMarkup);
  EXPECT_THROW(read_document(list + std::string(kDeepestMarkup, ' ') + "- lamp.\n"), UsageError);
}

TEST(Document, GivesCleanTextForMutatedStatements) {
  const Words pieces = {"$",        "`",    "\\",     "{",     "^",  "\n",         "\xff",
                        "\xe2\x89", "\x1b", "<pre>",  "&#27;", "≤",  "(",          "**",
                        "\f",       "</p>", "<math>", "\t",    "개", "\nOutput\n", "\n```\n"};
  const Words pages = {kMarkdownPage, kKatexPaste, kSavedPage, kPrintout, kWholePage};
  std::mt19937 random(1);
  for (std::size_t round = 0; round < 500; ++round) {
    std::string text = pages[round % pages.size()];
    for (int edit = 0; edit < 6; ++edit) {
      const std::size_t at = random() % text.size();
      const std::size_t length = random() % 4;
      text.replace(at, length, pieces[random() % pieces.size()]);
    }
    const Document document = read_document(text).value_or(Document());
    for (const Document::Block& block : document.blocks) {
      for (const std::string& line : block.lines) {
        EXPECT_FALSE(line.empty() || contains(line, "\n")) << text;
        EXPECT_EQ(line, clean_characters(line)) << text;
      }
    }
  }
}

TEST(Document, GivesTheProseItsBracketsAndQuotes) {
  expect_inputs({{"It has $n, k (1 \\le n \\le 9)$.", "It has $n, k$ ($1 <= n <= 9$)."},
                 {"It has $n$ ($n \\le 9)$. It ends.", "It has $n$ ($n <= 9$). // It ends."},
                 {"It has $f(n)$ in ($[0, 9)$).", "It has $f(n)$ in ($[0, 9)$)."},
                 {"It is \"? $x$\" or not.", "It is \"? $x$\" or not."}});
}

}  // namespace
}  // namespace stress::statement
