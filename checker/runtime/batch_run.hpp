#pragma once

#include <sys/stat.h>

#include "runtime/batch.hpp"
#include "runtime/server.hpp"

namespace stress::runtime {

// A rewind server's way through a batch. Like the snapshot, it must live in a zeroed, shared mapping.
class BatchRun {
 public:
  static constexpr long kRefused = -4096;  // no result of a system call

  void attach();

  // Makes the next run's streams and tape current, and puts its arguments in `request`. False after the last.
  bool begin(Request& request);
  void end(const protocol::Reply& reply);
  [[nodiscard]] bool is_under_way() const { return entry_ != nullptr; }

  // Does what the kernel would for this call on stdin or stdout, or returns kRefused.
  long answer(long call, long fd, long second, long third);
  void note_closed(long fd);

 private:
  long read(long buffer, unsigned long size);
  long write(long buffer, unsigned long size);
  long seek(long offset, long whence);

  protocol::Batch* batch_;
  protocol::Batch::Entry* entry_;
  bool has_stopped_;
  long offset_;  // in stdin
  bool is_closed_[2];
  struct stat files_[2];
};

}  // namespace stress::runtime
