#include "why/prober.hpp"

namespace stress::why {
namespace {

class NumberedProbes final : public CaseSource {
 public:
  NumberedProbes(std::size_t count, const std::function<Task(std::size_t)>& task, const Prober::Hearing& hear)
      : count_(count), task_(task), hear_(hear) {}

  [[nodiscard]] bool finished() const override { return next_ >= count_; }
  [[nodiscard]] std::uint64_t most_cases() const override { return count_; }

  std::optional<Task> next(Judge& /*judge*/) override {
    Task task = task_(next_);
    task.options.is_probe = true;
    if (task.options.trust == Trust::fast) task.options.trust = Trust::rough;
    task.tag = next_++;
    return task;
  }

  void hear(const Task& task, const Judgement& judgement, Triage /*fate*/) override {
    if (!hear_(task.tag, judgement)) next_ = count_;
  }

 private:
  std::size_t count_;
  const std::function<Task(std::size_t)>& task_;
  const Prober::Hearing& hear_;
  std::size_t next_ = 0;
};

}  // namespace

void Prober::drain(CaseSource& source, const Budget& budget) {
  Pool::Count count;
  pool_.drain(source, budget, *this, count);
}

void Prober::judge(std::size_t count, const std::function<Task(std::size_t)>& task, const Hearing& hear,
                   const Budget& budget) {
  NumberedProbes probes(count, task, hear);
  if (count > 0) drain(probes, budget);
}

Task task_of(const Example& example) {
  return {example.subject, {.compares = example.compares, .trusts_answer = true, .trusts_input = true}};
}

}  // namespace stress::why
