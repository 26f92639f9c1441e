#include "problem/expected_verdicts.hpp"

#include <algorithm>

namespace stress {

std::vector<Verdict> parse_expected(const Words& names) {
  std::vector<Verdict> verdicts;
  const auto allow = [&](Verdict verdict) {
    if (!has(verdicts, verdict)) verdicts.push_back(verdict);
  };
  for (const std::string& name : names) {
    if (name == kRejected) {
      std::ranges::for_each(kAnyFailure, allow);
    } else if (has(kNames<Verdict>, name)) {
      allow(parse_name<Verdict>(name));
    } else {
      Words known{std::string(name_of(Verdict::pass))};
      for (const Verdict verdict : kAnyFailure) known.emplace_back(name_of(verdict));
      throw UsageError("'{}' is not one of: {}, {}", name, join(known, ", "), kRejected);
    }
  }
  return verdicts;
}

Words expected_names(const std::vector<Verdict>& verdicts) {
  const bool any_failure =
      std::ranges::all_of(kAnyFailure, [&](Verdict each) { return has(verdicts, each); });
  Words names;
  for (const Verdict verdict : verdicts) {
    if (!any_failure || !has(kAnyFailure, verdict)) names.emplace_back(name_of(verdict));
  }
  if (any_failure) names.emplace_back(kRejected);
  return names;
}

}  // namespace stress
