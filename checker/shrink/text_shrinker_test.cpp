#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <sstream>

#include <random>
#include "shrink/subject.hpp"

namespace stress::shrink {
namespace {

// Reads an input, and says whether it is valid and fails.
using Property = std::function<bool(std::istream&)>;

struct Shrunk : TextSubject {
  Shrunk(const std::string& start, Property fails) : property(std::move(fails)), text(start) {
    shrink_text(start, *this);
  }

  bool still_fails(std::string_view candidate) override {
    ++calls;
    std::istringstream in{std::string(candidate)};
    std::string rest;
    return property(in) && in && !(in >> rest);
  }
  void improved(std::string_view best) override { text = best; }

  Property property;
  std::string text;
  int calls = 0;
};

int read(std::istream& in, int low, int high) {
  int value = low;
  if (in >> value && low <= value && value <= high) return value;
  in.setstate(std::ios::failbit);
  return low;
}

std::vector<int> read_list(std::istream& in, int n, int high = 100) {
  std::vector<int> values(n);
  for (int& value : values) value = read(in, 1, high);
  return values;
}

bool has_two_sevens(std::istream& in) {
  return std::ranges::count(read_list(in, read(in, 1, 100'000)), 7) > 1;
}

TEST(TextShrinker, TriesSmallNumbersOneByOne) {
  const auto fails = [](std::istream& in) { return read(in, 1, 1000) % 97 == 20; };
  EXPECT_EQ(Shrunk("893\n", fails).text, "20\n");
}

TEST(TextShrinker, KeepsCountsAndLayout) {
  EXPECT_EQ(Shrunk("12\n40 7 19 88 3 61 25 7 90 14 52 33\n", has_two_sevens).text, "2\n7 7\n");
  EXPECT_EQ(Shrunk("4\r\n7\t1\t9\t7", has_two_sevens).text, "2\r\n7\t7");
  EXPECT_EQ(Shrunk("4\n7\n1\n9\n7\n", has_two_sevens).text, "2\n7\n7\n");
  EXPECT_EQ(Shrunk("", has_two_sevens).text, "");
}

TEST(TextShrinker, CutsALongArrayInFewCalls) {
  std::string text = "100000\n";
  for (int i = 0; i < 100'000; ++i)
    text += i == 123 || i == 77'777 ? "7 " : std::to_string(10 + i % 90) + " ";
  const Shrunk shrunk(text, has_two_sevens);
  EXPECT_EQ(shrunk.text, "2\n7 7 ");
  EXPECT_LT(shrunk.calls, 1000);
}

TEST(TextShrinker, DropsWholeTests) {
  const auto any_test = [](std::istream& in) {
    bool fails = false;
    for (int tests = read(in, 1, 9); tests > 0; --tests) fails |= has_two_sevens(in);
    return fails;
  };
  EXPECT_EQ(Shrunk("3\n2\n1 2\n3\n7 5 7\n1\n9\n", any_test).text, "1\n2\n7 7\n");
}

TEST(TextShrinker, RenumbersAPermutation) {
  const auto unsorted = [](std::istream& in) {
    const int n = read(in, 1, 9);
    const auto values = read_list(in, n, n);
    return !std::ranges::is_sorted(values) &&
           std::ranges::all_of(values, [&](int v) { return std::ranges::count(values, v) == 1; });
  };
  EXPECT_EQ(Shrunk("6\n4 6 1 5 3 2\n", unsorted).text, "2\n2 1\n");
}

TEST(TextShrinker, ContractsATree) {
  const auto has_fork = [](std::istream& in) {
    const int n = read(in, 1, 9);
    std::vector<int> part(n + 1);
    std::iota(part.begin(), part.end(), 0);
    const auto ends = read_list(in, 2 * (n - 1), n);
    for (std::size_t i = 0; i < ends.size(); i += 2) {
      const int from = part[ends[i]];
      const int to = part[ends[i + 1]];
      if (from == to) return false;
      std::ranges::replace(part, from, to);
    }
    return std::ranges::any_of(ends, [&](int v) { return std::ranges::count(ends, v) > 2; });
  };
  EXPECT_EQ(Shrunk("7\n7 2\n5 7\n3 1\n7 3\n4 5\n6 4\n", has_fork).text, "4\n1 2\n1 3\n1 4\n");
}

TEST(TextShrinker, DropsRowsAndColumnsAndSimplifiesLetters) {
  const auto has_double = [](std::istream& in) {
    const int rows = read(in, 1, 9);
    const int columns = read(in, 1, 9);
    bool fails = false;
    std::string row;
    for (int i = 0; i < rows && in >> row; ++i) {
      if (std::ssize(row) != columns || std::ranges::min(row) < 'a') return false;
      fails |= std::ranges::adjacent_find(row) != row.end();
    }
    return fails;
  };
  EXPECT_EQ(Shrunk("3 4\nqwer\nxzzy\nuiop\n", has_double).text, "1 2\naa\n");
}

TEST(TextShrinker, EndsOnAFailingTextWhateverTheShape) {
  std::mt19937 random(1);
  for (int round = 0; round < 150; ++round) {
    std::string start;
    for (auto size = random() % 30; size > 0; --size) start += "011223344-a     \n\n\n"[random() % 19];
    const auto fails = [&](std::istream& in) {
      const std::string text(std::istreambuf_iterator<char>(in), {});
      return text == start || std::hash<std::string>()(text) % 30 == 0;
    };
    const std::string end = Shrunk(start, fails).text;
    std::istringstream in(end);
    EXPECT_TRUE(fails(in) && end.size() <= start.size()) << start;
  }
}

}  // namespace
}  // namespace stress::shrink
