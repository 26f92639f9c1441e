#pragma once

#include <fcntl.h>

#include <cstdint>

#include "runtime/system_call.hpp"

namespace stress::runtime {

struct Mapping {
  std::uintptr_t begin;
  std::uintptr_t end;
  bool is_writable;  // and private
  bool is_from_file;
  bool is_vdso;  // the kernel's code for reading clocks without a system call
};

// Reads a hexadecimal number and the character after it.
inline std::uintptr_t take_number(const char*& at) {
  std::uintptr_t number = 0;
  for (; (*at >= '0' && *at <= '9') || (*at >= 'a' && *at <= 'f'); ++at) {
    number = number * 16 + (*at <= '9' ? *at - '0' : *at - 'a' + 10);
  }
  ++at;
  return number;
}

// Visits the process's mappings, ascending, while `visit` returns true. False if it did not see them all,
// as when their list is longer than kRoom bytes.
template <long kRoom, class Visit>
bool for_each_mapping(Visit visit) {
  char maps[kRoom];
  const long file = sys(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
  long size = 0;
  for (long part = 0; (part = sys(SYS_read, file, maps + size, kRoom - size)) > 0;) size += part;
  sys(SYS_close, file);
  if (size == 0 || size == kRoom) return false;

  // Each line is: begin-end rwxp offset major:minor inode path
  for (const char* at = maps; at < maps + size;) {
    Mapping mapping{take_number(at), take_number(at), at[1] == 'w' && at[3] == 'p', false, false};
    at += 5;
    for (int skipped = 0; skipped < 3; ++skipped) take_number(at);
    mapping.is_from_file = *at != '0';
    while (*at++ != '\n') {
    }
    mapping.is_vdso = !mapping.is_from_file && at[-4] == 's' && at[-3] == 'o' && at[-2] == ']';
    if (mapping.begin >> 63 != 0) break;  // the kernel's own
    if (!visit(mapping)) return false;
  }
  for (volatile char* at = maps; at < maps + size; ++at) *at = 0;  // this may be the program's own stack
  return true;
}

}  // namespace stress::runtime
