#include "cli/last_failure.hpp"

#include "problem/file_roles.hpp"
#include "search/gaps.hpp"
#include "store/samples.hpp"
#include "store/stored_cases.hpp"

namespace stress {
namespace {

// In a contest's folder, the case and the reference of D.java are not for C.py. A brute.py is everybody's.
bool is_of_another_problem(const SavedFailure& saved, const Words& solutions) {
  const Words* failed = saved.flags.find("solution");
  const Words* brute = saved.flags.find("brute");
  return failed != nullptr && (brute == nullptr || !is_only_a_role(brute->back())) &&
         of_another_problem({failed->begin(), failed->end()}, {solutions.begin(), solutions.end()});
}

SavedFailure last_failure(const Invocation& invocation, Warnings& warnings) {
  const bool loose = invocation.operands.empty() && means_loose_files(invocation.flags);
  std::optional<std::string> problem;
  if (loose || !invocation.operands.empty()) problem = invocation.problem();
  Path root = fs::current_path();
  if (!invocation.operands.empty()) {
    root = load_problem(*problem, invocation.flags, Solutions::none).root;
  } else if (!loose) {
    const Workspace workspace = Workspace::find().value();
    root = workspace.root();
    problem = workspace.implied_problem();
  }
  std::vector<SavedFailure> failures = FailureStore(root, warnings).list(problem);
  if (failures.empty())
    throw UsageError("no failure is saved here; pass --seed S or --input FILE, or use `stress run`");
  if (const Words* solutions = invocation.flags.find("solution"); loose && solutions != nullptr) {
    std::erase_if(failures,
                  [&](const SavedFailure& saved) { return is_of_another_problem(saved, *solutions); });
    if (failures.empty()) {
      throw UsageError("the failures saved here seem to be of other problems; pass --input FILE, or use `{}`",
                       shell_join({"stress", "run", solutions->front()}));
    }
  }
  return failures.front();
}

// The saved flags as they would be typed in this folder, under the user's own.
Layer merge_flags(const Layer& saved, const Layer& given) {
  Layer merged = given;
  for (Layer::Entry entry : saved.entries) {
    if (given.sets(entry.name)) continue;
    for (std::string& value : entry.values) {
      const std::string_view kind = find_setting(entry.name)->value;
      const bool is_path = kind.starts_with("FILE") || contains(value, "/");
      std::error_code ignored;
      if (kind == "DIR" || (is_path && fs::is_regular_file(saved.base / value, ignored)))
        value = os::shortest((saved.base / value).lexically_normal());
    }
    merged.entries.push_back(std::move(entry));
  }
  return merged;
}

Case case_of(const SavedFailure& saved, const Problem& problem) {
  Case subject = saved.load();
  const auto with_its_doubt = [&](Case stored) {
    stored.sanitized = subject.sanitized;
    return stored;
  };
  for (const Case& sample : samples_of(problem)) {
    if (sample.input == subject.input) return with_its_doubt(sample);
  }
  const auto file = saved.stored_case.empty() ? std::nullopt : find_stored_case(saved.stored_case);
  if (!file) return subject;
  Case stored = file->load();
  return stored.input == subject.input ? with_its_doubt(stored) : subject;
}

}  // namespace

NamedCase named_case(const Invocation& invocation, Warnings& warnings, bool with_judges) {
  const auto input = invocation.option("input");
  const auto seed = invocation.option("seed");
  if (input && seed) throw UsageError("--seed and --input each name a case; pass only one");
  if (input && input != "-" && !find_stored_case(*input))
    throw UsageError("--input: there is no file {}; check the path", *input);
  std::optional<SavedFailure> saved;
  if (!input && !seed) saved = last_failure(invocation, warnings);
  if (saved && with_judges) {
    std::erase_if(saved->flags.entries,
                  [&](const Layer::Entry& entry) { return saved->left_out.sets(entry.name); });
    for (const Layer::Entry& entry : saved->left_out.entries) saved->flags.entries.push_back(entry);
  }
  Layer flags = saved ? merge_flags(saved->flags, invocation.flags) : invocation.flags;
  if (seed) flags.entries.push_back({"seed", {*seed}, "--seed"});
  Problem problem = load_problem(saved ? saved->problem : invocation.problem(), flags, Solutions::chosen);
  if (input) saved = FailureStore(problem.root, warnings).owner_of(*input);
  if (seed) require_new_cases(problem);
  Case subject = seed    ? Case::of(*problem.settings.seed)
                 : saved ? case_of(*saved, problem)
                         : read_stored_case(*input);
  const bool compares = !with_judges || !saved || saved->left_out.entries.empty();
  return {std::move(flags), std::move(problem), std::move(subject), compares};
}

}  // namespace stress
