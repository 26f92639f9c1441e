#include "store/pairing.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

// "INPUT=ANSWER" for each case.
std::string pairs_among(std::string_view names) {
  std::vector<SampleFile> files;
  for (const std::string_view name : split(names, ' ')) files.push_back({name, name});
  Words pairs;
  for (const StoredCase& stored : pair_files(files).cases)
    pairs.push_back(stored.input.name.string() + "=" + (stored.answer ? stored.answer->name.string() : ""));
  return join(pairs, " ");
}

TEST(Pairing, KnowsTheLayoutsOfToolsAndJudges) {
  for (const std::string pair :
       {"1.in=1.out", "1.IN=1.ANS", "input1.txt=output1.txt", "in1=out1", "in/a.txt=out/a.txt", "01=01.a",
        "sample-1.in=sample-1.out", "A_input0.txt=A_output0.txt", "in1.txt=ans1.txt", "in_1.txt=out_1.txt",
        "input/input00.txt=output/output00.txt", "sum.in.3=sum.out.3", "2.in.txt=2.out.txt", "1/in=1/out",
        "in/out_of_range.txt=out/out_of_range.txt", "SampleInput1.txt=SampleOutput1.txt", "7.dat=7.ans"})
    EXPECT_EQ(pairs_among(replace_all(pair, "=", " ")), pair);
}

TEST(Pairing, KeepsSimilarNamesApart) {
  EXPECT_EQ(pairs_among("in1 in01 in10 out10 out1"), "in1=out1 in10=out10");
  EXPECT_EQ(pairs_among("fan_in.in fan_out.in fan_out.out"), "fan_in.in= fan_out.in=fan_out.out");
  EXPECT_EQ(pairs_among("1 1.in 1.out"), "1.in=1.out");
}

TEST(Pairing, PrefersWhatIsExpectedToWhatWasPrinted) {
  EXPECT_EQ(pairs_among("input1.txt output1.txt expected_output1.txt"), "input1.txt=expected_output1.txt");
  EXPECT_EQ(pairs_among("G1.in G1.out G1_correct.out"), "G1.in=G1_correct.out");
  EXPECT_EQ(pairs_among("1.in 1.ans 1.out"), "1.in=1.ans");
  EXPECT_EQ(pairs_among("1.in 1.out 1.sol"), "1.in=1.sol");
  EXPECT_EQ(pairs_among("1.in 1.out expected1.txt"), "1.in=expected1.txt");
  EXPECT_EQ(pairs_among("in/1.in out/1.out expected/1.out"), "in/1.in=expected/1.out");
  EXPECT_EQ(pairs_among("wrong_answer.in wrong_answer.out wrong_answer.sol"),
            "wrong_answer.in=wrong_answer.sol");
}

TEST(Pairing, CallsNoOldOutputAStray) {
  EXPECT_TRUE(pair_files({{"1.in", "1.in"}, {"1.ans", "1.ans"}, {"1.out", "1.out"}}).strays.empty());
}

TEST(Pairing, TakesAnInputOfCompetiTestWithoutItsOutput) {
  EXPECT_EQ(pairs_among("B_input0.txt B_input.txt"), "B_input0.txt=");
}

TEST(Pairing, LeavesProgramsAlone) { EXPECT_EQ(pairs_among("a a.out in1.cpp out1.cpp input2.txt"), ""); }

}  // namespace
}  // namespace stress
