#include "os/memory_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <bit>

namespace stress::os {

MemoryFile::MemoryFile() : fd_(check(::memfd_create("stress", MFD_CLOEXEC), "make an in-memory file")) {
  written(0);
}

MemoryFile::~MemoryFile() { ::munmap(mapping_, mapped_); }

std::string MemoryFile::path() const { return fmt::format("/proc/{}/fd/{}", ::getpid(), fd_.get()); }

Fd MemoryFile::open_for_reading() const {
  return Fd(check(::open(path().c_str(), O_RDONLY | O_CLOEXEC), "open an in-memory file"));
}

Fd MemoryFile::open_for_writing() const {
  return Fd(check(::open(path().c_str(), O_RDWR | O_CLOEXEC), "open an in-memory file"));
}

void MemoryFile::assign(std::string_view text) {
  constexpr std::size_t kLongestHeld = 1 << 16;
  if (text.size() > kLongestHeld) return write(text);
  held_ = text;
  is_held_ = true;
}

void MemoryFile::write(std::string_view text) {
  rewind(fd_);
  if (!write_all(fd_.get(), text)) fail("write an in-memory file");
  written(text.size());
  flush();
}

void MemoryFile::clear() {
  resize(0);
  length_ = 0;
  is_held_ = false;
}

std::size_t MemoryFile::size_on_disk() const {
  struct stat status {};
  check(::fstat(fd_.get(), &status), "measure an in-memory file");
  return static_cast<std::size_t>(status.st_size);
}

void MemoryFile::written(std::size_t length) {
  if (length >= mapped_) {
    const std::size_t size = std::max<std::size_t>(std::bit_ceil(length + 1), 1 << 20);
    void* mapping = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, fd_.get(), 0);
    if (mapping == MAP_FAILED) fail("map an in-memory file");
    if (mapping_ != nullptr) ::munmap(mapping_, mapped_);
    mapping_ = static_cast<char*>(mapping);
    mapped_ = size;
  }
  length_ = length;
  is_held_ = false;
  size_ = std::max(size_, length);
}

void MemoryFile::flush() {
  if (is_held_) write(held_);
  if (size_ != length_) resize(length_);
}

void MemoryFile::resize(std::size_t size) {
  check(::ftruncate(fd_.get(), static_cast<off_t>(size)), "resize an in-memory file");
  size_ = size;
}

void rewind(const Fd& fd) { check(::lseek(fd.get(), 0, SEEK_SET), "rewind a file"); }

}  // namespace stress::os
