#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include "judge/inputs/validator.hpp"
#include "judge/judge.hpp"

namespace stress::test {

// One run of a fake program.
struct Call {
  int input = 0;
  bool fresh = false;
  Run run;
  std::string output;
};

using Behaviour = std::function<void(Call&)>;

inline void doubles(Call& call) { call.output = std::to_string(2 * call.input); }
inline void crashes(Call& call) { call.run = {.ending = Ending::signalled, .code = 11}; }

class FakeEngine final : public Engine {
 public:
  FakeEngine(const Behaviour& behaviour, bool fresh, const Wiring& wiring)
      : behaviour_(behaviour), fresh_(fresh), wiring_(wiring) {}

  Run run(const Words& /*arguments*/, const Limits& /*limits*/) override {
    Call call{.input = to_number<int>(trim(wiring_.input->text())).value_or(-1), .fresh = fresh_};
    behaviour_(call);
    wiring_.output->assign(call.output);
    call.run.fresh = fresh_;
    return call.run;
  }

 private:
  const Behaviour& behaviour_;
  bool fresh_;
  const Wiring& wiring_;
};

// Prints one draw below 100.
class FakeGenerator final : public Generator {
 public:
  Outcome print(std::uint32_t /*seed*/, Runners& runners, Words& /*command*/) const override {
    runners.input.assign(std::to_string(runners.tape.draw(99, CaseTape::kOurSites, Draw::Kind::bounded)));
    return {};
  }
  void add_to(Digest& /*fingerprint*/) const override {}
  [[nodiscard]] Path source() const override { return "generator"; }
};

// Programs that are functions, each with two warm engines. An input is one number.
class FakePrograms : public testing::Test {
 protected:
  explicit FakePrograms(unsigned jobs = 1)
      : programs_({.jobs = jobs}, warnings_,
                  fs::temp_directory_path() / ("stress-tests-" + std::to_string(::getuid())),
                  [this](const Program& program, const Server* server, const Wiring& wiring) {
                    return std::make_unique<FakeEngine>(behaviours_.at(program.source), server == nullptr,
                                                        wiring);
                  }) {}

  ProgramInRole& add(Role role, const std::string& name, Behaviour behaviour) {
    behaviours_[name] = std::move(behaviour);
    ProgramInRole& added = *programs_.add(role, name, name);
    added.program.servers = {{EngineKind::rewind}, {EngineKind::fork}};
    added.program.start_up = std::chrono::hours(1);
    if (role == Role::validator) programs_.validators.push_back(std::make_unique<ValidatorProgram>(added));
    return added;
  }

  static Case number(int input, Validity validity = Validity::given) {
    return {.validity = validity, .input = std::to_string(input)};
  }

  // Judges cases until the input 0 runs warm, past the first audits.
  void warm_up(Judge& judge) const {
    for (bool audited = true; audited;) {
      const Judgement judgement = judge.judge(number(0), programs_.solutions, {});
      audited = std::ranges::any_of(judgement.attempts, &Attempt::fresh);
    }
  }

  [[nodiscard]] std::string warnings() const { return join(warnings_.all(), "\n"); }

  std::map<Path, Behaviour> behaviours_;
  Warnings warnings_;
  Programs programs_;
};

}  // namespace stress::test
