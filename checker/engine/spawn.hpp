#pragma once

#include "engine/engine.hpp"
#include "engine/error_stream.hpp"

namespace stress {

// An ordinary process a run, as on a judge. It has the last word on every verdict.
class SpawnEngine final : public Engine {
 public:
  SpawnEngine(const Program& program, const Wiring& wiring) : program_(program), wiring_(wiring) {}

  Run run(const Words& arguments, const Limits& limits) override;

 private:
  Run supervise(const Limits& limits);

  const Program& program_;
  const Wiring& wiring_;
  ErrorStream errors_;
  os::Process process_;
};

}  // namespace stress
