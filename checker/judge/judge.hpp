#pragma once

#include "judge/inputs/generator.hpp"
#include "judge/oracles/oracle.hpp"

namespace stress {

// An input that has been printed and not judged. Its views last until the judge's next call.
struct Printing {
  const Generator* generator = nullptr;
  Words command;
  Outcome finding;
  std::string_view text;
  std::span<const Draw> draws;  // those that were recorded
  bool whole = false;           // the generator stayed within the plan's limit
};

// Runs a problem's programs on one case at a time. Each worker has its own.
class Judge {
 public:
  // `cancelled` is asked during long runs.
  explicit Judge(const Programs& programs, std::function<bool()> cancelled = {})
      : Judge(programs, programs.settings().files, std::move(cancelled)) {}
  Judge(const Programs& programs, const NamedFiles& files, std::function<bool()> cancelled)
      : runners_(programs, files, std::move(cancelled)) {}

  // The one way in which a case gets a verdict: generate or load it, validate it, run the reference once,
  // then run each solution and assess its answer. Throws Cancelled on an interrupt.
  Judgement judge(Case subject, SolutionList solutions, const JudgingOptions& options);

  // The same for several cases, which take each step together, so that a program can run them as a batch. The
  // judgements are in order, and end with the first suspect.
  std::vector<Judgement> judge_batch(std::span<const Task> tasks, SolutionList solutions);

  // For those who look at an input before they have it judged.
  Printing print(const Script& script, const JudgingOptions& options);
  void print_batch(std::vector<Script> scripts, const JudgingOptions& options,
                   const std::function<void(const Printing&)>& on_printed);

  // A tape that prints this input again, if some generator can work one out.
  std::optional<Script> script_of(std::string_view input);

  // What a testlib validator, built to run backwards, reads in a valid input.
  std::vector<std::pair<format::Dimension, format::Extent>> measure(ProgramInRole& validator,
                                                                    std::string_view input);

  // A judgement that did not pass, as it is saved and shown.
  [[nodiscard]] Failure failure_of(Judgement judgement) const;

  [[nodiscard]] const Programs& programs() const { return runners_.programs; }
  Runner& runner_of(ProgramInRole& program) { return runners_.of(program); }
  [[nodiscard]] Duration time_spent_on(const ProgramInRole& program) const {
    return runners_.time_spent_on(program);
  }
  [[nodiscard]] Duration time_spent_drawing() const { return runners_.time_spent_drawing; }

 private:
  // A case on its way through the steps.
  struct Work {
    Judgement judgement;
    const JudgingOptions& options;
    SolutionList solutions;
    std::uint64_t turn = 0;
    Answer answer;
    std::string expected;  // while other cases have the files
    bool is_over = false;
    bool has_actual = false;
  };

  Work begin(Case subject, SolutionList solutions, const JudgingOptions& options);
  void take_step(Work& work, Step step);
  bool outvotes_reference(const Work& work);
  void conclude(Work& work);
  void resume(const Work& work, Step step);
  void enqueue(const Work& work, Step step);

  Printing generate(const Script& script);
  Outcome find_input(Work& work);
  Outcome validate(Work& work);
  Outcome find_answer(Work& work);
  Outcome judge_solution(Work& work, ProgramInRole& solution);
  Outcome try_solution(Work& work, ProgramInRole& solution);
  void keep_outputs(Work& work) const;
  void trace(Judgement& judgement, SolutionList builds);

  // Runs the reference or a solution, alone or with the interactor.
  Outcome perform(Work& work, ProgramInRole& program, Run& run);

  Runners runners_;
};

}  // namespace stress
