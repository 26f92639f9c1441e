#include "why/observation.hpp"

#include "why/examples.hpp"
#include "why/prober.hpp"

namespace stress::why {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMostObservedOfAKind = 60;
constexpr std::size_t kTimings = 8;
constexpr int kShareOfObserving = 16;
constexpr Duration kLongestObservation = 1s;
constexpr Duration kLongestProfile = 3s;
constexpr std::size_t kLeastPercentTold = 5;

// Failing and passing by turns.
std::vector<std::size_t> worth_observing(const Examples& examples) {
  const auto failing = telling_examples(examples, true, kMostObservedOfAKind);
  const auto passing = telling_examples(examples, false, kMostObservedOfAKind);
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < kMostObservedOfAKind; ++i) {
    if (i < failing.size()) places.push_back(failing[i]);
    if (i < passing.size()) places.push_back(passing[i]);
  }
  return places;
}

Budget observing_budget(const Inquiry& inquiry) {
  return {.time = inquiry.budget / kShareOfObserving, .fewest_cases = 2};
}

}  // namespace

std::vector<std::size_t> observe(const Inquiry& inquiry, const Workshop& workshop,
                                 const EditedProgram& observer, Examples& examples) {
  const std::vector<std::size_t> places = worth_observing(examples);
  const auto patience_for = [&](const Example& example) {
    return example.fails && inquiry.is_about_a_limit() ? 20 * example.cpu
                                                       : std::max(kLongestObservation, 4 * example.cpu);
  };
  const auto log_of = [&](std::size_t i) { return inquiry.programs.scratch() / fmt::format("lines-{}", i); };
  Prober prober(inquiry, *observer.program);
  prober.judge(
      places.size(),
      [&](std::size_t i) {
        return observer.task_for(examples[places[i]], patience_for(examples[places[i]]), log_of(i));
      },
      [&](std::size_t i, const Judgement& judgement) {
        const std::vector<unsigned> lines = workshop.lines_in(os::try_read_file(log_of(i)).value_or(""));
        const bool is_whole = judgement.usage().cpu < kLongestObservation * 9 / 10;
        if (is_whole && !lines.empty()) examples[places[i]].lines.emplace(lines.begin(), lines.end());
        return true;
      },
      observing_budget(inquiry));
  std::vector<bool> is_alike(places.size(), true);
  prober.judge(
      places.size(),
      [&](std::size_t i) {
        return observer.task_for(examples[places[i]], patience_for(examples[places[i]]));
      },
      [&](std::size_t i, const Judgement& judgement) {
        Example& example = examples[places[i]];
        is_alike[i] = judgement.passed() != example.fails;
        if (!example.fails || !inquiry.is_about_a_limit()) example.cpu = judgement.usage().cpu;
        return true;
      },
      observing_budget(inquiry));
  // The first runs of a server are slow, and it is on the first example that most edits are tried.
  Example& first = examples[places[0]];
  prober.judge(
      inquiry.is_about_a_limit() ? 0 : kTimings,
      [&](std::size_t) { return observer.task_for(first, patience_for(first)); },
      [&](std::size_t, const Judgement& judgement) {
        first.cpu = std::min(first.cpu, judgement.usage().cpu);
        return true;
      },
      {.time = 100ms});
  std::vector<std::size_t> alike;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (is_alike[i]) alike.push_back(places[i]);
  }
  return alike;
}

void trace(const Inquiry& inquiry, Examples& examples) {
  if (!inquiry.solution.program.can_be_traced() || inquiry.programs.interactor != nullptr) return;
  const std::array traced{inquiry.programs.build_again(inquiry.solution, {.trace = true})};
  if (traced[0] == nullptr) return;
  const std::vector<std::size_t> places = worth_observing(examples);
  const auto task = [&](std::size_t i) {
    Task traced_task = task_of(examples[places[i]]);
    traced_task.options.traced = traced;
    return traced_task;
  };
  const auto hear = [&](std::size_t i, const Judgement& judgement) {
    for (const Coverage& coverage : judgement.coverages) {
      std::set<unsigned>& lines = examples[places[i]].lines.emplace();
      for (const unsigned block : coverage.blocks) {
        for (const auto& [file, line] : traced[0]->program.trace_map.blocks[block].lines) {
          if (file == 0) lines.insert(line);
        }
      }
    }
    return true;
  };
  Prober(inquiry, inquiry.solution).judge(places.size(), task, hear, observing_budget(inquiry));
}

std::vector<Explanation::Line> hot_lines(const Inquiry& inquiry, const Workshop& workshop,
                                         const EditedProgram& observer, const Example& failing) {
  const Path log = inquiry.programs.scratch() / "samples";
  Task task = observer.task_for(failing, {}, log);
  task.options.trust = Trust::fresh;
  task.options.compares = false;
  task.options.solution_time = std::min(kLongestProfile, inquiry.left() / 3);
  Prober(inquiry, *observer.program)
      .judge(
          1, [&](std::size_t) { return task; }, [](std::size_t, const Judgement&) { return true; });
  const std::vector<unsigned> samples = workshop.lines_in(os::try_read_file(log).value_or(""));
  std::map<unsigned, std::size_t> counts;
  for (const unsigned line : samples) ++counts[line];
  std::vector<std::pair<unsigned, std::size_t>> ranked(counts.begin(), counts.end());
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.second; });
  std::vector<Explanation::Line> lines;
  for (const auto& [line, count] : ranked) {
    if (const std::size_t percent = 100 * count / samples.size(); percent >= kLeastPercentTold)
      lines.push_back({line, fmt::format("{}% of the time is spent here", percent), true});
  }
  return lines;
}

}  // namespace stress::why
