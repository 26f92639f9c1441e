#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "os/fd.hpp"

namespace stress::os {

// A file in memory that programs write or read, and that the driver sees without copying.
class MemoryFile {
 public:
  MemoryFile();
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile();

  // A path by which child processes can open the file.
  [[nodiscard]] std::string path() const;

  // A descriptor with an offset of its own.
  [[nodiscard]] Fd open_for_reading() const;
  [[nodiscard]] Fd open_for_writing() const;

  // Valid until the file is next written.
  [[nodiscard]] std::string_view text() const {
    return is_held_ ? held_ : std::string_view(mapping_, length_);
  }

  // A short text reaches the kernel only with flush(), as often no program has to read it.

  void assign(std::string_view text);
  void clear();

  // The size as the kernel has it, which may include stale bytes past text().
  [[nodiscard]] std::size_t size_on_disk() const;

  // Notes that a program wrote `length` bytes from the start, perhaps over a longer, older text.
  void written(std::size_t length);

  // Makes a program that reads the file see just text(), and no stale bytes.
  void flush();

 private:
  void write(std::string_view text);
  void resize(std::size_t size);

  Fd fd_;
  char* mapping_ = nullptr;
  std::size_t mapped_ = 0;
  std::size_t length_ = 0;
  std::size_t size_ = 0;
  std::string held_;
  bool is_held_ = false;
};

// Moves a descriptor's offset back to the start.
void rewind(const Fd& fd);

}  // namespace stress::os
