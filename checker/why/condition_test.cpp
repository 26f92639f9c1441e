#include "why/condition.hpp"

#include <gmock/gmock.h>

#include "format/notation.hpp"
#include "runtime/dice.hpp"
#include "why/nearest_pass.hpp"

namespace stress::why {
namespace {

using List = std::vector<int>;

format::Format list_with_k() {
  return format::read_notation("n k\na[n]\n1 <= n <= 6\n1 <= k, a <= 12\n").format;
}

Examples examples_where(const std::function<bool(int, const List&)>& fails) {
  Dice dice(5);
  Examples examples;
  while (examples.size() < 800) {
    const int k = 1 + static_cast<int>(dice.below(12));
    List list(1 + dice.below(6));
    std::string input = fmt::format("{} {}\n", list.size(), k);
    for (int& value : list) input += fmt::format("{} ", value = 1 + static_cast<int>(dice.below(12)));
    const bool failed = fails(k, list);
    if (failed || !examples.empty())
      examples.push_back({.subject = {.input = input}, .fails = failed, .is_drawn = true});
  }
  return examples;
}

std::string condition_where(const std::function<bool(int, const List&)>& fails) {
  const auto condition = find_condition(examples_where(fails), list_with_k());
  return condition ? condition->text : "none";
}

TEST(Condition, IsTheSimplestThatSetsFailuresApart) {
  EXPECT_EQ(condition_where([](int, const List& a) { return a.size() == 1; }), "n = 1");
  EXPECT_EQ(condition_where([](int k, const List& a) { return has(a, k); }), "some a = k");
  EXPECT_EQ(
      condition_where([](int, const List& a) { return std::set(a.begin(), a.end()).size() < a.size(); }),
      "a is not distinct");
  EXPECT_EQ(condition_where([](int k, const List&) { return k >= 9; }), "k >= 9");
  EXPECT_THAT(condition_where([](int k, const List& a) { return k % 2 == 0 && !std::ranges::is_sorted(a); }),
              testing::AnyOf("k is even and a is not sorted", "a is not sorted and k is even"));
}

TEST(Condition, IsNoneWhereChanceDecides) {
  for (const std::uint64_t seed : {1, 2, 3})
    EXPECT_EQ(condition_where([dice = Dice(seed)](int, const List&) mutable { return dice.one_in(5); }),
              "none");
}

TEST(Condition, CountsOnlyCasesThatItWasNotChosenOn) {
  const auto condition =
      find_condition(examples_where([](int k, const List&) { return k >= 9; }), list_with_k());
  EXPECT_NEAR(static_cast<double>(condition->inside.cases + condition->outside.cases), 400, 1);
  EXPECT_EQ(condition->inside.failing, condition->inside.cases);
  EXPECT_EQ(condition->outside.failing, 0U);
}

TEST(Condition, KnowsTheLastDigitOfALargeAnswer) {
  Examples examples = examples_where([dice = Dice(1)](int, const List&) mutable { return dice.one_in(2); });
  std::uint64_t answer = 1'000'000'000'000'000'000;
  for (Example& example : examples)
    example.subject.answer = std::to_string((answer += 2) + (example.fails ? 1 : 0));
  EXPECT_EQ(find_condition(examples, list_with_k()).value().text, "the answer is odd");
}

TEST(NearestPass, IsNoneWhereAllDifferEverywhere) {
  const auto of = [](const char* token) { return join(Words(100, token), " "); };
  const Examples examples{{.subject = {.input = of("1")}, .fails = true}, {.subject = {.input = of("2")}}};
  EXPECT_FALSE(nearest_pass(examples, std::nullopt));
}

TEST(NearestPass, DiffersLeastAndSaysHow) {
  Examples examples{{.subject = {.input = "2 3\n4 5\n"}, .fails = true}};
  for (const char* input : {"1 3\n4\n", "2 3\n4 9\n", "2 3\n4 6\n", "2 4\n5 5\n"})
    examples.push_back({.subject = {.input = input}});
  const auto pass = nearest_pass(examples, list_with_k());
  EXPECT_EQ(pass->input, "2 3\n4 6\n");
  EXPECT_EQ(pass->difference, "a[2] is 6 instead of 5");
}

}  // namespace
}  // namespace stress::why
