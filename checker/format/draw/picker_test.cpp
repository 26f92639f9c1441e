// What the tape of a format is like for those who search and shrink it.

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "format/testing.hpp"
#include "shrink/subject.hpp"

namespace stress::format::testing {
namespace {

using Numbers = std::vector<std::int64_t>;
using Fails = std::function<bool(const Numbers&)>;

Numbers numbers_of(std::string_view text) {
  Numbers numbers;
  while (const auto number = to_number<std::int64_t>(take_token(text))) numbers.push_back(*number);
  return numbers;
}

class Failure : public shrink::TapeSubject {
 public:
  Failure(std::string_view notation, Fails fails)
      : format_(read_notation(notation).format), fails_(std::move(fails)) {}

  Numbers shrink(const std::string& input) {
    generate(format_.parse(input).value());
    best_ = text_;
    const std::vector<Draw> draws = recorder_.draws;
    shrink::shrink_tape({draws, input}, *this);
    return numbers_of(best_);
  }

  // The minima of the first few failing inputs.
  std::set<Numbers> minima() {
    constexpr int kInputs = 5;
    std::set<Numbers> minima;
    for (int seed = 0, found = 0; found < kInputs; ++seed) {
      const auto input = drawn(format_, style_of(format_, seed, 12, UINT64_MAX));
      if (!input || !fails_(numbers_of(*input))) continue;
      ++found;
      minima.insert(shrink(*input));
    }
    return minima;
  }

  std::optional<Printed> generate(std::span<const std::uint64_t> values) override {
    constexpr std::size_t kMostDraws = 10'000;
    recorder_ = Recorder({values.begin(), values.end()}, kMostDraws);
    try {
      text_ = format_.draw({}, recorder_).value_or("");
    } catch (const Recorder::Overrun&) {
      text_.clear();
    }
    return text_.empty() ? std::nullopt : std::optional(Printed{recorder_.draws, text_});
  }

  bool still_fails() override { return fails_(numbers_of(text_)); }
  void improved(const Printed& best) override { best_ = best.text; }

 private:
  Format format_;
  Fails fails_;
  Recorder recorder_;
  std::string text_;
  std::string best_;
};

TEST(FormatTape, ShrinksToTheNegativeNumberNearestZero) {
  const auto all_negative = [](const Numbers& in) { return *std::max_element(in.begin() + 1, in.end()) < 0; };
  EXPECT_EQ(Failure("n; a[n]; 1 <= n <= 1e5; -1e9 <= a <= 1e9", all_negative).minima(),
            (std::set<Numbers>{{1, -1}}));
}

TEST(FormatTape, ShrinksToTheLeastOverflow) {
  const auto overflows = [](const Numbers& in) { return std::reduce(in.begin() + 1, in.end()) > INT32_MAX; };
  EXPECT_EQ(Failure("n; a[n]; 1 <= n <= 2e5; 1 <= a <= 1e9", overflows).minima(),
            (std::set<Numbers>{{3, 147'483'648, 1'000'000'000, 1'000'000'000}}));
}

TEST(FormatTape, ShrinksATreeToItsShortestPathOfThree) {
  const auto is_no_star = [](const Numbers& in) {
    std::map<std::int64_t, std::int64_t> degrees;
    return std::none_of(in.begin() + 1, in.end(),
                        [&](std::int64_t vertex) { return ++degrees[vertex] == in[0] - 1; });
  };
  EXPECT_EQ(Failure("n; n-1 lines: u v; 2 <= n <= 2e5; 1 <= u < v <= n; u v is a tree", is_no_star).minima(),
            (std::set<Numbers>{{4, 1, 2, 1, 3, 2, 4}}));
}

TEST(FormatTape, ShrinksManyTestsToTheOneThatFails) {
  constexpr int kTests = 1000;
  const auto has_repeat = [](const Numbers& in) {
    for (auto n = in.begin() + 1; n != in.end(); n += *n + 1) {
      if (std::ssize(std::set(n + 1, n + 1 + *n)) < *n) return true;
    }
    return false;
  };
  std::string input = std::to_string(kTests) + "\n";
  for (int test = 0; test < kTests; ++test)
    input += test == 777 ? "4\n31 653 58 653\n" : test % 2 == 0 ? "1\n4\n" : "3\n9 8 7\n";
  EXPECT_EQ(Failure("t; t cases:; n; a[n]; 1 <= t <= 1e4; 1 <= n; sum n <= 2e5; 0 <= a <= 1000", has_repeat)
                .shrink(input),
            (Numbers{1, 2, 0, 0}));
}

TEST(FormatTape, ShrinksDistinctCardsWithTheirPlays) {
  // Each play takes the least greater card. The fault takes the one after the last that it took, if higher.
  const auto skips_a_card = [](const Numbers& in) {
    std::set<std::int64_t> cards(in.begin() + 3, in.begin() + 3 + in[1]);
    std::int64_t last = 0;
    bool goes_back = false;
    for (auto play = in.begin() + 3 + in[1]; play != in.end(); ++play) {
      const auto card = cards.upper_bound(*play);
      if (card == cards.end()) return false;
      goes_back = goes_back || *card < last;
      last = *card;
      cards.erase(card);
    }
    return goes_back;
  };
  for (const Numbers& minimum :
       Failure("N M K; c[M]; p[K]; 1 <= M <= N <= 4e6; 1 <= K <= min(M, 1e4); 1 <= c, p <= N; c is distinct",
               skips_a_card)
           .minima()) {
    EXPECT_EQ(minimum, (Numbers{3, 2, 2, 2, 3, 2, 1}));
  }
}

std::size_t count_inputs(std::string_view notation) {
  const Format format = read_notation(notation).format;
  std::set<std::string> inputs;
  for (Tape tape;; ++tape.back()) {
    Recorder recorder(tape);
    if (const auto input = format.draw({}, recorder)) inputs.insert(*input);
    std::vector<Draw>& draws = recorder.draws;
    while (!draws.empty() && draws.back().value == draws.back().max) draws.pop_back();
    if (draws.empty()) return inputs.size();
    tape.clear();
    for (const Draw& draw : draws) tape.push_back(draw.value);
  }
}

TEST(FormatTape, ReachesEveryInput) {
  EXPECT_EQ(count_inputs("n; a[n]; 1 <= n <= 4; a is a permutation"), 1 + 2 + 6 + 24);
  EXPECT_EQ(count_inputs("3 lines: u v; 1 <= u < v <= 4; u v is a tree"), 16 * 6);
  EXPECT_EQ(count_inputs("2 lines: u v; 1 <= u, v <= 3; u v is a tree"), 3 * 2 * 4);
  EXPECT_EQ(count_inputs("3 lines: u v; 1 <= u < v <= 4; u v is connected"), 16 * 6);
  EXPECT_EQ(count_inputs("2 lines: u v; 1 <= u, v <= 3; u v is acyclic"), 6 * 5);
  EXPECT_EQ(count_inputs("a[3]; -2 <= a <= 2; a is increasing"), 10);
  EXPECT_EQ(count_inputs("n; a[n]; 1 <= n, a; sum a = 5"), 16);
  EXPECT_EQ(count_inputs("n m; m lines: u v; 1 <= n <= 2; 0 <= m <= 1; 1 <= u < v <= n"), 3);
  EXPECT_EQ(count_inputs("s; s is balanced; |s| = 6"), 5);
}

}  // namespace
}  // namespace stress::format::testing
