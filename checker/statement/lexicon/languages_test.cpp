#include <gmock/gmock.h>

#include "statement/lexicon/lexicon.hpp"
#include "statement/statement.hpp"

namespace stress::statement {
namespace {

struct Wanted {
  const char* input;  // the section
  const char* sample;
  Words lines;  // that the notation has
};

std::string under_headings(const Words& headings, const std::string& input, const std::string& sample) {
  return "## " + headings[0] + "\n\n" + input + "\n\n## " + headings[1] + "\n\n?\n\n## " + headings[2] +
         "\n\n```\n" + sample + "```\n\n## " + headings[3] + "\n\n```\n0\n```\n";
}

void expect_readings(const Words& headings, std::initializer_list<Wanted> table) {
  for (const auto& [input, sample, lines] : table) {
    const std::string notation = read(under_headings(headings, input, sample), "task.md").format.notation();
    for (const std::string& line : lines)
      EXPECT_THAT('\n' + notation, testing::HasSubstr('\n' + line + '\n')) << input;
  }
}

const Words kKoreanHeadings{"입력", "출력", "예제 입력 1", "예제 출력 1"};

TEST(Languages, Korean) {
  expect_readings(kKoreanHeadings,
                  {{"첫째 줄에 상자의 개수 N이 주어진다. N은 2 이상 30만 이하의 정수이다. 다음 N개의 줄에 "
                    "상자의 무게가 주어진다. 무게는 700보다 작은 자연수이다.",
                    "2\n5\n5\n",
                    {"N", "N lines: a", "N >= 2", "N <= 30*10000", "a < 700", "a > 0"}},
                   {"첫째 줄에 돌의 수 N(1 ≤ N ≤ 40)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. 각 수는 "
                    "절댓값이 90을 넘지 않고, 중복되지 않는다.",
                    "3\n4 -1 7\n",
                    {"a[N]", "|a| <= 90", "a is distinct"}},
                   {"첫째 줄에 암호 S가 주어진다. S는 알파벳 대소문자로만 이루어져 있고, 최대 12글자이다.",
                    "aB\n",
                    {"S is a string of A-Za-z", "|S| <= 12"}},
                   {"두 자연수 A와 B가 주어진다. A는 60 이하이고, B는 A보다 작거나 같은 홀수이다.",
                    "9 3\n",
                    {"A B", "A <= 60", "B <= A", "B is odd"}}});
}

TEST(Languages, Japanese) {
  expect_readings(
      {"入力", "出力", "入力例 1", "出力例 1"},
      {{"1 行目には整数 $N$ が与えられる。2 行目には $N$ 個の整数 $A_i$ が与えられる。$N$ は $2$ 以上 $50$ "
        "以下である。$A_i$ は $99$ 未満の正整数で、相異なる。",
        "2\n4 1\n",
        {"A[N]", "N >= 2", "N <= 50", "A < 99", "A is distinct"}},
       {"文字列 $S$ が与えられる。$S$ は `o` と `x` のみからなる長さ $1$ 以上 $20$ 以下の文字列である。",
        "oo\n",
        {"S is a string of ox", "|S| <= 20"}}});
}

TEST(Languages, Chinese) {
  expect_readings(
      {"输入格式", "输出格式", "输入样例 1", "输出样例 1"},
      {{"第一行一个正整数 $n$，不超过 $80$。\n\n接下来 $n$ 行，每行两个整数 $x, y$，绝对值不超过 $500$。",
        "2\n1 2\n3 4\n",
        {"n lines: x y", "n <= 80", "|x| <= 500", "|y| <= 500"}},
       {"一行一个字符串 $s$，只包含小写字母，长度不超过 $30$。",
        "abc\n",
        {"s is a string of a-z", "|s| <= 30"}}});
}

TEST(Languages, Russian) {
  expect_readings(
      {"Входные данные", "Выходные данные", "Пример ввода", "Пример вывода"},
      {{"В первой строке дано число $n$ от $2$ до $70$. Во второй строке записаны $n$ различных целых чисел, "
        "не превосходящих $300$ по модулю.",
        "2\n8 3\n",
        {"a[n]", "n >= 2", "n <= 70", "|a| <= 300", "a is distinct"}},
       {"В единственной строке записано слово $s$ из строчных латинских букв. Длина $s$ не превышает $15$.",
        "abc\n",
        {"s is a string of a-z", "|s| <= 15"}}});
}

TEST(Languages, ASentenceIsUnreadUnlessAllOfItIsUnderstood) {
  const std::string known = "첫째 줄에 $N$이 주어진다. $N$은 1 이상 90 이하의 정수이다.";
  EXPECT_THAT(read(under_headings(kKoreanHeadings, known, "7\n"), "").unread, testing::IsEmpty());
  for (const std::string more : {"$N$은 행운의 수이다.", "$N$은 홀수가 아니다.", "$N$은 홀수일 수도 있다."}) {
    const Statement statement = read(under_headings(kKoreanHeadings, known + " " + more, "7\n"), "");
    EXPECT_FALSE(statement.format.check("8\n").violation);
    EXPECT_THAT(statement.unread, testing::ElementsAre(more));
  }
}

TEST(Languages, WhatTheSamplesShareIsPreferredAndNotImposed) {
  const Statement statement =
      read(under_headings(kKoreanHeadings,
                          "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수가 키 순서로 주어진다.",
                          "4\n2 3 3 8\n"),
           "");
  EXPECT_FALSE(statement.format.check("2\n3 2\n").violation);
  ASSERT_TRUE(statement.like_samples);
  EXPECT_TRUE(statement.like_samples->check("2\n3 2\n").violation);
}

TEST(Languages, AShortWordIsNotFoundInsideALongerOne) {
  EXPECT_EQ(number_words().all(tokens_of("두 정수")).size(), 1);
  EXPECT_THAT(number_words().all(tokens_of("모두 사이에 두고")), testing::IsEmpty());
}

}  // namespace
}  // namespace stress::statement
