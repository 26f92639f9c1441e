#include "cli/output.hpp"
#include "cli/session.hpp"
#include "report/checks_text.hpp"
#include "report/json.hpp"
#include "report/junit.hpp"
#include "search/gaps.hpp"
#include "search/jobs/expectations.hpp"
#include "search/jobs/matrix.hpp"
#include "search/review/review.hpp"
#include "search/sources/listed_cases.hpp"
#include "search/sources/new_cases.hpp"
#include "store/samples.hpp"
#include "store/stored_cases.hpp"

namespace stress {
namespace {

constexpr std::uint64_t kCases = 200;
constexpr Seed kFirstSeed{1};  // fixed, so that a test gives the same answer every time

class Tester {
 public:
  Tester(const Invocation& invocation, Warnings& warnings)
      : invocation_(invocation), warnings_(warnings), full_(invocation.option("full")) {
    if (invocation.option("matrix")) matrices_.emplace();
  }

  void test(const std::string& name) {
    const Problem problem = load_problem(name, invocation_.flags, Solutions::all);
    for (const auto& [variant, expectation] : problem.file.variants) {
      if (!problem.name.empty() && !find_source(problem.variants, variant, "solution")) {
        throw UsageError(
            "problem.toml has [variant.{1}], but there is no solutions/{0}.{1}.*; remove one or add the "
            "other",
            problem.name, variant);
      }
    }
    if (matrices_ && !problem.settings.profile.empty())
      warnings_.add("a profile runs no stored cases, so there is no matrix");
    check(problem, invocation_.flags);
    if (!full_ || !problem.settings.profile.empty()) return;
    for (const auto& [profile, layer] : problem.file.profiles) {
      Layer flags = invocation_.flags;
      flags.entries.push_back({"profile", {profile}});
      const Problem profiled = load_problem(name, flags, Solutions::all);
      if (profiled.settings.wants_generator || profiled.statement) {
        check(profiled, flags);
      } else {
        warnings_.add(fmt::format("the profile {} was not run, as it needs a generator", profile));
      }
    }
  }

  int finish(Result stopped) const {
    if (!stopped.fault) stopped.fault = fault_;
    stopped.warnings = warnings_.all();
    stopped.elapsed = elapsed_;
    const auto any_is = [&](Check::Status status) {
      return std::ranges::count(checks_, status, &Check::status) > 0;
    };
    Verdict verdict = stopped.verdict();
    if (verdict == Verdict::pass && any_is(Check::Status::undecided)) verdict = Verdict::undecided;
    if (!stopped.fault && any_is(Check::Status::failed)) verdict = Verdict::wrong_answer;
    if (const auto file = invocation_.option("junit"))
      os::replace_file(*file, junit::checks(checks_, stopped));
    if (invocation_.json) {
      os::print(os::kStdout, json::checks(checks_, matrices_, stopped, verdict));
    } else {
      const Style style = Style::of(os::kStdout);
      for (const Matrix& matrix : matrices_.value_or(std::vector<Matrix>()))
        os::print(os::kStdout, text::matrix(matrix, style));
      if (!checks_.empty()) os::print(os::kStdout, text::checks(checks_, style));
      print_warnings(stopped.warnings);
    }
    return exit_status(verdict);
  }

 private:
  void check(Problem problem, const Layer& flags) {
    const Settings& settings = problem.settings;
    const std::vector<StoredCase> stored =
        settings.profile.empty() ? stored_cases_of(problem, warnings_) : std::vector<StoredCase>();
    check_for_gaps(problem, stored, warnings_);
    problem.solutions = solutions_to_check(problem);
    Budget budget = budget_of(settings);
    if (!flags.sets_budget()) budget.cases = std::min(kCases, settings.iterations.value_or(kCases));
    Session session(problem, flags, invocation_.json, warnings_,
                    {{.can_do_without = !stored.empty(), .every_solution = false},
                     {.is_expected = [&](const Failure& failure) { return is_expected(problem, failure); }}});
    Search& search = session.search();
    Result result = search.conduct([&] {
      if (settings.profile.empty()) judge_stored(search, problem, stored);
      if (search.has_found_nothing() && has_only_samples(problem, stored)) require_new_cases(problem);
      if (!session.programs().generators.empty())
        judge_generated(search, settings.seed.value_or(kFirstSeed), budget);
      Review(search, budget, {.undefined_behaviour = true}).conclude();
    });
    for (const Failure& unbuilt : session.programs().unbuilt) {
      if (!invocation_.json) print_stop({.fault = unbuilt}, false);
      if (!result.fault) result.fault = unbuilt;
      result.solutions.push_back({unbuilt.solution, Verdict::error, unbuilt});
    }
    elapsed_ += result.elapsed;
    if (!fault_) fault_ = result.fault;
    for (const SolutionResult& solution : result.solutions) checks_.push_back(rate(problem, solution, full_));
    if (result.interrupted) throw Cancelled();
  }

  void judge_stored(Search& search, const Problem& problem, const std::vector<StoredCase>& files) {
    const std::vector<Case> samples = samples_of(problem);
    if (!matrices_) {
      ListedCases cases = stored_cases(samples, files, search.programs());
      search.judge(cases);
    } else if (samples.empty() && files.empty()) {
      warnings_.add(fmt::format("{} has no stored cases, so it has no matrix",
                                problem.name.empty() ? "the problem" : problem.name));
    } else if (auto matrix = judge_matrix(search, problem.name, samples, files)) {
      matrices_->push_back(std::move(*matrix));
    }
  }

  const Invocation& invocation_;
  Warnings& warnings_;
  bool full_;
  std::vector<Check> checks_;
  std::optional<std::vector<Matrix>> matrices_;  // if they are wanted
  std::optional<Failure> fault_;
  Duration elapsed_{};
};

int test(const Invocation& invocation, Warnings& warnings) {
  Words names = invocation.operands;
  if (names.empty())
    names = means_loose_files(invocation.flags) ? Words{""} : Workspace::find().value().problem_names();
  if (names.empty()) throw UsageError("this workspace has no problems; add solutions/NAME.cpp");
  Tester tester(invocation, warnings);
  Result stopped;
  for (const std::string& name : names) {
    const Result result = catch_faults([&] { tester.test(name); });
    if (result.verdict() != Verdict::pass && !invocation.json) print_stop(result, false);
    if (!stopped.fault) stopped = result;
    if (result.interrupted) break;
  }
  return tester.finish(stopped);
}

}  // namespace

Command test_command() {
  return {
      .name = "test",
      .operands = "[PROBLEM...] [FILE...]",
      .summary = "check every solution against its expected verdict",
      .details =
          "Runs all solutions of each problem on the stored cases and on 200 fixed generated ones. The main "
          "solution must pass, and each variant must get the verdict that problem.toml expects of it.",
      .options = {{"full", "",
                   "also run each profile, such as max, and check the verdicts that depend on time"},
                  {"matrix", "", "show which stored case kills which solution"},
                  kJunitOption},
      .heeds = [](const Setting& s) { return !s.is_among("exhaustive no-replay guided no-guided"); },
      .run = test};
}

}  // namespace stress
