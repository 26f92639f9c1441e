#pragma once

#include "shrink/trials.hpp"

// Each pass tries one kind of edit all over the best tape. The examples show inputs, not tapes.
namespace stress::shrink {

// `word % 10` is 7: the word 2718281827 becomes 7, so that lowering it lowers the digit.
void reduce_raw_draw(Trials& trials, std::size_t at);
void reduce_raw_draws(Trials& trials);

// "Fails from five elements on": a million become 16 in one success. "Fails on a 7": [1 5 7 2] becomes [7],
// and so do the same places in every other array of that length.
void delete_elements(Trials& trials);

// As above, where the sites do not show the elements: one helper draws n, m, then n values, then m values.
void delete_counted_spans(Trials& trials);

// "The sum is 10": [1 9] becomes [10]. "Three values in all": [[0] [0 0]] becomes [[0 0 0]].
void merge_elements(Trials& trials);

// The rejected tries of a loop go. 1 + (2 / 0) becomes 2 / 0.
void delete_spans(Trials& trials);

// "Fails on a hundred elements": all become 0 at once.
void zero_spans(Trials& trials);

// "Fails from 900 on": [973] becomes [900].
void lower_values(Trials& trials);

// "Fails on 6 and 14, but on nothing between": [14] becomes [6]. Tries small values one by one.
void try_small_values(Trials& trials);

// "Fails on a repeat": [8 8 8] becomes [0 0 0].
void lower_equal_values(Trials& trials);

// "They differ by one": [71 70] becomes [1 0].
void lower_pairs(Trials& trials);

// "The sum is 10": [4 6] becomes [0 10].
void move_magnitude(Trials& trials);

// "Three distinct values": [2 0 1] becomes [0 1 2].
void sort_values(Trials& trials);

// A tree of five vertices fails, and so does one of four, but with other parents and labels. Tries a fixed
// number of seeded mutations of a tiny tape, and stops at the first success.
void search_nearby(Trials& trials);

// Lowers a count and tries every small content for what follows. Plays 1 2 1 against cards 2 3 4 become 2 1
// against 3 4, although no two of the three fail as they are.
void refill_shorter_lists(Trials& trials);

// The generator's first draw picks a style. This one starts at n = 5, and another fails at n = 4, but on
// quite different draws.
void try_other_branches(Trials& trials);

// Repeats the passes that only cut and lower, until none helps.
void simplify(Trials& trials);

}  // namespace stress::shrink
