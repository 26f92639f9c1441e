#include "engine/error_stream.hpp"

namespace stress {

ErrorStream::ErrorStream() : pipe_(os::make_pipe()) { os::set_nonblocking(pipe_.read); }

bool ErrorStream::drain() {
  const std::string bytes = os::read_some(pipe_.read);
  text_.append(bytes);
  return !bytes.empty();
}

std::string ErrorStream::take() {
  while (drain()) {
  }
  return text_.take();
}

}  // namespace stress
