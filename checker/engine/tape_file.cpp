#include "engine/tape_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

namespace stress {

TapeFile::TapeFile()
    : fd_(os::check(::memfd_create("stress-tape", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make the tape")) {
  os::check(::ftruncate(fd_.get(), sizeof(Tape)),
            fmt::format("make the tape, for which `ulimit -f` must allow {} MB", (sizeof(Tape) >> 20) + 1));
  // A generator that cut the file short would take our mapping from under us.
  os::check(::fcntl(fd_.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL), "seal the tape");
  void* mapping = ::mmap(nullptr, sizeof(Tape), PROT_READ | PROT_WRITE, MAP_SHARED, fd_.get(), 0);
  if (mapping == MAP_FAILED) os::fail("map the tape");
  tape_ = static_cast<Tape*>(mapping);
}

TapeFile::~TapeFile() { ::munmap(tape_, sizeof(Tape)); }

}  // namespace stress
