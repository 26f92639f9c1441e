#include "search/jobs/suite.hpp"

#include "cli/output.hpp"
#include "cli/session.hpp"
#include "report/json.hpp"
#include "report/suite_text.hpp"
#include "search/gaps.hpp"
#include "search/jobs/expectations.hpp"
#include "search/jobs/worst.hpp"
#include "search/sources/listed_cases.hpp"
#include "search/sources/new_cases.hpp"
#include "search/sources/seeds.hpp"
#include "store/samples.hpp"
#include "store/stored_cases.hpp"
#include "store/suite_folder.hpp"

namespace stress {
namespace {

constexpr Duration kUsualSuiteSearch = std::chrono::seconds(5);
constexpr Duration kLongestUsualProfile = std::chrono::seconds(30);

class SuiteMaker {
 public:
  SuiteMaker(const Invocation& invocation, const SuiteFolder& folder, Warnings& warnings)
      : invocation_(invocation), folder_(folder), warnings_(warnings) {}

  // Returns an exit status if something other than a wrong solution has failed. This profile shares what
  // is left of --duration with so many later ones.
  std::optional<int> search_profile(const Layer& flags, std::ptrdiff_t later) {
    const Problem problem = load_problem(invocation_.problem(), flags, Solutions::all);
    const Settings& settings = problem.settings;
    const bool is_default = flags.entries.size() == invocation_.flags.entries.size();
    if (!is_default && !settings.wants_generator && !problem.statement) return std::nullopt;
    require_new_cases(problem);
    const std::vector<StoredCase> stored =
        is_default ? stored_cases_of(problem, warnings_) : std::vector<StoredCase>();
    if (problem.statement) check_reading(*problem.statement, problem);
    const auto is_news = [&](const Failure& failure) {
      return !failure.is_counterexample() || !failure.doubts.empty() || is_right(problem, failure.solution);
    };
    Session session(problem, flags, invocation_.json, warnings_,
                    {.handling = {.diagnoses = false}, .shows = is_news});
    ProgramInRole* const main = main_solution(problem, session.programs());
    if (!is_default && main == nullptr && session.programs().brute == nullptr) return std::nullopt;
    check_programs(session.programs(), main);

    Budget budget = flags.sets_budget() ? budget_of(settings) : Budget{.time = kUsualSuiteSearch};
    std::optional<Duration> time = budget.time;
    if (!flags.sets_budget()) {
      time = kLongestUsualProfile;
    } else if (time) {
      time = std::max(*time - spent_, Duration()) / (later + 1);
      budget.time = *time / 3;  // as much goes to slow inputs, and to choosing the tests
    }
    const Seed first = settings.seed.value_or(random_seed());
    Search& search = session.search();
    search.outlast_solutions();
    const auto has_bad_news = [&](const Result& result) {
      return result.fault || std::ranges::any_of(result.solutions, [&](const SolutionResult& solution) {
               return solution.failure && is_news(*solution.failure);
             });
    };
    Result result = search.conduct([&] {
      Review review(search, budget, {.lines = true, .variables = true, .every_branch = true});
      ListedCases samples =
          stored_cases(is_default ? samples_of(problem) : std::vector<Case>(), stored, session.programs());
      search.judge(samples);
      search.end_within(time);
      judge_generated(search, first, budget, review.tracing());
      find_worst(search, first, budget);
      review.conclude();
      if (has_bad_news(search.result())) return;
      const std::vector<Case> leading = is_default ? samples_among(problem, stored) : std::vector<Case>();
      for (SuiteTest& test : choose_tests(search, review, main, leading)) suite_.add(std::move(test));
    });
    if (time) spent_ += *time - search.deadline().left();
    for (const SolutionResult& solution : result.solutions) {
      if (is_default && !is_right(problem, solution.name)) suite_.survivors.push_back(solution.name);
    }
    if (!has_bad_news(result) && !result.interrupted) return std::nullopt;
    keep_only(result, is_news);
    return session.finish(std::move(result), Session::Summary::none);
  }

  int finish() {
    if (suite_.tests.empty())
      throw UsageError("no test has an answer; pass a faster reference with --brute FILE");
    // The samples lead, in their own order.
    std::ranges::stable_sort(suite_.tests, {}, [](const SuiteTest& test) {
      return has(test.purposes, SuiteTest::kSample) ? 0 : test.input.size();
    });
    std::vector<SuiteFolder::Texts> texts;
    for (const SuiteTest& test : suite_.tests) {
      texts.push_back({test.input, test.answer});
      for (const std::string& killed : test.kills) std::erase(suite_.survivors, killed);
    }
    if (std::ranges::any_of(suite_.tests, &SuiteTest::is_in_doubt))
      warnings_.add("stress made up some of these tests without knowing every rule; pass --validator FILE");
    const auto files = folder_.write(texts);
    for (std::size_t i = 0; i < files.size(); ++i) {
      suite_.tests[i].input_file = files[i].input;
      suite_.tests[i].answer_file = files[i].answer;
    }
    if (invocation_.json) {
      os::print(os::kStdout, json::suite(suite_, warnings_.all()));
    } else {
      os::print(os::kStdout, text::suite(suite_, Style::of(os::kStdout)));
      print_warnings(warnings_.all());
    }
    return suite_.survivors.empty() ? 0 : 1;
  }

 private:
  static ProgramInRole* main_solution(const Problem& problem, const Programs& programs) {
    for (ProgramInRole* solution : programs.solutions) {
      if (is_right(problem, solution->name)) return solution;
    }
    return nullptr;
  }

  // A large stored case is rather a test of an imported package, and the last suite is no part of the next.
  [[nodiscard]] std::vector<Case> samples_among(const Problem& problem,
                                                const std::vector<StoredCase>& stored) const {
    std::vector<Case> samples = samples_of(problem);
    for (const StoredCase& each : stored) {
      if (each.input.size > kKilobyte || folder_.has_test(each.input.path)) continue;
      samples.push_back(each.load());
      if (each.found) samples.back().validity = Validity::doubtful;
    }
    return samples;
  }

  void check_programs(const Programs& programs, const ProgramInRole* main) {
    if (main == nullptr && programs.brute == nullptr)
      throw UsageError("a suite needs answers; pass --brute FILE, a right solution");
    if (programs.validators.empty())
      warnings_.add("no validator or statement has checked these tests; pass --validator FILE");
  }

  // That a wrong solution failed is no result of this command.
  static void keep_only(Result& result, const std::function<bool(const Failure&)>& is_news) {
    result.first_failed.reset();
    for (std::size_t i = result.solutions.size(); i-- > 0;) {
      const auto& failure = result.solutions[i].failure;
      const bool has_proof =
          result.first_failed && result.solutions[*result.first_failed].verdict != Verdict::undecided;
      if (failure && is_news(*failure) && (failure->doubts.empty() || !has_proof)) result.first_failed = i;
    }
  }

  const Invocation& invocation_;
  const SuiteFolder& folder_;
  Warnings& warnings_;
  Suite suite_;
  Duration spent_{};
};

int suite(const Invocation& invocation, Warnings& warnings) {
  const auto out = invocation.option("out");
  if (!out) throw UsageError("name a folder for the tests with --out DIR");
  const SuiteFolder folder(*out, parse_name<SuiteLayout>(invocation.option("layout").value_or("kattis")),
                           invocation.option("force").has_value());
  std::vector<Layer> profiles{invocation.flags};
  const Problem problem = load_problem(invocation.problem(), invocation.flags, Solutions::none);
  for (const auto& [name, layer] : problem.file.profiles) {
    if (!invocation.flags.sets("profile"))
      profiles.emplace_back(invocation.flags).entries.push_back({"profile", {name}});
  }
  SuiteMaker maker(invocation, folder, warnings);
  std::ptrdiff_t later = std::ssize(profiles);
  for (const Layer& flags : profiles) {
    if (const auto status = maker.search_profile(flags, --later)) return *status;
  }
  return maker.finish();
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .operands = "[PROBLEM]",
      .summary = "write a small test set that kills the wrong solutions",
      .details =
          "Writes numbered tests with answers: the samples, a minimal case for each wrong solution, the "
          "bounds of each "
          "variable, every branch of the main solution that the search reached, and its slowest input. Each "
          "profile is searched for 5 s, and as long again for slow inputs; --duration is for the whole "
          "command.\n\n"
          "  stress suite draw --out tests",
      .options = {{"out", "DIR", "where the tests go"},
                  {"layout", "NAME", "kattis (01.in and 01.ans, the default) or polygon (01 and 01.a)"},
                  {"force", "", "replace the numbered tests that are there"}},
      .heeds = [](const Setting& s) { return !s.is_among("exhaustive no-replay no-sanitize"); },
      .run = suite};
}

}  // namespace stress
