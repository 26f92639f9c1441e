#pragma once

#include "edit/source.hpp"
#include "os/files.hpp"
#include "util/units.hpp"

namespace stress {

// An edit of a solution that has survived a search of its own.
struct Fix {
  Path file;
  std::string fingerprint;        // of the bytes that it was found for
  std::string edit;               // its kind
  std::vector<edit::Hunk> hunks;  // first the one at the line to blame
  std::uint64_t cases = 0;
  std::string caveat;  // a limit that it breaks, as the solution does without it
  Duration found_after{};
};

std::string fingerprint_of(std::string_view bytes);

// What `stress why` keeps under ROOT/.stress: the last fix that it offered for each file, and the files as
// they were before a fix.
class FixStore {
 public:
  explicit FixStore(const Path& root) : folder_(root / ".stress") {}

  // `occasion` stands for the failure: a fix that mends one need not mend another.
  void offer(const Fix& fix, const std::string& occasion) const;
  void withdraw(const Path& file) const;
  [[nodiscard]] std::optional<Fix> offered_for(const Path& file, const std::string& occasion) const;

  // Returns where the original is kept. Throws a UsageError if the file is no longer that of the fix.
  [[nodiscard]] Path apply(const Fix& fix) const;

  // Returns where it is kept.
  [[nodiscard]] Path keep_nearest_pass(std::string_view input) const;

 private:
  [[nodiscard]] Path record_of(const Path& file) const;

  Path folder_;
};

}  // namespace stress
