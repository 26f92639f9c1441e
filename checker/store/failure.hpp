#pragma once

#include <optional>

#include "os/files.hpp"
#include "problem/seed.hpp"
#include "problem/verdict.hpp"

namespace stress {

enum class Origin { plain, steered, stored, replayed };
template <>
inline constexpr auto kNames<Origin> = std::to_array<std::string_view>({"plain", "steered", "stored",
                                                                        "replayed"});

// An input to judge, and where it came from.
struct Case {
  Origin origin = Origin::plain;
  std::optional<Seed> seed;
  std::optional<std::string> input;           // absent until the seed has been given to the generator
  std::optional<std::string> original_input;  // as it was before shrinking
  std::optional<std::string> answer;          // stored with it
  Path file;                                  // of a stored case
  std::string generated_by;                   // the command that printed it
  std::string generator;                      // the fingerprint of the generator that printed it
};

// What went wrong, with the evidence.
struct Failure {
  Verdict verdict = Verdict::error;
  Blame blame = Blame::usage;
  std::string message;
  std::string errors;    // what the blamed program wrote on stderr
  Path program;          // its source
  std::string solution;  // the name of the solution that was being judged, if any
  Case on;
  std::optional<std::string> expected;
  std::optional<std::string> actual;
  std::string transcript;  // of an interaction
  bool validated = false;
  bool flaky = false;
  std::string diagnosis;
  Path folder;  // where it is saved
  std::string repro;
};

// A failure that ends the command, such as a program that does not compile.
struct Fault : std::runtime_error {
  explicit Fault(Failure cause) : std::runtime_error(cause.message), failure(std::move(cause)) {}
  Failure failure;
};

}  // namespace stress
