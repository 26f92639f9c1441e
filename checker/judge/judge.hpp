#pragma once

#include <span>

#include "judge/generation.hpp"
#include "judge/stage.hpp"

namespace stress {

using Contenders = std::span<Actor* const>;

// Runs a cast on one case at a time. Each worker has its own.
class Judge {
 public:
  // `cancelled` is asked during long runs.
  explicit Judge(const Cast& cast, std::function<bool()> cancelled = {})
      : Judge(cast, cast.settings().files, std::move(cancelled)) {}
  Judge(const Cast& cast, const NamedFiles& files, std::function<bool()> cancelled);

  // The one way in which a case gets a verdict: generate or load it, validate it, run the reference once,
  // then run each solution and assess its answer. Throws Cancelled on an interrupt.
  Outcome judge(const Case& subject, Contenders solutions, Trust trust, const Haste& haste = {});

  // Its two halves, for those who look at an input before they have it judged.
  Outcome generate(Seed seed, Trust trust, const Script& script = {}, const Haste& haste = {});
  void load(std::string_view input);
  Outcome judge_input(const Case& subject, Contenders solutions, Trust trust, const Haste& haste = {});

  // The last case, until the next begins.
  [[nodiscard]] std::string_view input() const { return stage_.input.text(); }
  [[nodiscard]] const Generation& generation() const { return generation_; }
  [[nodiscard]] std::optional<std::string_view> expected() const;
  [[nodiscard]] std::string_view actual() const { return stage_.actual.text(); }
  [[nodiscard]] const std::string& transcript() const { return dialogue_.transcript; }
  [[nodiscard]] const os::Usage& usage() const { return usage_; }  // of its last solution

  // A copy of the last case and its outcome.
  [[nodiscard]] Failure evidence(const Case& subject, const Outcome& outcome) const;

  [[nodiscard]] const Cast& cast() const { return stage_.cast; }
  [[nodiscard]] Duration time_spent_on(const Actor& actor) const { return stage_.runner(actor).time_spent(); }

 private:
  Outcome validate(const Case& subject);
  Outcome find_answer(const Case& subject);
  Outcome try_solution(Actor& solution);

  // Runs the reference or a solution, alone or with the interactor.
  Outcome perform(Actor& actor, Run& run);

  Stage stage_;
  Generation generation_;
  Dialogue dialogue_;
  bool has_input_ = false;
  bool has_expected_ = false;
  bool has_actual_ = false;
  bool validated_ = false;
  os::Usage usage_;
};

}  // namespace stress
