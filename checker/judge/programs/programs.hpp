#pragma once

#include <deque>
#include <span>

#include "judge/compare/referee_record.hpp"
#include "judge/programs/replacement.hpp"
#include "os/temp_folder.hpp"
#include "problem/problem.hpp"
#include "store/failure.hpp"

namespace stress {

class Generator;
class Oracle;
class Validator;

struct ProgramInRole : Runnable {
  std::string name;
  Role role = Role::solution;
  ProgramInRole* original = nullptr;  // set in a second build, which only measures it
  Words unchecked;                    // the rules that a written validator or generator has only as comments
  std::optional<Replacement> replacement;  // if it started as a draft

  [[nodiscard]] std::string file() const { return program.source.string(); }
};

using SolutionList = std::span<ProgramInRole* const>;

// Where a problem's new cases come from.
enum class InputSource { generator, statement, validator, guess };
template <>
inline constexpr auto kNames<InputSource> = std::to_array<std::string_view>({"generator", "statement",
                                                                             "validator", "guess"});

// What the user has left open, and a failure may rest on.
struct Unknowns {
  Words unread;  // sentences of the statement
  bool is_guess = false;
  Path unused_checker;
  std::string how_to_judge;  // an output that may differ from the expected one
  Words names;               // of the input, as --require sees them
};

// Which of a problem's programs a command uses, and how.
struct Needs {
  bool generators = true;       // those that are programs
  bool derived_inputs = true;   // a guess, or the validator backwards
  bool can_do_without = false;  // a validator that cannot be run backwards is then only a warning
  bool judges = true;           // the validator, the reference, the checker and the interactor
  bool warm_engines = true;
  bool every_solution = true;  // otherwise those that do not compile are left out
};

// A problem's programs, built and given their roles and limits. All workers share one.
class Programs {
 public:
  using Status = std::function<void(const std::string&)>;  // hears what is being waited for
  using Building = std::function<void(const Words& files)>;

  // Builds in parallel. Throws a Fault that blames the program that does not compile.
  Programs(const Problem& problem, Warnings& warnings, const Needs& needs = {},
           const Building& building = {});

  // Without any program: the caller adds them.
  Programs(Settings settings, Warnings& warnings, const Path& scratch_root, EngineFactory engines);
  ~Programs();

  // Gives a program its role and limits, but does not build it.
  ProgramInRole* add(Role role, const std::string& name, const Path& source);

  // Builds a program a second time, as `request` says. Null if it does not compile that way.
  ProgramInRole* build_again(ProgramInRole& original, BuildRequest request) const;

  // A solution of its own, from an edited copy of this one's source. Throws a CompileError.
  ProgramInRole* build_edited(const ProgramInRole& original, const Path& copy, bool switches) const;

  // Its build with sanitizers, made when first asked for. Null, with a warning, if it does not compile that
  // way.
  ProgramInRole* sanitized_build(ProgramInRole& solution) const;

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Warnings& warnings() const { return warnings_; }
  [[nodiscard]] RefereeRecord& referee_record() const { return referee_record_; }
  [[nodiscard]] const Path& scratch() const { return scratch_.path(); }
  [[nodiscard]] const EngineFactory& engines() const { return engines_; }
  [[nodiscard]] const std::deque<ProgramInRole>& all() const { return all_; }

  [[nodiscard]] ProgramInRole& solution_named(const std::string& name) const;
  [[nodiscard]] const Generator& generator_for(const Script& script) const;

  // The place of the one whose sizes are ours to choose, if any.
  [[nodiscard]] std::optional<std::size_t> growing_generator() const;

  // Changes when a generator or its arguments do.
  [[nodiscard]] std::string generator_fingerprint() const;

  // Work for later runs, which must not delay a verdict. What only a long search gains from waits for a pass.
  void do_chores(bool has_passed, const Status& status);

  [[nodiscard]] bool judges_answers() const {
    return brute != nullptr || checker != nullptr || interactor != nullptr;
  }

  // Whether an input that stress has drawn or edited is known to be valid once the validators accept it.
  [[nodiscard]] bool can_validate() const {
    return requirement != nullptr || (validator != nullptr && validator->unchecked.empty()) ||
           (!validators.empty() && unknowns.unread.empty());
  }

  Unknowns unknowns;

  // Null or empty where the problem has none.
  std::vector<std::unique_ptr<Generator>> generators;  // the seed picks among them
  std::vector<std::unique_ptr<Validator>> validators;  // an input must satisfy all
  std::unique_ptr<Oracle> oracle;
  ProgramInRole* validator = nullptr;
  ProgramInRole* requirement = nullptr;
  ProgramInRole* checker = nullptr;
  ProgramInRole* interactor = nullptr;
  ProgramInRole* brute = nullptr;
  std::vector<ProgramInRole*> solutions;
  std::optional<InputSource> input_source;
  std::optional<ProblemStatement> guess;
  std::optional<format::Format> input_format;  // the statement's, or the guess's
  std::vector<Failure> unbuilt;                // of the solutions that were left out

 private:
  void add_generators();
  void add_expressions(const Problem& problem);
  void add_guess(const Problem& problem);
  void add_backwards(const Problem& problem);
  [[nodiscard]] BuildRequest completed(BuildRequest request, const ProgramInRole& built) const;
  void build(ProgramInRole& built, const BuildRequest& request) const;
  void build_all(const Building& building);
  void check_graders() const;
  void replace_drafts();

  Settings settings_;
  Needs needs_;
  Warnings& warnings_;
  mutable RefereeRecord referee_record_;
  EngineFactory engines_;
  os::TempFolder scratch_;
  std::deque<ProgramInRole> all_;
  std::vector<Path> graded_;            // the sources of the solutions and the reference
  ProgramInRole* backwards_ = nullptr;  // the validator, built to be run backwards
  std::string backwards_errors_;
  mutable std::mutex sanitized_mutex_;
  mutable std::map<const ProgramInRole*, ProgramInRole*> sanitized_;
  mutable std::mutex second_builds_mutex_;
  mutable std::deque<ProgramInRole> second_builds_;
  mutable std::vector<const Program*> built_again_;  // those of them that are finished
};

}  // namespace stress
