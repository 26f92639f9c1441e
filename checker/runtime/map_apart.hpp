#pragma once

#include <sys/mman.h>

#include <cstdint>

#include "runtime/system_call.hpp"

namespace stress::runtime {

enum class Region : std::uint64_t {
  server = 0x2000'0000'0000,
  tape = 0x2001'0000'0000,
  batch = 0x2002'0000'0000,
  stack = 0x2003'0000'0000
};

// Writable memory of ours inside a user's program, or null. Left to itself the kernel would put it beside
// the program's large blocks, where it would absorb a stray write that should crash. So it lies terabytes
// away from them and, since a smaller address space ignores that wish, between guards too.
inline void* map_apart(Region place, std::uint64_t size, int flags, int fd = -1) {
  constexpr long kGuard = 1 << 20;
  const long area = sys(SYS_mmap, place, size + 2 * kGuard, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (area < 0) return nullptr;
  const long address = sys(SYS_mmap, area + kGuard, size, PROT_READ | PROT_WRITE, flags | MAP_FIXED, fd, 0);
  return address < 0 ? nullptr : reinterpret_cast<void*>(address);
}

}  // namespace stress::runtime
