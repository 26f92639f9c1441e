#pragma once

#include <string>

#include "os/fd.hpp"
#include "util/bounded_text.hpp"

namespace stress {

// A program's stderr: any amount may pass, and its start and end are kept.
class ErrorStream {
 public:
  ErrorStream();

  [[nodiscard]] int program_end() const { return pipe_.write.get(); }
  [[nodiscard]] int our_end() const { return pipe_.read.get(); }

  // Takes some of what is waiting, without blocking. False if there was nothing.
  bool drain();

  // All that was kept since the last call.
  std::string take();

 private:
  os::Pipe pipe_;
  BoundedText text_;
};

}  // namespace stress
