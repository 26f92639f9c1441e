#include "why/why.hpp"

#include "judge/diagnose/diagnosis.hpp"
#include "judge/diagnose/places.hpp"
#include "judge/diagnose/sanitizers.hpp"
#include "os/background_job.hpp"
#include "os/interrupt.hpp"
#include "why/condition.hpp"
#include "why/examples.hpp"
#include "why/names.hpp"
#include "why/nearest_pass.hpp"
#include "why/observation.hpp"
#include "why/repair.hpp"
#include "why/suspicion.hpp"

namespace stress::why {
namespace {

constexpr Bytes kLargestHang = 2 * kKilobyte;  // a limit that a larger input breaks wants another algorithm
constexpr std::size_t kMostClueWords = 6;
constexpr std::size_t kShortestLargeNumber = 5;  // digits; the square of one may not fit an int
constexpr double kCostOfInnocence = 4;           // for an edit of a line whose runs do not go with failing
constexpr const char* kTooIntricate = "the source is too long or too deeply nested to be edited";

// Ends all work when the time is over, as an interrupt would.
class Alarm {
 public:
  explicit Alarm(Duration delay)
      : job_(
            std::in_place, [] { os::set_work_outdated(true); }, delay) {}
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  ~Alarm() {
    job_.reset();
    os::set_work_outdated(false);
  }

 private:
  std::optional<os::BackgroundJob> job_;
};

class Investigation {
 public:
  explicit Investigation(const Inquiry& inquiry)
      : inquiry_(inquiry), bytes_(os::try_read_file(inquiry.solution.program.source).value_or("")) {
    found_.file = inquiry.solution.program.source;
    examples_.push_back(example_of(inquiry.failure, inquiry.programs));
  }

  void conduct() {
    open_source();
    std::optional<EditedProgram> observer;
    os::BackgroundJob building([&] { observer = workshop_ ? workshop_->build_observer() : std::nullopt; },
                               {});
    building.hurry();
    const bool may_be_mended = !inquiry_.is_about_a_limit() || examples_[0].input().size() <= kLargestHang;
    find_crash();
    if (may_be_mended) compare_cases();
    inquiry_.listener.on_phase("watching the lines run");
    building.wait();
    if (inquiry_.failure.verdict == Verdict::time_limit && observer)
      suspicion_.weigh_places(hot_lines(inquiry_, *workshop_, *observer, examples_[0]));
    if (!may_be_mended) {
      found_.obstacle = "a limit that only a large input breaks wants more than a small edit";
      return;
    }
    std::vector<std::size_t> panel;
    if (observer) panel = observe(inquiry_, *workshop_, *observer, examples_);
    if (!observer) trace(inquiry_, examples_);
    suspicion_.weigh_runs(examples_);
    try {
      if (workshop_) repair(std::move(panel));
    } catch (const edit::TooIntricate&) {
      found_.obstacle = kTooIntricate;
    }
  }

  Explanation conclude() {
    if (repair_) suspicion_.weigh_trials(repair_->trials(), *source_);
    if (outline_ && inquiry_.failure.verdict != Verdict::time_limit) suspicion_.weigh_code(*outline_);
    suspicion_.weigh_fixes(found_.fixes);
    found_.lines = suspicion_.likeliest();
    for (Fix& fix : found_.fixes) fix.fingerprint = fingerprint_of(bytes_);
    return std::move(found_);
  }

 private:
  void open_source() {
    const auto dialect = edit::dialect_of(inquiry_.solution.program.language);
    if (!dialect) {
      found_.obstacle = "only C, C++, Java and Python can be edited";
      return;
    }
    try {
      source_.emplace(os::as_text(bytes_, found_.file), *dialect);
      workshop_.emplace(inquiry_, outline_.emplace(*source_));
    } catch (const edit::TooIntricate&) {
      found_.obstacle = kTooIntricate;
    }
    if (workshop_ && !inquiry_.programs.judges_answers())
      found_.obstacle = "an edit cannot be tested without a reference or a checker";
  }

  void find_crash() {
    Failure failure = inquiry_.failure;
    std::string report;
    if (failure.diagnosis.empty() && !inquiry_.is_about_a_limit() && failure.doubts.empty()) {
      inquiry_.listener.on_phase("looking for the cause");
      Judge judge(inquiry_.programs);
      report = sanitizer_report(failure, inquiry_.solution, judge);
      failure.diagnosis = summarize_sanitizer(report, failure.program);
    }
    std::vector<Explanation::Line> lines;
    for (const SourcePlace& place : source_places(failure))
      lines.push_back({place.line, place.message, true});
    suspicion_.weigh_places(lines);
    if (!lines.empty()) {
      clues_.line = lines[0].number;
      suspicion_.note_callers(clues_.line,
                              lines_in_stack(report.empty() ? failure.errors : report, failure.program));
    }
    clues_.has_large_numbers = contains(failure.diagnosis + failure.message, "integer overflow");
  }

  void compare_cases() {
    inquiry_.listener.on_phase("gathering cases");
    gather(inquiry_, examples_);
    found_.tried = {static_cast<std::uint64_t>(std::ranges::count_if(examples_, &Example::fails)),
                    examples_.size()};
    const std::optional<format::Format> format = format_of(inquiry_, examples_);
    found_.nearest_pass = nearest_pass(examples_, format);
    if (format) found_.when = find_condition(examples_, *format);
  }

  void take_clues(const Example& example) {
    const auto take = [&](std::string_view text, Words* words) {
      for (std::string_view word; !(word = take_token(text)).empty();) {
        const bool is_number = to_number<double>(word).has_value();
        clues_.has_large_numbers =
            clues_.has_large_numbers ||
            (is_number && word.substr(0, word.find('.')).size() >= kShortestLargeNumber);
        const bool is_wanted = words != nullptr && (!is_number || words == &clues_.expected);
        if (is_wanted && words->size() < kMostClueWords && !has(*words, word)) words->emplace_back(word);
      }
    };
    take(example.subject.answer.value_or(""), &clues_.expected);
    take(example.input(), &clues_.given);
    take(inquiry_.failure.actual.value_or(""), nullptr);
  }

  void repair(std::vector<std::size_t> panel) {
    const auto fails = [&](std::size_t place) { return examples_[place].fails; };
    // Undefined behaviour may not show in another build.
    if (std::ranges::none_of(panel, fails)) {
      workshop_->give_up_switching();
      panel = telling_examples(examples_, false, kMostClueWords);
      panel.insert(panel.begin(), 0);
    }
    const Example& first = examples_[*std::ranges::find_if(panel, fails)];
    take_clues(first);
    const std::vector<bool> all(outline_->statements.size(), true);
    std::set<unsigned> ever;
    for (const Example& example : examples_) {
      if (example.fails && example.lines) ever.insert(example.lines->begin(), example.lines->end());
    }
    const std::vector<bool> ran = first.lines ? workshop_->statements_of(*first.lines) : all;
    std::vector<edit::Edit> edits =
        edit::edits_of(*outline_, clues_, first.lines ? workshop_->statements_of(ever) : all);
    std::erase_if(edits, [&](const edit::Edit& edit) {
      return std::ranges::none_of(edit.statements, [&](std::size_t statement) { return ran[statement]; });
    });
    if (edits.empty()) {
      found_.obstacle = "no small edit applies to the lines that ran";
      return;
    }
    for (edit::Edit& edit : edits) edit.cost += cost_of_line(blamed_lines(edit, *source_)[0]);
    std::ranges::stable_sort(edits, {}, &edit::Edit::cost);
    repair_.emplace(inquiry_, *workshop_, *source_, examples_, std::move(panel), found_)
        .search(std::move(edits));
  }

  // 0 for a line that runs in every case, or of which nothing is known.
  [[nodiscard]] double cost_of_line(unsigned line) const {
    constexpr double kOfEveryCase = 0.7;
    const double runs = suspicion_.of_runs(line);
    return (runs > 0 ? kCostOfInnocence * (kOfEveryCase - runs) : 0) - (line == clues_.line ? 1 : 0);
  }

  const Inquiry& inquiry_;
  const std::string bytes_;
  Explanation found_;
  Examples examples_;
  Suspicion suspicion_;
  edit::Clues clues_;
  std::optional<edit::Source> source_;
  std::optional<edit::Outline> outline_;
  std::optional<Workshop> workshop_;
  std::optional<Repair> repair_;
};

}  // namespace

Explanation explain(const Inquiry& inquiry) {
  const Warnings::Hush hush(inquiry.programs.warnings());  // they would be of edited programs
  Investigation investigation(inquiry);
  try {
    const Alarm alarm(inquiry.left());
    investigation.conduct();
  } catch (const Cancelled&) {  // what has been found stands
  }
  return investigation.conclude();
}

}  // namespace stress::why
