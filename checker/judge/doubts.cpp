#include "judge/doubts.hpp"

namespace stress {
namespace {

Doubt doubt_about_input(const Unknowns& unknowns) {
  std::string question = "Is this input valid? ";
  if (!unknowns.unread.empty()) {
    question += fmt::format("stress made it up, and this is unread or in doubt:\n  {}",
                            join(unknowns.unread, "\n  "));
  } else if (unknowns.is_guess) {
    question += "stress made it up, from a guess at the layout and the bounds.";
  } else {
    question += "stress made it up, and nothing has checked it.";
  }
  if (unknowns.names.empty())
    return {Doubt::Kind::input, question,
            "pass --validator FILE, a program that exits with 0 only on a valid input"};
  return {Doubt::Kind::input, question,
          fmt::format("pass --require \"RULE\", where RULE says in Python what makes an input valid; it sees "
                      "{}. Or --validator FILE",
                      join(unknowns.names, ", "))};
}

}  // namespace

Doubts doubts_about(const Finding& finding, const Judgement& judgement, const Unknowns& unknowns) {
  using enum Finding::Evidence;
  Doubts doubts;
  if (finding.blame != Blame::solution && finding.blame != Blame::brute) return doubts;
  if (finding.evidence == sanitizer) {
    doubts.push_back({Doubt::Kind::undefined_behaviour,
                      "Will the judge forgive undefined behaviour? The ordinary build passes here, but a "
                      "sanitizer objects.",
                      "mend that line, or pass --no-sanitize"});
  }
  if (finding.evidence == spacing) {
    doubts.push_back({Doubt::Kind::spacing,
                      "Does the judge compare spaces? The outputs differ only in indents or inner spaces, "
                      "which the expected one seems to mean.",
                      "pass --compare exact if it does, and --compare tokens if not"});
  }
  const bool has_unused_checker = !unknowns.unused_checker.empty();
  if (finding.evidence == free_part) {
    doubts.push_back(
        {Doubt::Kind::several_answers,
         "Is this output right too? Several answers are allowed, and the two differ only where they "
         "may. A --check or a checker can tell.",
         unknowns.how_to_judge});
  }
  if (finding.evidence == Finding::Evidence::split) {
    doubts.push_back(
        {Doubt::Kind::several_answers,
         "Is this output right? Each test passes alone, but together they print something else, and "
         "nothing shows where the output of each ends.",
         "clear the state between tests, or `stress new checker`"});
  }
  if (finding.evidence == chance) {
    doubts.push_back({Doubt::Kind::several_answers,
                      "Are both outputs right? The solution seems to draw lots, and several answers may be "
                      "allowed. A --check or a checker can tell.",
                      unknowns.how_to_judge});
  }
  if ((finding.evidence == outputs || finding.evidence == free_part) && has_unused_checker) {
    doubts.push_back(
        {Doubt::Kind::unused_checker,
         fmt::format("Is {} this problem's checker? It was not run, and may accept both outputs.",
                     unknowns.unused_checker.string()),
         fmt::format("pass {} if it is, and --checker none if not",
                     shell_join({"--checker", unknowns.unused_checker}))});
  }
  if (judgement.input_is_in_doubt()) doubts.push_back(doubt_about_input(unknowns));
  if (judgement.input_is_in_doubt() && !judgement.unlikeness.empty()) {
    doubts.push_back({Doubt::Kind::unlike_samples,
                      fmt::format("May an input be unlike all samples? Here {}.", judgement.unlikeness),
                      "if not, add that rule to what `stress describe` prints, and use it as the statement"});
  }
  return doubts;
}

bool is_conclusive(const Doubts& doubts, const Programs& programs) {
  const bool may_vouch = programs.can_validate() || programs.input_source == InputSource::generator;
  return std::ranges::all_of(
      doubts, [&](const Doubt& doubt) { return doubt.kind == Doubt::Kind::input && !may_vouch; });
}

}  // namespace stress
