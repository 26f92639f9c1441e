#include "search/sources/inherited_cases.hpp"

namespace stress {

bool InheritedCases::is_starving() const { return dropped_ >= 20 && dropped_ > passed_; }

std::optional<Task> InheritedCases::next(Judge& judge) {
  if (!is_starving() || dice_.one_in(4)) return drawn_.next(judge);
  for (; !stored_.empty(); stored_.pop_back()) {
    if (auto script = judge.script_of(stored_.back())) lineage_.study(std::move(*script));
  }
  return lineage_.is_empty() ? drawn_.next(judge) : lineage_.next();
}

void InheritedCases::hear(const Task& task, const Judgement& judgement, Triage fate) {
  if (Lineage::is_heir(task)) {
    if (judgement.passed()) lineage_.adopt(task, judgement);
    return;
  }
  drawn_.hear(task, judgement, fate);
  ++(fate == Triage::drop ? dropped_ : passed_);
  if (fate == Triage::pass) lineage_.study(*task.subject.script);
}

}  // namespace stress
