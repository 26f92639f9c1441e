#pragma once

#include "os/fd.hpp"

namespace stress {

// Memory that the driver and a program share. Only the part in use takes space.
class SharedBytes {
 public:
  explicit SharedBytes(std::size_t size);
  SharedBytes(const SharedBytes&) = delete;
  SharedBytes& operator=(const SharedBytes&) = delete;
  ~SharedBytes();

  [[nodiscard]] int descriptor() const { return fd_.get(); }
  [[nodiscard]] void* data() const { return data_; }

 private:
  os::Fd fd_;
  std::size_t size_;
  void* data_ = nullptr;
};

template <class Layout>
class SharedMemory : public SharedBytes {
 public:
  SharedMemory() : SharedBytes(sizeof(Layout)) {}

  Layout* operator->() const { return static_cast<Layout*>(data()); }
  Layout& operator*() const { return *operator->(); }
};

}  // namespace stress
