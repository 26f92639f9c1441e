#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/engine.hpp"

namespace stress {

// A program can open whatever file it can read for writing too, by its path or as /dev/stdin. So the input
// and the wiring's `shown` files are only lent: when the loan ends, each holds its old text again.
class Loan {
 public:
  explicit Loan(const Wiring& wiring);
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan();

 private:
  void lend(os::MemoryFile* file);

  std::vector<std::pair<os::MemoryFile*, std::string>> originals_;
};

}  // namespace stress
