#include "engine/tape_file.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace stress {

TapeFile::TapeFile() : fd_(os::check(::memfd_create("stress-tape", MFD_CLOEXEC), "make the tape")) {
  os::check(::ftruncate(fd_.get(), sizeof(Tape)), "make the tape");
  void* mapping = ::mmap(nullptr, sizeof(Tape), PROT_READ | PROT_WRITE, MAP_SHARED, fd_.get(), 0);
  if (mapping == MAP_FAILED) os::fail("map the tape");
  tape_ = static_cast<Tape*>(mapping);
}

TapeFile::~TapeFile() { ::munmap(tape_, sizeof(Tape)); }

}  // namespace stress
