#pragma once

#include <cstddef>

namespace stress::runtime {

// Not memcpy, as the C library may be half restored. Takes pointers or addresses.
template <class To, class From>
void copy_bytes(To to, From from, std::size_t size) {
  asm volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
}

}  // namespace stress::runtime
