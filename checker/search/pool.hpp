#pragma once

#include <deque>

#include "judge/programs/batch_size.hpp"
#include "search/sources/case_source.hpp"
#include "search/tally.hpp"

namespace stress {

struct Budget {
  std::optional<std::uint64_t> cases;  // dropped ones do not count
  std::optional<Duration> time;
  std::uint64_t fewest_cases = 0;  // the time does not end before these have been tried
  std::string_view noun = "case";  // for the status line
  // After so long no case begins, however few there were, and an input that is being drawn is given up.
  std::optional<Duration> last_call;
};

struct Progress {
  std::uint64_t cases = 0;
  Duration elapsed{};
  Budget budget;
};

// Workers that judge the cases of any source in parallel, each with its programs on one core.
class Pool {
 public:
  // Hears of the work. Only `on_pass` is called by the workers, one at a time; the rest, by the pool's owner.
  class Client {
   public:
    virtual ~Client() = default;
    [[nodiscard]] virtual SolutionList standing() const = 0;             // those still to be judged
    [[nodiscard]] virtual SolutionList undecided() const { return {}; }  // see JudgingOptions
    [[nodiscard]] virtual bool is_over() const { return standing().empty(); }
    virtual void on_progress(const Progress& progress) = 0;
    virtual void on_pass(const Task& task, const Judgement& judgement) = 0;

    // The earliest suspect, whatever the number of workers, with every worker at rest. Returns its fate, and
    // adds to `excused` the time that the budget does not pay for.
    virtual Triage settle(const Task& task, Judgement suspect, Judge& judge, Duration& excused) = 0;
  };

  // One input that passes --require is enough for mutation to go on from.
  static std::uint64_t most_dropped_in_a_row(const Programs& programs) {
    return programs.requirement != nullptr ? 20'000 : 1000;
  }

  struct Count {
    Tally judged;
    std::uint64_t dropped = 0;
    bool gave_up = false;  // on reaching the budget's cases, after too many were dropped in a row
  };

  explicit Pool(const Programs& programs);

  // Goes on until the source, the budget or the solutions run out. Throws Cancelled on an interrupt.
  void drain(CaseSource& source, const Budget& budget, Client& client, Count& count);

  // Runs `work` on the first worker's core, with its judge, while no other is at work.
  void alone(const std::function<void(Judge&)>& work);

  [[nodiscard]] Duration time_spent_on(const ProgramInRole& program) const;
  [[nodiscard]] Duration time_spent_drawing() const;

 private:
  class Round;

  struct Worker {
    Worker(const Pool& pool, int own_core);
    int core;
    std::uint64_t index = 0;  // of the first case in hand
    BatchSize batch_size;     // for a source that allows batches
    Judge judge;
  };

  void grow_to(std::size_t workers);

  static constexpr std::uint64_t kNone = UINT64_MAX;

  const Programs& programs_;
  std::vector<int> cores_;
  std::deque<Worker> workers_;
  std::atomic<std::uint64_t> cutoff_ = kNone;  // cases from here on are not wanted for now
};

}  // namespace stress
