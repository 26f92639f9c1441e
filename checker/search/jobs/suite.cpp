#include "search/jobs/suite.hpp"

#include <map>
#include <set>

#include "search/jobs/matrix.hpp"

namespace stress {
namespace {

// Judges expect a test's files to end so.
void end_last_line(std::string& text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
}

class TestChooser {
 public:
  TestChooser(Search& search, Tracing* tracing, ProgramInRole* main)
      : search_(search),
        tracing_(tracing),
        main_(main),
        covered_(main != nullptr ? main : search.programs().brute) {}

  std::vector<SuiteTest> choose(const std::vector<Case>& samples) {
    for (const Case& sample : samples) take(sample, SuiteTest::kSample);
    const Result& result = search_.result();
    for (const SolutionResult& solution : result.solutions) {
      if (const auto& failure = solution.failure)
        take(failure->on, "minimal for " + solution.name, !failure->ran_alone);
    }
    is_optional_ = true;
    // Judging adds to the reach, so it is copied first.
    for (const Reach::Variable& variable : std::vector(result.reach.variables)) take_bounds(variable);
    take_slowest();
    take_branches();
    if (!has_ended()) find_kills();
    if (!missed_.empty()) {
      search_.programs().warnings().add(
          fmt::format("there was no time for the tests '{}'; raise --duration", join(missed_, "', '")));
    }
    return std::move(suite_.tests);
  }

 private:
  // An input that the reference has never answered may be more than it can take.
  void take(const Case& met, std::string purpose, bool was_compared) {
    take({.origin = Origin::steered,
          .validity = was_compared ? Validity::given : Validity::doubtful,
          .made_up = met.made_up,
          .input = met.input},
         std::move(purpose));
  }

  void take(Case subject, std::string purpose) {
    end_last_line(*subject.input);
    SuiteTest test{.input = *subject.input, .purposes = {std::move(purpose)}};
    if (std::ranges::count(suite_.tests, test.input, &SuiteTest::input) == 0) {
      if (unanswered_.contains(hash(test.input))) return;
      if (is_optional_ && !has_time_for(test)) return;
      if (!find_answer(subject, test)) {
        unanswered_.insert(hash(test.input));
        return;
      }
    }
    suite_.add(std::move(test));
  }

  // A test is taken to cost what the dearest one has that was no larger. Each solution has yet to see them
  // all.
  bool has_time_for(const SuiteTest& test) {
    Duration dearest{};
    Duration owed{};
    for (const auto& [size, cost] : costs_) {
      if (size / 2 <= test.input.size()) dearest = std::max(dearest, cost.whole);
      owed += cost.of_a_solution * std::ssize(search_.programs().solutions);
    }
    const bool is_small = test.input.size() <= 4 * kKilobyte;
    const Duration cost = is_small ? dearest : std::max(dearest, search_.programs().settings().time_limit);
    if (search_.deadline().affords(cost + owed)) return true;
    if (!has(missed_, test.purposes.front())) missed_.push_back(test.purposes.front());
    return false;
  }

  // The main solution has failed, or something else is at fault, so there will be no suite.
  [[nodiscard]] bool has_ended() const {
    const auto is_failed_main = [&](const SolutionResult& each) {
      return main_ != nullptr && each.name == main_->name && each.failure;
    };
    return search_.is_over() || std::ranges::any_of(search_.result().solutions, is_failed_main);
  }

  // Returns whether it has one.
  bool find_answer(const Case& subject, SuiteTest& test) {
    if (has_ended()) return false;
    // The main solution's own limit is applied later, with the kills.
    const bool main_may_answer =
        main_ != nullptr && subject.validity == Validity::doubtful && !subject.answer;
    const JudgingOptions options{
        .reference_time = main_may_answer ? std::optional(main_->limits.time) : std::nullopt,
        .time_margin = 2,
        .reference_is_optional = main_may_answer,
        .keeps_outputs = true,
        .traced = tracing_ != nullptr ? tracing_->builds() : SolutionList()};
    const Judgement judgement = search_.judge_alone(subject, main_, options);
    costs_.emplace(test.input.size(), Cost{judgement.elapsed, judgement.usage().cpu});
    if (!judgement.passed()) {
      if (!has_ended()) {
        search_.programs().warnings().add(
            fmt::format("the test '{}' was left out: {}", test.purposes.front(), judgement.finding->message));
      }
      return false;
    }
    test.is_in_doubt = judgement.input_is_in_doubt();
    test.answer = subject.answer.value_or(judgement.expected.value_or(judgement.actual.value_or("")));
    if (search_.programs().settings().comparison_for(subject.file).mode != CompareMode::exact)
      end_last_line(test.answer);
    for (const Coverage& coverage : judgement.coverages) {
      if (coverage.build->original == covered_)
        blocks_.insert(coverage.blocks.begin(), coverage.blocks.end());
    }
    for (std::size_t i = 0; i < judgement.extents.size(); ++i) {
      const std::string& name = search_.result().reach.variables[i].dimension.name;
      const format::Extent& extent = judgement.extents[i];
      if (!extent.occurs) continue;
      for (const long double value : {extent.least, extent.greatest})
        inputs_at_.try_emplace(bound(name, value), subject);
    }
    return true;
  }

  static std::string bound(const std::string& name, long double value) {
    return fmt::format("{} = {:.19g}", name, value);
  }

  void take_bounds(const Reach::Variable& variable) {
    if (!variable.run.occurs || variable.dimension.span == 0) return;
    for (const auto& [value, subject] :
         {std::pair(variable.run.least, variable.at_least), {variable.run.greatest, variable.at_greatest}}) {
      const std::string purpose = bound(variable.dimension.name, value);
      const auto known = inputs_at_.find(purpose);
      take(known != inputs_at_.end() ? known->second : *subject, purpose, false);
    }
  }

  void take_slowest() {
    for (const SolutionResult& solution : search_.result().solutions) {
      if (main_ != nullptr && solution.name == main_->name && solution.worst)
        take({.made_up = search_.programs().input_source != InputSource::generator,
              .input = solution.worst->text},
             "slowest", false);
    }
    if (main_ != nullptr) return;
    const VariedPasses::Pass* largest = nullptr;
    const auto passes = search_.varied_passes().all();
    for (const VariedPasses::Pass& pass : passes) {
      if (pass.was_compared &&
          (largest == nullptr || pass.subject.input->size() > largest->subject.input->size()))
        largest = &pass;
    }
    if (largest != nullptr) take(largest->subject, "largest", true);
  }

  // The block that needs the largest case comes first, as that case may well run the others.
  void take_branches() {
    if (tracing_ == nullptr) return;
    const auto cases = tracing_->cases_by_block(*covered_);
    std::multimap<std::size_t, unsigned, std::greater<>> by_size;
    for (unsigned block = 0; block < cases.size(); ++block) {
      if (cases[block]) by_size.emplace(cases[block]->input->size(), block);
    }
    for (const auto& [size, block] : by_size) {
      if (!blocks_.contains(block)) take(*cases[block], "a branch", false);
    }
  }

  void find_kills() {
    std::vector<Case> cases;
    for (const SuiteTest& test : suite_.tests) {
      cases.push_back({.origin = Origin::steered, .made_up = test.is_in_doubt, .input = test.input});
      if (search_.programs().interactor == nullptr) cases.back().answer = test.answer;
    }
    const auto matrix = judge_matrix(search_, "", cases, {});
    for (std::size_t row = 0; matrix && row < cases.size(); ++row) {
      for (std::size_t column = 0; column < matrix->solutions.size(); ++column) {
        if (matrix->rows[row].verdicts[column] != Verdict::pass)
          suite_.tests[row].kills.push_back(matrix->solutions[column]);
      }
    }
  }

  struct Cost {
    Duration whole;
    Duration of_a_solution;
  };

  Search& search_;
  Tracing* tracing_;
  ProgramInRole* main_;
  const ProgramInRole* covered_;
  Suite suite_;
  std::set<unsigned> blocks_;               // that the tests so far run
  std::map<std::string, Case> inputs_at_;   // a test for each bound that they reach
  std::set<std::uint64_t> unanswered_;      // the hashes of inputs that were left out
  std::multimap<std::size_t, Cost> costs_;  // of the inputs that were judged, by their size
  bool is_optional_ = false;                // the tests from now on are left out when time is short
  Words missed_;                            // the purposes of those
};

}  // namespace

void Suite::add(SuiteTest test) {
  const auto twin = std::ranges::find(tests, test.input, &SuiteTest::input);
  if (twin == tests.end()) return tests.push_back(std::move(test));
  for (std::string& purpose : test.purposes) {
    if (!has(twin->purposes, purpose)) twin->purposes.push_back(std::move(purpose));
  }
}

std::vector<SuiteTest> choose_tests(Search& search, Review& review, ProgramInRole* main,
                                    const std::vector<Case>& samples) {
  return TestChooser(search, review.tracing(), main).choose(samples);
}

}  // namespace stress
