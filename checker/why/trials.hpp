#pragma once

#include "why/prober.hpp"
#include "why/workshop.hpp"

namespace stress::why {

// How an edit that mends one failing example does on others.
struct Trial {
  EditedProgram edited;
  std::size_t mended = 1;
  std::size_t unmended = 0;
  std::size_t kept = 0;  // passes
  std::size_t broken = 0;
  std::optional<std::size_t> first_unmended;  // an example
  bool has_survived = false;                  // every example
  bool is_refuted = false;                    // by one that was found later

  [[nodiscard]] bool is_flawless() const { return unmended == 0 && broken == 0 && !is_refuted; }
};

// Judges edits of one program on the examples, the most telling first, so that most cost one run.
class Trials {
 public:
  // `panel` is places of examples, failing and passing by turns.
  Trials(const Inquiry& inquiry, const Examples& examples, std::span<const std::size_t> panel,
         ProgramInRole& program)
      : examples_(examples), panel_(panel), prober_(inquiry, program) {}

  // Of those that mend the example at `first`. Adds to `tried` as it goes.
  std::vector<Trial> hold(std::vector<EditedProgram> edits, std::size_t first, std::uint64_t& tried);

  // The place of an example that it fails, if any. Those in `suspects` come first.
  std::optional<std::size_t> refute(const EditedProgram& edited, std::span<const std::size_t> suspects,
                                    Duration time);

 private:
  const Examples& examples_;
  std::span<const std::size_t> panel_;
  Prober prober_;
};

}  // namespace stress::why
