#pragma once

#include "statement/layout/follow.hpp"

namespace stress::statement::layout {

// All that the samples show of one variable.
struct Column {
  enum class Kind { integer, huge_integer, real, string };

  Kind kind = Kind::string;
  std::size_t step = 0;
  bool is_list = false;
  bool is_repeated = false;  // its line is
  bool is_count = false;
  std::optional<Slot> length;  // a string's, where an earlier value always gives it
  std::vector<Reading> readings;
  std::vector<std::size_t> samples;  // for each reading, the one that it is from
  Words tokens;
  std::vector<Integer> values;  // of an integer

  [[nodiscard]] bool is_single() const { return !is_list && !is_repeated; }
};

using Columns = std::vector<Column>;

bool is_decimal(std::string_view token);

// The text of a sample in which these readings have taken their places.
std::string with_tokens(SampleLines sample, const std::vector<Reading>& readings);

// For each variable. Nothing if a sample does not fit.
std::optional<Columns> columns_of(const Layout& layout, const std::vector<SampleLines>& samples);

}  // namespace stress::statement::layout
