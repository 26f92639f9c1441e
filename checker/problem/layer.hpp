#pragma once

#include "problem/settings.hpp"

namespace stress {

// One source of settings: the flags, a file, or a profile. Later layers override earlier ones.
struct Layer {
  struct Entry {
    std::string name;
    Words values;
    std::string where;  // for messages: "--time-limit", "problem.toml:3: time_limit"
    std::string table;  // "language", "source" or "group", for a key of [TABLE.ROW]
    std::string row;
  };
  std::vector<Entry> entries;
  Path base;

  [[nodiscard]] const Words* find(std::string_view name) const;
  [[nodiscard]] bool sets(std::string_view name) const { return find(name) != nullptr; }
  [[nodiscard]] bool sets_budget() const { return sets("iters") || sets("duration"); }
  void apply_to(Settings& settings) const;
};

}  // namespace stress
