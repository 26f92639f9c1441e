#include "judge/inputs/guessing.hpp"

#include <map>

#include "format/notation.hpp"
#include "guess/guess.hpp"
#include "judge/compare/protocols.hpp"
#include "judge/judge.hpp"

namespace stress {
namespace {

class ProgramWitnesses : public guess::Witnesses {
 public:
  explicit ProgramWitnesses(const Programs& programs) : programs_(programs), judge_(programs) {}

  std::optional<std::string> answer(const std::string& input) override {
    ProgramInRole* reference = programs_.brute;
    if (reference == nullptr && !programs_.solutions.empty()) reference = programs_.solutions[0];
    if (reference == nullptr || programs_.interactor != nullptr) return std::nullopt;
    const std::optional<Run> run = ask(*reference, {}, input);
    if (!run || !run->succeeded()) return std::nullopt;
    return std::string(judge_.runner_of(*reference).wiring().output->text());
  }

  bool accepts(const std::string& input) override {
    if (programs_.validator == nullptr) return false;
    const std::optional<Run> run =
        ask(*programs_.validator, programs_.settings().validator_arguments_for({}), input);
    return run && read_validation(*run) == Ruling::Kind::accepted;
  }

 private:
  static constexpr std::chrono::milliseconds kPatience{100};
  static constexpr int kSlowdown = 4;
  static constexpr Bytes kMostOutput = 1024 * kKilobyte;
  static constexpr int kMostOverruns = 30;
  static constexpr int kMostRuns = 3000;

  // Nothing once the programs have been asked enough.
  std::optional<Run> ask(ProgramInRole& program, const Words& arguments, const std::string& input) {
    if (overruns_ >= kMostOverruns || ++runs_ > kMostRuns) return std::nullopt;
    Runner& runner = judge_.runner_of(program);
    runner.wiring().input->assign(input);
    Limits limits = program.limits;
    limits.output = std::min(limits.output, kMostOutput);
    // A program's first input is a sample, which shows how long it needs.
    const auto known = time_on_sample_.find(&program);
    const bool is_first = known == time_on_sample_.end();
    if (!is_first) limits.time = std::min<Duration>(limits.time, kPatience + kSlowdown * known->second);
    const Run run = runner.run(arguments, is_first ? Trust::fresh : Trust::fast, limits);
    if (is_first) time_on_sample_[&program] = run.usage.cpu;
    if (run.ending != Ending::exited && run.ending != Ending::signalled) ++overruns_;
    return run;
  }

  const Programs& programs_;
  Judge judge_;
  std::map<const ProgramInRole*, Duration> time_on_sample_;
  int runs_ = 0;
  int overruns_ = 0;
};

}  // namespace

statement::Statement guess_format(const Words& samples, const Programs& programs) {
  ProgramWitnesses witnesses(programs);
  const std::string notation = guess::guess_notation(samples, witnesses);
  return {format::read_notation(notation).format, {}, {}};
}

}  // namespace stress
