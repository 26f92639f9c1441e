#pragma once

#include "runtime/protocol.hpp"

namespace stress::protocol {

// Many runs for one request, in memory that the driver and a rewind server share. Their streams lie here too,
// so a run that only reads its input and prints needs neither the driver nor the kernel. The server replies
// once, after the last run or before the first that wants more than that.
struct Batch {
  static constexpr int kFd = 103;
  static constexpr std::uint32_t kRequestSize = 0xffffffff;  // in place of a size, with nothing after it
  static constexpr std::uint32_t kMostRuns = 64;
  static constexpr std::uint32_t kCapacity = 2 << 20;

  struct Span {
    std::uint32_t start;
    std::uint32_t size;
  };

  struct Entry {
    Span arguments;
    Span input;
    Span tape;  // the part that is in use; the server points it to that part as the run has left it
    Span output;
    Reply reply;
  };

  std::uint32_t count;
  std::uint32_t done;
  std::uint32_t used;  // of `bytes`
  Entry entries[kMostRuns];
  char bytes[kCapacity];
};

}  // namespace stress::protocol
