#include "judge/attacks/attacks.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "judge/attacks/colliding_keys.hpp"
#include "judge/attacks/twins.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

using testing::ElementsAre;

bool is_attacked_by(std::string_view source, std::string_view language, std::string_view name) {
  return std::ranges::any_of(attacks_on(std::array{Clues(source, language)}),
                             [&](const auto& attack) { return contains(attack->advice, name); });
}

std::size_t fullest_bucket(const format::Integers& keys) {
  std::unordered_set<std::int64_t> table;
  for (const std::int64_t key : keys) table.insert(key);
  return table.bucket_size(table.bucket(keys.back()));
}

// Modulo 2^64 if the modulus is 0.
std::uint64_t polynomial_hash(const format::Integers& row, std::uint64_t base, std::uint64_t modulus) {
  std::uint64_t sum = 0;
  for (const std::int64_t bit : row) {
    sum = sum * base + (bit == 0 ? 'a' : 'z');
    if (modulus > 0) sum %= modulus;
  }
  return sum;
}

TEST(Clues, WorkOutConstantsOutsideCommentsAndStrings) {
  const Clues cpp(R"(#define N 200'005
    const ll MOD = (ll)1e9 + 7, B = 131, BIG = (1LL << 61) - 1;  // 77
    int f() { puts("55"); h = (h * B + 0x20) % MOD; return 1e300; })",
                  "cpp");
  EXPECT_THAT(cpp.constants, ElementsAre(32, 131, 200'005, 1'000'000'007, (std::int64_t{1} << 61) - 1));
  EXPECT_THAT(cpp.factors, ElementsAre(131));
  EXPECT_THAT(cpp.moduli, ElementsAre(1'000'000'007));
  const Clues python("M = 2 * 10**5 + 3  # 77\nx = y // 1_000\nx %= M", "python");
  EXPECT_THAT(python.constants, ElementsAre(1000, 200'003));
  EXPECT_THAT(python.moduli, ElementsAre(200'003));
}

TEST(Clues, TakeAnyText) {
  for (const char* text :
       {"", "5", "= 5", "5 *", "5 * *", "1 < <", "#define", "#define 4", "9**9**9**9", "0 * 1e9999"})
    EXPECT_LE(Clues(text, "cpp").constants.size(), 2) << text;
}

TEST(Attacks, FollowTheirSigns) {
  EXPECT_TRUE(is_attacked_by("std::unordered_set<int> s;", "cpp", "libstdc++"));
  EXPECT_TRUE(is_attacked_by("c = Counter(a)", "python", "CPython's dict"));
  EXPECT_TRUE(is_attacked_by("s = set(a)", "python", "CPython's set"));
  EXPECT_TRUE(is_attacked_by("s = set(a)", "pypy", "PyPy"));
  EXPECT_TRUE(is_attacked_by("h = h * 31 + c;", "java", "Thue-Morse"));
  EXPECT_TRUE(is_attacked_by("h = (h * 31 + c) % 998244353;", "java", "birthday"));
  EXPECT_TRUE(attacks_on(std::array{Clues("map<int, int> m; // not unordered_map", "cpp")}).empty());
}

TEST(CollidingKeys, FillOneBucketOfTheRealTable) {
  const format::Blank list{5, 1'000'000, 5000};
  const format::Integers keys = keys_of_one_bucket(list);
  ASSERT_EQ(keys.size(), list.count);
  EXPECT_GE(std::ranges::min(keys), list.low);
  EXPECT_LE(std::ranges::max(keys), list.high);
  EXPECT_GT(fullest_bucket(keys), 800);
  EXPECT_EQ(fullest_bucket(renumbered(keys, list.low)), 1);
  format::Integers sums = prefix_sums_of_one_bucket({-10'000, 10'000, 2357});
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  EXPECT_EQ(fullest_bucket(sums), 2357);
}

TEST(CollidingKeys, KeepToTheirRangeOrDecline) {
  constexpr std::int64_t kEnds[] = {-INT64_MAX, -5000, 0, 1, 7, 5000, 1'000'000, INT64_MAX};
  int filled = 0;
  for (const std::int64_t low : kEnds) {
    for (const std::int64_t high : kEnds) {
      if (high < low) continue;
      const format::Blank list{low, high, 1000};
      for (const format::Integers& keys :
           {keys_of_one_bucket(list), prefix_sums_of_one_bucket(list),
            keys_on_one_probe_path(list, Probing::cpython_set), keys_on_one_probe_path(list, Probing::pypy),
            prefix_sums_on_one_probe_path(list, Probing::cpython_dict)}) {
        if (keys.empty()) continue;
        ++filled;
        EXPECT_EQ(keys.size(), list.count);
        EXPECT_TRUE(low <= std::ranges::min(keys) && std::ranges::max(keys) <= high) << low << " " << high;
      }
    }
  }
  EXPECT_GT(filled, 50);
}

TEST(Twins, OfThueMorseCollideForEveryBase) {
  const Twins twins = thue_morse_twins(5000);
  const Twins others = estranged(twins);
  EXPECT_NE(twins[0], twins[1]);
  for (const std::uint64_t base : {3, 26, 131, 256, 911'382'323}) {
    EXPECT_EQ(polynomial_hash(twins[0], base, 0), polynomial_hash(twins[1], base, 0)) << base;
    EXPECT_NE(polynomial_hash(others[0], base, 0), polynomial_hash(others[1], base, 0)) << base;
  }
}

TEST(Twins, OfABirthdaySearchCollideForTheirModulus) {
  for (const std::uint64_t modulus : {10'007U, 998'244'353U, 4'294'967'291U}) {
    const Twins twins = birthday_twins(131, modulus).value();
    EXPECT_NE(twins[0], twins[1]);
    EXPECT_EQ(polynomial_hash(twins[0], 131, modulus), polynomial_hash(twins[1], 131, modulus));
  }
}

TEST(Twins, GoIntoEveryOtherStringOrIntoHalves) {
  const Twins twins{{{1, 0, 0}, {0, 1, 1}}};
  EXPECT_THAT(place_twins(twins, Placing::apart, {1, 9, 4, 1}), ElementsAre(1, 2, 2, 1));
  EXPECT_THAT(place_twins(twins, Placing::joined, {0, 1, 6}), ElementsAre(1, 0, 0, 0, 1, 1));
  EXPECT_THAT(place_twins(twins, Placing::mirrored, {0, 1, 6}), ElementsAre(1, 0, 0, 1, 1, 0));
  EXPECT_THAT(place_twins(twins, Placing::joined, {0, 1, 5}), ElementsAre());
}

}  // namespace
}  // namespace stress
