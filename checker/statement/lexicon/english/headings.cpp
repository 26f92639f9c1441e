#include "statement/lexicon/languages.hpp"

namespace stress::statement {

std::span<const Entry<Heading>> english_headings() {
  static constexpr Entry<Heading> kEntries[] = {
      {Heading::story,
       "statement|problem|problem statement|problem description|task|legend|story|background"},
      {Heading::constraints, "constraint|constraints|constrains|limits|limitations|restrictions|bounds"},
      {Heading::input, "input|inputs"},
      {Heading::output, "output|outputs"},
      {Heading::interaction, "interaction|interaction protocol|interactive protocol"},
      {Heading::hacks, "hack|hacks|hacking"},
      {Heading::scoring, "scoring|subtask|subtasks|partial score|partial scores|partial points|grading"},
      {Heading::notes,
       "note|notes|hint|hints|explanation|explanations|clarification|output details|input details"},
      {Heading::footer,
       "language|source code|source|problem source|problem author|author|problem credits|added "
       "by|tags|problem tags|comments|"
       "editorial|your submissions|submit solution|more info|discussion|leaderboard|custom input"},
      {Heading::example, "example|sample|sample test|sample case|sample test case"},
      {Heading::examples, "examples|samples|sample tests|sample cases|sample test cases"},
      {Heading::sample_output, "output for sample input|output for the sample input"},
      {Heading::filler,
       "the|and|of|for|format|specification|specifications|data|description|file|keyword|section|subsection"},
      {Heading::button, "copy|copied|copy to clipboard|download"},
      {Heading::stream, "standard input|standard output|stdin|stdout"},
      {Heading::copyright, "copyright|all rights reserved"},
      {Heading::some_tests,
       "% of the test*|% of test*|% of the points|% of points|% of the cases|% of cases|tests worth|"
       "test cases worth|cases worth|limit* for getting|limit* for scoring"},
      {Heading::all_tests,
       "in all tests|for all tests|in all test cases|for all test cases|in all subtasks|for all subtasks|"
       "for all test data|in all test groups|limit* for getting 100|limit* for scoring 100"},
  };
  return kEntries;
}

std::span<const Entry<FactWord>> english_facts() {
  static constexpr Entry<FactWord> kEntries[] = {
      {FactWord::time_limit, "time limit|timelimit"},
      {FactWord::memory_limit, "memory limit|memory usage limit|mem limit"},
      {FactWord::seconds, "s|sec|secs|second|seconds"},
      {FactWord::milliseconds, "ms|msec|millisecond*"},
      {FactWord::kilobytes, "kb|kib|kilobyte*"},
      {FactWord::megabytes, "m|mb|mib|megabyte*|mebibyte*"},
      {FactWord::gigabytes, "gb|gib|gigabyte*"},
      {FactWord::interactive,
       "interactive problem|interactive task|problem is interactive|task is interactive"},
      {FactWord::error, "error|errors|inaccuracy|differ|differs|difference|within|tolerance"},
      {FactWord::measure, "absolute|relative"},
      {FactWord::precise, "accurate|accuracy|precision|at least|no less than|not less than"},
      {FactWord::decimals, "after the decimal|after decimal|decimal places|decimal digits"},
      {FactWord::any_case,
       "any case|any register|either case|arbitrary case|any letter case|case insensitive|not case sensitive|"
       "choose the case|any (upper|any (lower|either upper or lower*|either lower or upper*|"
       "either lowercase or uppercase|either uppercase or lowercase|any capitalization"},
      {FactWord::print,
       "print*|output*|answer|answers|report|describe|display|give|provide|contain|return|checker"},
      {FactWord::accepted,
       "accepted|acceptable|considered correct|considered as correct|judged as correct|will do|is fine|"
       "is allowed|allowed to|can choose|may choose"},
      {FactWord::any, "any|anyone|arbitrar*|whichever|whatever|either of|either one|one of them|one such"},
      {FactWord::negation, "not|no|cannot|can't|impossible"},
      {FactWord::any_order,
       "any order|arbitrary order|whatever order|order does not matter|order doesn't matter|"
       "order is not important"},
      {FactWord::any_answer,
       "also a valid|also valid|also a correct answer|one possible answer|one possible solution|print "
       "any|output any|find any|printing any|report any|construct any|print one such|find one such|"
       "construct one|print one of them|output one of them|any valid solution|any valid answer|"
       "any correct answer|any correct solution|other answers|other solutions|other correct|other valid|"
       "also be accepted|also accepted|also considered correct|also be considered correct|"
       "do not have to minimi*|don't have to minimi*|do not need to minimi*|don't need to minimi*|"
       "not required to minimi*|no need to minimi*|not necessary to minimi*|need not minimi*|"
       "do not have to maximi*|don't have to maximi*|do not need to maximi*|don't need to maximi*"},
      {FactWord::special_judge, "special judge"},
      {FactWord::several, "multiple|several|more than one|many|not unique"},
      {FactWord::many_answers,
       "multiple answers|multiple solutions|several answers|several solutions|many answers|many solutions|"
       "multiple possible|several possible|multiple correct|several correct|multiple valid|several valid|"
       "multiple optimal|several optimal|more than one solution|more than one answer"},
      {FactWord::tie_break, "lexicograph*|smallest|largest|minim*|maxim*|least|greatest|first|earliest"},
      {FactWord::nothing,
       "in any of|any amount|cannot get any|for any|if any|at any|by any|without any|no any|not any|is "
       "any|are any|exists any|than any|any "
       "number of|"
       "any moment|any time|arbitrary verdict|any verdict|how many|multiple of|not print any|"
       "not output any|don't print any|not find any|cannot find any|can't find any|arbitrarily large"},
  };
  return kEntries;
}

}  // namespace stress::statement
