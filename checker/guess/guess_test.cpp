#include "guess/guess.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <sstream>

#include "format/notation.hpp"
#include "util/error.hpp"

namespace stress::guess {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

struct FakeWitnesses : Witnesses {
  std::function<long(std::istream&)> reference;  // it fails if the input ends too soon
  std::string validator;                         // in the short notation

  std::optional<std::string> answer(const std::string& input) override {
    if (!reference) return std::nullopt;
    std::istringstream stream(input);
    const long result = reference(stream);
    return stream ? std::optional(std::to_string(result)) : std::nullopt;
  }

  bool accepts(const std::string& input) override {
    return !validator.empty() && !format::read_notation(validator).format.check(input).violation;
  }
};

std::string guessed(const Words& samples, FakeWitnesses witnesses = {}) {
  const std::string notation = guess_notation(samples, witnesses);
  const format::Format format = format::read_notation(notation).format;
  for (const std::string& sample : samples) EXPECT_FALSE(format.check(sample).violation) << notation;
  return notation;
}

long sum_of_next(std::istream& stream, long count) {
  long sum = 0;
  for (long value = 0; count-- > 0 && stream >> value;) sum += value;
  return sum;
}

TEST(Guess, FindsTheSimplestLayout) {
  const std::pair<const char*, const char*> expected[] = {
      {"5\n3 1 4 1 7\n", "n\na[n]\n"},
      {"2\n3\n1 2 2\n2\n5 1\n", "t\nt cases:\n  n\n  a[n]\n"},
      {"2\n1 2\n3\n4 4 1\n0\n", "cases until \"0\":\n  n\n  a[n]\n"},
      {"3\n7\n3 8\n8 1 0\n", "n\nn lines with i: a[i]\n"},
      {"3\n2 7 7\n1 9\n4 8 6 6 5\n", "n\nn lines: m a[m]\n"},
      {"3 4\n5 1 5\n1 2 3\n2 1\n1 1 3\n2 2\n", "n m\na[n]\nm lines: 1 b c | 2 d\n"},
      {"3\n30 0\n8 2\n1 2\n1 3\n7 5\n2 5\n4 6\n1 7\n3 3\n9 1\n", "t\nt cases:\n  x n\n  n lines: a b\n"},
      {"3\nto be\nor\nnot so\n", "n\nn lines: s\n"},
      {"2 2\n! 1 2 9\n? 1 2\n4 3\n! 1 2 7\n? 2 3\n? 1 3\n0 0\n", "cases until \"0 0\":\n"},
      {"2 4\n0110\n1000\n", "n m\nn lines: s\n"}};
  for (const auto& [sample, layout] : expected) EXPECT_THAT(guessed({sample}), StartsWith(layout));
}

TEST(Guess, WhatTheReferenceReadsSettlesTheLayout) {
  const Words sample{"3\n4 1 2\n1 9 5\n2 5 5\n"};
  FakeWitnesses witnesses;
  witnesses.reference = [](std::istream& in) { return sum_of_next(in, 3 * sum_of_next(in, 1)); };
  EXPECT_THAT(guessed(sample, witnesses), StartsWith("n\nn lines: a b c\n"));
  witnesses.reference = [](std::istream& in) {
    const long n = sum_of_next(in, 1);
    return sum_of_next(in, n * n);
  };
  EXPECT_THAT(guessed(sample, witnesses), StartsWith("n\nn lines: a[n]\n"));
}

TEST(Guess, KeepsWhatAllSamplesShare) {
  EXPECT_THAT(guessed({"6\n1 2\n2 3\n4 2\n5 4\n6 1\n"}), HasSubstr("a b is a tree"));
  EXPECT_THAT(guessed({"5\n2 2 7 8 30\n"}), HasSubstr("a is sorted"));
  EXPECT_THAT(guessed({"5\n2 2 7 8 30\n", "2\n9 4\n"}), Not(HasSubstr("sorted")));
  EXPECT_THAT(guessed({"3 4\n0 1 2 2\n1 0 2 1\n2 1 0 0\n"}), HasSubstr("a < n"));
  EXPECT_THAT(guessed({"2\n1d6\n2d4+1\n"}), HasSubstr(R"(1d5 1d6 "2d1+1" "2d2+1" "2d3+1" "2d4+1")"));
  EXPECT_THAT(guessed({"3 4\nS..#\n.#..\n..#.\n"}), HasSubstr("sum count(s, \"S\") = 1"));
  EXPECT_THAT(guessed({"4\n0 1 2 2\n1 0 5 3\n2 5 0 1\n2 3 1 0\n"}), HasSubstr("a[i][j] = a[j][i]"));
}

TEST(Guess, DrawsTiesUnlessTheReferenceRefusesThem) {
  const Words sample{"3\n1 9\n7 2\n4 6\n"};
  EXPECT_THAT(guessed(sample), Not(HasSubstr("!=")));
  FakeWitnesses witnesses;
  witnesses.reference = [](std::istream& in) {
    for (long lines = sum_of_next(in, 1); lines-- > 0;) {
      if (const long left = sum_of_next(in, 1); left == sum_of_next(in, 1)) in.setstate(std::ios::failbit);
    }
    return 0L;
  };
  EXPECT_THAT(guessed(sample, witnesses), HasSubstr("a != b"));
}

TEST(Guess, AValidatorGivesTheBoundsAndOverrulesChance) {
  FakeWitnesses witnesses;
  witnesses.validator = "n; a[n]; 1 <= n <= 12; 10 <= a <= 273; a is sorted";
  EXPECT_EQ(guessed({"4\n11 13 17 19\n"}, witnesses), "n\na[n]\n1 <= n <= 12\n10 <= a <= 273\na is sorted\n");
}

TEST(Guess, SaysWhyThereIsNone) {
  EXPECT_THROW(guessed({"\n"}), UsageError);
  EXPECT_THROW(guessed({"9 9\n", "7 7 7\n7\n7 7 7 7 7\n"}), UsageError);
}

}  // namespace
}  // namespace stress::guess
