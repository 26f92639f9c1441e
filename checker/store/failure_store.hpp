#pragma once

#include "problem/layer.hpp"
#include "store/failure.hpp"
#include "util/warnings.hpp"

namespace stress {

// A saved failure's record. Its input stays on disk until it is needed.
struct SavedFailure {
  static constexpr int kFormat = 1;
  static constexpr const char* kRecord = "failure.json";
  static constexpr const char* kInput = "input.txt";
  static constexpr const char* kOriginalInput = "original-input.txt";
  static constexpr const char* kInputPrinter = "print-input.py";
  static constexpr const char* kExpected = "expected.txt";
  static constexpr const char* kActual = "actual.txt";
  static constexpr const char* kTranscript = "transcript.txt";

  Path folder;
  std::string problem;
  std::optional<Seed> seed;
  std::string generator;  // its fingerprint
  bool made_up = false;
  bool sanitized = false;
  Path stored_case;
  Layer flags;     // those that name the programs and their rules
  Layer left_out;  // the judges that the search had, where `flags` say none

  [[nodiscard]] Case load() const;
};

// The failures under ROOT/.stress/failures. Each is a folder named after its content, which appears whole.
class FailureStore {
 public:
  FailureStore(Path root, Warnings& warnings) : root_(std::move(root)), warnings_(warnings) {}

  // Returns the folder. Saving the same failure again makes it the newest; if its folder was changed, that
  // moves to ROOT/.stress/edited, with a warning, and is written anew.
  [[nodiscard]] Path save(const Failure& failure, const std::string& problem, const Layer& flags,
                          const Layer& left_out = {}) const;

  // Keeps an input that `stress worst` found, under ROOT/.stress/slowest. Returns its path.
  [[nodiscard]] Path save_slowest(const std::string& problem, std::string_view input) const;

  // Newest first; of every problem if none is named. One that cannot be read is left out, with a warning.
  [[nodiscard]] std::vector<SavedFailure> list(const std::optional<std::string>& problem) const;

  // The saved failure whose input file this is, if any.
  [[nodiscard]] std::optional<SavedFailure> owner_of(const Path& input) const;

  void remove(const SavedFailure& failure) const;

 private:
  [[nodiscard]] Path failures() const { return root_ / ".stress/failures"; }
  [[nodiscard]] std::optional<SavedFailure> read(const Path& folder) const;

  void prepare(const Path& folder) const;
  void set_aside(const Path& folder) const;

  Path root_;
  Warnings& warnings_;
};

}  // namespace stress
