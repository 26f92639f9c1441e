#pragma once

#include "engine/batch.hpp"
#include "engine/error_stream.hpp"
#include "engine/server_link.hpp"

namespace stress {

class Watchdog;

// The driver's side of every warm server. The server starts on first use, and again after it dies or is
// killed for passing a limit.
class WarmEngine final : public Engine {
 public:
  WarmEngine(const Program& program, const Server& server, const Wiring& wiring);

  Run run(const Words& arguments, const Limits& limits) override;
  void enqueue(const Words& arguments, const Limits& limits) override;
  bool run_queued() override;
  [[nodiscard]] bool has_left_no_file() const override { return is_confined() || overwrites_output_; }

 private:
  // Whether the server stops a program before it changes any file, except by writing on to stdout.
  [[nodiscard]] bool is_confined() const { return server_.kind == EngineKind::rewind; }

  Run run_singly(const std::string& packed_arguments, const Limits& limits);
  bool take_up_resuming(const protocol::Reply& ready);
  bool is_serving(const Words& arguments, const Limits& limits);
  bool start(const Words& arguments, const Limits& limits);

  // Waits for the server's reply. If none comes, the server is stopped and the result says why.
  std::optional<Run> await(Watchdog& watchdog, protocol::Reply& reply);
  void await_batch();

  const Program& program_;
  const Server& server_;
  const Wiring& wiring_;
  ErrorStream errors_;
  os::Fd input_;
  os::Fd output_;
  std::optional<ServerLink> link_;
  std::optional<Batch> batch_;
  Limits batch_limits_;
  os::Usage skipped_;                        // by each run of a server that resumes
  std::vector<std::uint64_t> skipped_hits_;  // likewise, of a traced build's blocks
  std::size_t argument_count_ = 0;
  bool overwrites_output_ = false;  // the server reports a length, so the file need not be emptied
  os::Process process_;
};

}  // namespace stress
