// An input is a flat list of numbers, as a contest's is: a list follows its length, a tree is in preorder.

#include "challenges.hpp"

#include <numeric>
#include <set>

namespace stress::shrink::model {
namespace {

using Lists = std::vector<Numbers>;
using Cursor = Numbers::const_iterator;

// In the order 0, -1, 1, -2, ...
std::int64_t integer(Source& source, int bits = 32) {
  const std::int64_t rank = source.between(0, (std::int64_t{1} << bits) - 1);
  return rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2;
}

void add_list(Source& source, Numbers& input, std::int64_t longest, int bits = 32) {
  input.push_back(source.between(0, longest));
  for (std::int64_t left = input.back(); left > 0; --left) input.push_back(integer(source, bits));
}

Numbers list(Source& source) {
  Numbers input;
  add_list(source, input, 20);
  return input;
}

Numbers list_of_lists(Source& source) {
  Numbers input = {source.between(0, 10)};
  for (std::int64_t i = 0; i < input[0]; ++i) add_list(source, input, 20);
  return input;
}

Lists lists_from(Cursor at, Cursor end) {
  Lists lists;
  for (; at != end; at += *at + 1) lists.emplace_back(at + 1, at + 1 + *at);
  return lists;
}

Numbers joined(const Lists& lists) {
  Numbers all;
  for (const Numbers& each : lists) all.insert(all.end(), each.begin(), each.end());
  return all;
}

std::function<bool(const Numbers&)> is(const Numbers& minimum) {
  return [minimum](const Numbers& input) { return input == minimum; };
}

Challenge reverse() {
  const auto fails = [](const Numbers& in) { return !std::equal(in.begin() + 1, in.end(), in.rbegin()); };
  return {"reverse", {list, fails}, is({2, 0, -1})};
}

Challenge distinct() {
  const auto fails = [](const Numbers& in) { return std::set(in.begin() + 1, in.end()).size() >= 3; };
  return {"distinct", {list, fails}, is({3, 0, -1, 1})};
}

Challenge large_union_list() {
  const auto fails = [](const Numbers& in) {
    const Numbers all = joined(lists_from(in.begin() + 1, in.end()));
    return std::set(all.begin(), all.end()).size() > 4;
  };
  return {"large union list", {list_of_lists, fails}, is({1, 5, 0, -1, 1, -2, 2})};
}

Challenge nested_lists() {
  const auto fails = [](const Numbers& in) {
    return joined(lists_from(in.begin() + 1, in.end())).size() > 10;
  };
  return {"nested lists", {list_of_lists, fails}, is({1, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})};
}

Challenge length_list() {
  const auto generate = [](Source& source) {
    Numbers input(source.between(1, 100));
    for (std::int64_t& x : input) x = source.between(0, 1000);
    return input;
  };
  const auto fails = [](const Numbers& in) { return *std::max_element(in.begin(), in.end()) >= 900; };
  return {"length list", {generate, fails}, is({900})};
}

// The list, then the element to remove.
Challenge deletion() {
  const auto generate = [](Source& source) {
    Numbers input(source.between(1, 20));
    for (std::int64_t& x : input) x = integer(source, 8);
    input.push_back(input[source.between(0, std::ssize(input) - 1)]);
    return input;
  };
  const auto fails = [](const Numbers& in) { return std::count(in.begin(), in.end() - 1, in.back()) > 1; };
  return {"deletion", {generate, fails}, is({0, 0, 0})};
}

// Every element is an index into the list; it fails if two point at each other.
Challenge coupling() {
  const auto generate = [](Source& source) {
    Numbers input(source.between(0, 20));
    for (std::int64_t& x : input) x = source.between(0, 10);
    return input;
  };
  const auto fails = [](const Numbers& in) {
    if (std::any_of(in.begin(), in.end(), [&](std::int64_t x) { return x >= std::ssize(in); })) return false;
    for (std::int64_t i = 0; i < std::ssize(in); ++i) {
      if (in[i] != i && in[in[i]] == i) return true;
    }
    return false;
  };
  return {"coupling", {generate, fails}, is({1, 0})};
}

Challenge difference(const std::string& name, std::int64_t least, std::int64_t most) {
  const auto generate = [](Source& source) {
    const std::int64_t first = source.between(1, 10'000);
    return Numbers{first, source.between(1, 10'000)};
  };
  const auto fails = [=](const Numbers& in) {
    const std::int64_t gap = std::abs(in[0] - in[1]);
    return in[0] >= 10 && least <= gap && gap <= most;
  };
  return {"difference " + name, {generate, fails}, is({10, 10 - most})};
}

Challenge bound5() {
  const auto generate = [](Source& source) {
    Numbers input;
    for (int i = 0; i < 5; ++i) add_list(source, input, 10, 16);
    return input;
  };
  const auto fails = [](const Numbers& in) {
    const auto sum = [](const Numbers& each) {
      return static_cast<std::int16_t>(std::accumulate(each.begin(), each.end(), std::int64_t{0}));
    };
    const Lists lists = lists_from(in.begin(), in.end());
    return std::all_of(lists.begin(), lists.end(), [&](const Numbers& each) { return sum(each) < 256; }) &&
           sum(joined(lists)) >= 5 * 256;
  };
  const auto is_minimum = [](const Numbers& in) {
    Lists lists = lists_from(in.begin(), in.end());
    std::sort(lists.begin(), lists.end());
    return lists == Lists{{}, {}, {}, {-32768}, {-1}};
  };
  return {"bound5", {generate, fails}, is_minimum};
}

enum Term : std::uint8_t { kLiteral, kSum, kQuotient };

void add_expression(Source& source, Numbers& input, int depth) {
  input.push_back(source.between(kLiteral, depth > 0 ? kQuotient : kLiteral));
  if (input.back() == kLiteral) {
    input.push_back(integer(source, 8));
  } else {
    add_expression(source, input, depth - 1);
    add_expression(source, input, depth - 1);
  }
}

struct Calculator {
  Cursor at;
  bool literal_zero_divisor = false;
  bool zero_divisor = false;

  std::int64_t evaluate() {
    const std::int64_t term = *at++;
    if (term == kLiteral) return *at++;
    const std::int64_t left = evaluate();
    const bool literal = *at == kLiteral;
    const std::int64_t right = evaluate();
    if (term == kSum) return left + right;
    if (right != 0) return left / right;
    (literal ? literal_zero_divisor : zero_divisor) = true;
    return 0;
  }
};

Challenge calculator() {
  const auto generate = [](Source& source) {
    Numbers input;
    add_expression(source, input, 5);
    return input;
  };
  const auto fails = [](const Numbers& in) {
    Calculator machine{in.begin()};
    machine.evaluate();
    return machine.zero_divisor && !machine.literal_zero_divisor;
  };
  return {"calculator", {generate, fails}, is({kQuotient, kLiteral, 0, kSum, kLiteral, 0, kLiteral, 0})};
}

// An empty heap is 0; any other is 1, its key and its two children.
void add_heap(Source& source, Numbers& input, std::int64_t least, int depth) {
  input.push_back(source.between(0, depth > 0 ? 1 : 0));
  if (input.back() == 0) return;
  const std::int64_t key = least + source.between(0, 1000);
  input.push_back(key);
  add_heap(source, input, key, depth - 1);
  add_heap(source, input, key, depth - 1);
}

// Skew heaps, and a wrong way to list one in order: the root, then the merged children as they lie.
class Heaps {
 public:
  Numbers wrongly_sorted(const Numbers& input) {
    auto at = input.begin();
    const std::size_t root = read(at);
    if (root == 0) return {};
    Numbers keys = {nodes_[root].key};
    walk(merge(nodes_[root].left, nodes_[root].right), keys);
    return keys;
  }

 private:
  struct Node {
    std::int64_t key = 0;
    std::size_t left = 0;
    std::size_t right = 0;
  };

  std::size_t read(Cursor& at) {
    if (*at++ == 0) return 0;
    const Node node = {*at++, read(at), read(at)};
    nodes_.push_back(node);
    return nodes_.size() - 1;
  }

  std::size_t merge(std::size_t a, std::size_t b) {
    if (a == 0 || b == 0) return a + b;
    if (nodes_[a].key > nodes_[b].key) std::swap(a, b);
    nodes_[a] = {nodes_[a].key, merge(nodes_[a].right, b), nodes_[a].left};
    return a;
  }

  void walk(std::size_t node, Numbers& keys) const {
    if (node == 0) return;
    keys.push_back(nodes_[node].key);
    walk(nodes_[node].right, keys);
    walk(nodes_[node].left, keys);
  }

  std::vector<Node> nodes_ = {Node{}};
};

Challenge binheap() {
  const auto generate = [](Source& source) {
    Numbers input;
    add_heap(source, input, 0, 6);
    return input;
  };
  const auto fails = [](const Numbers& in) {
    const Numbers keys = Heaps().wrongly_sorted(in);
    return !std::is_sorted(keys.begin(), keys.end());
  };
  return {"binheap", {generate, fails}, is({1, 0, 0, 1, 0, 1, 0, 0, 0, 1, 1, 0, 0})};
}

}  // namespace

std::vector<Challenge> challenges() {
  return {binheap(),
          bound5(),
          calculator(),
          coupling(),
          deletion(),
          difference("not zero", 0, 0),
          difference("not small", 1, 4),
          difference("not one", 1, 1),
          distinct(),
          large_union_list(),
          length_list(),
          nested_lists(),
          reverse()};
}

}  // namespace stress::shrink::model
