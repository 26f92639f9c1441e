#pragma once

#include <utility>

#include "os/files.hpp"
#include "util/names.hpp"

namespace stress {

enum class SuiteLayout { kattis, polygon };
template <>
inline constexpr auto kNames<SuiteLayout> = std::to_array<std::string_view>({"kattis", "polygon"});

// A folder of numbered tests: 01.in and 01.ans for Kattis, 01 and 01.a for Polygon.
class SuiteFolder {
 public:
  // Throws a UsageError if the folder has tests already, unless it `may_replace` them.
  SuiteFolder(Path path, SuiteLayout layout, bool may_replace);

  // Removes the earlier tests, and no other file. Then each call of `write` adds one of `count`.
  void begin(std::size_t count);
  std::pair<Path, Path> write(std::string_view input, std::string_view answer);

 private:
  [[nodiscard]] std::vector<Path> replaceable_tests() const;

  Path path_;
  SuiteLayout layout_;
  bool may_replace_;
  std::size_t digits_ = 0;
  std::size_t written_ = 0;
};

}  // namespace stress
