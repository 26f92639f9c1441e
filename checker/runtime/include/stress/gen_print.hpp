// Output as a strict validator wants it: single spaces, none at the end of a line. It goes through std::cout.
#pragma once

#include <charconv>
#include <iostream>

#include "gen_graphs.hpp"

namespace gen {
namespace detail {

template <class T>
inline constexpr bool kIsPair = false;
template <class A, class B>
inline constexpr bool kIsPair<std::pair<A, B>> = true;

// Appends each word of the value, and a space after it.
template <class T>
void append(std::string& line, const T& value) {
  static_assert(!std::is_floating_point_v<T>, "gen::print takes no reals: format one as a string first");
  if constexpr (std::is_same_v<T, char> || std::is_convertible_v<const T&, std::string_view>) {
    (line += value) += ' ';
  } else if constexpr (std::is_integral_v<T>) {
    char text[48];
    line.append(text, std::to_chars(text, text + sizeof text, +value).ptr) += ' ';
  } else if constexpr (std::is_same_v<T, WeightedEdge>) {
    for (const Int field : {value.u, value.v, value.weight}) detail::append(line, field);
  } else if constexpr (kIsPair<T> || std::is_same_v<T, Edge> || std::is_same_v<T, Interval> ||
                       std::is_same_v<T, Point>) {
    const auto& [first, second] = value;
    detail::append(line, first);
    detail::append(line, second);
  } else {
    for (const auto& item : value) detail::append(line, item);
  }
}

}  // namespace detail

// One line of integers, characters, strings, pairs, edges, intervals, points, or containers of these.
// Draw in separate statements, not in several arguments: compilers evaluate those in different orders.
template <class... Values>
void print(const Values&... values) {
  std::string line;
  (detail::append(line, values), ...);
  if (!line.empty()) line.pop_back();
  std::cout << (line += '\n');
}

// One line for each item.
template <class Items>
void print_lines(const Items& items) {
  for (const auto& item : items) gen::print(item);
}

}  // namespace gen
