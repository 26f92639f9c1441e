#pragma once

#include <cstdint>

// How the driver talks to a warm server. The Python and Java servers follow the same layout.
//
// The server writes a Reply of zeros to kReplyFd when it is ready. Then, for each request on kRequestFd, it
// runs the program once on descriptors 0 and 1 and writes a Reply. A request is a native 32-bit size, then
// that many bytes: the program's arguments, each ended by a NUL. Every request to one server has as many
// arguments as the server was started with. A rewind server also takes batches (batch.hpp). A resume server's
// first Reply holds the time and memory that the program used before it was stopped; later ones leave that
// time out.
namespace stress::protocol {

// Names the engine to serve. Without it the program runs as if it had no server.
constexpr const char* kEngineVariable = "STRESS_SERVER_V1";

constexpr int kRequestFd = 100;
constexpr int kReplyFd = 101;
constexpr unsigned kLargestRequest = 4096;  // PIPE_BUF, so that a request arrives in one piece

constexpr std::int64_t kUnsupported = -1;  // the program did what this engine cannot undo
constexpr std::int64_t kWholeFile = -1;

struct Reply {
  std::int64_t wait_status;  // as wait4 gives it, or kUnsupported
  std::int64_t cpu_microseconds;
  std::int64_t peak_kilobytes;
  std::int64_t output_length;  // if the run did nothing to any file but write on to stdout; else kWholeFile
};

}  // namespace stress::protocol
