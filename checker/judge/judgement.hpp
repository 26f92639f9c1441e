#pragma once

#include "judge/programs/coverage.hpp"
#include "judge/programs/programs.hpp"

namespace stress {

// How a case is to be judged.
struct JudgingOptions {
  Trust trust = Trust::fast;
  bool compares = true;  // otherwise the solutions run alone, for crashes and limits
  // Shorter time limits, for an edited case that can be given up if it is slow. Hurried, the generator, the
  // validator and the reference get a few times the longest that they have needed so far.
  std::optional<Duration> solution_time;
  bool hurried = false;
  std::optional<Duration> reference_time;
  int time_margin = 1;                 // the solutions get so many times their limit
  bool reference_is_optional = false;  // if it fails, the solutions run alone
  bool trusts_answer = false;          // the case's own, so the reference need not run
  bool trusts_input = false;           // the validators have seen it before
  bool is_probe = false;               // its source hears how it went, and nothing else follows
  Words solution_arguments;            // for a build that holds many edits
  SolutionList undecided;              // of these, only a conclusive failure is news
  // What the judgement of a pass keeps besides the input.
  bool keeps_outputs = false;
  std::size_t keeps_draws = 0;
  SolutionList traced;  // second builds that run after a pass, for their coverages alone
  std::optional<Clock::time_point> drawn_by;  // an input that the driver is still drawing then is given up
};

// A case, and how its source wants it judged.
struct Task {
  Case subject;
  JudgingOptions options;
  ProgramInRole* only = nullptr;  // this solution, or a second build of it, in place of all
  std::uint64_t tag = 0;          // the source's own
};

// The steps of a case, in order. Only the last involves a solution.
enum class Step { generator, validator, reference, solution };

// Why a case did not pass.
struct Finding {
  enum class Evidence {
    plain,      // how a program ended, or a referee's word
    outputs,    // they differ, as they are compared
    spacing,    // they differ only in white space that the comparison skips
    free_part,  // they differ only where right answers may
    chance,     // two outputs of a solution that may draw lots differ
    split,      // it rests on where the output of one test ends
    sanitizer,  // only a second build failed
  };

  Step step = Step::solution;
  Verdict verdict = Verdict::error;
  Blame blame = Blame::system;
  ProgramInRole* culprit = nullptr;  // null if no program ran
  std::string message;
  std::string errors;
  bool timed_out = false;
  bool fresh = true;  // the culprit ran as an ordinary process
  Evidence evidence = Evidence::plain;
  Doubts doubts;
};

// Nothing if all went well.
using Outcome = std::optional<Finding>;

// One solution's run on a case.
struct Attempt {
  ProgramInRole* solution = nullptr;
  os::Usage usage;
  bool fresh = false;
  std::uint64_t blocks = 0;  // by a build that counts them
};

// Everything about one judged case. It stops at the first program that fails.
struct Judgement {
  static constexpr std::size_t kOutputStart = 40;

  Case subject;            // with its input, unless the generator failed
  bool generated = false;  // the input was printed for this judgement
  Outcome finding;
  std::vector<Attempt> attempts;
  bool validated = false;
  std::string unlikeness;  // how it breaks what all samples share, where prose is unread
  bool ran_alone = false;  // without the reference
  bool all_fresh = true;   // no warm engine had a part in it
  Duration elapsed{};
  Duration reference_time{};
  std::vector<format::Extent> extents;  // where a statement names the dimensions

  // Of the last solution's output.
  std::uint64_t output_hash = 0;
  std::string output_start;
  bool blank_output = true;

  // Kept on a failure, or where the options ask for them.
  std::optional<std::string> expected;
  std::optional<std::string> actual;
  std::string transcript;
  std::vector<Draw> draws;
  std::vector<SiteHabit> habits;
  std::vector<Coverage> coverages;

  [[nodiscard]] bool passed() const { return !finding; }
  [[nodiscard]] Verdict verdict() const { return finding ? finding->verdict : Verdict::pass; }
  [[nodiscard]] Verdict reported() const {
    return finding && !finding->doubts.empty() ? Verdict::undecided : verdict();
  }
  [[nodiscard]] bool input_is_in_doubt() const { return subject.made_up && !validated; }

  // The solution at which it stopped, if it came as far as one.
  [[nodiscard]] ProgramInRole* solution() const {
    return attempts.empty() ? nullptr : attempts.back().solution;
  }
  [[nodiscard]] os::Usage usage() const { return attempts.empty() ? os::Usage() : attempts.back().usage; }
};

}  // namespace stress
