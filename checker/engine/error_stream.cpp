#include "engine/error_stream.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>

namespace stress {
namespace {

constexpr std::size_t kKeptAtEachEnd = 16384;

}  // namespace

ErrorStream::ErrorStream() : pipe_(os::make_pipe()) { os::set_nonblocking(pipe_.read); }

bool ErrorStream::drain() {
  std::array<char, 65536> chunk;
  const ssize_t size = ::read(our_end(), chunk.data(), chunk.size());
  if (size <= 0) return false;
  const std::string_view bytes(chunk.data(), static_cast<std::size_t>(size));
  const std::size_t room = std::min(kKeptAtEachEnd - head_.size(), bytes.size());
  head_ += bytes.substr(0, room);
  tail_ += bytes.substr(room);
  if (tail_.size() > 2 * kKeptAtEachEnd) {
    dropped_ += tail_.size() - kKeptAtEachEnd;
    tail_.erase(0, tail_.size() - kKeptAtEachEnd);
  }
  return true;
}

std::string ErrorStream::take() {
  while (drain()) {
  }
  std::string text = std::exchange(head_, "");
  if (dropped_ > 0) text += fmt::format("\n[... {} bytes left out ...]\n", std::exchange(dropped_, 0));
  return text + std::exchange(tail_, "");
}

}  // namespace stress
