#pragma once

#include <optional>

#include "format/figure.hpp"
#include "os/process.hpp"
#include "problem/verdict.hpp"
#include "store/case.hpp"

namespace stress {

// Why a failure is not proven.
struct Doubt {
  enum class Kind { input, unlike_samples, several_answers, unused_checker, spacing, undefined_behaviour };
  Kind kind;
  std::string question;
  std::string remedy;  // the shortest way to settle it
};

template <>
inline constexpr auto kNames<Doubt::Kind> = std::to_array<std::string_view>(
    {"input", "unlike_samples", "several_answers", "unused_checker", "spacing", "undefined_behaviour"});

using Doubts = std::vector<Doubt>;

// What went wrong, with the evidence.
struct Failure {
  // A stretch of an output, in bytes.
  struct Mark {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::size_t line = 1;
  };

  Verdict verdict = Verdict::error;  // only suspected, if there are doubts
  Doubts doubts;
  Blame blame = Blame::usage;
  std::string message;
  std::string errors;    // what the blamed program wrote on stderr
  Path program;          // its source
  std::string solution;  // the name of the solution that was being judged, if any
  Case on;
  std::optional<std::string> expected;
  std::optional<std::string> actual;
  std::string transcript;  // of an interaction
  os::Usage usage;         // of the solution
  bool validated = false;
  bool ran_alone = false;  // without the reference
  bool flaky = false;
  std::string diagnosis;
  Path folder;  // where it is saved
  std::string repro;
  Path input_printer;                          // a short program there that prints a large input
  std::optional<std::pair<Mark, Mark>> marks;  // where `expected` and `actual` first differ
  std::vector<format::Figure> figures;         // of the input

  [[nodiscard]] Verdict reported() const { return doubts.empty() ? verdict : Verdict::undecided; }
  [[nodiscard]] bool is_counterexample() const { return verdict != Verdict::error; }
};

// A failure that ends the command, such as a program that does not compile.
struct Fault : std::runtime_error {
  explicit Fault(Failure cause) : std::runtime_error(cause.message), failure(std::move(cause)) {}
  Failure failure;
};

}  // namespace stress
