#include "store/input_printer.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "os/process.hpp"
#include "runtime/dice.hpp"

namespace stress {
namespace {

std::string times_over(std::string_view piece, std::size_t times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

TEST(InputPrinter, WritesRunsAndProgressionsAsLoops) {
  std::string path = "100000\n";
  for (int i = 1; i < 100'000; ++i) path += fmt::format("{} {}\n", i, 100'001 - 2 * i);
  EXPECT_EQ(python_that_prints("200000\n" + times_over("7 ", 199'999) + "7\n"),
            "print(\"200000\\n\", end=\"\")\nprint(\"7 \" * 199999, end=\"\")\nprint(\"7\\n\", end=\"\")\n");
  EXPECT_EQ(python_that_prints(path),
            "print(\"100000\", end=\"\")\n"
            "print(\"\".join(f\"\\n{1 + i} {99999 - 2 * i}\" for i in range(99999)), end=\"\")\n"
            "print(\"\\n\", end=\"\")\n");
}

TEST(InputPrinter, NestsTheLoopsOfAGrid) {
  const std::string rows = times_over(".#", 500) + "\n" + times_over("#.", 500) + "\n";
  const auto program = python_that_prints("1000 1000\n" + times_over(rows, 500));
  ASSERT_TRUE(program);
  EXPECT_LT(program->size(), 300) << *program;
}

TEST(InputPrinter, HasNothingForNoiseOrOtherAlphabets) {
  Dice dice(1);
  std::string noise;
  for (int i = 0; i < 50'000; ++i) noise += fmt::format("{} ", dice.below(1000));
  EXPECT_EQ(python_that_prints(noise), std::nullopt);
  EXPECT_EQ(python_that_prints(times_over("é", 1000)), std::nullopt);
}

std::string regular_text(Dice& dice, int depth) {
  constexpr std::string_view kScraps[] = {
      " ", "\n", "0", "00", "-", "-0", "7", "{i}", "\"", "\\", "%d", "\t", "ab", "'", "99999999999999999999"};
  constexpr std::int64_t kTerms[] = {0, 1, -1, -50, 107'897, 999'999'999'999'999'990, -7'000'000'000'000'000};
  std::string text;
  for (std::uint64_t parts = 1 + dice.below(3); parts > 0; --parts) {
    const std::uint64_t kind = dice.below(depth > 0 ? 3 : 2);
    const std::string_view scrap = dice.pick(kScraps);
    const std::int64_t start = dice.pick(kTerms);
    const std::int64_t step = dice.pick(kTerms) % 10'000'000'000'000'000;
    if (kind == 0) text += scrap;
    for (std::int64_t i = 0; kind == 1 && i < 25; ++i)
      text += fmt::format("{} {}\n", start + step * i, scrap);
    if (kind != 2) continue;
    const std::string turn = regular_text(dice, depth - 1);
    text += times_over(turn, 2 + dice.below(5));
  }
  return text;
}

TEST(InputPrinter, PrintsExactlyItsText) {
  constexpr int kTexts = 100;
  Dice dice(2);
  Words command{"/usr/bin/env", "python3", "-c", "import sys\nfor program in sys.argv[1:]: exec(program)"};
  std::string texts;
  for (int round = 0; round < kTexts; ++round) {
    const std::string text = regular_text(dice, 1);
    if (const auto program = python_that_prints(text)) {
      command.push_back(*program);
      texts += text;
    }
  }
  EXPECT_GE(command.size(), kTexts * 9 / 10);
  const os::Captured printed = os::capture(command, std::chrono::minutes(1));
  EXPECT_TRUE(printed.succeeded);
  EXPECT_TRUE(printed.output == texts);
}

}  // namespace
}  // namespace stress
