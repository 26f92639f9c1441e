#include "engine/shared_memory.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

namespace stress {

SharedBytes::SharedBytes(std::size_t size)
    : fd_(os::check(::memfd_create("stress-shared", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make shared memory")),
      size_(size) {
  os::check(::ftruncate(fd_.get(), static_cast<off_t>(size)),
            fmt::format("make shared memory, for which `ulimit -f` must allow {} MB", (size >> 20) + 1));
  // A program that cut the file short would take our mapping from under us.
  os::check(::fcntl(fd_.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL), "seal shared memory");
  data_ = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd_.get(), 0);
  if (data_ == MAP_FAILED) os::fail("map shared memory");
}

SharedBytes::~SharedBytes() { ::munmap(data_, size_); }

}  // namespace stress
