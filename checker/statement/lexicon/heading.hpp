#pragma once

namespace stress::statement {

// What a heading announces. Its phrases add up: `example` and `input` make `sample_input`.
enum class Heading {
  story,
  constraints,
  input,
  output,
  interaction,
  hacks,
  scoring,
  notes,
  footer,  // what a site puts below a statement
  example,
  examples,
  sample_table,  // has inputs on its left and outputs on its right
  sample_input,
  sample_output,

  // These open no section.
  filler,      // may stand in any heading
  button,      // "Copy"
  stream,      // "standard input"
  copyright,   // starts the footer, wherever it stands in its line
  some_tests,  // with a number, starts what holds only in a subtask
  all_tests,   // starts what holds in every subtask
};

// What a statement says about judging.
enum class FactWord {
  time_limit,
  memory_limit,
  seconds,
  milliseconds,
  kilobytes,
  megabytes,
  gigabytes,
  interactive,
  error,       // a tolerance, with `measure` or `print`
  measure,     // "absolute"
  precise,     // a tolerance, with `decimals`
  decimals,    // "decimal places"
  any_case,    // of letters, with `print` or `accepted`
  print,       // or what is printed
  accepted,    // "considered correct"
  any,         // leaves a choice, if it is about what is printed
  negation,    // after which `any` means none
  any_order,   // leaves a choice, like `any`
  any_answer,  // leaves a choice wherever it stands
  several,     // "more than one", of anything
  many_answers,
  special_judge,  // a site's mark of several answers
  tie_break,      // "the smallest"
  nothing,        // hides a shorter phrase, as "for any" does
};

}  // namespace stress::statement
