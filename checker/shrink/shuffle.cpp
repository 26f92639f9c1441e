#include "shrink/shuffle.hpp"

#include <algorithm>
#include <numeric>

namespace stress::shrink {
namespace {

using Order = std::vector<std::size_t>;

Order inverse(const Order& order) {
  Order places(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) places[order[i]] = i;
  return places;
}

// The upward steps that give this order. Step i is the first to move item i, so undo them from the last.
Values steps_to(Order order) {
  Order places = inverse(order);
  Values steps(order.empty() ? 0 : order.size() - 1);
  for (std::size_t i = steps.size(); i > 0; --i) {
    steps[i - 1] = i - places[i];
    order[places[i]] = order[i];
    places[order[i]] = places[i];
  }
  return steps;
}

}  // namespace

std::size_t shuffle_length(std::span<const Draw> draws, std::size_t start) {
  if (draws[start].kind != Draw::Kind::swap) return 0;
  const bool upward = draws[start].max <= 1;
  std::size_t end = start + 1;
  while (end < draws.size() && draws[end].kind == Draw::Kind::swap &&
         draws[end].max == (upward ? draws[end - 1].max + 1 : draws[end - 1].max - 1)) {
    ++end;
  }
  return end - start;
}

Values shuffle_without(std::span<const Draw> steps, const std::vector<bool>& dropped) {
  const bool upward = steps.front().max <= steps.back().max;
  Order order(std::max(steps.front().max, steps.back().max) + 1);
  std::iota(order.begin(), order.end(), 0);
  for (const Draw& step : steps) std::swap(order[step.max], order[step.max - step.value]);

  const std::size_t items = order.size();
  const auto is_dropped = [&](std::size_t item) {
    return items - item <= dropped.size() && dropped[dropped.size() - (items - item)];
  };
  Order renamed(items);
  for (std::size_t item = 1; item < items; ++item) {
    renamed[item] = renamed[item - 1] + (is_dropped(item - 1) ? 0 : 1);
  }
  std::erase_if(order, is_dropped);
  for (std::size_t& item : order) item = renamed[item];

  // The same steps taken downward give the inverse order.
  Values values = steps_to(upward ? order : inverse(order));
  if (!upward) std::reverse(values.begin(), values.end());
  return values;
}

}  // namespace stress::shrink
