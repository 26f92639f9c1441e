#pragma once

#include "os/fd.hpp"
#include "runtime/tape.hpp"

namespace stress {

// The memory in which the driver and a generator share a tape. Only the part in use takes space.
class TapeFile {
 public:
  TapeFile();
  TapeFile(const TapeFile&) = delete;
  TapeFile& operator=(const TapeFile&) = delete;
  ~TapeFile();

  [[nodiscard]] int descriptor() const { return fd_.get(); }
  Tape* operator->() const { return tape_; }

 private:
  os::Fd fd_;
  Tape* tape_ = nullptr;
};

}  // namespace stress
