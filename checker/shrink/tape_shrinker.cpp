#include <initializer_list>

#include "shrink/passes.hpp"
#include "shrink/subject.hpp"

namespace stress::shrink {
namespace {

using Pass = void (*)(Trials&);

// Whether any of them helped. Once the tape has halved, the large cuts deserve another turn first.
bool run(Trials& trials, std::initializer_list<Pass> passes) {
  const std::size_t improvements = trials.improvements();
  const std::size_t size = trials.size();
  for (const Pass pass : passes) {
    pass(trials);
    if (trials.size() < size / 2) break;
  }
  return trials.improvements() > improvements;
}

}  // namespace

void simplify(Trials& trials) {
  while (run(trials, {delete_elements, zero_spans, reduce_raw_draws, lower_equal_values, lower_values,
                      delete_spans, lower_pairs, sort_values, move_magnitude}) ||
         run(trials, {merge_elements, delete_counted_spans}) || run(trials, {refill_shorter_lists})) {
  }
}

void shrink_tape(const TapeSubject::Printed& start, TapeSubject& subject) {
  Trials trials(start, subject);
  do {
    simplify(trials);
  } while (run(trials, {try_other_branches}) || run(trials, {try_small_values}) ||
           run(trials, {search_nearby}));
}

}  // namespace stress::shrink
