#pragma once

#include <sys/resource.h>

#include "runtime/protocol.hpp"

// The servers that are linked into a C or C++ program. They wake before its static constructors.
namespace stress::runtime {

struct Request {
  std::uint32_t size;
  char arguments[protocol::kLargestRequest];
};

// Waits for the driver's next request, and exits if there is none.
void receive(Request& request);

// Points argv[1...] into the request.
void pass_arguments(Request& request, char** argv);

void reply(const protocol::Reply& reply);
std::int64_t cpu_microseconds(const rusage& usage);

// Returns once for each request, in a child process. `ready` is the first reply.
void serve_by_forking(char** argv, const protocol::Reply& ready);

// Returns at once. The forking starts at the program's first contact with the world.
void serve_by_resuming();

// Returns once for each request, in this process. Only on x86-64.
void serve_by_rewinding(char** argv);

}  // namespace stress::runtime
