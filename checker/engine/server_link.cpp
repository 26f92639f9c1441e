#include "engine/server_link.hpp"

#include <unistd.h>

#include "runtime/batch.hpp"

namespace stress {

std::string pack_arguments(const Words& arguments) {
  std::string packed;
  for (const std::string& argument : arguments) packed.append(argument).push_back('\0');
  return packed;
}

ServerLink::ServerLink(EngineKind kind, os::Command command, os::Process& process) {
  os::Pipe requests = os::make_pipe();
  os::Pipe replies = os::make_pipe();
  command.environment.push_back(fmt::format("{}={}", protocol::kEngineVariable, name_of(kind)));
  command.descriptors[protocol::kRequestFd] = requests.read.get();
  command.descriptors[protocol::kReplyFd] = replies.write.get();
  process.start(command);
  requests_ = std::move(requests.write);
  replies_ = std::move(replies.read);
}

bool ServerLink::request_run(std::string_view packed_arguments) const {
  return send(static_cast<std::uint32_t>(packed_arguments.size()), packed_arguments);
}

bool ServerLink::request_batch() const { return send(protocol::Batch::kRequestSize, ""); }

bool ServerLink::send(std::uint32_t size, std::string_view rest) const {
  const std::string request = std::string(reinterpret_cast<const char*>(&size), sizeof size).append(rest);
  return request.size() <= protocol::kLargestRequest && os::write_all(requests_.get(), request);
}

std::optional<protocol::Reply> ServerLink::receive() const {
  protocol::Reply reply{};
  return ::read(replies_.get(), &reply, sizeof reply) == sizeof reply ? std::optional(reply) : std::nullopt;
}

os::Exit exit_in(const protocol::Reply& reply) {
  return {static_cast<int>(reply.wait_status),
          {Duration(reply.cpu_microseconds), static_cast<Bytes>(reply.peak_kilobytes) * kKilobyte}};
}

}  // namespace stress
