#include "statement/lexicon/languages.hpp"

namespace stress::statement {

std::span<const Entry<Sense>> english_senses() {
  using enum Sense;
  static constexpr Entry<Sense> kEntries[] = {
      {filler,
       "s|{|}|'|\"|.|!|“|”|‘|’|«|»|*|also|additionally|moreover|furthermore|besides|in addition|here|note|"
       "note that|notice that|please|pay attention|do|does|did|will|shall|single|respectively|"
       "correspondingly|accordingly|indeed|either|space separated|whitespace separated|without spaces|"
       "without any spaces|with no spaces|without quotes|without the quotes|quotes for clarity|and only|"
       "and the only|the only|only line|pairwise|mutually|from each other|from one another|to each other|"
       "holds|hold|is satisfied|are satisfied|is met|the following holds|the condition|the inequality|"
       "in this version|of the problem|in this problem|weighted|unweighted|unrooted|initial|initially|"
       "original|just|whole|consecutive integers|in order to|not only|kinds of|occurrence of|"
       "occurrences of|one or more|similarly|specifically|so|thus|therefore|however|directly|direct|"
       "in total|the value of|the values of|values of|value of|standard|the same as|at the same time|"
       "at once|at first|of course|even if|even though|even when|at all|after all|first of all|one day|"
       "once upon|once again|no longer|no one|as well|different ways|"
       "different types|different kinds|various|and no spaces|( or both "
       ")|rectangular|dimensional|checkered|large|big|huge|favorite|favourite|final|circular|cyclic|dna|"
       "exactly one space|more"},
      // These only keep a word within them from counting.
      {unknown,
       "spanning tree*|year tree*|christmas tree*|segment tree*|graph paper|sides parallel to|sides are "
       "parallel to|random order"},
      {indefinite, "a|an"},
      {given, "given"},
      {definite, "the|this|these|those|the given|his|her|our|your"},
      {stress, "only|solely|entirely|exclusively|always|must"},

      {comma, ","},
      {stop, ";"},
      {dash, "—|–|-|- -"},
      {colon, ":"},
      {open, "("},
      {close, ")"},
      {dots, ". . .|. .|…"},

      {is, "is|are|be|being|was|were|form|forms|forming|make up|lie|lies|remains"},
      {have, "has|have|having|had|contain*|include|includes|with|uses"},
      {made_of,
       "consist* of|consist* only of|consist* solely of|consist* entirely of|consist* from|composed of|"
       "composed only of|made of|made up of|comprised of|formed of|formed by|built from"},
      {occur, "occur|occurs|appear|appears|is present|are present|is listed|is mentioned"},
      {of, "of"},
      {in, "in|on|at|among|within|over|across|into"},
      {for_, "for"},
      {from,
       "from|ranging from|ranges from|ranged from|can range from|varies from|vary from|can vary from|may "
       "vary from"},
      {to, "to|through|till"},
      {by, "by|using|via|along"},
      {and_, "and|but|&|and that|as well as"},
      {or_, "or|/|and / or"},
      {that, "that|which|whose|who|for which"},
      {such_that, "such that|satisfying|satisfies|satisfy|so that|meet* the condition"},
      {where, "where"},
      {pronoun, "it|they|them|its|their|it's"},
      {other, "other|another|others"},
      {nth, "th|st|nd|rd"},
      {first, "first"},
      {second, "second"},
      {third, "third"},
      {fourth, "fourth"},
      {last, "last"},
      {once, "once"},
      {twice, "twice"},
      {times, "time|times"},

      {each, "each|every|any|each one|each of which|all of which"},
      {all, "all|both"},
      {exists,
       "there is|there are|there's|there will be|there exist*|there always exist*|there be|exist|exists"},
      {not_,
       "not|no|never|none|neither|nor|without|doesn't|don't|won't|isn't|aren't|cannot|can't|can not|"
       "none of which|there won't be|it is not the case that"},
      {no_two, "no two|no pair of|no pairs of|there are no two|there is no pair of|there are no pairs of"},
      {forbidden, "forbidden|prohibited|not allowed|not permitted|disallowed|absent"},
      {except, "except|except for|other than|apart from|unless"},
      {if_, "if|when|whenever|iff|if and only if|in case|in the case|depending on"},
      {then, "then"},
      {otherwise, "otherwise|else"},

      {at_most,
       "at most|up to|less than or equal to|less or equal to|less than or equal|less or equal than|"
       "smaller than or equal to|bounded by|limited by|a maximum of"},
      {at_least, "at least|greater than or equal to|greater or equal to|larger than or equal to|not below"},
      {less, "less than|smaller than|fewer than|shorter than|lower than|strictly less than"},
      {more,
       "more than|greater than|larger than|bigger than|longer than|higher than|exceed*|"
       "strictly greater than"},
      {equal, "equals|equal to|equals to"},
      {at_most_after, "or less|or fewer|or smaller"},
      {at_least_after, "or more|or greater|or larger"},
      {exactly, "exactly|precisely"},
      {one_of, "one of|one of the following|from the set|in the set|belongs to the set"},
      {between, "between"},
      {range,
       "range|belong* to the range|belong* to the segment|belong* to the interval|in the segment|in the "
       "interval"},
      {inclusive, "inclusive*|both inclusive|( inclusive )|( inclusively )|( both inclusive )|, inclusive*"},
      {absolute, "absolute value|absolute values|modulus|magnitude"},

      {number, "integer|integers|integral|number|numbers|value|values|integer number|integer numbers"},
      {element, "element|elements|entries|entry"},
      {list, "array|arrays|sequence|sequences|list|lists"},
      {string, "string|word|string's|word's|text|bracket sequence"},
      {strings, "strings|words|bracket sequences"},
      {character, "character|characters|symbol|symbols|char|chars"},
      {letter, "letter|letters|alphabets"},
      {grid, "grid|field|board|map|maze|table|matrix|picture|labyrinth"},
      {row, "row|rows"},
      {point, "point|points|cell|cells|square|squares|position|positions|location|locations|place|spot"},
      {coordinate, "coordinate|coordinates"},
      {moment, "moment|moments|timestamp*"},
      {pair, "pair|pairs|ordered pair*|triple|triples|tuples|segment|segments|intervals|ranges"},
      {edge,
       "edge|edges|road|roads|street|streets|bridge|bridges|tunnel|tunnels|corridor|corridors|cable|cables|"
       "wire|wires|flight|flights|link|links|connection|connections|channel|channels|highway|highways|"
       "railway|railways|passage|passages|arc|arcs|friendship|friendships|teleporter|teleporters"},
      {graph, "graph|graphs|network"},
      {vertex,
       "vertex|vertices|vertexes|node|nodes|city|cities|town|towns|junction|junctions|intersection|"
       "intersections|crossroads|island|islands|village|villages|station|stations|room|rooms|endpoints"},
      {parent, "parent|parents|ancestor|boss|supervisor|superior|father|manager"},
      {line, "line|lines"},
      {input, "input|inputs|input data|input file|test file|file"},
      {tests,
       "test cases|testcases|tests|cases|sets of input data|input data sets|data sets|datasets|test sets|"
       "sets of inputs|input sets|scenarios|test"},
      {test_case, "test case|testcase|case|set of input data|data set|dataset|test set"},
      {query,
       "query|queries|operation|operations|event|events|request|requests|command|commands|question|"
       "questions"},
      {type, "type|types|kind"},
      {length, "length|lengths|size|sizes|number of characters|number of letters|number of symbols"},
      {long_, "long|in length"},
      {sum, "sum|total|total sum|summary|overall|combined"},
      {sums, "sums"},
      {amount, "number of|numbers of|amount of|amounts of|count of|quantity of|probability"},

      {lower, "lowercase|lower case|small latin|small english|small letters|lower latin|lowercased"},
      {upper,
       "uppercase|upper case|capital latin|capital english|capital letter*|only capital|big latin|large "
       "latin"},
      {latin, "latin|english|alphabet"},
      {digit, "digit|digits|decimal digit|decimal digits"},
      {zeros, "zeros|zeroes"},
      {ones, "ones"},
      {periods, "dots|periods"},
      {question_marks, "question mark*"},
      {asterisks, "asterisk*"},
      {brackets, "parentheses|round brackets|opening and closing brackets|opening and closing parentheses"},
      {spaces, "spaces"},

      {positive, "positive|strictly positive|natural"},
      {negative, "negative"},
      {non_negative, "non negative|nonnegative"},
      {non_positive, "non positive"},
      {non_zero, "non zero|nonzero"},
      {non_empty, "non empty|nonempty"},
      {even, "even"},
      {odd, "odd"},
      {prime, "prime|primes"},
      {binary, "binary|01|bit string*"},
      {distinct, "distinct|different|unique|differ|differs|unequal"},
      {repeats, "duplicate*|repeated|repetitions|coincide*|coinciding|identical"},
      {increasing,
       "increasing|ascending|increasing order|ascending order|order of increasing|strictly increase*"},
      {decreasing,
       "decreasing|descending|decreasing order|descending order|order of decreasing|strictly decrease*"},
      {non_decreasing,
       "non decreasing*|nondecreasing|non descending|non decreasing order|nondecreasing order|"
       "non descending order|order of non decreasing"},
      {non_increasing,
       "non increasing*|nonincreasing|non ascending|non increasing order|non ascending order"},
      {sorted, "sorted|ordered by"},
      {permutation, "permutation|permutations|valid permutation|rearrangement"},
      {balanced,
       "regular bracket sequence*|correct bracket sequence*|balanced bracket sequence*|"
       "balanced parenthes* sequence|valid bracket sequence|valid parenthes* sequence|correct parenthes* "
       "sequence"},
      {real, "real number*|real value*|floating point|decimal fraction*|fractional|real coordinates"},
      {decimals,
       "decimal place*|digit* after the decimal point|digit* after decimal point|digit* after the point|"
       "decimals"},
      {leading_zeros, "leading zero*|leading 0|extra leading zero*"},
      {multiple, "multiple of|multiples of|divisible by"},
      {divisor, "divisor of|divides"},
      {coprime, "coprime|co prime|relatively prime|mutually prime"},
      {tree, "tree|trees|valid tree|correct tree|rooted tree"},
      {forest, "forest"},
      {connected, "connected|weakly connected"},
      {simple, "simple"},
      {acyclic, "acyclic|dag"},
      {loops, "loop|loops|self loop*|selfloop*|self edge*"},
      {multi_edges,
       "multiple edge*|multi edge*|multiedge*|parallel edge*|duplicate edge*|repeated edge*|double edge*|"
       "multiple road*|parallel road*"},
      {cycles, "cycle|cycles"},
      {other_quality,
       "convex|palindrom*|symmetric*|antisymmetric|valid|correct|correctly|balanced|regular graph|regular "
       "expression|bipartite|"
       "planar|cactus|strongly connected|biconnected|binary tree|complete graph|power of two|"
       "powers of two|power of 2|powers of 2|perfect square|randomly|collinear|degenerate|nondegenerate|"
       "non degenerate|disjoint|non intersecting|non overlapping|self intersect*|invertible|irreducible|"
       "polygon|lexicographical order|alphabetical order|consistent|parallel to|"
       "perpendicular|simple polygon|linearly independent|monotone|monotonic|uniformly at random|"
       "at random"},
      {empty, "empty"},
      {same, "same|equal|alike|share the same"},
      {chronological, "chronological*"},
      {strictly, "strictly"},
      {starts, "start* with|begin* with"},
      {ends, "end with|ends with|ending with"},

      {directed, "directed|one way|unidirectional|oriented|digraph|one directional"},
      {undirected,
       "undirected|bidirectional*|bi directional|two way|both directions|both ways|either direction|"
       "non directed|non oriented|unoriented|unordered"},
      {joins,
       "connect|connects|connecting|connected by|connected with|connected "
       "to|join|joins|joining|joined|leads"},
      {reach,
       "reach*|travel|get to|get from|go from|move from|move between|drive|walk|path|paths|route|routes|"
       "a way|one way to|at least one way"},
      {itself, "itself|themselves|himself"},

      {guarantee,
       "guarant*|it is guarant*|it's guarant*|it is also guarant*|it's also guarant*|we guarantee|"
       "guaranteed to|it guaranteed|additional constraint*|additional constraint* on the input|it is given "
       "that|"
       "it is ensured|is guaranteed|are guaranteed|is guaranteed to|are guaranteed to"},
      {assumption,
       "assume|you can assume|you may assume|we assume|we can assume|it is assumed|can assume|may assume|"
       "it is known|it's known|you can consider|you may consider"},
      {proof,
       "can be shown|can be proved|can be proven|can show|can prove|it can be shown|it can be prove*|"
       "we can show|we can prove|one can show|one can prove|it is easy to|it is obvious"},
      {entailment,
       "under the constraints|under these constraints|under the given constraints|under given constraints|"
       "constraints of this problem|constraints of the problem|constraints guarantee*"},
      {restatement,
       "i . e .|i . e|that is ,|in other words|formally|more formally|that means|it means|this means"},
      {permission,
       "can|may|might|could|possibly|not necessarily|don't necessarily|doesn't necessarily|not need to|not "
       "required to|possible to have|unlimited|infinite number|infinitely many|don't need to|not "
       "guaranteed|it is not guaranteed|"
       "it's not guaranteed|is not guaranteed|are not guaranteed|no guarantee*|allowed|"
       "it is possible that|it's possible that|it is allowed|not always|not have to|don't have to|"
       "doesn't have to|need not|not bounded|not limited|no constraint*|no additional constraint*|"
       "no limit*|arbitrary|any order|no particular order|not fit in*|doesn't fit in*|not necessary|doesn't "
       "matter|does not matter"},
      {meaning,
       "denot*|mean|means|meaning|represent*|describ*|indicat*|correspond*|stand* for|specif*|defin*|"
       "determines|shows|showing|description*|tells|marks|marked|equal to the|equals the|equals to the|"
       "signif*|characteriz*"},
      {numbering,
       "numbered|indexed|enumerated|labeled|labelled|numerated|based|rooted|root|numbering|indexing|"
       "numeration|enumeration"},
      {layout,
       "follow*|separated|format*|next|is given|are given|be given|written|listed|in the order|in order|"
       "in the same way|in the same order|provided|independent|following form*|one of the following "
       "form*|multiple test*|several "
       "test*"},
      {giving,
       "given a|given an|given is|given are|you are given|you're given|you are also given|you have|"
       "we have|got|received|found|gave|bought"},
      {task,
       "find|determine|print|output|calculate|compute|count|your task|your goal|your job|you need|"
       "you have to|you are to|you are asked|you should|should|has to|have to|need*|want*|would|help|how|"
       "what|whether|construct|choose|chooses|select|pick|decide*|asks|asked|wonder*|"
       "let's|let us|let|recall|for example|for instance|e . g .|"
       "maximize|minimize|maximum|minimum|make|perform*|process|answer|check|"
       "to guarantee|in order to guarantee|calls|tell|suppose|consider|imagine"},
      {definition,
       "is called|are called|we call|we say|is defined|we define|is considered|are considered|is said to"},
      {aside,
       "hack*|pretest*|partial score|will be awarded|subtask*|specifi* to read|specificator|lld|i64d|cin|"
       "scanf|see the sample*|see the example*|see sample*|see example*|see the note*|see note*|"
       "for better understanding|fast input|only difference|fast i / o|subproblem*|for scoring|you will "
       "get|for getting|subscore*|refer to the sample*"},
  };
  return kEntries;
}

}  // namespace stress::statement
