#pragma once

#include <vector>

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

  // Whether this is one of the numbered tests that `write` replaces.
  [[nodiscard]] bool has_test(const Path& file) const;

  struct Texts {
    std::string_view input;
    std::string_view answer;
  };
  struct Files {
    Path input;
    Path answer;
  };

  // Replaces the earlier tests, and no other file. If it throws, they are all still there.
  [[nodiscard]] std::vector<Files> write(const std::vector<Texts>& tests) const;

 private:
  [[nodiscard]] std::vector<Path> replaceable_tests() const;

  Path path_;
  SuiteLayout layout_;
  bool may_replace_;
};

}  // namespace stress
