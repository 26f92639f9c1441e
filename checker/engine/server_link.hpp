#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "runtime/protocol.hpp"

namespace stress {

// Arguments as a request holds them.
std::string pack_arguments(const Words& arguments);

// The driver's ends of a warm server's pipes (runtime/protocol.hpp).
class ServerLink {
 public:
  // Starts `command` as a server of this kind.
  ServerLink(EngineKind kind, os::Command command, os::Process& process);

  [[nodiscard]] bool request_run(std::string_view packed_arguments) const;
  [[nodiscard]] bool request_batch() const;

  // Becomes readable when the server replies or dies.
  [[nodiscard]] int descriptor() const { return replies_.get(); }
  [[nodiscard]] std::optional<protocol::Reply> receive() const;

 private:
  [[nodiscard]] bool send(std::uint32_t size, std::string_view rest) const;

  os::Fd requests_;
  os::Fd replies_;
};

os::Exit exit_in(const protocol::Reply& reply);

}  // namespace stress
