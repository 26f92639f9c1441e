#include <gtest/gtest.h>

#include <array>
#include <map>
#include <numeric>
#include <set>

#include "shrink/model.hpp"
#include "shrink/trials.hpp"

namespace stress::shrink::model {
namespace {

constexpr std::uint64_t kSeeds = 20;

// The default budget pays for about this many runs of a Python generator.
constexpr std::size_t kAffordableRuns = 3000;

void expect_minimum(const Problem& problem, const std::function<bool(const Numbers&)>& is_minimum) {
  std::size_t generated = 0;
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    const Result result = Subject(problem).shrink(seed);
    EXPECT_TRUE(is_minimum(result.input)) << "seed " << seed << ": " << testing::PrintToString(result.input);
    generated += result.generated;
  }
  EXPECT_LE(generated / kSeeds, kAffordableRuns);
}

void expect_one_of(const Problem& problem, const std::set<Numbers>& minima) {
  expect_minimum(problem, [&](const Numbers& input) { return minima.contains(input); });
}

Numbers join(std::initializer_list<Numbers> parts) {
  Numbers all;
  for (const Numbers& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

// n, then n values in 1..highest.
auto array_of(std::int64_t shortest, std::int64_t longest, std::int64_t highest) {
  return [=](Source& source) {
    Numbers input = {source.between(shortest, longest)};
    for (std::int64_t i = 0; i < input[0]; ++i) input.push_back(source.between(1, highest));
    return input;
  };
}

bool has_falling_triple(const Numbers& in) {
  for (auto middle = in.begin() + 2; middle + 1 < in.end(); ++middle) {
    if (*std::max_element(in.begin() + 1, middle) > *middle &&
        *middle > *std::min_element(middle, in.end())) {
      return true;
    }
  }
  return false;
}

TEST(TapeShrinker, FindsTheLeastFallingTriple) {
  expect_one_of({array_of(1, 60, 1000), has_falling_triple}, {{3, 3, 2, 1}});
}

TEST(TapeShrinker, SeesThroughRawWords) {
  const auto generate = [](Source& source) {
    Numbers input = {source.word() % 60 + 1};
    for (std::int64_t i = 0; i < input[0]; ++i) input.push_back(source.word() % 1000 + 1);
    return input;
  };
  expect_one_of({generate, has_falling_triple}, {{3, 3, 2, 1}});
}

TEST(TapeShrinker, FindsTheLeastSumThatOverflows) {
  const auto fails = [](const Numbers& in) {
    return std::accumulate(in.begin() + 1, in.end(), std::int64_t{0}) > INT32_MAX;
  };
  expect_one_of({array_of(1, 50, 1'000'000'000), fails}, {{3, 147'483'648, 1'000'000'000, 1'000'000'000}});
}

TEST(TapeShrinker, TriesSmallValuesOneByOne) {
  for (const std::ptrdiff_t repeats : {1, 2}) {
    const auto fails = [=](const Numbers& in) {
      return std::any_of(in.begin() + 1, in.end(), [&](std::int64_t v) {
        return (v == 6 || v == 14 || v > 30) && std::count(in.begin() + 1, in.end(), v) >= repeats;
      });
    };
    expect_one_of({array_of(1, 20, 100), fails}, {join({{repeats}, Numbers(repeats, 6)})});
  }
  const auto fails = [](const Numbers& in) { return in[1] % 97 == 90; };
  expect_one_of({array_of(1, 1, 1'000'000), fails}, {{1, 90}});
}

// n, then n of the numbers from 1 to `population`, as Python's sample picks them.
Numbers sample_of(Source& source, std::int64_t n, std::int64_t population) {
  Numbers input(population + 1);
  std::iota(input.begin(), input.end(), 0);
  for (std::int64_t i = 1; i <= n; ++i) std::swap(input[i], input[source.between(i, population)]);
  input.resize(n + 1);
  input[0] = n;
  return input;
}

TEST(TapeShrinker, KeepsTheItemsOfASample) {
  const auto fails = [](const Numbers& in) {
    return std::count_if(in.begin() + 1, in.end(), [](std::int64_t v) { return v == 37 || v == 73; }) == 2;
  };
  expect_one_of({[](Source& source) { return sample_of(source, source.between(1, 90), 100); }, fails},
                {{2, 37, 73}, {2, 73, 37}});
}

TEST(TapeShrinker, ShortensASampleOfEverything) {
  const auto generate = [](Source& source) {
    const std::int64_t n = source.between(1, 300);
    return sample_of(source, n, n);
  };
  expect_one_of({generate, has_falling_triple}, {{3, 3, 2, 1}});
}

TEST(TapeShrinker, MovesToABranchWithASmallerFailure) {
  const auto generate = [](Source& source) {
    const std::int64_t style = source.between(0, 2);
    if (style == 0) return array_of(12, 20, 1000)(source);
    if (style == 2) return array_of(80, 90, 1000)(source);
    Numbers input = {source.between(1, 5)};
    for (std::int64_t i = 0; i < input[0]; ++i) input.push_back(source.between(1, 5));
    return input;
  };
  const auto fails = [](const Numbers& in) {
    return in[0] > 10 ? in.back() > 900 : in[0] > 2 && has_falling_triple(in);
  };
  expect_one_of({generate, fails}, {{3, 3, 2, 1}});
}

TEST(TapeShrinker, FindsTheLeastLength) {
  expect_one_of({array_of(1, 5000, 9), [](const Numbers& in) { return in[0] >= 5; }}, {{5, 1, 1, 1, 1, 1}});
}

TEST(TapeShrinker, DeletesFromEveryArrayOfACount) {
  const auto generate = [](Source& source) {
    Numbers input = {source.between(1, 200)};
    for (std::int64_t i = 0; i < 2 * input[0]; ++i) input.push_back(source.between(0, 99));
    return input;
  };
  const auto fails = [](const Numbers& in) {
    for (std::int64_t i = 1; i <= in[0]; ++i) {
      if (in[i] == 37 && in[i + in[0]] == 73) return true;
    }
    return false;
  };
  expect_one_of({generate, fails}, {{1, 37, 73}});
}

TEST(TapeShrinker, KeepsATreeATree) {
  const auto generate = [](Source& source) {
    Numbers input = {source.between(1, 200)};
    for (std::int64_t v = 2; v <= input[0]; ++v) input.insert(input.end(), {source.between(1, v - 1), v});
    return input;
  };
  const auto fails = [](const Numbers& in) {
    std::map<std::int64_t, int> degree;
    return std::any_of(in.begin() + 1, in.end(), [&](std::int64_t v) { return ++degree[v] == 3; });
  };
  expect_one_of({generate, fails}, {{4, 1, 2, 1, 3, 1, 4}});
}

TEST(TapeShrinker, KeepsAPermutationAPermutation) {
  for (const bool upward : {true, false}) {
    const auto generate = [=](Source& source) {
      Numbers order(source.between(1, 80));
      std::iota(order.begin(), order.end(), 0);
      source.shuffle(order.begin(), order.end(), upward);
      return order;
    };
    const auto fails = [](const Numbers& in) {
      return std::any_of(in.begin(), in.end(), [&](std::int64_t i) { return in[in[i]] != i; });
    };
    expect_one_of({generate, fails}, {{1, 2, 0}, {2, 0, 1}});
  }
}

TEST(TapeShrinker, DeletesWholeTests) {
  for (const bool one_site : {false, true}) {
    const auto generate = [=](Source& source) {
      Numbers input = {source.between(1, 30, 0)};
      for (std::int64_t test = 0; test < input[0]; ++test) {
        input.push_back(source.between(1, 20, one_site ? 0 : 1));
        for (auto left = input.back(); left > 0; --left)
          input.push_back(source.between(0, 2, one_site ? 0 : 2));
      }
      return input;
    };
    // The set of letters is never cleared between tests.
    const auto fails = [](const Numbers& in) {
      std::set<std::int64_t> seen;
      for (auto at = in.begin() + 1; at != in.end(); at += *at + 1) {
        const std::set own(at + 1, at + 1 + *at);
        seen.insert(own.begin(), own.end());
        if (seen.contains(0) && seen.contains(2) && !(own.contains(0) && own.contains(2))) return true;
      }
      return false;
    };
    expect_one_of({generate, fails}, {{2, 1, 0, 1, 2}});
  }
}

// The problem draw: serving the plays in ascending order changes the answers.
bool order_of_plays_matters(const Numbers& in) {
  const auto plays = in.begin() + 3 + in[1];
  const auto answers = [&](const std::vector<std::size_t>& turns) {
    std::set cards(in.begin() + 3, plays);
    Numbers replies(turns.size());
    for (const std::size_t turn : turns)
      replies[turn] = cards.extract(cards.upper_bound(plays[turn])).value();
    return replies;
  };
  std::vector<std::size_t> turns(in[2]);
  std::iota(turns.begin(), turns.end(), 0);
  const Numbers expected = answers(turns);
  std::stable_sort(turns.begin(), turns.end(), [&](auto a, auto b) { return plays[a] < plays[b]; });
  return answers(turns) != expected;
}

void expect_least_draw(Numbers (*generate)(Source&)) {
  expect_one_of({generate, order_of_plays_matters}, {{4, 2, 2, 3, 4, 2, 1}, {4, 2, 2, 4, 3, 2, 1}});
}

TEST(TapeShrinker, CopesWithARejectionLoopAndOneSite) {
  expect_least_draw([](Source& source) {
    const auto draw = [&](std::int64_t low, std::int64_t high) { return source.between(low, high); };
    const std::int64_t n = draw(2, 100);
    const std::int64_t m = draw(1, std::min<std::int64_t>(n - 1, 30));
    std::set<std::int64_t> left;
    while (std::ssize(left) < m) left.insert(draw(2, n));
    Numbers cards(left.begin(), left.end());
    Numbers plays(draw(1, m));
    for (std::int64_t& play : plays) {
      play = draw(1, *left.rbegin() - 1);
      left.erase(left.upper_bound(play));
    }
    source.shuffle(cards.begin(), cards.end());
    return join({{n, m, std::ssize(plays)}, cards, plays});
  });
}

TEST(TapeShrinker, FindsTheLeastCounterexampleOfDraw) {
  expect_least_draw([](Source& source) {
    const auto draw = [&](std::int64_t low, std::int64_t high) { return source.between(low, high); };
    const std::int64_t style = draw(0, 3);
    const std::int64_t n = draw(2, std::array{8, 12, 30, 200}[draw(0, 3)]);
    const std::int64_t k = draw(1, n - 1);
    const std::int64_t m = draw(k, n);
    Numbers cards(n);
    std::iota(cards.begin(), cards.end(), 2);
    cards.back() = 1;
    Numbers plays(k);
    for (std::int64_t i = 0; i < k; ++i) {
      std::swap(cards[i], cards[draw(i, n - 2)]);
      plays[i] =
          draw(style == 3 && cards[i] > 2 ? cards[i] - 2 : 1, std::min(cards[i] - 1, style == 2 ? 3 : n));
    }
    for (std::int64_t i = k; i < m && m < n; ++i) std::swap(cards[i], cards[draw(i, n - 1)]);
    cards.resize(m);
    source.shuffle(cards.begin(), cards.end());
    return join({{n, m, k}, cards, plays});
  });
}

Numbers relabelled_tree(Source& source) {
  const auto draw = [&](std::int64_t low, std::int64_t high) { return source.between(low, high); };
  const std::int64_t shape = draw(0, 4);
  const std::int64_t n = draw(1, std::array{8, 16, 40}[draw(0, 2)]);
  std::vector<std::pair<std::int64_t, std::int64_t>> edges;
  for (std::int64_t v = 1; v < n; ++v) {
    if (shape < 3) {
      edges.emplace_back(draw(shape == 1 && v > 3 ? v - 3 : 0, shape == 2 && v > 3 ? 2 : v - 1), v);
    } else {
      edges.emplace_back(shape == 3 ? (v - 1) / 2 : v - 1, v);
    }
  }
  Numbers labels(n);
  std::iota(labels.begin(), labels.end(), 1);
  source.shuffle(labels.begin() + 1, labels.end());
  source.shuffle(edges.begin(), edges.end());
  Numbers input = {n};
  for (auto [u, v] : edges) {
    if (draw(0, 1) == 1) std::swap(u, v);
    input.insert(input.end(), {labels[u], labels[v]});
  }
  return input;
}

struct Leads {
  std::int64_t optimal;
  std::int64_t highest;
  std::int64_t lowest;
  bool misjudged = false;  // somewhere in the subtree, a helpful opponent changes the winner
};

Leads leads(const Numbers& in, std::int64_t v, std::int64_t parent) {
  std::optional<Leads> best;
  for (std::size_t i = 1; i < in.size(); ++i) {
    const std::int64_t child = in[i % 2 == 1 ? i + 1 : i - 1];
    if (in[i] != v || child == parent) continue;
    const Leads reply = leads(in, child, v);
    const Leads own = {v - reply.optimal, v - reply.lowest, v - reply.highest};
    const Leads other = best.value_or(own);
    best = Leads{std::max(own.optimal, other.optimal), std::max(own.highest, other.highest),
                 std::min(own.lowest, other.lowest), reply.misjudged || other.misjudged};
  }
  Leads result = best.value_or(Leads{v, v, v});
  result.misjudged |= (result.optimal >= 0) != (result.highest >= 0);
  return result;
}

TEST(TapeShrinker, FindsTheLeastCounterexampleOfTree) {
  expect_minimum({relabelled_tree, [](const Numbers& in) { return leads(in, 1, 0).misjudged; }},
                 [](const Numbers& in) { return in[0] == 4; });
}

TEST(TapeShrinker, CutsAMillionDrawsInAFewSuccesses) {
  const auto fails = [](const Numbers& in) {
    return std::find(in.begin() + 1, in.end(), 777'777) != in.end();
  };
  const Result result = Subject({array_of(1, 1'100'000, 1'000'000), fails}).shrink(3, 1'000'000);
  EXPECT_EQ(result.input, (Numbers{1, 777'777}));
  EXPECT_LE(result.failed, 15U);
  EXPECT_LE(result.judged, 400U);
}

TEST(TapeShrinker, CutsALongListWhoseLateDrawsHaveNoSite) {
  constexpr std::size_t kDraws = 20'000;
  const auto generate = [](Source& source) {
    Numbers input = {source.between(1, 12'000)};
    for (std::int64_t i = 0; i < input[0]; ++i) {
      const bool has_sites = i < 5000;
      input.push_back(source.between(1, 10'000, has_sites ? 1 : 0));
      input.push_back(source.between(input.back(), 10'000, has_sites ? 2 : 0));
    }
    return input;
  };
  const auto fails = [](const Numbers& in) {
    int found = 0;
    for (std::size_t i = 1; i < in.size(); i += 2) found += in[i] == 7777 ? 1 : 0;
    return found >= 2;
  };
  const Result result = Subject({generate, fails}).shrink(1, kDraws);
  EXPECT_EQ(result.input, (Numbers{2, 7777, 7777, 7777, 7777}));
  EXPECT_LE(result.drawn, 10 * kDraws);
}

TEST(TapeShrinker, DropsAListThatDoesNotMatterFirst) {
  constexpr std::size_t kDraws = 30'000;
  const auto generate = [](Source& source) {
    Numbers input = {source.between(1, 20'000)};
    input.push_back(source.between(1, 20'000));
    for (std::int64_t i = 0; i < input[0]; ++i) input.push_back(source.between(1, 10'000));
    for (std::int64_t i = 0; i < input[1]; ++i) input.push_back(source.between(1, 9));
    return input;
  };
  const auto fails = [](const Numbers& in) { return std::count(in.begin() + 2, in.end(), 7777) >= 2; };
  const Result result = Subject({generate, fails}).shrink(1, kDraws);
  EXPECT_EQ(result.input, (Numbers{2, 1, 7777, 7777, 1}));
  EXPECT_LE(result.drawn, 12 * kDraws);
}

TEST(TapeShrinker, NeedsFewSuccessesWhenOnlySizeMatters) {
  const auto too_slow = [](const Numbers& in) { return in[0] >= 300; };
  const Result result = Subject({array_of(1, 20'000, 1000), too_slow}).shrink(1);
  EXPECT_EQ(result.input, join({{300}, Numbers(300, 1)}));
  EXPECT_LE(result.failed, 12U);
}

TEST(Trials, TakeTheFirstOfSeveralThatImprovesAndJudgeAPassOnlyOnce) {
  Numbers judged;
  const auto fails = [&](const Numbers& in) { return judged.emplace_back(in[0]) >= 3; };
  Subject subject({[](Source& source) { return Numbers{source.between(0, 99) / 10}; }, fails});
  Trials trials(subject.generate(Values{70}).value(), subject);
  EXPECT_FALSE(trials.attempt_any({{10}, {90}, {11}, {10}}));
  EXPECT_TRUE(trials.attempt_any({{12}, {20}, {50}, {30}}));
  EXPECT_EQ(trials.values(), Values{50});
  EXPECT_EQ(std::ranges::count(judged, 1), 1);
  EXPECT_EQ(std::set(judged.begin(), judged.end()), (std::set<std::int64_t>{1, 2, 5}));
}

TEST(TapeShrinker, LeavesAGeneratorWithoutDraws) {
  const Result result =
      Subject({[](Source&) { return Numbers{7}; }, [](const Numbers&) { return true; }}).shrink(1);
  EXPECT_EQ(result.input, Numbers{7});
  EXPECT_EQ(result.judged, 0U);
}

}  // namespace
}  // namespace stress::shrink::model
